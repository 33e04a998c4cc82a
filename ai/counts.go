package ai

import (
	"sync"
	"sync/atomic"
)

// Counts adds up how often each node of a program is entered, for all the
// instances that were given it. It counts what a [Tracer] would see as Entered,
// at a small part of the cost. Its instances must tick on one goroutine, or
// else inside [Group.Concurrently] of their group.
type Counts struct {
	program *program
	entered []int64 // by node

	family *countsFamily // nil unless the program has a Slot

	lastEnv atomic.Pointer[env] // see envFor
}

// NewCounts returns counts for p that are all 0.
func (p *Program[A]) NewCounts() *Counts { return p.newCounts() }

func (p *program) newCounts() *Counts {
	c := &Counts{program: p, entered: make([]int64, len(p.nodes))}
	if len(p.sockets) > 0 {
		c.family = &countsFamily{members: map[*program]*Counts{p: c}}
	}
	return c
}

// A countsFamily is a user's counts with their counterparts for the program's variants.
type countsFamily struct {
	mutex   sync.Mutex
	members map[*program]*Counts
}

// forVariant returns c's counterpart for a variant of its program, or nil if c is nil.
func (c *Counts) forVariant(p *program) *Counts {
	if c == nil || c.family == nil || c.program.base != p.base {
		return c
	}
	f := c.family
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.members[p] == nil {
		f.members[p] = p.newCounts()
		f.members[p].family = f
	}
	return f.members[p]
}

// Entered returns how often the node at an index of [Outline.Nodes] was entered.
// The nodes of plugged trees are not among them.
func (c *Counts) Entered(node int) int {
	if c.family == nil || itemAt(c.program.nodes, node) == nil {
		return int(itemAt(c.entered, node))
	}
	c.family.mutex.Lock()
	defer c.family.mutex.Unlock()
	sum := 0
	for variant, member := range c.family.members {
		sum += int(itemAt(member.entered, variant.nodesByPlace[c.program.nodes[node].place].number()))
	}
	return sum
}

// Clone returns counts that start from the same numbers, and change apart from c.
func (c *Counts) Clone() *Counts {
	clone := c.program.newCounts()
	for node := range clone.entered {
		clone.entered[node] = int64(c.Entered(node))
	}
	return clone
}

// SetCounts gives the instance other counts, or none. A swap leaves it with none.
// It fails as [Program.NewInstance] does.
func (in *Instance[A]) SetCounts(counts *Counts) error {
	s := &in.state
	counts = counts.forVariant(s.env.program)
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
