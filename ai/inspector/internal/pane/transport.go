package pane

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// paintTransport paints the bar over the timeline: its buttons, where it stands, and the legend of its lanes.
func paintTransport(p *session.Painter, v *session.View, bar ui.Rect, behaviours []string) {
	c := p.Canvas
	for _, each := range withIcons(command.Times(v)) {
		label := ""
		each.Lit = each.Name == command.Play
		if each.Lit && v.Time.InPast() && v.Time.CanChange && bar.W > 400 {
			label = "Resume from here"
		}
		if each.Lit && v.Source.Remote != nil && bar.W > 400 {
			label = "Go live"
		}
		paintCommand(p, &bar, each, label)
	}
	bar.CutLeft(min(10, bar.W/20))
	tick := bar.CutLeft(96)
	status, color := timeStatus(v)
	if bar.W < 60 {
		c.Text(tick.CutBottom(tick.H/2), status, widget.Small(color))
		status = ""
	}
	c.Text(tick, fmt.Sprintf("tick %d", v.Time.Tick), ui.Style{Font: ui.Bold})
	bar.CutLeft(c.Text(bar, status, widget.Plain(color)) + 12)

	slices.Sort(behaviours)
	style := widget.Small(ui.Muted)
	for _, behaviour := range slices.Backward(behaviours) {
		if width := c.Measure(behaviour, style) + 30; width <= bar.W {
			r := bar.CutRight(width)
			color, icon := v.BehaviourLook(behaviour)
			c.Icon(icon, r.CutLeft(18).Center(), 12, color)
			c.Text(r, behaviour, style)
		}
	}
}

func timeStatus(v *session.View) (string, ui.Color) {
	t := v.Time
	switch step := v.ShownStep(); {
	case step != nil:
		return fmt.Sprintf("event %d of %d: %s", t.Events, len(v.Agent.Steps), step.Text), ui.Caution
	case !v.Source.Live:
		return "replay", ui.Muted
	case t.InPast():
		return fmt.Sprintf("%.1f s ago", float64(t.Last-t.Tick)/float64(v.TickRate)), ui.Caution
	case t.Paused:
		return "paused", ui.Muted
	case v.Source.Remote != nil:
		return remoteStatus(v.Source.Remote)
	}
	return "live", ui.Accent
}
