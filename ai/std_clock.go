package ai

// clock is the time that Sleep, Delay and Timeout wait for.
type clock struct {
	stateless
	length   *duration
	deadline offset
}

type (
	sleep   struct{ clock }
	delay   struct{ clock }
	timeout struct{ clock }
)

func (r *registry) addClocks() {
	r.add(standardType(KindTask, "Sleep", "clock", "Waits, then succeeds."), func(s *Setup) behaviour {
		c := newClock(s, "msec")
		c.length.declareDeviation(s)
		return &sleep{c}
	})
	r.add(standardType(KindDecorator, "Delay", "clock", "Waits, then runs its child."),
		func(s *Setup) behaviour { return &delay{newClock(s, "delay_msec")} })
	r.add(standardType(KindDecorator, "Timeout", "clock", "Halts its child and fails after a time. A time of 0 is no limit."),
		func(s *Setup) behaviour {
			s.node.polled = true
			return &timeout{newClock(s, "msec")}
		})
}

func newClock(s *Setup, port string) clock {
	length := milliseconds(s, port)
	return clock{length: length, deadline: s.reserveDeadline(length)}
}

// start sets the clock, and reports whether it was given a time.
func (c *clock) start(r run, n *node) bool {
	ticks, ok := c.length.draw(r.context(n))
	*r.mem.time(c.deadline) = r.after(ticks)
	return ok
}

func (s *sleep) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !s.start(r, n):
		return Failure
	case r.hasReached(s.deadline):
		return Success
	}
	return Running
}

func (d *delay) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !d.start(r, n):
		return Failure
	case r.hasReached(d.deadline):
		return r.tickOnlyChild(n)
	}
	return Running
}

func (t *timeout) tick(r run, n *node, entering bool) Status {
	switch {
	case entering && !t.start(r, n):
		return Failure
	case entering && r.hasReached(t.deadline):
		*r.mem.time(t.deadline) = never // a time of 0 is no limit
	case r.hasReached(t.deadline):
		return t.timeOut(r, n)
	}
	return r.tickOnlyChild(n)
}

func (t *timeout) timeOut(r run, n *node) Status {
	if r.crossedEarlierDeadline(n) {
		s := r.tickOnlyChild(n)
		if s != Running {
			return s
		}
	}
	r.resetChildren(n)
	return Failure
}
