package panel

import (
	"fmt"
	"strconv"

	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func paintNode(p *session.Painter, v *session.View, column *ui.Rect) {
	row := v.Tree.Selected
	if row == nil {
		paintAdvice(p, column, "Click a card, or press an arrow key, to see a node's parameters and why it runs or does not.")
		return
	}
	if v.Tree.Several(row) && v.Tree.Draft != nil {
		paintSeveral(p, v, column, row)
		return
	}
	paintNodeTitle(p.Canvas, column.CutTop(28), row)
	paintRestOfCard(p, column, row)
	warning := v.Warning(row)
	p.Paragraph(column, warning.Text, widget.Plain(card.WarningColor(warning.Fatal)))
	var actions []session.Button
	for _, a := range v.NodeActions(row) {
		actions = append(actions, command.ActionButton(a))
	}
	p.Buttons(column, "action:", actions...)
	if v.Tree.Draft != nil {
		paintWritten(p, v, column, row)
	} else {
		paintCompiled(p, v, column, row)
	}
	if v.State(row) != nil {
		paintCandidates(p, v, column, row)
		paintNodeBreakpoints(p, v, column, row)
		paintNodeHistory(p, v, column, row)
	}
}

// paintRestOfCard gives a finger a button for each other decorator or service of a row's card, whose strips are too thin to hit.
func paintRestOfCard(p *session.Painter, column *ui.Rect, row *graph.Row) {
	if !p.ByTouch() {
		return
	}
	var buttons []session.Button
	for _, other := range row.Card.Wrappers() {
		if other != row {
			look := ui.Button{Icon: card.Icon(other.Info), Label: "Its " + other.Info.Type}
			buttons = append(buttons, session.Button{Look: look, Do: func(s *session.Session) { s.Pick(other) }})
		}
	}
	p.Buttons(column, "row:", buttons...)
}

func paintNodeTitle(c *ui.Canvas, r ui.Rect, row *graph.Row) {
	about := row.Info.Kind.String()
	if row.Info.Name != "" {
		about = row.Info.Type
	}
	if row.Node >= 0 {
		about += " · priority " + strconv.Itoa(row.Node)
	}
	style := widget.Small(ui.Faint)
	c.Icon(card.Icon(row.Info), r.CutLeft(28).Center(), 18, card.Color(row.Info))
	title := ui.Style{Size: 15, Font: ui.Bold}
	room := r.W - c.Measure(row.Info.Label(), title) - 8
	needs := c.Measure(about, style) + 4
	switch {
	case needs <= room:
		c.Text(r.CutRight(needs), about, style)
	case row.Info.Name != "": // which does not say what the node is, and so gives way
		c.Text(r.CutRight(min(needs, max(room, r.W/2))), about, style)
	}
	c.Text(r, row.Info.Label(), title)
}

func paintNodeBreakpoints(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	var buttons []session.Button
	for _, b := range v.BreakpointsFor(row) {
		look := ui.Button{Label: session.Sentence(b.On.String()), Lit: v.HasBreakpoint(b)}
		buttons = append(buttons, session.Button{Look: look, Do: command.ToggleBreakpoint(b)})
	}
	if len(buttons) > 0 {
		p.Heading(column, "Break on its")
		p.Buttons(column, "break:", buttons...)
	}
}

// paintNodeHistory says why a node runs or does not, and how much it has.
func paintNodeHistory(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	paintReasons(p, v, column)
	if usage := v.Agent.Moment.Usage(row.Node); usage.Runs > 0 {
		p.Paragraph(column, fmt.Sprintf("Runs: %d. Ticks in all: %d.", usage.Runs, usage.Ticks), widget.Small(ui.Faint))
	}
}

func paintReasons(p *session.Painter, v *session.View, column *ui.Rect) {
	p.Heading(column, v.Answer.Question)
	style := widget.Plain(ui.Ink)
	for i, reason := range v.Answer.Reasons {
		r := p.Line(column, ReasonHeight(p.Canvas, reason, column.W, style)+3)
		PaintReason(p, v, "reason:"+strconv.Itoa(i), r, reason, style)
	}
}

// ReasonHeight returns the height of a reason's lines in a width.
func ReasonHeight(c *ui.Canvas, reason trace.Reason, width float64, style ui.Style) float64 {
	return float64(len(c.Wrap(reason.Text, width-8, style))) * style.LineHeight()
}

// PaintReason paints a sentence, a click on which goes to the node that it names.
func PaintReason(p *session.Painter, v *session.View, name string, r ui.Rect, reason trace.Reason, style ui.Style) {
	if reason.Node >= 0 && v.Tree.Graph != nil {
		p.Row(name, r, false, command.RevealNode(reason.Node))
	}
	p.Canvas.Paragraph(r.Inset(4, 0.5), reason.Text, style)
}
