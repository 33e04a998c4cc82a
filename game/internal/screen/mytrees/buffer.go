package mytrees

import (
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/game/internal/screen/kit"
)

// A buffer is a text being typed in. An edit gives it new lines, so a copy of it is a snapshot.
type buffer struct {
	lines  []string
	cursor place
}

// withLines replaces the lines from one index up to another.
func (b buffer) withLines(from, to int, lines ...string) buffer {
	b.lines = slices.Concat(b.lines[:from], lines, b.lines[to:])
	return b
}

func (b buffer) at(line, offset int) buffer {
	b.cursor.line = min(max(line, 0), len(b.lines)-1)
	text := b.lines[b.cursor.line]
	offset = min(max(offset, 0), len(text))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	b.cursor.offset = offset
	return b
}

// joined makes one line of a line and the next.
func (b buffer) joined(line int) buffer {
	return b.withLines(line, line+2, b.lines[line]+b.lines[line+1]).at(line, len(b.lines[line]))
}

// typed returns the buffer after a tick's keys.
func (b buffer) typed(in *kit.Controller) buffer {
	const pageLines = 20
	line, offset := b.cursor.line, b.cursor.offset
	text := b.lines[line]
	atStart := offset == 0 && line > 0
	atEnd := offset == len(text) && line < len(b.lines)-1
	switch {
	case in.Repeated(ebiten.KeyEnter, ebiten.KeyNumpadEnter):
		return b.withLines(line, line+1, text[:offset], text[offset:]).at(line+1, 0)
	case atStart && in.Repeated(ebiten.KeyBackspace):
		return b.joined(line - 1)
	case atEnd && in.Repeated(ebiten.KeyDelete):
		return b.joined(line)
	case atStart && in.Repeated(ebiten.KeyArrowLeft):
		return b.at(line-1, len(b.lines[line-1]))
	case atEnd && in.Repeated(ebiten.KeyArrowRight):
		return b.at(line+1, 0)
	case in.Repeated(ebiten.KeyArrowUp):
		return b.at(line-1, offset)
	case in.Repeated(ebiten.KeyArrowDown):
		return b.at(line+1, offset)
	case in.Repeated(ebiten.KeyPageUp):
		return b.at(line-pageLines, offset)
	case in.Repeated(ebiten.KeyPageDown):
		return b.at(line+pageLines, offset)
	}
	edited := kit.Line{Text: text, Cursor: offset}
	edited.Edit(in)
	if edited.Text != text {
		b = b.withLines(line, line+1, edited.Text)
	}
	b.cursor.offset = edited.Cursor
	return b
}
