package kit

import "example.com/thicket/ai/inspector/ui"

// A Scroll is how far something taller than its place has been moved up.
type Scroll struct {
	Offset float64
	// Dragged means that the pointer has pulled it since it went down, so that letting go is no click.
	Dragged bool
}

// BarRoom is kept free for the scroll bar.
const BarRoom = 10

// Do paints something of a height in a view, in which it scrolls if it is too tall.
// The frame that paint is given has no pointer while that is dragging the view.
func (s *Scroll) Do(f Frame, view ui.Rect, height float64, paint func(f Frame, area ui.Rect)) {
	s.Update(f.In, view, height)
	area := ui.Rect{X: view.X, Y: view.Y - s.Offset, W: view.W, H: height}
	if height <= view.H+0.01 {
		paint(f, area)
		return
	}
	area.CutRight(BarRoom)
	if s.Dragged {
		f.In = f.In.WithoutPointer()
	}
	f.Canvas.Clip(view, func() {
		f.Canvas.Announce(ui.Scroller, "", view)
		paint(f, area)
	})
	s.PaintBar(f.Canvas, view, height)
}

// Paragraph paints wrapped text in a view, in which it scrolls if it is too long.
func (s *Scroll) Paragraph(f Frame, view ui.Rect, text string, style ui.Style) {
	height := TextHeight(f.Canvas, text, view.W, style)
	if height > view.H {
		height = TextHeight(f.Canvas, text, view.W-BarRoom, style)
	}
	s.Do(f, view, height, func(f Frame, area ui.Rect) { f.Canvas.Paragraph(area, text, style) })
}

// TextHeight returns the height of some text, wrapped to a width.
func TextHeight(c *ui.Canvas, text string, width float64, style ui.Style) float64 {
	return float64(len(c.Wrap(text, width, style))) * style.LineHeight()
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
