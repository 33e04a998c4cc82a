package lesson

import (
	"slices"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// Progress is how far a learner has got with a lesson. The zero Progress is at the start.
type Progress struct {
	// metAt has the tick at which each goal was first met, or 0.
	metAt []int
}

// Follow must be called after each step, once the history has observed it.
func (p *Progress) Follow(l Lesson, w *world.World, history *trace.History) {
	if p.metAt == nil {
		p.metAt = make([]int, len(l.Goals))
	}
	for i, g := range l.Goals {
		// A step from the past drops what came after.
		if p.metAt[i] >= w.Tick {
			p.metAt[i] = 0
		}
		if p.metAt[i] == 0 && g.holds(w, history) {
			p.metAt[i] = w.Tick
		}
	}
}

// DoneBy reports whether the thing to try had been done by a tick.
func (p *Progress) DoneBy(tick int) bool {
	return len(p.metAt) > 0 && slices.Min(p.metAt) > 0 && slices.Max(p.metAt) <= tick
}
