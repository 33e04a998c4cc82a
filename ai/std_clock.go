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
	r.add(standardType(KindTask, "Sleep", "clock", "Waits, then succeeds."),
		func(s *Setup) behaviour { return &sleep{newClock(s, "msec")} })
	r.add(standardType(KindDecorator, "Delay", "clock", "Waits, then runs its child."),
		func(s *Setup) behaviour { return &delay{newClock(s, "delay_msec")} })
	r.add(standardType(KindDecorator, "Timeout", "clock", "Halts its child and fails after a time. A time of 0 is no limit."),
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

func (c *clock) ticks(milliseconds int) int64 {
	return (int64(milliseconds)*c.ticksPerSecond + 999) / 1000
}

// start sets the clock, and reports whether it was given a time.
func (c *clock) start(r run, n *node) bool {
	milliseconds, ok := c.milliseconds.require(r.context(n))
	*r.mem.time(c.due) = r.now + c.ticks(milliseconds)
	return ok
}

func (c *clock) expired(r run) bool { return r.now >= *r.mem.time(c.due) }

func (c *clock) timer(ctx Context) (due, length int64) {
	due = *ctx.in.mem.time(c.due)
	if due == never {
		due = 0
	}
	return due, c.ticks(c.milliseconds.Get(ctx))
}

func (s *sleep) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !s.start(r, n):
		return Failure
	case s.expired(r):
		return Success
	}
	return Running
}

func (d *delay) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !d.start(r, n):
		return Failure
	case d.expired(r):
		return r.tickOnlyChild(n)
	}
	return Running
}

func (t *timeout) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !t.start(r, n):
		return Failure
	case entering && t.expired(r):
		*r.mem.time(t.due) = never // a time of 0 is no limit
	case t.expired(r):
		r.resetChildren(n)
		return Failure
	}
	return r.tickOnlyChild(n)
}
