package kit

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// A Row is one line of a list. Its Detail goes under its Label. With no Do, it is a heading or a remark.
type Row struct {
	Item
	// Picture, if set, is painted in place of the icon.
	Picture func(c *ui.Canvas, center ui.Point)
	// Color is that of the detail, if it is not to be muted.
	Color ui.Color

	// Paint, if set, paints all that is inside the row, which is as tall as Height says for its width.
	Paint  func(c *ui.Canvas, inside ui.Rect)
	Height func(c *ui.Canvas, width float64) float64
	// Beside, if set, has controls of its own in a strip that is cut from the right of the row.
	Beside      func(f Frame, area ui.Rect)
	BesideWidth float64
}

// Heading returns the row that heads some others.
func Heading(text string) Row { return Row{Item: Item{Label: text}} }

// Remark returns a row of wrapped text.
func Remark(text string, color ui.Color) Row { return Row{Item: Item{Detail: text}, Color: color} }

// A List is a column of rows that scrolls, for any device.
type List struct {
	focus  int
	stick  stick
	scroll Scroll
}

// These lie between the edge of a row that paints itself and its inside.
const paddingX, paddingY = 10, 7

// choiceMargins is the width of a row's icon and padding.
const choiceMargins = 58

func (r Row) detailStyle() ui.Style {
	if r.Color == (ui.Style{}).Color {
		return ui.Style{Size: 13, Color: ui.Muted}
	}
	return ui.Style{Size: 13, Color: r.Color}
}

func (r Row) height(f Frame, width float64) float64 {
	c := f.Canvas
	switch {
	case r.Paint != nil:
		return r.Height(c, width-r.BesideWidth-2*paddingX) + 2*paddingY
	case r.Do != nil:
		return f.In.Target(36 + r.detailHeight(c, width-choiceMargins))
	case r.Label != "":
		return 34
	}
	return 8 + r.detailHeight(c, width)
}

func (r Row) detailHeight(c *ui.Canvas, width float64) float64 {
	const mostLines = 40
	lines := min(len(c.Wrap(r.Detail, width, r.detailStyle())), mostLines)
	return float64(lines) * r.detailStyle().LineHeight()
}

// Do paints the list, and does the row that is chosen. Unless it has the keys, only the pointer works it.
func (l *List) Do(f Frame, view ui.Rect, rows []Row, hasKeys bool) {
	width := view.W - BarRoom
	tops := []float64{0}
	for i, row := range rows {
		tops = append(tops, tops[i]+row.height(f, width))
	}
	height := tops[len(rows)]
	l.settleFocus(rows)
	if step := l.stick.steps(f); step != 0 && hasKeys && l.focus < len(rows) {
		l.moveFocus(rows, step)
		l.reveal(rows, tops, view.H)
	}

	chosen := -1
	l.scroll.Do(f, view, height, func(f Frame, area ui.Rect) {
		for i, row := range rows {
			box := ui.Rect{X: area.X, Y: area.Y + tops[i], W: width, H: tops[i+1] - tops[i]}
			if row.Beside != nil {
				row.Beside(f, box.CutRight(row.BesideWidth).Inset(0, 2.5))
			}
			if canBeChosen(row) && f.pointsAt(box.Intersect(view)) {
				l.focus = i
			}
			if canBeChosen(row) && f.Clicked(row.Label, box) {
				chosen = i
			}
			if box.Overlaps(view) {
				row.paint(f.Canvas, box, hasKeys && i == l.focus)
			}
		}
	})
	if hasKeys && f.In.Asked(f.Keys.Confirm) && l.focus < len(rows) {
		chosen = l.focus
	}
	if chosen >= 0 && rows[chosen].Do != nil {
		rows[chosen].Do()
	}
}

func canBeChosen(r Row) bool { return r.Do != nil }

// settleFocus keeps the focus on a row that can be chosen, as the rows change.
func (l *List) settleFocus(rows []Row) {
	if l.focus >= len(rows) || !canBeChosen(rows[l.focus]) {
		l.focus = max(0, slices.IndexFunc(rows, canBeChosen))
	}
}

func (l *List) moveFocus(rows []Row, step int) {
	for range rows {
		l.focus = (l.focus + len(rows) + step) % len(rows)
		if canBeChosen(rows[l.focus]) {
			return
		}
	}
}

// reveal scrolls to the focus, with the heading and remarks above it if they fit.
func (l *List) reveal(rows []Row, tops []float64, viewHeight float64) {
	first := l.focus
	for first > 0 && !canBeChosen(rows[first-1]) {
		first--
	}
	bottom := tops[l.focus+1]
	l.scroll.Reveal(max(tops[first], bottom-viewHeight), bottom, viewHeight)
}

func (r Row) paint(c *ui.Canvas, box ui.Rect, focused bool) {
	switch {
	case r.Paint != nil:
		if canBeChosen(r) {
			paintChoice(c, box.Inset(0, 2.5), focused)
		}
		r.Paint(c, box.Inset(paddingX, paddingY))
	case r.Do != nil:
		r.paintChoice(c, box.Inset(0, 2.5), focused)
	case r.Label != "":
		box.CutTop(8)
		c.Text(box, r.Label, ui.Style{Size: 14, Font: ui.Bold, Color: ui.Accent})
	default:
		c.Paragraph(box.Inset(0, 3), r.Detail, r.detailStyle())
	}
}

func (r Row) paintChoice(c *ui.Canvas, box ui.Rect, focused bool) {
	label := ui.Style{Size: 15, Font: ui.Bold, Color: paintChoice(c, box, focused)}
	box = box.Inset(10, 5)
	center := box.CutLeft(30).Center()
	if r.Picture != nil {
		r.Picture(c, center)
	} else {
		c.Icon(r.Icon, center, 17, label.Color)
	}
	box.CutLeft(8)
	if r.Detail != "" {
		c.Paragraph(box.CutBottom(r.detailHeight(c, box.W)), r.Detail, r.detailStyle())
	}
	c.Text(box, r.Label, label)
}
