package ai

type ifThenElse struct {
	chosen offset // the child that runs: 0 is the condition
}

type whileDoElse struct{ stateless }

func (r *registry) addIfThenElse() {
	t := standardType(KindComposite, "IfThenElse", "branch", "Runs its second child if its first succeeds, and otherwise its third.")
	r.add(t.withChildren(2, 3), func(s *Setup) behaviour { return &ifThenElse{s.reserveCursor()} })
}

func (r *registry) addWhileDoElse() {
	t := standardType(KindComposite, "WhileDoElse", "branch", "An IfThenElse that ticks its first child again on every tick.")
	r.add(t.withChildren(2, 3).withTraits(Traits{Reactive: true}), func(s *Setup) behaviour {
		s.node.polled = true
		return whileDoElse{}
	})
}

// branchFor returns the child that a condition's answer leads to, or 0 if there is none.
func branchFor(r run, n *node, answer Status) int32 {
	switch {
	case answer == Success:
		return 1
	case answer == Skipped:
		r.complain(n, "its first child was skipped, so it has nothing to decide by")
	case len(n.children) == 3:
		return 2
	}
	return 0
}

func (i *ifThenElse) tick(r run, n *node, _ bool) Status {
	chosen := r.mem.count(i.chosen)
	s := Failure
	if *chosen == 0 {
		answer := r.tick(n.children[0])
		if answer == Running {
			return Running
		}
		*chosen = branchFor(r, n, answer)
		if *chosen != 0 && r.pause(n) {
			return Running
		}
	}
	if *chosen != 0 {
		s = r.tick(n.children[*chosen])
	}
	if s != Running {
		i.halt(r, n)
	}
	return s
}

func (i *ifThenElse) halt(r run, n *node) {
	r.resetChildren(n)
	*r.mem.count(i.chosen) = 0
}

func (whileDoElse) tick(r run, n *node, _ bool) Status {
	answer := r.tick(n.children[0])
	s := Failure
	if answer == Running {
		return Running
	}
	if chosen := branchFor(r, n, answer); chosen != 0 {
		if other := 3 - int(chosen); other < len(n.children) {
			r.reset(n.children[other])
		}
		s = r.tick(n.children[chosen])
	}
	if s != Running {
		r.resetChildren(n)
	}
	return s
}
