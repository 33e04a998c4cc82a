package ai

import "example.com/thicket/ai/internal/script"

type precondition struct {
	stateless
	test      *script.Expr
	otherwise Status
}

func (r *registry) addPrecondition() {
	t := standardType(KindDecorator, "Precondition", "guard",
		"Starts its child only if a script is true. It does not check again while the child runs.")
	r.add(t.withTraits(Traits{Test: "if"}), func(s *Setup) behaviour {
		test := s.code("if", "The condition.")
		otherwise := Setting[string](s, Port{
			Name: "else", Doc: "Its answer while the condition is false.",
			Default: "FAILURE", Choices: statusWords(),
		})
		return &precondition{test: test, otherwise: statusOfWord(otherwise)}
	})
}

func (p *precondition) admits(r run, n *node) bool { return wouldGive(r, n, p.test, true) }

func (p *precondition) tick(r run, n *node, entering bool) Status {
	child := n.children[0]
	s := p.otherwise
	truth, ok := true, true
	if *r.bitsOf(child)&running == 0 && r.childAnswer == 0 {
		truth, ok = r.check(n, p.test)
	}
	if truth {
		s = r.tick(child)
	} else if !ok {
		s = Failure
	}
	if s.finished() {
		r.reset(child)
	}
	return lingerIfResumed(r, n, entering, s)
}

// lingerIfResumed is linger for Precondition and Switch, which stay idle if they
// were idle before passing Skipped up.
func lingerIfResumed(r run, n *node, entering bool, s Status) Status {
	if entering {
		return s
	}
	return r.linger(n, s)
}

// wouldGive reports whether a script, which may be nil, gives want. One that
// assigns cannot be tried beforehand, and is given the benefit of the doubt.
func wouldGive(r run, n *node, test *script.Expr, want bool) bool {
	if test == nil || test.Writes() {
		return true
	}
	truth, ok := r.check(n, test)
	return ok && truth == want
}
