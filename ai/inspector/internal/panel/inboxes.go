package panel

import (
	"cmp"

	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// paintInboxes says, of each event that the tree waits for, what became of the last.
func paintInboxes(p *session.Painter, v *session.View, column *ui.Rect) {
	m := v.Agent.Moment
	if m == nil || len(m.Tree.Events) == 0 {
		return
	}
	p.Heading(column, "Events that it waits for")
	for event, info := range m.Tree.Events {
		r := column.CutTop(36).Inset(0, 1)
		if !p.Canvas.Visible(r) {
			continue
		}
		line, waits := m.DescribeEvent(event)
		color := ui.Faint
		if waits {
			color = ui.Caution
		}
		p.Canvas.Icon("bell", r.CutLeft(26).Center(), 14, color)
		p.Canvas.Text(r.CutTop(18), info.Name, ui.Style{Size: 13, Font: ui.Bold})
		p.Canvas.Text(r, cmp.Or(line, "none so far"), widget.Small(color))
	}
}
