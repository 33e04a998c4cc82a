package kit

import "example.com/thicket/ai/inspector/ui"

// A Scroll is how far something taller than its place has been moved up.
type Scroll struct {
	Offset float64
	// Dragged means that the pointer has pulled it since it went down, so that letting go is no click.
	Dragged bool
}

// Update follows the wheel, and a dragging mouse or finger.
func (s *Scroll) Update(in *Controller, view ui.Rect, height float64) {
	const notch, slack = 60, 8
	if in.Pressed {
		s.Dragged = false
	}
	if in.Over(view) {
		s.Offset -= in.Wheel.Y * notch
	}
	if in.Down && view.Contains(in.Origin) {
		s.Dragged = s.Dragged || in.Pointer.Sub(in.Origin).Len() > slack
		if s.Dragged {
			s.Offset -= in.Moved.Y
		}
	}
	s.Offset = max(0, min(s.Offset, height-view.H))
}

// Reveal scrolls as little as will show a stretch.
func (s *Scroll) Reveal(top, bottom, viewHeight float64) {
	s.Offset = min(max(s.Offset, bottom-viewHeight), top)
}

// PaintBar shows at the view's right edge where it is, if there is more than fits.
func (s *Scroll) PaintBar(c *ui.Canvas, view ui.Rect, height float64) {
	if height <= view.H {
		return
	}
	length := max(24, view.H*view.H/height)
	top := view.Y + (view.H-length)*s.Offset/(height-view.H)
	c.Box(ui.Rect{X: view.Right() - 4, Y: top, W: 4, H: length}, 2, ui.Faint)
}
