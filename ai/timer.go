package ai

import "math"

const never = math.MaxInt64

const (
	// keyBits is how many of the dirty bits stand for keys.
	keyBits = 31
	// timeBit is the last, for the guards that wait for a time.
	timeBit = 1 << keyBits
)

// A timer is a time at which an instance has more to do than resume its task.
type timer struct {
	due     offset
	bits    offset // its node's
	node    *node
	service *service // nil for a guard's timer
	next    *timer   // in the nodes' order, so outermost first
}

func (s *Setup) addTimer(due offset, sv *service) {
	c := s.compiler
	t := &timer{due: due, bits: s.node.bits, node: s.node, service: sv}
	if c.lastTimer == nil {
		s.program.firstTimer = t
	} else {
		c.lastTimer.next = t
	}
	c.lastTimer = t
}

func (in *state) wakeAt(due int64) {
	in.untilTimer = int32(min(int64(in.untilTimer), max(due-in.now, 0)))
}

// runTimers runs the services that are due, and marks the guards whose time has come.
func (r run) runTimers() {
	r.untilTimer = math.MaxInt32
	for t := r.env.program.firstTimer; t != nil; t = t.next {
		due := *r.mem.time(t.due)
		switch sv := t.service; {
		case sv != nil && *r.mem.bits(t.bits)&running == 0:
		case due > r.now:
			r.wakeAt(due)
		case sv != nil:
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
		case due == r.now:
			r.dirty |= timeBit
		}
	}
}

// setTimer makes a timer due in some ticks.
func (in *state) setTimer(due offset, wait int) {
	*in.mem.time(due) = in.now + int64(wait)
	in.untilTimer = min(in.untilTimer, int32(wait))
}
