package kit

import "example.com/thicket/ai/inspector/ui"

// A Toolbar lays buttons in a row, and leaves out those that do not fit.
type Toolbar struct {
	frame Frame
	// Row is the room that is left.
	Row ui.Rect
}

// Toolbar returns an empty toolbar in a row.
func (f Frame) Toolbar(row ui.Rect) *Toolbar { return &Toolbar{frame: f, Row: row} }

// Left adds a button at the left, and reports whether it was clicked or its action asked for.
func (t *Toolbar) Left(a Action, b ui.Button) bool {
	return t.ClickedLeft(a, b) || t.frame.In.Asked(a)
}

// Right is Left, at the right.
func (t *Toolbar) Right(a Action, b ui.Button) bool {
	return t.button(a, b, t.Row.CutRight) || t.frame.In.Asked(a)
}

// ClickedLeft is Left for a button that only names an action, which something else listens for.
func (t *Toolbar) ClickedLeft(a Action, b ui.Button) bool { return t.button(a, b, t.Row.CutLeft) }

func (t *Toolbar) button(a Action, b ui.Button, cut func(width float64) ui.Rect) bool {
	const gap = 5
	c := t.frame.Canvas
	b.Key = t.frame.In.Name(a)
	if b.Key != "" && b.Label != "" {
		b.Icon = ""
	}
	if c.Bounds().W < NarrowScreen && b.Icon != "" {
		b.Label = ""
	}
	width := max(b.Width(c), t.Row.H)
	if width > t.Row.W {
		return false
	}
	clicked := b.Do(c, &t.frame.In.Input, cut(width))
	cut(gap)
	return clicked
}

// Hint names a control that is not a button.
func (t *Toolbar) Hint(label string, keyNames ...string) {
	c := t.frame.Canvas
	style := ui.Style{Size: 13, Color: ui.Muted}
	width := c.Measure(label, style) + 3
	for _, name := range keyNames {
		width += c.KeyWidth(name) + 3
	}
	if width > t.Row.W {
		return
	}
	for _, name := range keyNames {
		t.Row.CutLeft(c.Key(t.Row, name) + 3)
	}
	t.Row.CutLeft(2)
	t.Row.CutLeft(c.Text(t.Row, label, style) + 12)
}
