package inspector

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

const (
	rulerHeight   = 18
	ownLaneHeight = 22
	laneHeight    = 15
	laneLabel     = 116
)

// A timeline is the stretch of time that the lanes show.
type timeline struct {
	span     float64 // in ticks, or 0 for all that there is
	from, to float64
	framed   float64 // the tick that was last kept in it
	track    ui.Rect
	legend   []string
	listed   clock // when the events were last listed
}

func (t *timeline) x(tick int64) float64 {
	return t.track.X + (float64(tick)-t.from)/(t.to-t.from)*t.track.W
}

func (t *timeline) tickAt(x float64) int64 {
	return int64(math.Floor(t.from + (x-t.track.X)/max(t.track.W, 1)*(t.to-t.from)))
}

func (i *Inspector) zoomTimeline(factor float64, about int64) {
	t := &i.timeline
	first, last := i.reach()
	span := max((t.to-t.from)*factor, 30)
	t.from = float64(about) - (float64(about)-t.from)*span/max(t.to-t.from, 1)
	t.span = span
	if span > float64(last-first) {
		t.span = 0
	}
}

// frameTimeline keeps the tick on show in the stretch, unless the user is looking elsewhere.
func (i *Inspector) frameTimeline() {
	t := &i.timeline
	first, last := i.reach()
	from, end, at := float64(first), float64(last+1), float64(i.clock.tick)
	if t.span == 0 {
		t.from, t.to = from, end
		if i.world != nil {
			t.to = max(end, from+float64(5*i.options.TickRate))
		}
		return
	}
	if at != t.framed {
		t.from, t.framed = max(min(t.from, at), at+1-t.span), at
	}
	t.from = max(from, min(t.from, end-t.span))
	t.to = t.from + t.span
}

func (i *Inspector) paintTimeline(r ui.Rect) {
	k, t := &i.kit, &i.timeline
	k.Fill(r, ui.Surface)
	i.paintTransport(r.CutTop(transportHeight).Inset(6, 5))
	r.CutLeft(8)
	label := min(laneLabel, r.W/4)
	t.track = ui.Rect{X: r.X + label, Y: r.Y, W: max(r.W-label-12, 1), H: r.H}
	i.frameTimeline()
	_, last := i.reach()
	k.Mark("timeline", ui.Rect{X: t.track.X, Y: r.Y, W: t.x(last+1) - t.track.X, H: rulerHeight + ownLaneHeight}.Intersect(t.track))
	ruler := r.CutTop(rulerHeight)
	i.paintRuler(ruler)
	t.legend = t.legend[:0]
	own := r.CutTop(ownLaneHeight)
	if lane := i.ownLane(); lane != nil {
		i.paintLane(own.Inset(0, 1), *lane, true)
	}
	k.Scroll("lanes", r.Inset(0, 2), func(column *ui.Rect) {
		// The dead go last, judged at the end so that scrubbing does not shuffle the lanes.
		for _, alive := range [...]bool{true, false} {
			for _, lane := range i.lanes {
				if !lane.Mindless && lane.At(last).Present == alive && (lane.ID != i.subject.id || !i.subject.chosen) {
					i.paintLane(column.CutTop(laneHeight), lane, false)
				}
			}
		}
	})
	i.paintPlayhead()
	switch in := k.In; {
	case k.Grab("timeline", t.track.Inset(-4, 0)):
		if tick := t.tickAt(in.Pointer.X); tick != i.clock.tick || !i.clock.paused {
			i.SeekTo(tick)
		}
	case in.Wheel.Y != 0 && (k.Hovered(ruler) || k.Hovered(own) || in.Shift() && k.Hovered(r)):
		i.zoomTimeline(math.Pow(0.8, in.Wheel.Y), t.tickAt(in.Pointer.X))
	}
}

func (i *Inspector) paintTransport(bar ui.Rect) {
	k, c := &i.kit, i.clock
	for _, command := range i.timeCommands() {
		command.lit = command.name == "Play"
		switch {
		case command.icon == "":
		case command.name == "Play" && i.inPast() && i.inWorld() && bar.W > 400:
			i.commandButton(&bar, command, "Resume from here")
		default:
			i.commandButton(&bar, command, "")
		}
	}
	bar.CutLeft(10)
	_, last := i.reach()
	k.Text(bar.CutLeft(min(96, bar.W)), fmt.Sprintf("tick %d", c.tick), ui.Style{Font: ui.Bold})
	status, color := "live", ui.Accent
	switch step := i.shownStep(); {
	case step != nil:
		status, color = fmt.Sprintf("event %d of %d: %s", c.events, len(i.subject.steps), step.Text), ui.Caution
	case i.world == nil:
		status, color = "replay", ui.Muted
	case i.inPast():
		status, color = fmt.Sprintf("%.1f s ago", float64(last-c.tick)/float64(i.options.TickRate)), ui.Caution
	case c.paused:
		status, color = "paused", ui.Muted
	}
	bar.CutLeft(k.Text(bar, status, plain(color)) + 12)
	slices.Sort(i.timeline.legend)
	for _, behaviour := range slices.Backward(i.timeline.legend) {
		if width := k.Measure(behaviour, small(0)) + 30; width <= bar.W {
			r := bar.CutRight(width)
			color, icon := laneColor(behaviour)
			k.Icon(icon, r.CutLeft(18).Center(), 12, color)
			k.Text(r, behaviour, small(ui.Muted))
		}
	}
}

