package kit

import "example.com/thicket/ai/inspector/ui"

// A Toolbar lays buttons in a row. One that does not fit is left out, and announced with no area.
// For a row of buttons alone, [Frame.Tools] makes them fit.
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
	b = t.frame.withKey(a, b)
	b.IconOnly = t.frame.Canvas.Bounds().W < NarrowScreen && b.Icon != ""
	return t.place(b, cut)
}

// withKey puts an action's key on a button, if the device has one, in place of its icon.
func (f Frame) withKey(a Action, b ui.Button) ui.Button {
	b.Key = f.In.Name(a)
	if b.Key != "" && b.Label != "" {
		b.Icon = ""
	}
	return b
}

// buttonGap lies between buttons.
const buttonGap = 5

func (t *Toolbar) widthOf(b ui.Button) float64 {
	return max(b.Width(t.frame.Canvas), t.Row.H, t.frame.In.Target(0)-buttonGap)
}

func (t *Toolbar) place(b ui.Button, cut func(width float64) ui.Rect) (clicked bool) {
	width := t.widthOf(b)
	if width > t.Row.W+0.01 {
		t.frame.Canvas.Announce(ui.Control, b.Label, ui.Rect{})
		return false
	}
	clicked = b.Do(t.frame.Canvas, &t.frame.In.Input, cut(width))
	cut(buttonGap)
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
