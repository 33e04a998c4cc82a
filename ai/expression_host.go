package ai

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// This file serves the expressions that use the host's functions and types.

// reserveSpares gives an expression n spares of each agent's workspace, and returns the first's index.
func (p *program) reserveSpares(n int) int {
	p.spares += n
	return p.spares - n
}

func (in *state) workspace() *script.Workspace {
	if space := in.env.workspace; space != nil && len(space.Spares) >= in.env.program.spares {
		return space
	}
	e := in.ownEnv()
	e.workspace = &script.Workspace{Spares: make([]script.Value, e.program.spares)}
	return e.workspace
}

// lendAgent lets the host's functions have the agent.
func (r run) lendAgent() {
	if r.env.program.needsAgent {
		r.workspace().Agent = r.agent
	}
}

func (s *Setup) noteWorldRead(expr *script.Expr) {
	s.worldRead = cmp.Or(s.worldRead, expr.WorldRead())
	if expr.NeedsAgent() && !s.program.needsAgent {
		s.program.needsAgent = true
		s.atPassStart(run.lendAgent)
	}
}

// warnOfWorldRead is for a node that observes its expressions.
func (s *Setup) warnOfWorldRead() {
	if s.worldRead != "" {
		s.Warn(fmt.Sprintf("%s reads the world, which cannot be observed: it is asked again only when a key changes. "+
			"Have a service write its answer to a key, and test that", s.worldRead))
	}
}

// checkWords settles, once all keys are known, the names that were taken for
// enums' values, and those that should have been.
func (s *Setup) checkWords(attr string, expr *script.Expr) {
	if len(expr.Words()) == 0 && len(expr.Doubts()) == 0 {
		return
	}
	c, sc := s.compiler, s.scope
	for _, doubt := range expr.Doubts() {
		c.doubts[keyUser{s, s.program.refs[doubt.Ref].slot}] = doubtedName{attr, doubt.Err}
	}
	s.whenAllAreCompiled(func() {
		for _, word := range expr.Words() {
			if sc.hasKey(word) && !c.hasTooManyFaults() {
				s.Refuse(fmt.Sprintf("%s: %s is a value of an enum, but a later node creates a key of that name: declare the key, or rename it", attr, word))
			}
		}
	})
}
