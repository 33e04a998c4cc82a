package kit

import "example.com/thicket/ai/inspector/ui"

// A Follower is a Scroll that keeps to a row of its own accord, except for a while after the user has moved it.
type Follower struct {
	Scroll
	// leftAlone counts down the ticks until it follows again.
	leftAlone int
}

// Watch notes whether the user is scrolling a view, and reports whether they have lately. Call it in every tick.
func (s *Follower) Watch(in *Controller, view ui.Rect) (browsing bool) {
	const patience = 300
	s.leftAlone = max(0, s.leftAlone-1)
	if in.Over(view) && (in.Wheel.Y != 0 || in.Down && view.Contains(in.Origin)) {
		s.leftAlone = patience
	}
	return s.leftAlone > 0
}

// Follow is Reveal, unless the user has lately scrolled.
func (s *Follower) Follow(top, bottom, viewHeight float64) {
	if s.leftAlone == 0 {
		s.Reveal(top, bottom, viewHeight)
	}
}
