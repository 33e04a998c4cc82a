package ui

import (
	"cmp"
	"image"
	"math"
	"strings"
	"unicode/utf8"
)

// Align is where a line sits in its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Style is how text looks. The zero Style is 14-pixel Regular in Ink, at the left.
type Style struct {
	Size  float64
	Color Color
	Font  Font
	Align Align
}

// LineHeight returns the distance between lines of a paragraph.
func (s Style) LineHeight() float64 { return math.Round(s.size() * 1.4) }

func (s Style) size() float64 { return cmp.Or(s.Size, 14) }

func (c *Canvas) face(s Style) *face { return c.fonts.face(s.Font, c.pixel(s.size())) }

// Measure returns the width of a line of text.
func (c *Canvas) Measure(text string, s Style) float64 {
	return float64(c.face(s).width(text)) / c.scale
}

func (f *face) width(text string) (width int) {
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// fitting returns how many bytes of text fit in a width in device pixels.
func (f *face) fitting(text string, width int) int {
	for i, r := range text {
		width -= f.advance(r)
		if width < 0 {
			return i
		}
	}
	return len(text)
}

// Text paints one line, centred in r's height, and returns its width. A line
// too long for r ends in an ellipsis.
func (c *Canvas) Text(r Rect, text string, s Style) float64 {
	f := c.face(s)
	room := c.pixel(r.W) + 1
	if f.fitting(text, room) < len(text) {
		if room < f.advance('…') {
			return 0
		}
		text = strings.TrimRight(text[:f.fitting(text, room-f.advance('…'))], " ") + "…"
	}
	width := float64(f.width(text)) / c.scale
	area := Rect{X: r.X + (r.W-width)*float64(s.Align)/2, Y: r.Center().Y - s.size()/2, W: width, H: s.size()}
	if text == "" || !c.Visible(area) {
		return width
	}
	// The baseline centres the capitals, which are 0.72 of the size.
	pen := image.Pt(c.pixel(area.X), c.pixel(r.Center().Y+0.36*s.size()))
	t := cmp.Or(s.Color, Ink).tint()
	for _, char := range text {
		g := f.glyph(&c.atlas, char)
		c.blit(g.area.Sub(g.area.Min).Add(pen).Add(g.offset), g.area, t)
		pen.X += f.advance(char)
	}
	if c.OnText != nil {
		c.OnText(text, area.Intersect(c.clip))
	}
	return width
}

// Wrap breaks text into lines that fit a width: at newlines, at spaces, and
// inside a word that is too long by itself.
func (c *Canvas) Wrap(text string, width float64, s Style) []string {
	var lines []string
	f := c.face(s)
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := f.fitting(rest, c.pixel(width))
			if end == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(rest)
			}
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Paragraph paints wrapped text from the top of r, and returns the height that
// it took. If r is too short, the last line that fits ends in an ellipsis.
func (c *Canvas) Paragraph(r Rect, text string, s Style) float64 {
	lines := c.Wrap(text, r.W, s)
	step := s.LineHeight()
	if room := int(r.H/step + 0.01); room < len(lines) {
		lines = lines[:max(room, 0)]
		if room > 0 {
			lines[room-1] += " …"
		}
	}
	for _, line := range lines {
		c.Text(r.CutTop(step), line, s)
	}
	return float64(len(lines)) * step
}
