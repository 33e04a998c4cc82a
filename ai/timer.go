package ai

import "math"

const never = math.MaxInt64

// timeBit is the dirty bit of the guards that wait for a time.
const timeBit = 1 << 31

// A timer is a time at which an instance has more to do than resume its task.
type timer struct {
	due     offset
	node    *node
	service *service // nil for a guard's timer
}

func (s *Setup) addTimer(due offset, sv *service) {
	s.program.timers = append(s.program.timers, timer{due: due, node: s.node, service: sv})
}

func (in *state) wakeAt(due int64) {
	in.untilTimer = int32(min(int64(in.untilTimer), max(due-in.now, 0)))
}

func (r run) runTimers() {
	r.untilTimer = math.MaxInt32
	timers := r.env.program.timers
	r.work += int32(len(timers) / 4)
	for i := range timers {
		t := &timers[i]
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
