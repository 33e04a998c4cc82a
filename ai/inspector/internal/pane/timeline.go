package pane

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

const (
	laneHeight     = 15
	laneLabelWidth = 116
	// mostInLegend bounds the behaviours that the legend names.
	mostInLegend = 12
)

// A timeline paints the lanes of one view.
type timeline struct {
	p *session.Painter
	v *session.View
	// track is the area across which the view's window of time is spread.
	track ui.Rect
	// behaviours are those painted so far, for the legend.
	behaviours []string
}

// x returns where a tick begins.
func (t *timeline) x(tick int64) float64 {
	w := t.v.Window
	return t.track.X + (float64(tick)-w.From)/(w.To-w.From)*t.track.W
}

func (t *timeline) tickAt(x float64) int64 {
	w := t.v.Window
	return int64(math.Floor(w.From + (x-t.track.X)/t.track.W*(w.To-w.From)))
}

func paintTimeline(p *session.Painter, v *session.View, r ui.Rect) {
	p.Canvas.Fill(r, ui.Surface)
	transport := insideBar(p, r.CutTop(p.Target(session.TransportHeight)), 5)
	r.CutLeft(8)
	labelWidth := min(laneLabelWidth, r.W/4)
	t := &timeline{p: p, v: v, track: ui.Rect{X: r.X + labelWidth, Y: r.Y, W: max(r.W-labelWidth-12, 1), H: r.H}}
	t.listen(r)
	t.paintRuler(r.CutTop(session.RulerHeight))
	if own := r.CutTop(session.OwnLaneHeight); v.Agent.Lane != nil {
		t.paintLane(own.Inset(0, 1), *v.Agent.Lane, true)
	}
	p.List("lanes", r.Inset(0, 2), t.paintOtherLanes)
	t.paintPlayhead()
	paintTransport(p, v, transport, t.behaviours)
}

// listen has a drag scrub, and the wheel zoom. Over the other agents' lanes, which it scrolls, the wheel needs Shift.
func (t *timeline) listen(r ui.Rect) {
	top := ui.Rect{X: r.X, Y: r.Y, W: r.W, H: session.RulerHeight + session.OwnLaneHeight}
	recorded := ui.Rect{X: t.track.X, Y: top.Y, W: t.x(t.v.Time.Last+1) - t.track.X, H: top.H}
	t.p.Mark("timeline", recorded.Intersect(t.track))
	t.p.Zone("timeline", t.track.Inset(-4, 0), session.Gestures{Drag: func(s *session.Session, d widget.Drag) {
		if tick := t.tickAt(d.At.X); tick != s.Time().Tick || !s.Paused() {
			s.SeekTo(tick)
		}
	}})
	t.p.Zone("lanes", r, session.Gestures{Wheel: func(s *session.Session, w widget.Wheel) {
		if w.Notches.Y != 0 && (w.Shift || top.Contains(w.At)) {
			s.Timeline.ZoomBy(math.Pow(0.8, w.Notches.Y), t.tickAt(w.At.X))
		}
	}})
}

// paintRuler marks every 1, 2, 5, 10, 20... ticks: the closest of these that leaves room for the numbers.
func (t *timeline) paintRuler(r ui.Rect) {
	const leastGap = 70
	c, w := t.p.Canvas, t.v.Window
	step := int64(1)
	for n := 0; float64(step)/(w.To-w.From)*t.track.W < leastGap && step < 1<<50; n++ {
		if n%3 == 1 {
			step = step * 5 / 2
		} else {
			step *= 2
		}
	}
	for tick := (int64(w.From)/step + 1) * step; float64(tick) < w.To; tick += step {
		x := t.x(tick)
		c.Fill(ui.Rect{X: x, Y: r.Y + 4, W: 1, H: r.H - 4}, ui.Edge)
		if text := strconv.FormatInt(tick, 10); x+4+c.Measure(text, widget.Small(ui.Faint)) < r.Right() {
			c.Text(ui.Rect{X: x + 4, Y: r.Y, W: leastGap - 4, H: r.H}, text, ui.Style{Size: 11, Color: ui.Faint})
		}
	}
}