// laneColor gives the labels that the theme does not know steady colours of their own.
func laneColor(behaviour string) (ui.Color, string) {
	color, icon := ui.Behaviour(behaviour)
	if icon != "other" || behaviour == "other" {
		return color, icon
	}
	hash := uint32(0)
	for _, r := range behaviour {
		hash = hash*31 + uint32(r)
	}
	return [...]ui.Color{ui.Special, ui.Accent, 0xf5a3c0ff, 0x9aa5ffff, 0xe8b27dff, 0x8fd6dcff, 0xb9dd72ff}[hash%7], icon
}

func (i *Inspector) paintRuler(r ui.Rect) {
	k, t := &i.kit, &i.timeline
	step := int64(1)
	for n := 0; float64(step)/(t.to-t.from)*t.track.W < 70 && step < 1<<50; n++ {
		step = step * [...]int64{4, 5, 4}[n%3] / 2
	}
	for tick := (int64(t.from)/step + 1) * step; float64(tick) < t.to; tick += step {
		x := t.x(tick)
		k.Fill(ui.Rect{X: x, Y: r.Y + 4, W: 1, H: r.H - 4}, ui.Edge)
		if text := fmt.Sprint(tick); x+4+k.Measure(text, small(0)) < r.Right() {
			k.Text(ui.Rect{X: x + 4, Y: r.Y, W: 66, H: r.H}, text, ui.Style{Size: 11, Color: ui.Faint})
		}
	}
}

func (i *Inspector) paintLane(r ui.Rect, lane trace.Lane, own bool) {
	k, t := &i.kit, &i.timeline
	if !k.Visible(r) {
		return
	}
	label, style := r.CutLeft(t.track.X-r.X-4), ui.Style{Size: 11, Color: ui.Muted}
	if own {
		style = ui.Style{Size: 13, Font: ui.Bold}
	} else if k.Row(fmt.Sprintf("lane:%d", lane.ID), label, false) {
		i.Select(lane.ID)
	}
	if !lane.At(i.clock.tick).Present {
		style.Color = ui.Faint
	}
	k.Text(label.Inset(4, 0), agentName(lane.Kind, lane.ID), style)
	track := ui.Rect{X: t.track.X, Y: r.Y + 1, W: t.track.W, H: r.H - 3}
	k.Fill(track, ui.Backdrop)
	_, last := i.reach()
	for x, end := track.X, min(t.x(last+1), track.Right()); x < end; {
		// Spans narrower than a pixel are stepped over, so an hour costs what a second does.
		tick := t.tickAt(x + 0.5)
		next, to := sort.Search(len(lane.Spans), func(n int) bool { return lane.Spans[n].From > tick }), end
		if next < len(lane.Spans) {
			to = min(max(t.x(lane.Spans[next].From), x+1), end)
		}
		if next > 0 {
			i.paintSpan(ui.Rect{X: x, Y: track.Y, W: to - x, H: track.H}, lane.Spans[next-1], own)
		}
		x = to
	}
}

func (i *Inspector) paintSpan(r ui.Rect, span trace.Span, own bool) {
	k, t := &i.kit, &i.timeline
	if !span.Present {
		return
	}
	if span.Behaviour == "" {
		k.Fill(r, ui.Edge)
		return
	}
	if len(t.legend) < 12 && !slices.Contains(t.legend, span.Behaviour) {
		t.legend = append(t.legend, span.Behaviour)
	}
	color, icon := laneColor(span.Behaviour)
	if !own {
		k.Fill(r, ui.Surface.Mix(color, 0.62))
		return
	}
	k.Fill(r, color)
	if style := (ui.Style{Size: 11, Font: ui.Bold, Color: ui.Backdrop}); k.Measure(span.Behaviour, style)+8 < r.W {
		k.Text(r.Inset(4, 0), span.Behaviour, style)
	} else if r.W > 14 {
		k.Icon(icon, r.Center(), 11, ui.Backdrop)
	}
}

func (i *Inspector) paintPlayhead() {
	k, t := &i.kit, &i.timeline
	x := (t.x(i.clock.tick) + t.x(i.clock.tick+1)) / 2
	if x < t.track.X || x > t.track.Right() {
		return
	}
	if i.inPast() && i.world != nil {
		k.Fill(ui.Rect{X: x, Y: t.track.Y + rulerHeight, W: t.track.Right() - x, H: t.track.H - rulerHeight}, ui.Surface.Fade(0.55))
	}
	k.Fill(ui.Rect{X: x - 1, Y: t.track.Y + 4, W: 2, H: t.track.H - 4}, ui.White)
	k.Box(ui.Around(ui.Pt(x, t.track.Y+8), 10, 12), 3, ui.White)
}
