package widget

import "example.com/thicket/ai/inspector/ui"

// Plain is the style of a panel's text.
func Plain(color ui.Color) ui.Style { return ui.Style{Size: 13, Color: color} }

// Small is the style of secondary text.
func Small(color ui.Color) ui.Style { return ui.Style{Size: 12, Color: color} }

// Code is the style of a value or an expression.
func Code() ui.Style { return ui.Style{Size: 13, Font: ui.Mono} }

// Paragraph cuts wrapped text off the top of a column.
func (p *Painter[S]) Paragraph(column *ui.Rect, text string, style ui.Style) {
	if text != "" {
		column.CutTop(p.Canvas.Paragraph(column.Inset(4, 0), text, style) + 4)
	}
}

// Heading cuts a heading off the top of a column.
func (p *Painter[S]) Heading(column *ui.Rect, text string) {
	column.CutTop(4)
	p.Canvas.Text(column.CutTop(22).Inset(4, 0), text, ui.Style{Size: 12, Font: ui.Bold, Color: ui.Faint})
}

// Line cuts a line for controls off the top of a column: of the usual height, or as tall as a finger needs.
func (p *Painter[S]) Line(column *ui.Rect, usual float64) ui.Rect {
	return column.CutTop(p.Target(usual))
}

// Labelled cuts a line off the top of a column, and returns the part of it after its label.
func (p *Painter[S]) Labelled(column *ui.Rect, label, tip string) ui.Rect {
	return p.labelled(column, label, tip, widestLabel)
}

// LabelledWide is Labelled for a long text, which gets all the room that the label does not need.
func (p *Painter[S]) LabelledWide(column *ui.Rect, label, tip string) ui.Rect {
	const narrowest, gap = 48, 10
	return p.labelled(column, label, tip, max(narrowest, p.Canvas.Measure(label, Plain(ui.Muted))+gap))
}

const widestLabel = 112

func (p *Painter[S]) labelled(column *ui.Rect, label, tip string, width float64) ui.Rect {
	r := p.Line(column, 30).Inset(4, 2)
	name := r.CutLeft(min(width, widestLabel, r.W/3))
	p.Canvas.Text(name, label, Plain(ui.Muted))
	p.Tip("", name, tip)
	return r
}

// Buttons cuts as many lines off the top of a column as the buttons need.
// Each is named by the prefix and its label.
func (p *Painter[S]) Buttons(column *ui.Rect, prefix string, buttons ...Button[S]) {
	var line ui.Rect
	for _, b := range buttons {
		width := p.Target(b.Look.Width(p.Canvas) + 6)
		if line.W < width {
			line = p.Line(column, 32).Inset(1, 3)
		}
		p.Button(prefix+b.Look.Label, line.CutLeft(width).Inset(3, 0), b)
	}
}
