package widget

import "example.com/thicket/ai/inspector/ui"

// maxLine is the most characters that can be typed.
const maxLine = 2000

// newLine returns a line with all of its text selected.
func newLine(text string) ui.Line { return ui.Line{Text: text, Cursor: len(text), Limit: maxLine} }

// paintLine paints the line that is being typed, with a hint in place of no text.
func (p *Painter[S]) paintLine(r ui.Rect, l *ui.Line, hint string, style ui.Style) {
	if l.Text == "" {
		p.Canvas.Text(r, hint, ui.Style{Size: style.Size, Color: ui.Faint})
	}
	l.Show(p.Canvas, p.pointer, r, style)
}
