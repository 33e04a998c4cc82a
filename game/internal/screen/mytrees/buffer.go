package mytrees

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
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

// withLine takes the text and the cursor of the line that is being typed.
func (b buffer) withLine(typed *ui.Line) buffer {
	if line := b.cursor.line; typed.Text != b.lines[line] {
		b = b.withLines(line, line+1, typed.Text)
	}
	b.cursor.offset = typed.Cursor
	return b
}

// withPasted puts several lines of text in place of the bytes between two offsets of the cursor's line.
func (b buffer) withPasted(text string, from, to int) buffer {
	line := b.cursor.line
	lines := strings.Split(b.lines[line][:from]+strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	last := len(lines) - 1
	end := len(lines[last])
	lines[last] += b.lines[line][to:]
	return b.withLines(line, line+1, lines...).at(line+last, end)
}

// typed returns the buffer after a tick's keys. current is the cursor's line, with its selection.
func (b buffer) typed(in *ui.Input, current *ui.Line) buffer {
	const pageLines = 20
	if pasted, _ := in.Pasted(); strings.Contains(pasted, "\n") {
		return b.withPasted(pasted, min(current.Cursor, current.Anchor), max(current.Cursor, current.Anchor))
	}
	line := b.cursor.line
	noSelection := current.Cursor == current.Anchor
	atStart := noSelection && current.Cursor == 0 && line > 0
	atEnd := noSelection && current.Cursor == len(current.Text) && line < len(b.lines)-1
	current.Edit(in)
	b = b.withLine(current)
	text, offset := current.Text, current.Cursor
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
	return b
}
