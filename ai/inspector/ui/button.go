package ui

import "cmp"

// A Button has an icon, a label, the name of its key, or any of them.
type Button struct {
	Icon, Label, Key string
	// Lit marks the button that is chosen, or a switch that is on.
	Lit      bool
	Disabled bool
	// IconOnly leaves the label unpainted, as the button's name.
	IconOnly bool
	// Repeats makes holding the button click it again and again.
	Repeats bool
	// Size is that of its text. It is 13 unless set.
	Size float64
}

const buttonGap = 6

func (b Button) style() Style {
	if b.Size == 0 {
		return Style{Size: 13}
	}
	return Style{Size: b.Size}
}

func (b Button) contentWidth(c *Canvas) float64 {
	width := -float64(buttonGap)
	if b.Key != "" {
		width += c.KeyWidth(b.Key) + buttonGap
	}
	if b.Icon != "" {
		width += b.style().Size + 2 + buttonGap
	}
	if b.Label != "" && !b.IconOnly {
		width += c.Measure(b.Label, b.style()) + buttonGap
	}
	return width
}

// Width returns the width that the button needs.
func (b Button) Width(c *Canvas) float64 { return b.contentWidth(c) + 16 }

// Do paints the button in r, and reports whether it was clicked.
func (b Button) Do(c *Canvas, in *Input, r Rect) bool {
	fill := Raised
	style := b.style()
	style.Color = Ink
	switch {
	case b.Disabled:
		fill = Raised.Fade(0.5)
		style.Color = Faint
	case b.Lit:
		fill = Raised.Mix(Accent, 0.2)
		style.Color = Accent
	}
	seen := c.Announce(Control, cmp.Or(b.Label, b.Icon, b.Key), in.Reach(r))
	if !b.Disabled && in.Over(seen) {
		fill = fill.Mix(White, 0.08)
	}
	c.Box(r, 6, fill)
	if b.Lit {
		c.Frame(r, 6, 1, style.Color.Fade(0.7))
	}
	row := Around(r.Center(), min(b.contentWidth(c), r.W-4), r.H)
	if b.Key != "" {
		row.CutLeft(c.Key(row, b.Key) + buttonGap)
	}
	if b.Icon != "" {
		c.Icon(b.Icon, row.CutLeft(style.Size+2).Center(), style.Size+2, style.Color)
		row.CutLeft(buttonGap)
	}
	if !b.IconOnly {
		c.Text(row, b.Label, style)
	}
	if b.Repeats {
		return !b.Disabled && in.ClickedAgain(seen)
	}
	return !b.Disabled && in.Clicked(seen)
}

func keyStyle() Style { return Style{Size: 12, Font: Bold, Align: Center} }

// KeyWidth returns the width of a key cap.
func (c *Canvas) KeyWidth(name string) float64 { return max(18, c.Measure(name, keyStyle())+10) }

// Key paints a key cap at the left of r, and returns its width.
func (c *Canvas) Key(r Rect, name string) float64 {
	face := Rect{X: r.X, Y: r.Center().Y - 9, W: c.KeyWidth(name), H: 18}
	c.Box(face, 4, Edge)
	c.Text(face, name, keyStyle())
	return face.W
}
