package ai

import "math"

const never = math.MaxInt64

const (
	// keyBits is how many of the dirty bits stand for keys.
	keyBits = 31
	// timeBit is the last, for the guards that wait for a time or an event.
	timeBit = 1 << keyBits
)

// A timer is something that may give an instance more to do than resume its task.
type timer struct {
	service *service
	due     offset // of a service: the tick of its next run
	bits    offset // its node's
	node    *node
	// check is called for a timer that is no service. It says when it next wants a call: see wakeAt.
	check func(run)
	next  *timer // in the nodes' order, so outermost first
}

func (s *Setup) addTimer(t *timer) {
	c := s.compiler
	t.node = s.node
	t.bits = s.node.bits
	if c.lastTimer == nil {
		s.program.firstTimer = t
	} else {
		c.lastTimer.next = t
	}
	c.lastTimer = t
}

// atPassStart has a function called at the start of every pass, before any service.
func (s *Setup) atPassStart(do func(run)) {
	s.compiler.beforeServices(func(r run) {
		r.wakeAt(r.now)
		do(r)
	})
}

// beforeServices adds a timer's check, which comes before those of all nodes.
func (c *compiler) beforeServices(check func(run)) {
	c.program.firstTimer = &timer{check: check, next: c.program.firstTimer}
	if c.lastTimer == nil {
		c.lastTimer = c.program.firstTimer
	}
}

// wakeGuardsAt has the guards that wait for a time asked in the pass that crosses a deadline.
func (s *Setup) wakeGuardsAt(deadline offset) {
	n := s.node
	isLimit := n.deadline == deadline
	s.addTimer(&timer{check: func(r run) {
		switch {
		case !r.hasReached(deadline):
			r.wakeAt(r.tickOf(deadline))
		case r.hasJustReached(deadline), isLimit && *r.bitsOf(n)&(running|overdue) == running|overdue:
			r.dirty |= timeBit
		}
	}})
}

// wakeAt has the timers looked at in the first pass that reaches a tick.
func (in *state) wakeAt(due int64) {
	in.untilTimer = int32(min(int64(in.untilTimer), max(due-in.now, 0)))
}

func (in *state) setDeadline(deadline offset, instant int64) {
	*in.mem.time(deadline) = instant
	in.wakeAt(instant / instantsPerTick)
}

// runTimers runs the services that are due, and marks the guards whose time has come.
func (r run) runTimers() {
	r.untilTimer = math.MaxInt32
	for t := r.env.program.firstTimer; t != nil; t = t.next {
		switch sv := t.service; {
		case sv == nil:
			t.check(r)
		case *r.mem.bits(t.bits)&running == 0:
		case *r.mem.time(t.due) > r.now:
			r.wakeAt(*r.mem.time(t.due))
		default:
			// This is sv.serve, written out to save a call.
			if r.mode&traced != 0 {
				r.emitServed(t.node)
			}
			sv.run(r.agent, r.context(t.node))
			wait := sv.steadyWait(r.env)
			if wait == 0 {
				wait = sv.drawWait(r.context(t.node))
			}
			r.setTimer(t.due, wait)
		}
	}
}

// setTimer makes a service due in some ticks.
func (in *state) setTimer(due offset, wait int) {
	*in.mem.time(due) = in.now + int64(wait)
	in.untilTimer = min(in.untilTimer, int32(wait))
}
