package kit

import "example.com/thicket/ai/inspector/ui"

// A Question is a dialog that any answer closes. Escape closes it with none.
type Question struct {
	Heading, Text string
	// Answers are to choose from, unless there is a Field to fill in.
	Answers []Item
	Field   *Field
}

// A Field asks for a line of text.
type Field struct {
	// Text is what it starts with. Button names what Submit does.
	Text, Button string
	// Check says what is wrong with a text, if anything is.
	Check  func(string) error
	Submit func(string)
}

// longestAnswer is the most characters that a field takes.
const longestAnswer = 2000

// Questions are those that wait for an answer. The first covers whatever screen is up.
type Questions struct {
	waiting []Question
	// The rest is the state of the first.
	menu Menu
	text Scroll
	line *ui.Line
	// fault is what is wrong with the line.
	fault error
}

// Ask adds a question.
func (qs *Questions) Ask(q Question) { qs.waiting = append(qs.waiting, q) }

// Any reports whether a question is waiting.
func (qs *Questions) Any() bool { return len(qs.waiting) > 0 }

// Take removes the first question, and returns it.
func (qs *Questions) Take() Question {
	first := qs.waiting[0]
	*qs = Questions{waiting: qs.waiting[1:]}
	return first
}

// Update shows the first question, and takes its answer.
func (qs *Questions) Update(f Frame) {
	const fieldHeight = 124
	if !qs.Any() {
		return
	}
	q := qs.waiting[0]
	style := ui.Style{Align: ui.Center, Color: ui.Muted}
	gap := style.LineHeight()
	textHeight := TextHeight(f.Canvas, q.Text, min(DialogWidth, f.Canvas.Bounds().W-DialogMargins), style) + gap
	below := MenuHeight(q.Answers)
	if q.Field != nil {
		below = fieldHeight
	}
	area := Dialog(f.Canvas, q.Heading, ui.Ink, DialogWidth, textHeight+below)
	// Where there is not room for both, the text scrolls first.
	words := area.CutTop(min(textHeight, max(area.H-below, area.H/3)))
	words.CutBottom(gap / 2)
	qs.text.Paragraph(f, words, q.Text, style)

	var answered bool
	if q.Field != nil {
		answered = qs.fillIn(f, area, q.Field)
	} else {
		answered = qs.menu.Do(f, area, q.Answers)
	}
	if answered || f.In.Asked(f.Keys.Back) {
		qs.Take()
	}
}

// fillIn reports whether the field was submitted or cancelled.
func (qs *Questions) fillIn(f Frame, area ui.Rect, field *Field) bool {
	if qs.line == nil {
		qs.line = &ui.Line{Text: field.Text, Cursor: len(field.Text), Limit: longestAnswer}
	}
	box := area.CutTop(f.In.Target(36))
	changed := qs.line.Edit(&f.In.Input)
	if changed {
		qs.fault = field.Check(qs.line.Text)
	}
	f.Canvas.Box(box, 6, ui.Backdrop)
	f.Canvas.Frame(box, 6, 1.5, ui.Accent)
	qs.line.Show(f.Canvas, &f.In.Input, box.Inset(10, 0), ui.Style{Size: 16})

	buttons := area.CutBottom(40)
	if qs.fault != nil {
		f.Canvas.Paragraph(area.Inset(2, 2), qs.fault.Error(), ui.Style{Size: 13, Color: ui.Danger})
	}
	cancel := ui.Button{Label: "Cancel", Key: f.In.Name(f.Keys.Back), Size: 14}
	cancelled := cancel.Do(f.Canvas, &f.In.Input, buttons.CutLeft(buttons.W/2-4))
	buttons.CutLeft(8)
	submit := ui.Button{Label: field.Button, Key: f.In.Name(f.Keys.Confirm), Lit: true, Size: 14}
	if !submit.Do(f.Canvas, &f.In.Input, buttons) && !f.In.Asked(f.Keys.Confirm) {
		return cancelled
	}
	qs.fault = field.Check(qs.line.Text)
	if qs.fault == nil {
		field.Submit(qs.line.Text)
	}
	return qs.fault == nil
}
