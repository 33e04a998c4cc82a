package widget

import "example.com/thicket/ai/inspector/ui"

// tipDelay is the ticks for which the pointer must rest before a tip shows.
const tipDelay = 24

// A tip explains the control in an area.
type tip struct {
	text string
	area ui.Rect
}

// A restingTip counts the ticks for which pages have had the same tip.
type restingTip struct {
	text  string
	ticks int
	// clicked is set from a click until the pointer leaves that spot, since a tip would cover what the click did.
	clicked   bool
	clickedAt ui.Point
}

// count takes a tick. byKeys means that the tip is of the control with the focus.
func (t *restingTip) count(text string, in *ui.Input, byKeys bool) {
	if in.Down || in.Released {
		t.clicked, t.clickedAt = true, in.Pointer
	}
	t.clicked = t.clicked && in.Pointer == t.clickedAt && !byKeys
	if text != t.text || t.clicked {
		t.text, t.ticks = text, 0
	}
	t.ticks++
}

// Tip explains the control in r while the pointer rests on it or, if it has a name, while it has the focus.
func (p *Painter[S]) Tip(name string, r ui.Rect, text string) {
	shows := p.Hovered(r) && !p.pointer.Down
	if p.kit.focus != "" {
		shows = p.kit.focus == name
	}
	if shows && text != "" {
		p.page.tip = tip{text: text, area: r}
	}
}

func (p *Painter[S]) paintTip() {
	t, resting := p.page.tip, p.kit.tip
	if t.text != "" && t.text == resting.text && resting.ticks > tipDelay {
		p.paintBubble(t.area, t.text, ui.Ink, ui.Edge)
	}
}

// paintBubble paints text under an area, or over it where there is no room.
func (p *Painter[S]) paintBubble(near ui.Rect, text string, ink, edge ui.Color) {
	c := p.Canvas
	screen := c.Bounds()
	style := ui.Style{Size: 13, Color: ink}
	lines := c.Wrap(text, min(340, screen.W-28), style)
	var width float64
	for _, line := range lines {
		width = max(width, c.Measure(line, style))
	}
	r := ui.Rect{X: near.X, Y: near.Bottom() + 6, W: width + 20, H: float64(len(lines))*style.LineHeight() + 12}
	if r.Bottom() > screen.Bottom() {
		r.Y = near.Y - 6 - r.H
	}
	r = r.MovedInto(screen.Inset(4, 4))
	c.Box(r, 6, ui.Backdrop)
	c.Frame(r, 6, 1, edge)
	r = r.Inset(10, 6)
	for _, line := range lines {
		c.Text(r.CutTop(style.LineHeight()), line, style)
	}
}
