package ai

// clock is the time that Sleep, Delay and Timeout wait for.
type clock struct {
	stateless
	milliseconds   Param[int]
	ticksPerSecond int64
	due            offset
}

type (
	sleep   struct{ clock }
	delay   struct{ clock }
	timeout struct{ clock }
)

func (r *registry) addClocks() {
	r.add(standard(KindTask, "Sleep", "clock", "Waits, then succeeds."),
		func(s *Setup) behaviour { return &sleep{newClock(s, "msec")} })
	r.add(standard(KindDecorator, "Delay", "clock", "Waits, then runs its child."),
		func(s *Setup) behaviour { return &delay{newClock(s, "delay_msec")} })
	r.add(standard(KindDecorator, "Timeout", "clock", "Halts its child and fails after a time. A time of 0 is no limit."),
		func(s *Setup) behaviour {
			s.node.polled = true
			return &timeout{newClock(s, "msec")}
		})
}

func newClock(s *Setup, port string) clock {
	c := clock{
		milliseconds:   Input[int](s, ticksPort(port, "Milliseconds, rounded up to whole ticks.")),
		ticksPerSecond: int64(s.compiler.registry.ticksPerSecond),
		due:            s.program.layout.reserveTime(),
	}
	s.DescribeTimer(c.timer)
	return c
}

// expired starts the clock on entry, and reports whether its time is up.
func (c *clock) expired(r run, n *node, entering bool) bool {
	due := r.mem.time(c.due)
	if entering {
		*due = r.now + (int64(c.milliseconds.Get(r.context(n)))*c.ticksPerSecond+999)/1000
	}
	return r.now >= *due
}

func (s *sleep) tick(r run, n *node, entering bool) Status {
	if s.expired(r, n, entering) {
		return Success
	}
	return Running
}

func (d *delay) tick(r run, n *node, entering bool) Status {
	if d.expired(r, n, entering) {
		return r.through(n)
	}
	return Running
}

func (t *timeout) tick(r run, n *node, entering bool) Status {
	if t.expired(r, n, entering) {
		if !entering {
			r.resetChildren(n)
			return Failure
		}
		*r.mem.time(t.due) = never
	}
	return r.through(n)
}
