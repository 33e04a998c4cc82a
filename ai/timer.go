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
	node    *node
	service *service // nil for a guard's timer
	next    *timer   // in the nodes' order, so outermost first
}

func (s *Setup) addTimer(due offset, sv *service) {
	c := s.compiler
	t := &timer{due: due, node: s.node, service: sv}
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

// catchUp does the first two steps of a tick: services and timers, then guards.
func (r run) catchUp() {
	if r.mode&grouped != 0 && r.groupHasNews() {
		r.hearGroup()
	}
	if r.untilTimer <= 0 {
		r.untilTimer = math.MaxInt32
		for t := r.env.program.firstTimer; t != nil; t = t.next {
			switch due := *r.mem.time(t.due); {
			case t.service != nil && *r.bitsOf(t.node)&running == 0:
			case due > r.now:
				r.wakeAt(due)
			case t.service != nil:
				t.service.serve(r, t.node)
			case due == r.now:
				r.dirty |= timeBit
			}
		}
	}
	for r.dirty != 0 {
		r.checkGuards()
		if r.dirty != 0 && !r.withinWork(r.at) {
			return
		}
	}
}
