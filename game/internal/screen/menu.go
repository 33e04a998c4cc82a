package screen

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// An item is one choice of a menu.
type item struct {
	icon, label, detail string
	run                 func()
}

// A menu is a column of choices, for any device.
type menu struct {
	focus  int
	tilted bool // the stick has moved the focus, and has not come back yet
}

const itemHeight = 42

// do reports whether an item was chosen.
func (m *menu) do(f frame, area ui.Rect, items []item) bool {
	m.steer(f, len(items))
	height, chosen := min(itemHeight, area.H/float64(len(items))), -1
	for i, it := range items {
		row := area.CutTop(height).Inset(0, min(2.5, height/16))
		if f.in.Over(row) && (f.in.Moved != ui.Point{} || f.in.Pressed) {
			m.focus = i
		}
		it.paint(f.c, row, i == m.focus)
		if f.in.Clicked(row) {
			chosen = i
		}
	}
	if f.in.hit(f.keys.confirm) {
		chosen = m.focus
	}
	if chosen >= 0 {
		items[chosen].run()
	}
	return chosen >= 0
}

func (m *menu) steer(f frame, count int) {
	tilt := f.in.pad.Move.Y
	pushed := math.Abs(tilt) > 0.6
	if f.in.repeated(f.keys.up) || pushed && !m.tilted && tilt < 0 {
		m.focus += count - 1
	}
	if f.in.repeated(f.keys.down) || pushed && !m.tilted && tilt > 0 {
		m.focus++
	}
	m.focus, m.tilted = m.focus%count, pushed
}

func (it item) paint(c *ui.Canvas, row ui.Rect, focused bool) {
	label := ui.Style{Size: min(16, max(11, row.H*0.6)), Font: ui.Bold}
	c.Box(row, 8, ui.Raised)
	if focused {
		label.Color = ui.Accent
		c.Box(row, 8, ui.Accent.Fade(0.14))
		c.Frame(row, 8, 1.5, ui.Accent)
	} else {
		label.Color = ui.Ink
	}
	row = row.Inset(12, 0)
	c.Icon(it.icon, row.CutLeft(18).Center(), label.Size+1, label.Color)
	row.CutLeft(10)
	row.CutLeft(c.Text(row, it.label, label) + 10)
	if detail := (ui.Style{Size: 13, Color: ui.Muted, Align: ui.Right}); c.Measure(it.detail, detail) <= row.W {
		c.Text(row, it.detail, detail)
	}
}

// dialog dims the screen, and returns the inside of a box with a heading.
func dialog(c *ui.Canvas, heading string, color ui.Color, width, height float64) ui.Rect {
	const pad, headingHeight = 20, 44
	screen := c.Bounds()
	c.Fill(screen, ui.Backdrop.Fade(0.72))
	box := ui.Around(screen.Center(), min(width+2*pad, screen.W-12), min(height+2*pad+headingHeight, screen.H-12))
	c.Box(box, 14, ui.Surface)
	c.Frame(box, 14, 1, ui.Edge)
	inner := box.Inset(pad, min(pad, box.H/30))
	c.Text(inner.CutTop(min(headingHeight, inner.H/7)), heading, ui.Style{Size: 24, Font: ui.Bold, Align: ui.Center, Color: color})
	return inner
}

// A toolbar lays buttons in a row, and leaves out those that do not fit.
type toolbar struct {
	frame
	row ui.Rect
}

const toolGap = 5

func (t *toolbar) button(a action, b ui.Button, cut func(*ui.Rect, float64) ui.Rect) bool {
	if len(a.keys) > 0 {
		b.Key = t.in.name(a)
	}
	if b.Key != "" && b.Label != "" {
		b.Icon = ""
	}
	if t.c.Bounds().W < narrowScreen && b.Icon != "" {
		b.Label = ""
	}
	width := max(b.Width(t.c), t.row.H)
	if width > t.row.W {
		return false
	}
	clicked := b.Do(t.c, &t.in.Input, cut(&t.row, width))
	cut(&t.row, toolGap)
	return clicked
}

// left adds a button at the left, and reports whether it was clicked or its key hit.
func (t *toolbar) left(a action, b ui.Button) bool {
	return t.button(a, b, (*ui.Rect).CutLeft) || t.in.hit(a)
}

func (t *toolbar) right(a action, b ui.Button) bool {
	return t.button(a, b, (*ui.Rect).CutRight) || t.in.hit(a)
}

// hint names a control that is not a button.
func (t *toolbar) hint(label string, names ...string) {
	style, width := ui.Style{Size: 13, Color: ui.Muted}, 0.0
	for _, name := range names {
		width += t.c.KeyWidth(name) + 3
	}
	if width+t.c.Measure(label, style)+3 > t.row.W {
		return
	}
	for _, name := range names {
		t.row.CutLeft(t.c.Key(t.row, name) + 3)
	}
	t.row.CutLeft(2)
	t.row.CutLeft(t.c.Text(t.row, label, style) + 12)
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (a *App) settingItems() []item {
	return []item{
		{"service", "Sound", onOff(!a.muted()), a.toggleMute},
		{"parallel", "Screen shake", onOff(!a.profile.NoShake), a.toggleShake},
	}
}
