package inspector

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A tab is one of the side's panels.
type tab uint8

const (
	keysTab tab = iota
	nodeTab
	eventsTab
	breakpointsTab
	tabs
)

func (t tab) String() string { return [...]string{"Blackboard", "Node", "Events", "Breakpoints"}[t] }

func (i *Inspector) focusSide() {
	i.panes.solo = i.kit.Bounds().W < narrow
	i.kit.Focus("tab:" + i.side.String())
}

func (i *Inspector) paintSide(r ui.Rect) {
	k := &i.kit
	if r.Empty() {
		return
	}
	k.Fill(r, ui.Surface)
	k.Mark("side", r)
	bar := r.CutTop(32)
	k.Fill(ui.Rect{X: bar.X, Y: bar.Bottom() - 1, W: bar.W, H: 1}, ui.Edge)
	spare := bar.W
	for t := range tabs {
		spare -= k.Measure(t.String(), plain(0))
	}
	for t := range tabs {
		area, style := bar.CutLeft(k.Measure(t.String(), plain(0))+spare/float64(tabs)), plain(ui.Muted)
		if k.Row("tab:"+t.String(), area.Inset(3, 3), false) {
			i.side = t
		}
		style.Align = ui.Center
		if t == i.side {
			style.Color = ui.Accent
			k.Fill(ui.Rect{X: area.X + 6, Y: area.Bottom() - 2, W: area.W - 12, H: 2}, ui.Accent)
		}
		k.Text(area, t.String(), style)
	}
	r.CutLeft(8)
	r = r.Inset(0, 4)
	switch i.side {
	case keysTab:
		k.Scroll("keys", r, i.paintKeys)
	case nodeTab:
		k.Scroll("node", r, i.paintNode)
	case eventsTab:
		k.Scroll("events", r, i.paintEvents)
	default:
		k.Scroll("breakpoints", r, i.paintBreakpoints)
	}
}

// shownStep returns the event that the clock stands just after, or nil at the end of a tick.
func (i *Inspector) shownStep() *trace.Step {
	if n := i.clock.events; n >= 1 && n <= len(i.subject.steps) {
		return &i.subject.steps[n-1]
	}
	return nil
}

func stepMark(step trace.Step) (icon string, color ui.Color) {
	switch step.Kind {
	case ai.Entered:
		return "play", ui.Muted
	case ai.Ended:
		return resultMark(step.Status)
	case ai.Wrote:
		return "pencil", ui.Info
	case ai.Served:
		return "service", ui.Faint
	case ai.Complained:
		return "warning", ui.Danger
	default:
		return "guard", ui.Caution
	}
}

// paintEvents lists the events of the tick on show, and those that led up to it.
func (i *Inspector) paintEvents(column *ui.Rect) {
	const earlierTicks = 6
	if !i.clock.paused {
		i.paragraph(column, "Pause with P to see each tick's events, and step through them with Shift and the comma or full stop.", plain(ui.Muted))
		return
	}
	at, id := i.clock, i.subject.id
	i.paintSteps(column, at.tick, i.subject.steps)
	tick, more := at.tick, i.subject.chosen
	for n := 0; n < earlierTicks && more; n++ {
		tick, more = i.history.Eventful(id, tick, false)
		if more {
			i.paintSteps(column, tick, i.history.Steps(id, tick))
		}
	}
	i.timeline.listed = at
}

func (i *Inspector) paintSteps(column *ui.Rect, tick int64, steps []trace.Step) {
	k, now := &i.kit, tick == i.clock.tick
	title := fmt.Sprintf("Tick %d", tick)
	if len(steps) == 0 {
		title += ": nothing new"
	} else if !now && !slices.ContainsFunc(steps, func(s trace.Step) bool { return s.Kind != ai.Served }) {
		return
	}
	i.heading(column, title)
	for n, step := range steps {
		r, shown := column.CutTop(22), now && n+1 == i.clock.events
		if shown && i.timeline.listed != i.clock {
			k.Reveal("events", r.Inset(0, -26))
		}
		if !k.Visible(r.Inset(0, -44)) {
			continue
		}
		name := "event:" + strconv.FormatInt(tick, 10) + ":" + strconv.Itoa(n+1)
		if k.Row(name, r, shown) {
			i.SeekTo(tick)
			i.clock.events = n + 1
		}
		k.Tip(name, r, step.Text)
		icon, color := stepMark(step)
		ink := ui.Ink
		if now && n >= i.clock.events {
			color, ink = color.Fade(0.4), ui.Faint
		}
		k.Icon(icon, r.CutLeft(24).Center(), 12, color)
		k.Text(r, step.Text, plain(ink))
	}
}
