package session

import (
	"example.com/thicket/ai/trace"
)

// A clock is where in time the inspector stands.
type clock struct {
	tick int64
	// events is how many of the tick's events have happened to the agent on show.
	events int
	paused bool
	// steps is how many the world may take while paused. With toEvent it
	// stops early, at the agent's next event.
	steps   int
	toEvent bool
	// hit is the breakpoint at which it paused, or nil.
	hit *trace.Hit
}

// Time is the point on show, and what can be done there.
type Time struct {
	// Tick is the tick on show, which can be from First to Last.
	Tick, First, Last int64
	// Events is how many of that tick's events are shown, or [trace.AllEvents].
	Events int
	Paused bool
	// Hit is the breakpoint at which it paused, or nil.
	Hit *trace.Hit
	// CanChange is set if the world itself stands at the tick.
	CanChange bool
}

// InPast reports whether there are ticks after the one on show.
func (t Time) InPast() bool { return t.Tick < t.Last }

// Time returns the point on show.
func (s *Session) Time() Time {
	c := s.clock
	t := Time{Tick: c.tick, Events: c.events, Paused: c.paused, Hit: c.hit, CanChange: s.source.StandsAt(c.tick)}
	t.First, t.Last = s.source.Reach()
	return t
}

// Paused reports whether time stands still.
func (s *Session) Paused() bool { return s.clock.paused }

// ShouldStep reports whether the world is to take a step now.
func (s *Session) ShouldStep() bool {
	about := s.source.About()
	return about.Live && about.Remote == nil && (!s.clock.paused || s.clock.steps > 0)
}

// Observe takes in the step that the world has just made.
func (s *Session) Observe() {
	if !s.source.About().Live {
		return
	}
	tick, hit := s.source.Observe()
	s.drafts.Stepped(tick)
	s.changes.stepped(tick)
	s.subject.sight.Moment = nil
	s.Heat.forget()

	c := &s.clock
	c.tick = tick
	c.events = trace.AllEvents
	c.hit = nil
	c.steps = max(c.steps-1, 0)
	switch {
	case hit != nil:
		s.showHit(hit)
	case c.toEvent && len(s.steps()) > 0:
		c.events = 1
		c.steps = 0
	}
	c.toEvent = c.toEvent && c.steps > 0
	s.changes.sendHeld(s.clock.tick)
}

// showHit pauses, opens, and shows the event that hit a breakpoint.
func (s *Session) showHit(hit *trace.Hit) {
	s.Select(hit.Agent)
	s.clock = clock{tick: s.clock.tick, events: hit.Events, paused: true, hit: hit}
	s.open = true
	s.Layout.Panel = EventsPanel
	s.Viewport.Follow()
}

// SetPaused pauses or resumes. A recording that has ended starts again.
func (s *Session) SetPaused(paused bool) {
	c := &s.clock
	c.paused = paused
	c.steps = 0
	c.toEvent = false
	if paused {
		return
	}
	if first, last := s.source.Reach(); !s.source.About().Live && c.tick == last {
		c.tick = first
	}
	c.events = trace.AllEvents
	c.hit = nil
	if s.Layout.Plain != nil {
		// The plain panes have no button for following, and their details tell of what runs.
		s.Viewport.Select(nil)
		s.Viewport.Follow()
	}
	s.prepareToStep()
}

// prepareToStep gives the world the changes and edits that the user has made and it lacks.
func (s *Session) prepareToStep() {
	s.changes.sendHeld(s.clock.tick)
	for _, kind := range s.drafts.Restore() {
		s.changes.swapped(kind)
		s.Notify("The edits to " + KindName(kind) + " count from here.")
	}
}

// play moves on a source that the game does not step.
func (s *Session) play() {
	if c := &s.clock; !c.paused {
		c.tick, c.paused = s.source.Play(c.tick)
	}
}

// SeekTo pauses and shows a tick, or the nearest that it can reach.
func (s *Session) SeekTo(tick int64) {
	first, last := s.source.Reach()
	tick, moved, err := s.source.SeekTo(min(max(tick, first), last))
	s.notice.report(err)
	if moved {
		s.drafts.Rewound(tick)
		s.changes.rewound(tick)
	}
	s.clock = clock{tick: tick, events: trace.AllEvents, paused: true}
}

// SeekEvent pauses and shows a tick after that many of its events.
func (s *Session) SeekEvent(tick int64, events int) {
	s.SeekTo(tick)
	s.clock.events = events
}

// Step pauses and goes one tick forwards or back. Past the last tick, or after
// a change in the past, the world takes a new step.
func (s *Session) Step(forwards bool) {
	t := s.Time()
	switch {
	case !forwards:
		s.SeekTo(t.Tick - 1)
	case t.CanChange && (!t.InPast() || s.changes.changedAt(t.Tick)):
		s.prepareToStep()
		s.clock.paused = true
		s.clock.steps = 1
	default:
		s.SeekTo(t.Tick + 1)
	}
}

// StepEvent pauses and goes to the agent's next event, or the one before.
func (s *Session) StepEvent(forwards bool) {
	t := s.Time()
	count := len(s.steps())
	shown := min(t.Events, count)
	tick, found := s.source.Eventful(s.subject.id, t.Tick, forwards)
	s.clock.paused = true
	s.clock.hit = nil
	switch {
	case forwards && shown < count:
		s.clock.events = shown + 1
	case !forwards && shown > 1:
		s.clock.events = shown - 1
	case forwards && s.changes.changedAt(t.Tick):
		s.runToEvent()
	case forwards && found && tick <= t.Last:
		s.SeekEvent(tick, 1)
	case forwards:
		s.SeekTo(t.Last)
		s.runToEvent()
	case found && tick >= t.First:
		s.SeekTo(tick)
		s.clock.events = len(s.steps())
	}
}

// runToEvent lets the world step until the agent has an event, for a few seconds at most.
func (s *Session) runToEvent() {
	const seconds = 10
	if s.source.StandsAt(s.clock.tick) {
		s.prepareToStep()
		s.clock.steps = seconds * s.Host.TickRate
		s.clock.toEvent = true
	}
}

// steps returns the events of the agent on show in the tick on show.
func (s *Session) steps() []trace.Step {
	if !s.subject.chosen {
		return nil
	}
	return s.source.Steps(s.subject.id, s.clock.tick)
}
