package ai

import (
	"slices"
	"sync/atomic"
)

// Counts adds up how often each node of a program is entered, for all the
// instances that were given it. It counts what a [Tracer] would see as Entered,
// at a small part of the cost. Its instances must tick on one goroutine, or
// else inside [Group.Concurrently] of their group.
type Counts struct {
	program *program
	entered []int64 // by node

	lastEnv atomic.Pointer[env] // see envFor
}

// NewCounts returns counts for p that are all 0.
func (p *Program[A]) NewCounts() *Counts {
	return &Counts{program: &p.program, entered: make([]int64, len(p.nodes))}
}

// Entered returns how often the node at an index of [Outline.Nodes] was entered.
func (c *Counts) Entered(node int) int { return int(itemAt(c.entered, node)) }

// Clone returns counts that start from the same numbers, and change apart from c.
func (c *Counts) Clone() *Counts {
	return &Counts{program: c.program, entered: slices.Clone(c.entered)}
}

// SetCounts gives the instance other counts, or none. A swap leaves it with none.
// It fails as [Program.NewInstance] does.
func (in *Instance[A]) SetCounts(counts *Counts) error {
	s := &in.state
	e, err := s.env.program.envFor(Options{Tuning: s.env.tuning, Group: s.env.group, Counts: counts})
	if err != nil {
		return err
	}
	if s.env.shared {
		s.env = e
	} else {
		s.env.counts = counts
	}
	s.setMode(counting, counts != nil)
	return nil
}

func (e *env) countEntry(n *node) {
	count := &e.counts.entered[n.index]
	if e.group != nil && e.group.concurrent {
		atomic.AddInt64(count, 1)
	} else {
		*count++
	}
}
