package trials

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// A dialog covers a screen, which stands still.
type dialog interface {
	Update(f kit.Frame) (closed bool)
}

// A sheet is a dialog with something to read, over some buttons. Any button closes it.
type sheet struct {
	heading string
	color   ui.Color
	// picture, if set, is painted above the words.
	picture       func(c *ui.Canvas, area ui.Rect)
	pictureHeight float64
	passages      []passage
	// The first button is the usual choice. Its Do, like any, may be nil.
	buttons []kit.Item
	// showsEnd scrolls it to its last words, once.
	showsEnd bool

	scroll kit.Scroll
}

// A passage is a paragraph, with an icon in its margin if it has one.
type passage struct {
	icon, text string
	style      ui.Style
}

const (
	passageMargin = 26
	passageGap    = 10
)

func (p passage) height(c *ui.Canvas, width float64) float64 {
	if p.icon != "" {
		width -= passageMargin
	}
	return kit.TextHeight(c, p.text, width, p.style)
}

// paint cuts the passage off the top of a column.
func (p passage) paint(c *ui.Canvas, column *ui.Rect) {
	area := column.CutTop(p.height(c, column.W))
	if p.icon != "" {
		margin := area.CutLeft(passageMargin)
		c.Icon(p.icon, ui.Pt(margin.X+9, margin.Y+p.style.LineHeight()/2), 16, p.style.Color)
	}
	c.Paragraph(area, p.text, p.style)
}

// Update reports whether the sheet is to close.
func (s *sheet) Update(f kit.Frame) (closed bool) {
	const widest, rowHeight = 520, ui.FingerSize + 4
	c := f.Canvas
	width := min(widest, c.Bounds().W-kit.DialogMargins)
	height := s.pictureHeight + passageGap
	for _, p := range s.passages {
		height += p.height(c, width-kit.BarRoom) + passageGap
	}
	rows := s.rowsOfButtons(width)
	area := kit.Dialog(c, s.heading, s.color, width, height+rowHeight*float64(len(rows)))
	foot := area.CutBottom(rowHeight * float64(len(rows)))
	if s.showsEnd {
		s.showsEnd = false
		s.scroll.Offset = height
	}
	s.scroll.Do(f, area, height, func(_ kit.Frame, column ui.Rect) {
		if s.picture != nil {
			s.picture(c, column.CutTop(s.pictureHeight))
		}
		column.W = width - kit.BarRoom
		for _, p := range s.passages {
			p.paint(c, &column)
			column.CutTop(passageGap)
		}
	})

	var chosen *kit.Item
	for _, row := range rows {
		line := foot.CutTop(rowHeight).Inset(-3, 0)
		each := line.W / float64(len(row))
		for i := range row {
			if s.button(f, line.CutLeft(each).Inset(3, 3), row[i]) {
				chosen = &row[i]
			}
		}
	}
	if f.In.Asked(f.Keys.Confirm) {
		chosen = &s.buttons[0]
	}
	if chosen != nil && chosen.Do != nil {
		chosen.Do()
	}
	return chosen != nil || f.In.Asked(f.Keys.Back)
}

// rowsOfButtons gives the first a row of its own, unless it has only one other beside it.
func (s *sheet) rowsOfButtons(width float64) [][]kit.Item {
	const narrowest = 128
	perRow := max(1, int(width/narrowest))
	if len(s.buttons) <= min(2, perRow-1) {
		return [][]kit.Item{s.buttons}
	}
	return slices.AppendSeq([][]kit.Item{s.buttons[:1]}, slices.Chunk(s.buttons[1:], perRow))
}

func (s *sheet) button(f kit.Frame, r ui.Rect, item kit.Item) (clicked bool) {
	look := ui.Button{Icon: item.Icon, Label: item.Label, Size: 14}
	if item.Label == s.buttons[0].Label {
		look.Lit = true
		return bigButton(f.Canvas, &f.In.Input, r, look)
	}
	if look.Width(f.Canvas) > r.W {
		look.Icon = ""
	}
	return look.Do(f.Canvas, &f.In.Input, r)
}

// A menu is a dialog of choices.
type menu struct {
	heading string
	items   []kit.Item
	menu    kit.Menu
}

// Update reports whether the menu is to close.
func (m *menu) Update(f kit.Frame) (closed bool) {
	items := append(slices.Clip(m.items), kit.Item{Icon: "cross", Label: "Close", Do: func() {}})
	area := kit.Dialog(f.Canvas, m.heading, ui.Ink, kit.DialogWidth, kit.MenuHeight(items))
	return m.menu.Do(f, area, items) || f.In.Asked(f.Keys.Back)
}
