package kit

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// A Pinch follows two fingers that zoom. The zero Pinch has none.
type Pinch struct {
	fingers [2]int
	// spread is how far apart they last were, or 0 while there is no pinch.
	spread float64
}

// Begin starts a pinch.
func (p *Pinch) Begin(first, second ui.Touch) {
	*p = Pinch{fingers: [2]int{first.ID, second.ID}, spread: max(first.At.Sub(second.At).Len(), 1)}
}

// Has reports whether a finger is part of the pinch.
func (p *Pinch) Has(finger int) bool { return p.spread > 0 && slices.Contains(p.fingers[:], finger) }

// Follow returns how many times further apart the fingers are than at the last call. The pinch ends when either lifts.
func (p *Pinch) Follow(touches []ui.Touch) (factor float64) {
	own := slices.DeleteFunc(slices.Clone(touches), func(t ui.Touch) bool { return !p.Has(t.ID) })
	if len(own) != 2 {
		*p = Pinch{}
		return 1
	}
	before := p.spread
	p.Begin(own[0], own[1])
	return p.spread / before
}
