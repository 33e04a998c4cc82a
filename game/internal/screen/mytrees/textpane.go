package mytrees

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

const (
	lineHeight  = 20
	gutterWidth = 44
)

func textStyle() ui.Style { return ui.Style{Size: 13, Font: ui.Mono} }

// A place is a line, and an offset in it in bytes.
type place struct{ line, offset int }

// A textPane shows numbered lines, and scrolls both ways.
type textPane struct {
	scroll kit.Scroll
	// left is how far it has been moved sideways.
	left float64
	// wanted, if set, is to be scrolled to.
	wanted *place
	// cursor, if set, is in a line that showTyped paints.
	cursor *place
	// text is where the lines were last painted.
	text ui.Rect
}

// visible has one letter for each of a line's, with a stand-in for any that would not show.
func visible(line string) string {
	const mostLetters = 2000
	letters := 0
	return strings.Map(func(r rune) rune {
		letters++
		switch {
		case letters > mostLetters:
			return -1
		case r == '\t' || r == '\ufeff':
			return ' '
		case !unicode.IsGraphic(r):
			return utf8.RuneError
		}
		return r
	}, line)
}

func widthOf(c *ui.Canvas, text string) float64 { return c.Measure(visible(text), textStyle()) }

// update paints the lines, each on its colour if it has one.
func (p *textPane) update(f kit.Frame, area ui.Rect, lines []string, colors map[int]ui.Color) {
	c := f.Canvas
	height := float64(len(lines)+1) * lineHeight
	c.Box(area, 6, ui.Surface)
	p.text = area
	gutter := p.text.CutLeft(gutterWidth)
	p.text.CutRight(8)
	p.goToWanted(c, lines)
	p.scroll.Update(f.In, area, height)
	if f.In.Over(area) {
		p.left -= f.In.Wheel.X * 60
	}
	if f.In.Down && p.scroll.Dragged {
		p.left -= f.In.Moved.X
	}

	widest := 0.0
	first := int(p.scroll.Offset / lineHeight)
	for i := first; i < len(lines) && p.top(i) < area.Bottom(); i++ {
		width := widthOf(c, lines[i])
		widest = max(widest, width)
		c.Clip(area, func() {
			if color, marked := colors[i]; marked {
				c.Fill(ui.Rect{X: area.X, Y: p.top(i), W: area.W, H: lineHeight}, color.Fade(0.22))
			}
			number := ui.Rect{X: gutter.X, Y: p.top(i), W: gutter.W - 10, H: lineHeight}
			c.Text(number, strconv.Itoa(i+1), ui.Style{Size: 12, Font: ui.Mono, Color: ui.Faint, Align: ui.Right})
		})
		if p.cursor != nil && p.cursor.line == i {
			continue
		}
		c.Clip(p.text, func() {
			c.Text(ui.Rect{X: p.text.X - p.left, Y: p.top(i), W: width + 1, H: lineHeight}, visible(lines[i]), textStyle())
		})
	}
	p.left = max(0, min(p.left, widest+lineHeight-p.text.W))
	p.scroll.PaintBar(c, area, height)
}

func (p *textPane) top(line int) float64 {
	return p.text.Y + float64(line)*lineHeight - p.scroll.Offset
}

func (p *textPane) goToWanted(c *ui.Canvas, lines []string) {
	const margin = 2 * lineHeight
	if p.wanted == nil {
		return
	}
	top := float64(p.wanted.line) * lineHeight
	p.scroll.Reveal(top-margin, top+lineHeight+margin, p.text.H)
	x := widthOf(c, lines[p.wanted.line][:p.wanted.offset])
	p.left = max(0, min(max(p.left, x+lineHeight-p.text.W), x-margin))
	p.wanted = nil
}

// placeAt returns the place in some lines that is nearest a point.
func (p *textPane) placeAt(c *ui.Canvas, lines []string, at ui.Point) place {
	line := min(max(int((at.Y-p.top(0))/lineHeight), 0), len(lines)-1)
	x := p.text.X - p.left
	for offset, letter := range lines[line] {
		width := widthOf(c, string(letter))
		if x+width/2 > at.X {
			return place{line: line, offset: offset}
		}
		x += width
	}
	return place{line: line, offset: len(lines[line])}
}

// showTyped paints the cursor's line, with its selection.
func (p *textPane) showTyped(f kit.Frame, typed *ui.Line) {
	c, style := f.Canvas, textStyle()
	width := max(c.Measure(typed.Text, style)+lineHeight, p.text.W+p.left)
	in := f.In
	if in.Touching {
		in = in.WithoutPointer() // a finger scrolls
	}
	in.OfferKeyboard(c, p.text)
	c.Clip(p.text.Inset(-1, 0), func() {
		typed.Show(c, &in.Input, ui.Rect{X: p.text.X - p.left, Y: p.top(p.cursor.line), W: width, H: lineHeight}, style)
	})
}