// paintOtherLanes puts the dead last, judged at the end so that scrubbing does not shuffle the lanes.
func (t *timeline) paintOtherLanes(column *ui.Rect) {
	for _, alive := range [...]bool{true, false} {
		for _, lane := range t.v.Lanes {
			own := t.v.Agent.Chosen && lane.ID == t.v.Agent.ID
			if !own && !lane.Mindless && lane.At(t.v.Time.Last).Present == alive {
				t.paintLane(column.CutTop(laneHeight), lane, false)
			}
		}
	}
}

// paintLane paints an agent's name and its spans. own is set for the agent on show.
func (t *timeline) paintLane(r ui.Rect, lane trace.Lane, own bool) {
	c := t.p.Canvas
	if !c.Visible(r) {
		return
	}
	label := r.CutLeft(t.track.X - r.X - 4)
	style := ui.Style{Size: 13, Font: ui.Bold}
	if !own {
		style = ui.Style{Size: 11, Color: ui.Muted}
	}
	// A lane is too thin for a finger, which has the toolbar's list of agents.
	if !own && !t.p.ByTouch() {
		t.p.Row(fmt.Sprintf("lane:%d", lane.ID), label, false, func(s *session.Session) { s.Select(lane.ID) })
	}
	if !lane.At(t.v.Time.Tick).Present {
		style.Color = ui.Faint
	}
	c.Text(label.Inset(4, 0), t.v.AgentName(lane.Kind, lane.ID), style)

	strip := ui.Rect{X: t.track.X, Y: r.Y + 1, W: t.track.W, H: r.H - 3}
	c.Fill(strip, ui.Backdrop)
	end := min(t.x(t.v.Time.Last+1), strip.Right())
	// Spans narrower than a pixel are stepped over, so an hour costs what a second does.
	for from := strip.X; from < end; {
		tick := t.tickAt(from + 0.5)
		next := sort.Search(len(lane.Spans), func(i int) bool { return lane.Spans[i].From > tick })
		to := end
		if next < len(lane.Spans) {
			to = min(max(t.x(lane.Spans[next].From), from+1), end)
		}
		if next > 0 && lane.Spans[next-1].Present {
			t.paintSpan(ui.Rect{X: from, Y: strip.Y, W: to - from, H: strip.H}, lane.Spans[next-1].Behaviour, own)
		}
		from = to
	}
}

func (t *timeline) paintSpan(r ui.Rect, behaviour string, own bool) {
	c := t.p.Canvas
	if behaviour == "" {
		c.Fill(r, ui.Edge)
		return
	}
	if len(t.behaviours) < mostInLegend && !slices.Contains(t.behaviours, behaviour) {
		t.behaviours = append(t.behaviours, behaviour)
	}
	color, icon := t.v.BehaviourLook(behaviour)
	if !own {
		c.Fill(r, ui.Surface.Mix(color, 0.62))
		return
	}
	c.Fill(r, color)
	style := ui.Style{Size: 11, Font: ui.Bold, Color: ui.Backdrop}
	if c.Measure(behaviour, style)+8 < r.W {
		c.Text(r.Inset(4, 0), behaviour, style)
	} else if r.W > 14 {
		c.Icon(icon, r.Center(), 11, ui.Backdrop)
	}
}

// paintPlayhead marks the tick on show, and dims what resuming would drop.
func (t *timeline) paintPlayhead() {
	c, track, now := t.p.Canvas, t.track, t.v.Time
	x := (t.x(now.Tick) + t.x(now.Tick+1)) / 2
	if x < track.X || x > track.Right() {
		return
	}
	if now.InPast() && t.v.Source.Live {
		future := ui.Rect{X: x, Y: track.Y, W: track.Right() - x, H: track.H}
		future.CutTop(session.RulerHeight)
		c.Fill(future, ui.Surface.Fade(0.55))
	}
	c.Fill(ui.Rect{X: x - 1, Y: track.Y + 4, W: 2, H: track.H - 4}, ui.White)
	c.Box(ui.Around(ui.Pt(x, track.Y+8), 10, 12), 3, ui.White)
}
