package mytrees

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/screen/kit"
)

// An editor edits a file as text, which is the only way to mend one that
// cannot be read as a tree. Each change is an unsaved edit like any other.
type editor struct {
	screen *Screen
	name   string
	buffer buffer
	// line is the cursor's line of the buffer, with its selection.
	line ui.Line
	undo []buffer
	pane textPane

	// opened is the file as it was read, and openedLines its lines.
	opened      []byte
	openedLines []string
	// onlyASCII means that it is in an encoding, such as Shift_JIS, in which nothing else can be typed.
	onlyASCII bool
	// given is the file as the trees last had it.
	given []byte
	// revision is that of the trees when given was last checked.
	revision int
}

func (s *Screen) newEditor(name string) *editor {
	e := &editor{screen: s, name: name, line: ui.Line{Quiet: true}}
	e.pane.cursor = &e.buffer.cursor
	e.read()
	e.goToFault()
	return e
}

// read takes the file afresh if something else has changed it.
func (e *editor) read() {
	trees := e.screen.needs.Trees
	e.revision = trees.Revision()
	data := treefolder.Reader(trees.Files().Latest).Content(e.name)
	if e.buffer.lines != nil && bytes.Equal(data, e.given) {
		return
	}
	e.opened = data
	e.openedLines = splitLines(data)
	e.onlyASCII = slices.ContainsFunc(e.openedLines, func(line string) bool { return !utf8.ValidString(line) })
	e.given = data
	e.undo = nil
	e.buffer = buffer{lines: e.openedLines}.at(e.buffer.cursor.line, e.buffer.cursor.offset)
}

func (e *editor) fault() (ai.Diagnostic, bool) { return e.screen.needs.Trees.Status(e.name).Fault() }

func (e *editor) goToFault() {
	if fault, broken := e.fault(); broken && fault.Pos.File == e.name {
		e.moveTo(e.buffer.at(fault.Pos.Line-1, fault.Pos.Column-1))
	}
}

// moveTo takes a buffer, and gives any change in its text to the trees.
func (e *editor) moveTo(next buffer) {
	changed := !slices.Equal(next.lines, e.buffer.lines)
	if changed || next.cursor != e.buffer.cursor {
		e.pane.wanted = new(next.cursor)
	}
	e.buffer = next
	if !changed {
		return
	}
	e.given = []byte(strings.Join(next.lines, lineEndingOf(e.opened)))
	if slices.Equal(next.lines, e.openedLines) {
		e.given = e.opened // in its own encoding
	}
	e.screen.needs.Trees.SetText(e.name, e.given)
}

// edit is moveTo, as a step that can be undone.
func (e *editor) edit(next buffer) {
	const mostSteps = 500
	if !slices.Equal(next.lines, e.buffer.lines) {
		e.undo = append(e.undo[max(0, len(e.undo)-mostSteps):], e.buffer)
	}
	e.moveTo(next)
}

func (e *editor) heading() string { return e.name }

func (e *editor) updateButtons(f kit.Frame, bar *kit.Toolbar) {
	needs := e.screen.needs
	if e.revision != needs.Trees.Revision() {
		e.read()
	}
	file := needs.Trees.Files().Entry(e.name)
	saving := bar.Right(kit.Action{}, ui.Button{Label: "Save", Lit: file.Edited || file.Borrowed, Size: 14}) || f.In.SaveAsked()
	switch {
	case saving && file.Borrowed:
		needs.Actions.AskToKeep(e.name)
	case saving && file.Edited:
		needs.Actions.Save(e.name)
	}
	undoing := bar.Right(kit.Action{}, ui.Button{Icon: "undo", Label: "Undo", Disabled: len(e.undo) == 0, Size: 14})
	if last := len(e.undo) - 1; last >= 0 && (undoing || f.In.Command() && f.In.Repeated(ebiten.KeyZ)) {
		e.moveTo(e.undo[last])
		e.undo = e.undo[:last]
	}
}

// followCursor makes the line the cursor's, if something other than typing has changed either.
func (e *editor) followCursor() {
	at := e.buffer.cursor
	if text := e.buffer.lines[at.line]; text != e.line.Text || at.offset != e.line.Cursor {
		e.line = ui.Line{Text: text, Cursor: at.offset, Anchor: at.offset, Quiet: e.line.Quiet}
	}
}

// beyondASCII counts the characters that are not ASCII.
func beyondASCII(lines []string) (count int) {
	for _, line := range lines {
		for _, letter := range line {
			if letter >= utf8.RuneSelf && letter != utf8.RuneError {
				count++
			}
		}
	}
	return count
}

func (e *editor) takeInput(f kit.Frame) {
	e.followCursor()
	next := e.buffer.typed(&f.In.Input, &e.line)
	if !e.onlyASCII || beyondASCII(next.lines) <= beyondASCII(e.buffer.lines) {
		e.edit(next)
	}
	if f.In.Clicked(e.pane.text) && !e.pane.scroll.Dragged {
		at := e.pane.placeAt(f.Canvas, e.buffer.lines, f.In.Pointer)
		// Within the line, the mouse has moved the cursor already.
		if at.line != e.buffer.cursor.line || f.In.Touching {
			e.moveTo(e.buffer.at(at.line, at.offset))
		}
		e.line.Quiet = false
	}
}

func (e *editor) update(f kit.Frame, area ui.Rect) {
	e.takeInput(f)
	marks := map[int]ui.Color{}
	verdict := "It has no fault."
	style := ui.Style{Size: 14, Color: ui.Accent}
	if fault, broken := e.fault(); broken {
		verdict = fault.String()
		style.Color = ui.Danger
		if fault.Pos.File == e.name && fault.Pos.Line > 0 {
			verdict = fmt.Sprintf("Line %d: %s", fault.Pos.Line, ai.Diagnostic{Message: fault.Message})
			marks[fault.Pos.Line-1] = ui.Danger
		}
	} else if warnings := e.screen.needs.Trees.Status(e.name).Found; len(warnings) > 0 {
		verdict = warnings[0].String()
		style.Color = ui.Caution
	}
	// Its height is fixed, so that the text stays still while it is typed.
	verdictLines := 2.0
	if area.W < kit.NarrowScreen {
		verdictLines = 3
	}
	strip := area.CutTop(verdictLines*style.LineHeight() + 6)
	f.Canvas.Paragraph(strip, verdict, style)
	if f.In.Clicked(strip) {
		e.goToFault()
	}
	e.pane.update(f, area, e.buffer.lines, marks)
	e.followCursor()
	e.pane.showTyped(f, &e.line)
	e.buffer.cursor.offset = e.line.Cursor
}
