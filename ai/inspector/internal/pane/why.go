package pane

import (
	"strconv"

	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// paintWhy paints the question, and as many of its reasons as fit.
func paintWhy(p *session.Painter, v *session.View, r ui.Rect) {
	c, answer := p.Canvas, v.Answer
	p.Mark("why", r)
	c.Fill(r, ui.Surface)
	c.Fill(r.CutTop(1), ui.Edge)
	r = r.Inset(10, 4)
	if answer.Question != "" {
		style := ui.Style{Font: ui.Bold, Color: ui.Caution}
		if answer.Running {
			style.Color = ui.Accent
		}
		label := r.CutLeft(min(max(c.Measure(answer.Question, style)+10, 140), r.W/3))
		c.Text(label.CutTop(22), answer.Question, style)
	}
	for i, reason := range answer.Reasons {
		style := widget.Plain(ui.Muted)
		if i == 0 {
			style = ui.Style{}
		}
		if r.H < style.LineHeight() {
			return
		}
		if p.ByTouch() {
			reason.Node = -1 // a line is too thin for a finger, which has the Node panel
		}
		area := r.CutTop(panel.ReasonHeight(c, reason, r.W, style) + 1)
		panel.PaintReason(p, v, "why:"+strconv.Itoa(i), area, reason, style)
	}
}
