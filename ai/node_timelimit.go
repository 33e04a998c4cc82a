package ai

type timeLimit struct {
	stateless
	limit    *duration
	deadline offset
}

// overdue is set once a TimeLimit whose time is up has let an earlier deadline below it go first.
const overdue = spareB

func (r *registry) addTimeLimit() {
	r.add(thicketType(KindDecorator, "TimeLimit", "clock", "Aborts and fails its branch after a time."), func(s *Setup) behaviour {
		t := &timeLimit{limit: ticksOrSeconds(s, "How long the branch may run", 1)}
		t.deadline = s.reserveDeadline(t.limit)
		s.observe(t, true, false, nil)
		s.wakeGuardsAt(t.deadline)
		return t
	})
}

func (t *timeLimit) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	switch {
	case entering:
		*b &^= cutShort | overdue
		ticks, ok := t.limit.draw(r.context(n))
		if !ok {
			return Failure
		}
		r.setDeadline(t.deadline, r.after(ticks))
	case *b&pending != 0:
		if !r.continueAbort(n.children[0]) {
			return Running
		}
		return r.failPending(n)
	}
	s := r.tickOnlyChild(n)
	if s == Running && *b&overdue != 0 {
		t.askAgain(r, n)
	}
	return s
}

// askAgain has the guard asked once its branch has done all that it can in this pass.
func (t *timeLimit) askAgain(r run, n *node) {
	if r.mode&paused != 0 {
		r.resumeFrom(n)
		return
	}
	r.dirty |= timeBit
	r.pause(n)
}

func (t *timeLimit) wantsOut(r run, n *node) bool {
	b := r.bitsOf(n)
	if !r.hasReached(t.deadline) {
		return false
	}
	if *b&overdue != 0 || !r.crossedEarlierDeadline(n) {
		return true
	}
	*b |= overdue
	r.resumeFrom(n)
	r.wakeAt(r.now)
	return false
}

func (t *timeLimit) wantsIn(run, *node) bool { return false }

func (t *timeLimit) startWatching(run, *node) {}
