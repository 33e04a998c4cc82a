package kit

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// An Item is one choice of a menu.
type Item struct {
	Icon, Label, Detail string
	Do                  func()
}

// A Section is an item that may lead to a menu of its own, in place of doing anything.
type Section struct {
	Item
	// Items gives that menu, if there is one. Words go above it.
	Items func() []Item
	Words string
}

// ItemHeight is that of an item, where there is room.
const ItemHeight = ui.FingerSize

// MenuHeight is the room that some items need.
func MenuHeight(items []Item) float64 { return ItemHeight * float64(len(items)) }

// A Menu is a column of choices, for any device. It scrolls if it must. For rows with more to say, see [List].
type Menu struct {
	focus  int
	stick  stick
	scroll Scroll
}

// Do paints the menu, does the item that is chosen, and reports whether one was.
func (m *Menu) Do(f Frame, view ui.Rect, items []Item) bool {
	const shortestItem = 30
	count := float64(len(items))
	height := min(ItemHeight, max(view.H/count, f.In.Target(shortestItem)))
	if shown := math.Floor(view.H/height - 0.5); count*height > view.H+0.01 && shown >= 1 {
		height = view.H / (shown + 0.5) // half an item shows that there are more
	}
	step := m.stick.steps(f)
	m.focus = (m.focus + len(items) + step) % len(items)
	if step != 0 {
		m.scroll.Reveal(float64(m.focus)*height, float64(m.focus+1)*height, view.H)
	}
	chosen := -1
	m.scroll.Do(f, view, count*height, func(f Frame, area ui.Rect) {
		for i, item := range items {
			row := area.CutTop(height).Inset(0, min(2.5, height/16))
			if f.pointsAt(row.Intersect(view)) {
				m.focus = i
			}
			if f.Clicked(item.Label, row) {
				chosen = i
			}
			item.paint(f.Canvas, row, i == m.focus)
		}
	})
	if f.In.Asked(f.Keys.Confirm) {
		chosen = m.focus
	}
	if chosen >= 0 {
		items[chosen].Do()
	}
	return chosen >= 0
}

// pointsAt reports whether the pointer has just moved or gone down in an area.
func (f Frame) pointsAt(r ui.Rect) bool {
	return f.In.Over(r) && (f.In.Moved != ui.Point{} || f.In.Pressed)
}

// A stick moves the focus once for each push.
type stick struct{ tilted bool }

// steps returns 1 or -1 if any device asks to go down or up.
func (s *stick) steps(f Frame) int {
	tilt := f.In.Pad.Move.Y
	wasTilted := s.tilted
	s.tilted = math.Abs(tilt) > 0.6
	pushed := s.tilted && !wasTilted
	switch {
	case f.In.AskedAgain(f.Keys.Up) || pushed && tilt < 0:
		return -1
	case f.In.AskedAgain(f.Keys.Down) || pushed && tilt > 0:
		return 1
	}
	return 0
}

// paintChoice paints the box of an item or a row, and returns the colour for its label.
func paintChoice(c *ui.Canvas, box ui.Rect, focused bool) ui.Color {
	c.Box(box, 8, ui.Raised)
	if !focused {
		return ui.Ink
	}
	c.Box(box, 8, ui.Accent.Fade(0.14))
	c.Frame(box, 8, 1.5, ui.Accent)
	return ui.Accent
}

func (item Item) paint(c *ui.Canvas, row ui.Rect, focused bool) {
	label := ui.Style{Size: min(16, max(11, row.H*0.6)), Font: ui.Bold, Color: paintChoice(c, row, focused)}
	row = row.Inset(12, 0)
	c.Icon(item.Icon, row.CutLeft(18).Center(), label.Size+1, label.Color)
	row.CutLeft(10)
	row.CutLeft(c.Text(row, item.Label, label) + 10)
	detail := ui.Style{Size: 13, Color: ui.Muted, Align: ui.Right}
	if c.Measure(item.Detail, detail) <= row.W {
		c.Text(row, item.Detail, detail)
	}
}
