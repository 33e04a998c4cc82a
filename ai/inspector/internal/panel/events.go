package panel

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// paintEvents lists the events of the tick on show, and those that led up to it.
func paintEvents(p *session.Painter, v *session.View, column *ui.Rect) {
	const earlierTicks = 6
	if !v.Time.Paused {
		paintAdvice(p, column, "Pause with P to see each tick's events, and step through them with Shift and the comma or full stop.")
		return
	}
	paintTick(p, v, column, v.Time.Tick, v.Agent.Steps)
	if !v.Agent.Chosen {
		return
	}
	tick := v.Time.Tick
	for range earlierTicks {
		earlier, found := v.Past.Eventful(v.Agent.ID, tick, false)
		if !found {
			return
		}
		tick = earlier
		steps := v.Past.Steps(v.Agent.ID, tick)
		if slices.ContainsFunc(steps, func(s trace.Step) bool { return s.Kind != ai.Served }) {
			paintTick(p, v, column, tick, steps)
		}
	}
}

func paintTick(p *session.Painter, v *session.View, column *ui.Rect, tick int64, steps []trace.Step) {
	if len(steps) == 0 {
		p.Heading(column, fmt.Sprintf("Tick %d: nothing new", tick))
		return
	}
	p.Heading(column, fmt.Sprintf("Tick %d", tick))
	for i, step := range steps {
		paintEvent(p, v, p.Line(column, 22), tick, i+1, step)
	}
}

// paintEvent paints the event with a number, counted from 1 within its tick.
func paintEvent(p *session.Painter, v *session.View, r ui.Rect, tick int64, number int, step trace.Step) {
	name := fmt.Sprintf("event:%d:%d", tick, number)
	shown := tick == v.Time.Tick && number == v.Time.Events
	if shown {
		p.Reveal(name, r.Inset(0, -26))
	}
	// A little of what is out of sight is there too, for the arrows to reach.
	if !p.Canvas.Visible(r.Inset(0, -44)) {
		return
	}
	p.Row(name, r, shown, func(s *session.Session) { s.SeekEvent(tick, number) })
	p.Tip(name, r, step.Text)
	icon, color := eventMark(step)
	style := widget.Plain(ui.Ink)
	if stillToCome := tick == v.Time.Tick && number > v.Time.Events; stillToCome {
		color = color.Fade(0.4)
		style.Color = ui.Faint
	}
	p.Canvas.Icon(icon, r.CutLeft(24).Center(), 12, color)
	p.Canvas.Text(r, step.Text, style)
}

func eventMark(step trace.Step) (icon string, color ui.Color) {
	switch step.Kind {
	case ai.Entered:
		return "play", ui.Muted
	case ai.Ended:
		return card.ResultMark(step.Status)
	case ai.Wrote:
		return "pencil", ui.Info
	case ai.Served:
		return "service", ui.Faint
	case ai.Complained:
		return "warning", ui.Danger
	case ai.Heard, ai.Took:
		return "bell", ui.Caution
	case ai.Dropped:
		return "bell", ui.Faint
	case ai.Scored:
		return "target", ui.Accent
	case ai.Explained:
		return "eye", ui.Muted
	case ai.Plugged:
		return "subtree", ui.Special
	default:
		return "guard", ui.Caution
	}
}
