package widget

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A line is text being typed.
type line struct {
	text   []rune
	cursor int
	all    bool // all of it is selected
}

const maxLine = 2000

func newLine(text string) line {
	runes := []rune(text)
	return line{text: runes, cursor: len(runes), all: text != ""}
}

func (l *line) String() string { return string(l.text) }

func (l *line) cut(from, to int) {
	if l.all {
		from, to, l.all = 0, len(l.text), false
	}
	from, to = max(from, 0), min(to, len(l.text))
	l.text, l.cursor = slices.Delete(l.text, from, to), from
}

func (l *line) move(to int) { l.cursor, l.all = min(max(to, 0), len(l.text)), false }

// keys reports whether they changed the text.
func (l *line) keys(in *ui.Input) bool {
	before := l.String()
	switch {
	case in.Command() && in.Hit(ebiten.KeyA):
		l.all = true
	case in.Repeated(ebiten.KeyBackspace):
		l.cut(l.cursor-1, l.cursor)
	case in.Repeated(ebiten.KeyDelete):
		l.cut(l.cursor, l.cursor+1)
	case in.Hit(ebiten.KeyHome), l.all && in.Hit(ebiten.KeyArrowLeft):
		l.move(0)
	case in.Hit(ebiten.KeyEnd):
		l.move(len(l.text))
	case Arrow(in).X != 0:
		l.move(l.cursor + int(Arrow(in).X))
	}
	// A browser types the letter of a shortcut too. AltGr looks like Control and Alt.
	if !in.Command() || in.Holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) {
		for _, r := range in.Typed {
			if unicode.IsGraphic(r) && (l.all || len(l.text) < maxLine) {
				l.cut(l.cursor, l.cursor)
				l.text = slices.Insert(l.text, l.cursor, r)
				l.cursor++
			}
		}
	}
	return l.String() != before
}

func (k *Kit) paintLine(r ui.Rect, l *line, hint string, style ui.Style) {
	before := k.Measure(string(l.text[:l.cursor]), style)
	text := ui.Rect{X: r.X - max(0, before-r.W+2), Y: r.Y, W: k.Measure(l.String(), style), H: r.H}
	if k.real.Pressed && r.Contains(k.real.Pointer) {
		l.move(0)
		for x := text.X; l.cursor < len(l.text); l.cursor++ {
			width := k.Measure(string(l.text[l.cursor]), style)
			x += width
			if x-width/2 > k.real.Pointer.X {
				break
			}
		}
	}
	k.Clip(r.Inset(-1, 0), func() {
		if l.all {
			k.Fill(text.Inset(0, 3), ui.Info.Fade(0.4))
		}
		k.Text(text, l.String(), style)
		if len(l.text) == 0 {
			k.Text(r, hint, ui.Style{Size: style.Size, Color: ui.Faint})
		}
		k.Fill(ui.Rect{X: text.X + before, Y: r.Y + 4, W: 1.5, H: r.H - 8}, ui.Accent)
	})
}

// A Field is a line of text that can be edited.
type Field struct {
	Text string
	// Shown, if not empty, stands for Text until it is edited. Hint stands for no text.
	Shown, Hint string
	Color       ui.Color
	// Check is asked as the text is typed. Text that it refuses is not
	// committed, unless the field is Lenient.
	Check   func(string) error
	Lenient bool
	// Commit is called on Enter or on leaving the field, if the text has changed.
	Commit func(string)
}

type editing struct {
	Field
	name  string
	area  ui.Rect
	line  line
	fault error
}

// Field paints a field.
func (k *Kit) Field(name string, r ui.Rect, f Field) {
	style := ui.Style{Size: 13, Font: ui.Mono, Color: f.Color}
	k.Box(r, 5, ui.Backdrop)
	if e := k.editing; e != nil && e.name == name {
		k.Mark(name, r)
		k.controls[len(k.controls)-1].focusable = true
		edge := ui.Accent
		e.area, style.Color = r, ui.Ink
		if e.fault != nil {
			edge = ui.Danger
		}
		k.Frame(r, 5, 1.5, edge)
		k.paintLine(r.Inset(7, 0), &e.line, f.Hint, style)
		return
	}
	k.Frame(r, 5, 1, ui.Edge)
	if f.Text == "" && f.Shown == "" {
		k.Text(r.Inset(7, 0), f.Hint, ui.Style{Size: 13, Color: ui.Faint})
	}
	k.Text(r.Inset(7, 0), cmp.Or(f.Shown, f.Text), style)
	if k.Press(name, r) {
		k.leaveField()
		k.editing = &editing{Field: f, name: name, area: r, line: newLine(f.Text)}
	}
}

func (k *Kit) editKeys() {
	e, in := k.editing, k.real
	if e.line.keys(in) && e.Check != nil {
		e.fault = e.Check(e.line.String())
	}
	switch {
	case in.Hit(ebiten.KeyEscape):
		k.editing = nil
	case in.Hit(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab) && (e.fault == nil || e.Lenient),
		(in.Pressed || in.RightPressed) && !e.area.Contains(in.Pointer):
		k.leaveField()
	}
}

// Finish commits the field that is being edited, or returns why its text is refused.
func (k *Kit) Finish() error {
	if e := k.editing; e != nil && e.fault != nil && !e.Lenient {
		return e.fault
	}
	k.leaveField()
	return nil
}

func (k *Kit) leaveField() {
	e := k.editing
	k.editing = nil
	if e != nil && e.line.String() != e.Text && (e.fault == nil || e.Lenient) {
		e.Commit(e.line.String())
	}
}

func (k *Kit) paintFault() {
	if e := k.editing; e.fault != nil {
		k.bubble(e.area, e.fault.Error(), ui.Danger.Mix(ui.White, 0.4), ui.Danger)
	}
}
