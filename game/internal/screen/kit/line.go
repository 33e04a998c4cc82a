package kit

import (
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Line is a line of text being typed. Bytes in it that are not UTF-8 stay as they are.
type Line struct {
	Text string
	// Cursor is an offset in bytes.
	Cursor int
	// AllSelected means that what is typed next replaces the text.
	AllSelected bool
}

// Replace changes all of the text.
func (l *Line) Replace(text string) { *l = Line{Text: text, Cursor: len(text)} }

// Edit applies a tick's keys.
func (l *Line) Edit(in *Controller) {
	_, previous := utf8.DecodeLastRuneInString(l.Text[:l.Cursor])
	_, next := utf8.DecodeRuneInString(l.Text[l.Cursor:])
	switch {
	case in.Repeated(ebiten.KeyBackspace):
		l.splice(l.Cursor-previous, l.Cursor, "")
	case in.Repeated(ebiten.KeyDelete):
		l.splice(l.Cursor, l.Cursor+next, "")
	case in.Repeated(ebiten.KeyArrowLeft):
		l.moveTo(l.Cursor - previous)
	case in.Repeated(ebiten.KeyArrowRight):
		l.moveTo(l.Cursor + next)
	case in.Hit(ebiten.KeyHome):
		l.moveTo(0)
	case in.Hit(ebiten.KeyEnd):
		l.moveTo(len(l.Text))
	}
	// A browser types the letter of a shortcut too. AltGr looks like Control and Alt.
	if in.Command() && !in.Holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) {
		return
	}
	for _, r := range in.Typed {
		if unicode.IsGraphic(r) {
			l.splice(l.Cursor, l.Cursor, string(r))
		}
	}
}

func (l *Line) moveTo(offset int) { *l = Line{Text: l.Text, Cursor: offset} }

func (l *Line) splice(from, to int, inserted string) {
	if l.AllSelected {
		l.Replace(inserted)
		return
	}
	*l = Line{Text: l.Text[:from] + inserted + l.Text[to:], Cursor: from + len(inserted)}
}
