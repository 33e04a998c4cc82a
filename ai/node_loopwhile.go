package ai

import "example.com/thicket/ai/internal/script"

type loopWhile struct {
	stateless
	test *script.Expr
}

func (r *registry) addLoopWhile() {
	t := thicketType(KindDecorator, "LoopWhile", "loop",
		"Runs its child, then again for as long as a test holds, and returns the child's last result.")
	r.add(t.withTraits(Traits{Test: "test", Loops: true}), func(s *Setup) behaviour {
		test, _ := s.test("test", "An expression over keys, tried each time the child ends.")
		return &loopWhile{test: test}
	})
}

func (l *loopWhile) tick(r run, n *node, _ bool) Status {
	for {
		s := r.tickOnlyChild(n)
		if !s.finished() {
			return s
		}
		again, ok := r.check(n, l.test)
		switch {
		case !ok:
			return Failure
		case !again:
			return s
		case !r.mayGoRound(n) || r.pause(n):
			return Running
		}
	}
}
