package ai

import (
	"strings"

	"example.com/thicket/ai/internal/script"
)

// hooked wraps a node that has any of the standard's script attributes.
type hooked struct {
	inner                               behaviour
	failureIf, successIf, skipIf, while *script.Expr
	onSuccess, onFailure, onHalted      *script.Expr
	post                                *script.Expr
}

func addHooks(s *Setup) {
	found := false
	hook := func(attr string) *script.Expr {
		text, ok := s.source.Attr(attr)
		if !ok || strings.TrimSpace(text) == "" {
			return nil
		}
		found = true
		expr, _ := s.compileScript(attr, text, script.Compile)
		return expr
	}
	h := hooked{
		inner:     s.node.behaviour,
		failureIf: hook("_failureIf"),
		successIf: hook("_successIf"),
		skipIf:    hook("_skipIf"),
		while:     hook("_while"),
		onSuccess: hook("_onSuccess"),
		onFailure: hook("_onFailure"),
		onHalted:  hook("_onHalted"),
		post:      hook("_post"),
	}
	if found {
		s.node.behaviour = &h
		s.node.polled = s.node.polled || h.while != nil
	}
}

func unhooked(b behaviour) behaviour {
	if h, ok := b.(*hooked); ok {
		return h.inner
	}
	return b
}

// wouldRun reports whether the node's own logic would run if it were entered now.
func (h *hooked) wouldRun(r run, n *node) bool {
	return wouldGive(r, n, h.failureIf, false) && wouldGive(r, n, h.successIf, false) &&
		wouldGive(r, n, h.skipIf, false) && wouldGive(r, n, h.while, true)
}

func (h *hooked) tick(r run, n *node, entering bool) Status {
	s := h.preempt(r, n, entering)
	switch b := r.bitsOf(n); {
	case s == 0:
		if entering && n.entered != 0 {
			r.stamp(n)
		}
		s = h.inner.tick(r, n, entering)
	case !entering:
		h.halt(r, n)
		*b &^= lingering
	case *b&lingering != 0:
		h.inner.halt(r, n)
		*b &^= lingering
	}
	if !s.finished() {
		return s
	}
	after := h.onFailure
	if s == Success {
		after = h.onSuccess
	}
	if !r.execute(n, after) || !r.execute(n, h.post) {
		return Failure
	}
	return s
}

// preempt returns the answer that the attributes give in the node's place, or 0.
func (h *hooked) preempt(r run, n *node, entering bool) Status {
	tests := [...]struct {
		expr    *script.Expr
		trigger bool
		answer  Status
	}{
		{h.failureIf, true, Failure},
		{h.successIf, true, Success},
		{h.skipIf, true, Skipped},
		{h.while, false, Skipped},
	}
	for _, t := range tests {
		if t.expr == nil || !entering && t.expr != h.while {
			continue
		}
		truth, ok := r.check(n, t.expr)
		if !ok {
			return Failure
		}
		if truth == t.trigger {
			return t.answer
		}
	}
	return 0
}

func (h *hooked) halt(r run, n *node) {
	h.inner.halt(r, n)
	if *r.bitsOf(n)&running != 0 {
		r.lendAgent() // the host may halt between passes
		r.execute(n, h.onHalted)
	}
}
