package pane

import (
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// drawBox follows the drag of a box, and at its end selects the cards that it touches.
func drawBox(s *session.Session, t *session.Tree, d widget.Drag) {
	from, to := d.Origin, d.At
	s.Box = ui.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y), W: max(from.X-to.X, to.X-from.X, 1), H: max(from.Y-to.Y, to.Y-from.Y, 1)}
	if !d.Released {
		return
	}
	for _, c := range t.Graph.Shown {
		if t.ToScreen(c.Area).Overlaps(s.Box) {
			s.Viewport.Include(c.Main())
		}
	}
	s.Box = ui.Rect{}
	s.ShowNodePanel()
}

// paintSelection rings each of several selected cards, and paints the box that is being drawn.
func paintSelection(c *ui.Canvas, t *session.Tree) {
	if len(t.Selection) > 1 {
		for _, row := range t.Selection {
			if row.Card.Shown() == row.Card {
				r := t.ToScreen(row.Card.Area).Inset(-2, -2)
				c.Box(r, 8, ui.White.Fade(0.1))
				c.Frame(r, 8, 2, ui.White)
			}
		}
	}
	if !t.Box.Empty() {
		c.Fill(t.Box, ui.Info.Fade(0.15))
		c.Frame(t.Box, 2, 1, ui.Info)
	}
}
