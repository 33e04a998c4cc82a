// Package agents finds and changes the agents of any [trace.World], for the tools that share that work.
package agents

import (
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// ErrGone is the error of a change to an agent that is no longer alive.
var ErrGone = errors.New("has gone")

// HasTree reports whether an agent has a mind.
func HasTree(a trace.Agent) bool { return a.View != ai.View{} }

// A Lister lists the agents of worlds, and reuses its memory.
type Lister struct{ agents []trace.Agent }

// List returns the living agents. They are good until the lister is next used.
func (l *Lister) List(w trace.World) []trace.Agent {
	l.agents = w.AppendAgents(l.agents[:0])
	return l.agents
}

// Find returns the agent with an ID, if it is alive.
func (l *Lister) Find(w trace.World, id ai.Entity) (agent trace.Agent, alive bool) {
	if finder, ok := w.(trace.Finder); ok {
		return finder.FindAgent(id)
	}
	agents := l.List(w)
	if at := slices.IndexFunc(agents, func(a trace.Agent) bool { return a.ID == id }); at >= 0 {
		return agents[at], true
	}
	return trace.Agent{}, false
}

// Apply changes an agent, and with a Tune all the others of its kind that run its tree.
func (l *Lister) Apply(w trace.World, change trace.Change) error {
	agent, alive := l.Find(w, change.Agent)
	if !alive || !HasTree(agent) {
		return ErrGone
	}
	if err := change.Apply(agent.View); err != nil || change.Action != trace.Tune {
		return err
	}
	for _, other := range l.List(w) {
		if other.Kind != change.Kind || !HasTree(other) || other.View.Outline() != agent.View.Outline() {
			continue
		}
		if err := change.Apply(other.View); err != nil {
			return err
		}
	}
	return nil
}
