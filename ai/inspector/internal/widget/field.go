package widget

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A Field is a line of text that can be edited.
type Field[S any] struct {
	Text string
	// Shown, if not empty, stands for Text until it is edited. Hint stands for no text.
	Shown, Hint string
	Color       ui.Color
	// Check, which may be nil, is asked as the text is typed. Text that it
	// finds fault with is refused, unless the field is Lenient.
	Check   func(text string) error
	Lenient bool
	// Complete, which may be nil, lists the ways to go on from an offset in the text.
	Complete func(text string, cursor int) []Completion
	// Commit is the command on Enter or on leaving the field, if the text has changed.
	Commit func(state S, text string)
}

// An openField is a field as it was when the typing began, so its text goes
// where the user meant it to, whatever is on show by then.
type openField[S any] struct {
	Field[S]
	name       string
	line       ui.Line
	fault      error
	completing completing
}

// changed looks at the text again.
func (f *openField[S]) changed() {
	if f.Check != nil {
		f.fault = f.Check(f.line.Text)
	}
	f.complete()
}

// refusal says why the text cannot be committed, or is nil.
func (f *openField[S]) refusal() error {
	if f.fault == nil || f.Lenient || f.line.Text == f.Text {
		return nil
	}
	return fmt.Errorf("“%s” was not taken: %w", f.line.Text, f.fault)
}

// Field paints a field.
func (p *Painter[S]) Field(name string, r ui.Rect, f Field[S]) {
	c, k := p.Canvas, p.kit
	c.Box(r, 5, ui.Backdrop)
	if k.field != nil && k.field.name == name {
		p.paintOpenField(r, k.field)
		return
	}
	c.Frame(r, 5, 1, ui.Edge)
	if f.Text == "" && f.Shown == "" {
		c.Text(r.Inset(7, 0), f.Hint, ui.Style{Size: 13, Color: ui.Faint})
	}
	c.Text(r.Inset(7, 0), cmp.Or(f.Shown, f.Text), ui.Style{Size: 13, Font: ui.Mono, Color: f.Color})
	if c.Measure(f.Text, Code()) > r.Inset(7, 0).W {
		p.Tip(name, r, f.Text)
	}
	p.pointer.OfferKeyboard(c, r)
	p.addAnnounced(name, r).click = func() {
		k.emit(k.LeaveField())
		k.field = &openField[S]{Field: f, name: name, line: newLine(f.Text)}
		k.field.complete()
	}
}

func (p *Painter[S]) paintOpenField(r ui.Rect, f *openField[S]) {
	p.Mark(f.name, r)
	edge := ui.Accent
	if f.fault != nil {
		edge = ui.Danger
	}
	p.Canvas.Frame(r, 5, 1.5, edge)
	p.paintLine(r.Inset(7, 0), &f.line, f.Hint, ui.Style{Size: 13, Font: ui.Mono, Color: ui.Ink})
}

// paintHelp paints the open field's completions, or else its fault, which half a word always has.
func (p *Painter[S]) paintHelp(f *openField[S]) {
	switch c := p.page.find(f.name); {
	case c == nil:
	case len(f.completing.list) > 0:
		p.paintCompletions(f, c.whole)
	case f.fault != nil:
		p.paintBubble(c.whole, f.fault.Error(), ui.Danger.Mix(ui.White, 0.4), ui.Danger)
	}
}

func (k *Kit[S]) readField(in *ui.Input) {
	f := k.field
	changed := f.line.Edit(in)
	if changed {
		f.changed()
	}
	if f.readCompleting(in) {
		return
	}
	under := func(name string) bool {
		c := k.page.find(name)
		return c != nil && c.whole.Contains(in.Pointer)
	}
	pressedElsewhere := (in.Pressed || in.RightPressed) && !under(f.name) && !under(completionsName)
	switch {
	case in.Hit(ebiten.KeyEscape):
		k.field = nil
	case hitEnter(in) || in.Hit(ebiten.KeyTab):
		if f.refusal() == nil {
			k.emit(k.LeaveField())
		}
	case pressedElsewhere:
		// A button that needs the text leaves it there to be mended.
		pressed := k.page.under().at(in.Pointer, (*control).takesPress)
		if f.refusal() == nil || pressed == nil || !pressed.needsTyping {
			k.emit(k.LeaveField())
		}
	}
}

// LeaveField closes the open field, if there is one. It returns the command
// that commits its text or tells of its refusal, or nil.
func (k *Kit[S]) LeaveField() Command[S] {
	f := k.field
	k.field = nil
	if f == nil || f.line.Text == f.Text {
		return nil
	}
	why := f.refusal()
	switch {
	case why == nil:
		return func(state S) { f.Commit(state, f.line.Text) }
	case k.Refused != nil:
		return func(state S) { k.Refused(state, why) }
	}
	return nil
}

// Finish does what Enter would to the open field, or to a question whose answer
// is being typed, and returns the command, which may be nil. If the text is
// refused it stays open, and the error says why.
func (k *Kit[S]) Finish() (Command[S], error) {
	if m := k.menu; m != nil && m.Submit != nil && m.line.Text != m.Text {
		submit, err := m.submission()
		if err != nil {
			return nil, fmt.Errorf("“%s” was not taken: %w", m.line.Text, err)
		}
		k.menu = nil
		return submit, nil
	}
	if k.field != nil && k.field.refusal() != nil {
		return nil, k.field.refusal()
	}
	return k.LeaveField(), nil
}
