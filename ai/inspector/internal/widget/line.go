package widget

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A line is text being typed.
type line struct {
	text     []rune
	cursor   int
	selected bool // all of it
}

// maxLine is the most characters that can be typed.
const maxLine = 2000

func newLine(text string) line {
	runes := []rune(text)
	return line{text: runes, cursor: len(runes), selected: text != ""}
}

func (l *line) String() string { return string(l.text) }

// cut deletes the selection, or if there is none a range.
func (l *line) cut(from, to int) {
	if l.selected {
		from, to = 0, len(l.text)
	}
	from, to = max(from, 0), min(to, len(l.text))
	l.text = slices.Delete(l.text, from, to)
	l.moveTo(from)
}

func (l *line) moveTo(cursor int) {
	l.cursor = min(max(cursor, 0), len(l.text))
	l.selected = false
}

func (l *line) insert(r rune) {
	if !unicode.IsGraphic(r) || !l.selected && len(l.text) >= maxLine {
		return
	}
	l.cut(l.cursor, l.cursor)
	l.text = slices.Insert(l.text, l.cursor, r)
	l.cursor++
}

// read takes the keys, and reports whether they changed the text.
func (l *line) read(in *ui.Input) (changed bool) {
	before := l.String()
	switch {
	case in.Command() && in.Hit(ebiten.KeyA):
		l.selected = true
	case in.Repeated(ebiten.KeyBackspace):
		l.cut(l.cursor-1, l.cursor)
	case in.Repeated(ebiten.KeyDelete):
		l.cut(l.cursor, l.cursor+1)
	case in.Hit(ebiten.KeyHome), l.selected && in.Hit(ebiten.KeyArrowLeft):
		l.moveTo(0)
	case in.Hit(ebiten.KeyEnd):
		l.moveTo(len(l.text))
	case Arrow(in).X != 0:
		l.moveTo(l.cursor + int(Arrow(in).X))
	}
	for _, r := range typed(in) {
		l.insert(r)
	}
	return l.String() != before
}

// typed returns the text that was typed, without the letter of a shortcut, which a browser types too.
func typed(in *ui.Input) []rune {
	altGr := in.Holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) // it looks like Control and Alt
	if !in.Command() || altGr {
		return in.Typed
	}
	if !in.Hit(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) {
		return nil
	}
	// In a slow frame, the end of the text and the shortcut after it arrive in one tick.
	if last := len(in.Typed) - 1; last >= 0 && unicode.IsLetter(in.Typed[last]) {
		return in.Typed[:last]
	}
	return in.Typed
}

// paintLine paints a line, slid along so that its cursor shows. A press on it moves the cursor.
func (p *Painter[S]) paintLine(r ui.Rect, l *line, hint string, style ui.Style) {
	c := p.Canvas
	beforeCursor := c.Measure(string(l.text[:l.cursor]), style)
	text := ui.Rect{X: r.X - max(0, beforeCursor-r.W+2), Y: r.Y, W: c.Measure(l.String(), style), H: r.H}
	p.add("", r).press = func(at ui.Point) {
		l.moveTo(charactersWithin(c, l.text, at.X-text.X, style))
	}
	p.Clip(r.Inset(-1, 0), func() {
		if l.selected {
			c.Fill(text.Inset(0, 3), ui.Info.Fade(0.4))
		}
		c.Text(text, l.String(), style)
		if len(l.text) == 0 {
			c.Text(r, hint, ui.Style{Size: style.Size, Color: ui.Faint})
		}
		c.Fill(ui.Rect{X: text.X + beforeCursor, Y: r.Y + 4, W: 1.5, H: r.H - 8}, ui.Accent)
	})
}

// charactersWithin counts the characters whose middles lie within a width.
func charactersWithin(c *ui.Canvas, text []rune, width float64, style ui.Style) int {
	for i, r := range text {
		own := c.Measure(string(r), style)
		if own/2 > width {
			return i
		}
		width -= own
	}
	return len(text)
}
