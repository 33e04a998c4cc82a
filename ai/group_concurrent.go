package ai

import (
	"cmp"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// Concurrently calls tickAll, which may tick the group's agents in any order
// and on any number of goroutines, and must wait for those to finish. The
// outcome is the same however that is done.
//
// Meanwhile each agent sees the shared keys as they were at the start, with its
// own writes. The writes reach the others when tickAll returns. If several
// agents changed one key, the one that joined the group last wins. Meanwhile
// too, no instance may be made, swapped, saved or restored, and no key pinned.
func (g *Group) Concurrently(tickAll func()) {
	if g.concurrent {
		tickAll()
		return
	}
	if g.writers == nil {
		g.writers = &writerList{}
	}
	g.concurrent = true
	defer g.applyHeldWrites()
	tickAll()
}

// A heldWrite is what one member has done to a shared key during Concurrently.
type heldWrite struct {
	value   script.Value
	changed bool
	writes  int32
}

func (in member) heldWrite(sl *slot) heldWrite { return itemAt(in.env.heldWrites, sl.cell) }

// holdWrite returns the held write of a key, for the caller to change.
func (in member) holdWrite(sl *slot) *heldWrite {
	e := in.ownEnv()
	if len(e.heldWrites) == 0 {
		e.heldWrites = slices.Grow(e.heldWrites, len(e.cells))[:len(e.cells)]
		writers := e.group.writers
		writers.mutex.Lock()
		writers.members = append(writers.members, in.state)
		writers.mutex.Unlock()
	}
	return &e.heldWrites[sl.cell]
}

func (g *Group) applyHeldWrites() {
	g.concurrent = false
	members := g.writers.members
	slices.SortFunc(members, func(a, b *state) int { return cmp.Compare(*a.asMember().number(), *b.asMember().number()) })
	for _, in := range members {
		e := in.env
		for i, held := range e.heldWrites {
			e.cells[i].writes += held.writes
			if held.changed {
				in.asMember().putShared(e.program.shared[i], held.value)
			}
		}
		clear(e.heldWrites)
		e.heldWrites = e.heldWrites[:0]
	}
	clear(members)
	g.writers.members = members[:0]
}

// number is the instance's place in the order of joining its group. It
// follows the words that the layout knows of, so it is not saved or hashed.
func (in member) number() *int64 {
	return in.mem.time(offset(in.env.program.layout.words * wordSize))
}

// blockWords is the length of an instance's block.
func (p *program) blockWords() int {
	if len(p.shared) > 0 {
		return p.layout.words + 1
	}
	return p.layout.words
}
