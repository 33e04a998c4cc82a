package ai

type timeLimit struct {
	stateless
	ticks    Param[int]
	deadline offset
}

func (r *registry) addTimeLimit() {
	r.add(thicketType(KindDecorator, "TimeLimit", "clock", "Aborts and fails its branch after a time."), func(s *Setup) behaviour {
		port := ticksPort("ticks", "How many ticks the branch may run.")
		port.Min = 1
		t := &timeLimit{ticks: Input[int](s, port), deadline: s.program.layout.reserveTime()}
		s.observe(t, true, false, nil)
		s.addTimer(t.deadline, nil)
		s.DescribeTimer(func(c Context) (due, length int64) { return *c.in.mem.time(t.deadline), int64(t.ticks.Get(c)) })
		return t
	})
}

func (t *timeLimit) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	switch {
	case entering:
		*b &^= cutShort
		ticks, ok := t.ticks.require(r.context(n))
		if !ok {
			return Failure
		}
		deadline := r.now + int64(ticks)
		*r.mem.time(t.deadline) = deadline
		r.wakeAt(deadline)
	case *b&pending != 0:
		if !r.continueAbort(n.children[0]) {
			return Running
		}
		return r.failPending(n)
	}
	return r.tickOnlyChild(n)
}

func (t *timeLimit) wantsOut(r run, _ *node) bool { return r.now >= *r.mem.time(t.deadline) }

func (t *timeLimit) wantsIn(run, *node) bool { return false }

func (t *timeLimit) startWatching(run, *node) {}
