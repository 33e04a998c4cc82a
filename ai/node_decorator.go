package ai

// A Decorator controls the branch that it wraps. It needs one of its functions.
type Decorator[A any] struct {
	// Allow says whether the branch may be entered; if not, it counts as failed.
	// It is also asked when a guard on the same branch wants to take over, so it
	// should change nothing.
	Allow func(agent *A, c Context) bool
	// After is called each time the child ends, and returns the decorator's
	// result, or Running to run the child again. When the child was Aborted or
	// Skipped, what it returns is ignored.
	After func(agent *A, c Context, result Status) Status
}

// Decorator adds a type of decorator.
func (r *Registry[A]) Decorator(spec Spec, setup func(*Setup) Decorator[A]) {
	addCustom(&r.registry, KindDecorator, spec, setup, func(s *Setup, d Decorator[A]) behaviour {
		s.require(d.Allow != nil || d.After != nil, "Allow or After")
		built := &decorator{allow: eraseQuery(d.Allow), locals: s.locals}
		if d.After != nil {
			built.after = func(agent address, c Context, result Status) Status { return d.After((*A)(agent), c, result) }
		}
		return built
	})
}

type decorator struct {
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
		*b &^= ending
		if !admitted {
			return Failure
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
