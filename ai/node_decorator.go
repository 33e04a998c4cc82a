package ai

// A Decorator controls the branch that it wraps. It needs one of its functions.
type Decorator[A any] struct {
	// Allow says whether the branch may be entered; if not, it counts as failed.
	// It is also asked when a guard on the same branch wants to take over, so it
	// should change nothing.
	Allow func(agent *A, c Context) bool
	// Start is called when the branch has been let in.
	Start func(agent *A, c Context)
	// After is called each time the child ends, and returns the decorator's
	// result, or Running to run the child again. When the child was Aborted or
	// Skipped, what it returns is ignored.
	After func(agent *A, c Context, result Status) Status
	// Aborts makes the decorator a guard, as a When is. Allow is then asked again
	// whenever a key that the node observes changes, or one of its alarms runs
	// out: see [Setup.Observe] and [Setup.Alarm].
	Aborts Aborts
}

// Decorator adds a type of decorator.
func (r *Registry[A]) Decorator(spec Spec, setup func(*Setup) Decorator[A]) {
	addCustom(&r.registry, KindDecorator, spec, setup, func(s *Setup, d Decorator[A]) behaviour {
		s.require(d.Allow != nil || d.After != nil || d.Start != nil, "Allow or After")
		built := &decorator{allow: eraseQuery(d.Allow), start: eraseAction(d.Start), locals: s.locals}
		if d.After != nil {
			built.after = func(agent address, c Context, result Status) Status { return d.After((*A)(agent), c, result) }
		}
		if d.Aborts != AbortsNone {
			return makeGuard(s, built, d.Aborts)
		}
		return built
	})
}

type decorator struct {
	usersNode
	start  func(address, Context)
	allow  func(address, Context) bool
	after  func(address, Context, Status) Status
	locals []span
}

func (d *decorator) admits(r run, n *node) bool {
	r.mem.zero(d.locals)
	return d.allow == nil || d.allow(r.agent, r.context(n))
}

// tick sets the ending bit around the decorator's own callbacks, so that after a
// panic in one of them After is not told of a child that has not run.
func (d *decorator) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	if entering {
		*b |= ending
		admitted := d.admits(r, n)
		if admitted && d.start != nil {
			d.start(r.agent, r.context(n))
		}
		*b &^= ending
		if !admitted {
			return Failure
		}
		if d.start != nil && r.pause(n) {
			return Running
		}
	}
	for {
		s := r.tickOnlyChild(n)
		if s == Running || d.after == nil {
			return s
		}
		*b |= ending
		answer := d.after(r.agent, r.context(n), s)
		*b &^= ending
		switch {
		case s == Skipped:
			return s
		case answer != Running:
			return succeedIf(answer == Success)
		case !r.mayGoRound(n) || r.pause(n):
			return Running
		}
	}
}

func (d *decorator) halt(r run, n *node) {
	r.resetChildren(n)
	b := r.bitsOf(n)
	if d.after != nil && *b&ending == 0 {
		*b |= ending
		d.after(r.agent, r.context(n), Aborted)
	}
	*b &^= ending
}

// An observingDecorator is a user's decorator that aborts branches.
type observingDecorator struct{ *decorator }

func makeGuard(s *Setup, d *decorator, aborts Aborts) behaviour {
	s.require(d.allow != nil, "Allow")
	if aborts > AbortsBoth {
		s.Refuse("its type gives an invalid value for Aborts")
	}
	if len(s.observed) == 0 && s.alarms == 0 {
		s.Warn("it observes no key and has no alarm, so it never aborts")
	}
	o := observingDecorator{d}
	s.observeAsDeclared(o, aborts)
	return o
}

func (o observingDecorator) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	if entering {
		*b &^= cutShort
	} else if *b&pending != 0 {
		if !r.continueAbort(n.children[0]) {
			return Running
		}
		o.halt(r, n)
		return r.failPending(n)
	}
	return o.decorator.tick(r, n, entering)
}

func (o observingDecorator) wantsOut(r run, n *node) bool { return !o.allow(r.agent, r.context(n)) }

func (o observingDecorator) wantsIn(r run, n *node) bool {
	didAllow := *r.bitsOf(n)&passed != 0
	o.startWatching(r, n)
	return !didAllow && *r.bitsOf(n)&passed != 0
}

func (o observingDecorator) startWatching(r run, n *node) {
	allows := o.admits(r, n)
	b := r.bitsOf(n)
	*b &^= passed
	if allows {
		*b |= passed
	}
}
