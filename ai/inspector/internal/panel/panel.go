// Package panel holds the panels at the inspector's side.
package panel

import (
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// A Panel is one tab of the side.
type Panel struct {
	Name string
	// Paint cuts what it shows off the top of a column, which scrolls.
	Paint func(p *session.Painter, v *session.View, column *ui.Rect)
}

// All lists the panels, in the order of their tabs.
func All() []Panel {
	return []Panel{
		{Name: "Blackboard", Paint: paintBlackboard},
		{Name: session.NodePanel, Paint: paintNode},
		{Name: session.EventsPanel, Paint: paintEvents},
		{Name: "Breakpoints", Paint: paintBreakpoints},
	}
}

// Names lists the panels' names.
func Names() (names []string) {
	for _, panel := range All() {
		names = append(names, panel.Name)
	}
	return names
}

// paintAdvice says why a panel is empty, and what would fill it.
func paintAdvice(p *session.Painter, column *ui.Rect, text string) {
	p.Paragraph(column, text, widget.Plain(ui.Muted))
}

func request(r session.Request) session.Command {
	return func(s *session.Session) { s.Request(r) }
}
