package ai

import "example.com/thicket/ai/internal/script"

type when struct {
	table *script.Table // the quicker form of test, if it has one
	test  *script.Expr
	lower bool // it aborts lower priority
	// With onValue, which is notify="value", seen is the slots' change count at the last evaluation.
	onValue bool
	seen    offset
	slots   []*slot
}

func (r *registry) addWhen() {
	t := thicketType(KindDecorator, "When", "guard",
		"A guard: lets its branch in only if a test on the keys holds. It can abort branches when the answer changes.")
	r.add(t.withTraits(Traits{Test: "test", ShownAsTest: true}), newWhen)
}

func newWhen(s *Setup) behaviour {
	w := &when{}
	w.test, w.slots = s.test("test", "An expression over keys. A comparison with an unset key is false.")
	aborts := s.aborts("self fails its branch when the test turns false; lower takes over from later branches when it turns true.")
	w.onValue = Setting[string](s, Port{
		Name: "notify", Default: "result", Choices: []string{"result", "value"},
		Doc: "value also restarts the branch when a key changes and the test still holds.",
	}) == "value"
	if w.onValue && aborts == AbortsNone {
		s.Warn(`notify="value" does nothing unless aborts is self, lower or both`)
	}
	if w.test == nil {
		return w
	}
	g := s.observe(w, aborts.self(), aborts.lower(), w.slots)
	w.lower = g.lower
	if w.onValue {
		w.seen = s.reserveCounter("seen")
		for _, sl := range w.slots {
			s.countChanges(sl)
		}
	} else {
		w.table = w.test.Table()
		g.answerOnly = true
		g.table, g.untabled = w.quickTest()
	}
	text, _ := s.source.Attr("test")
	s.Describe(func(Context) string { return text })
	return w
}

// quickTest returns the test's table, or else a stand-in and the test itself.
func (w *when) quickTest() (script.Table, *script.Expr) {
	if w.table == nil {
		return script.NoTable(), w.test
	}
	return *w.table, nil
}

func (w *when) tick(r run, n *node, entering bool) Status { return r.tickRouter(w, n, entering) }

func (w *when) down(r run, n *node, entering bool) (*node, Status) {
	b := r.bitsOf(n)
	child := n.children[0]
	switch {
	case entering:
		*b &^= cutShort
		if !w.evaluate(r, n) {
			return nil, Failure
		}
	case *b&pending != 0:
		if *r.bitsOf(child)&engaged != 0 && !r.continueAbort(child) {
			return nil, Running
		}
		// A guard that aborts both ways would take its branch straight back if
		// the test came true again during a slow abort.
		mayRestart := w.lower || *b&passed != 0
		*b &^= pending
		if !mayRestart || !w.evaluate(r, n) {
			return nil, r.failPending(n)
		}
		if r.pause(n) {
			return nil, Running
		}
	}
	return child, 0
}

func (*when) up(r run, _, child *node, result Status) (*node, Status) {
	if result == Skipped {
		r.reset(child)
	}
	return nil, result
}

func (*when) halt(r run, n *node) { r.reset(n.children[0]) }

func (w *when) admits(r run, n *node) bool { return r.holds(n, w.test) }

// evaluate tests, and remembers what it saw.
func (w *when) evaluate(r run, n *node) bool {
	var holds bool
	if w.table != nil {
		holds = w.table.Holds(r.mem.base)
	} else {
		if w.onValue {
			*r.mem.count(w.seen) = changeCount(r.state, w.slots)
		}
		holds = r.holds(n, w.test)
	}
	b := r.bitsOf(n)
	*b &^= passed
	if holds {
		*b |= passed
	}
	return holds
}

func (w *when) valueChanged(r run) bool {
	return w.onValue && *r.mem.count(w.seen) != changeCount(r.state, w.slots)
}

func (w *when) wantsOut(r run, n *node) bool {
	changed := w.valueChanged(r)
	return !w.evaluate(r, n) || changed
}

func (w *when) wantsIn(r run, n *node) bool {
	news := *r.bitsOf(n)&passed == 0 || w.valueChanged(r)
	return w.evaluate(r, n) && news
}

func (w *when) startWatching(r run, n *node) { w.evaluate(r, n) }
