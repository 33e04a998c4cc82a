package inspector

import (
	"example.com/thicket/ai/trace"
)

// A clock is where in time the inspector stands.
type clock struct {
	tick   int64
	events int // of the tick, that have happened to the agent on show
	paused bool
	// steps is how many the world may take while paused. With toEvent it
	// stops early, at the agent's next event.
	steps   int
	toEvent bool
	hit     *trace.Hit
}

// Paused reports whether the game is paused.
func (i *Inspector) Paused() bool { return i.clock.paused }

// ShouldStep reports whether the world is to take a step now: it is not paused,
// or the user has asked for one. Follow each step with [Inspector.Observe].
func (i *Inspector) ShouldStep() bool {
	return i.world != nil && (!i.clock.paused || i.clock.steps > 0)
}

// Observe takes in the step that the world has just made. At a breakpoint it
// pauses, opens, and shows the agent that hit it.
func (i *Inspector) Observe() {
	if i.world == nil {
		return
	}
	hit, stopped := i.history.Observe(i.world)
	i.settleEdits(i.world.Tick())
	c := &i.clock
	c.tick, c.events, c.hit, c.steps = i.world.Tick(), trace.AllEvents, nil, max(c.steps-1, 0)
	i.pending, i.branched, i.subject.moment, i.tree.heat.tree = i.pending[:0], false, nil, nil
	switch {
	case stopped:
		i.Select(hit.Agent)
		*c = clock{tick: c.tick, events: hit.Events, paused: true, hit: &hit}
		i.open, i.side, i.tree.follow = true, eventsTab, true
	case c.toEvent && len(i.steps()) > 0:
		c.events, c.steps = 1, 0
	}
	c.toEvent = c.toEvent && c.steps > 0
}

// SetPaused pauses or resumes. With a [Rewinder], play resumes from the tick on
// show, and what came after is dropped.
func (i *Inspector) SetPaused(paused bool) {
	c := &i.clock
	if first, last := i.reach(); i.world == nil && !paused && c.tick == last {
		c.tick = first
	}
	c.paused, c.steps, c.toEvent = paused, 0, false
	if !paused {
		c.events, c.hit = trace.AllEvents, nil
		i.restoreEdits()
	}
}

// reach returns the ticks that the timeline can go to.
func (i *Inspector) reach() (first, last int64) {
	first, last = i.history.Range()
	if r := i.options.Rewinder; r != nil {
		from, to := r.Range()
		last = min(last, to)
		first = min(max(first, from), last)
	}
	return first, last
}

// SeekTo pauses and shows a tick, or the nearest that it can reach.
func (i *Inspector) SeekTo(tick int64) {
	first, last := i.reach()
	tick = min(max(tick, first), last)
	if r := i.options.Rewinder; r != nil && tick != i.world.Tick() {
		i.report(r.SeekTo(tick))
		tick = i.world.Tick()
		i.history.Rewound(i.world)
		i.rewindEdits(tick)
		i.pending, i.branched = i.pending[:0], false
	}
	i.clock = clock{tick: tick, events: trace.AllEvents, paused: true}
}

// Step pauses and goes one tick forwards or back. Past the last tick, or after
// a change in the past, the world takes a new step.
func (i *Inspector) Step(forwards bool) {
	_, last := i.reach()
	switch c := &i.clock; {
	case !forwards:
		i.SeekTo(c.tick - 1)
	case i.inWorld() && (c.tick == last || i.branched):
		i.restoreEdits()
		c.paused, c.steps = true, 1
	default:
		i.SeekTo(c.tick + 1)
	}
}

// stepEvent goes to the agent's next event, or the one before.
func (i *Inspector) stepEvent(forwards bool) {
	c, count := &i.clock, len(i.steps())
	at, id := min(c.events, count), i.subject.id
	tick, known := i.history.Eventful(id, c.tick, forwards)
	first, last := i.reach()
	c.paused, c.hit = true, nil
	switch {
	case forwards && at < count:
		c.events = at + 1
	case !forwards && at > 1:
		c.events = at - 1
	case forwards && (!known || tick > last || i.branched):
		if !i.branched {
			i.SeekTo(last)
		}
		if i.inWorld() {
			i.restoreEdits()
			c.steps, c.toEvent = 10*i.options.TickRate, true
		}
	case forwards:
		i.SeekTo(tick)
		c.events = 1
	case known && tick >= first:
		i.SeekTo(tick)
		c.events = len(i.steps())
	}
}

func (i *Inspector) steps() []trace.Step {
	if !i.subject.chosen {
		return nil
	}
	return i.history.Steps(i.subject.id, i.clock.tick)
}

func (i *Inspector) playRecording() {
	if c := &i.clock; i.world == nil && !c.paused {
		_, last := i.reach()
		c.tick = min(c.tick+1, last)
		c.paused = c.tick == last
	}
}

// inWorld reports whether the live world is at the tick on show, so that it can be changed.
func (i *Inspector) inWorld() bool { return i.world != nil && i.world.Tick() == i.clock.tick }

func (i *Inspector) inPast() bool {
	_, last := i.reach()
	return i.clock.tick < last
}
