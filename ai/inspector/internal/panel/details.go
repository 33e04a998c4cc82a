package panel

import (
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// PaintDetails is the plain editor's one panel: the Node panel, with only what a beginner needs.
func PaintDetails(p *session.Painter, v *session.View, column *ui.Rect) {
	row := v.Tree.Selected
	if v.Agent.Gone && row == nil {
		gone := v.AgentName(v.Agent.Kind, v.Agent.ID) + " is gone. This is its last moment."
		p.Paragraph(column, gone, widget.Plain(ui.Caution))
	}
	switch {
	case row != nil:
		paintPlainNode(p, v, column, row)
	case v.Answer.Question != "":
		paintReasons(p, v, column)
	case v.Tree.Graph == nil:
	case command.Placeholder(v) != nil:
		paintAdvice(p, column, "This mind is empty. Choose a node from the palette, and then Run.")
	case v.Tree.Draft != nil && len(v.Tree.Graph.Cards) > 1:
		paintAdvice(p, column, "Choose a card to change it or to ask why it runs. Drag a card to move it.")
	}
}

func paintPlainNode(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	title := p.Line(column, 34)
	done := session.Button{Look: ui.Button{Icon: "check", Label: "Done"}, Do: func(s *session.Session) { s.Pick(nil) }}
	p.Button("Done", title.CutRight(done.Look.Width(p.Canvas)+4).Inset(2, 2), done)
	paintNodeTitle(p.Canvas, title, row)
	paintRestOfCard(p, column, row)
	warning := v.Warning(row)
	paintWarning := func() { p.Paragraph(column, warning.Text, widget.Plain(card.WarningColor(warning.Fatal))) }

	d, n := v.Tree.Draft, row.Info.Source
	switch {
	case d == nil:
		paintWarning()
		paintCompiled(p, v, column, row)
	case n == nil:
		paintWarning()
		paintDeclarations(p, v, column, row.Inner)
	default:
		f := form{p: p, v: v, draft: d, node: n, tree: row.Owner, card: row.Card}
		f.params(column)
		f.scores(column)
		paintWarning() // under the fields, so that they do not move as it comes and goes
		paintPlainEdits(p, v, column, row)
		t, _ := d.Type(n)
		// A choice's words do not explain themselves, and a finger gets no tips.
		for _, port := range t.Ports {
			if len(port.Choices) > 0 && port.Doc != "" && !f.isForExperts(port) {
				p.Paragraph(column, port.Name+": "+port.Doc, widget.Plain(ui.Muted))
			}
		}
		p.Paragraph(column, t.Doc, widget.Plain(ui.Muted))
	}
	if v.State(row) != nil && v.Time.Tick > 0 {
		paintReasons(p, v, column)
	}
}

func paintPlainEdits(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	var buttons []session.Button
	for _, c := range command.PlainEdits(v, row) {
		if !c.Off {
			buttons = append(buttons, session.Button{Look: ui.Button{Icon: c.Icon, Label: c.Name}, Do: c.Do})
		}
	}
	p.Buttons(column, "edit:", buttons...)
}
