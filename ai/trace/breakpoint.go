package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// A Trigger is what a [Breakpoint] waits for.
type Trigger uint8

// The triggers. OnEnd is any ending but an abort.
const (
	OnStart Trigger = iota
	OnEnd
	OnAbort
	OnChange
)

func (t Trigger) String() string {
	if t > OnChange {
		return "invalid"
	}
	return [...]string{"start", "end", "abort", "change"}[t]
}

// A Breakpoint waits for an event of any watched agent of a kind. It names
// things as text, so that it outlasts edits of the tree.
type Breakpoint struct {
	Kind string
	On   Trigger
	// Target is a node's [Tree.Place], or for OnChange a key's name.
	Target string
	// With Alone set, only the agent with the ID Agent counts.
	Alone bool
	Agent ai.Entity
}

// A Hit is a breakpoint's event.
type Hit struct {
	Breakpoint Breakpoint
	Agent      ai.Entity
	Tick       int64
	// Events counts the agent's events in that tick, up to and including this one.
	Events int
}

// Breakpoints returns those that are set.
func (h *History) Breakpoints() []Breakpoint { return slices.Clone(h.breakpoints) }

// SetBreakpoints replaces them all.
func (h *History) SetBreakpoints(breakpoints []Breakpoint) { h.breakpoints = slices.Clone(breakpoints) }

// breakpointAt returns the first breakpoint that waits for an agent's event.
func (h *History) breakpointAt(l *log, e *entry) (Breakpoint, bool) {
	for _, b := range h.breakpoints {
		appliesToAgent := b.Kind == l.latest.Kind && (!b.Alone || b.Agent == l.id)
		if appliesToAgent && b.waitsFor(l.latest.Tree, e) {
			return b, true
		}
	}
	return Breakpoint{}, false
}

func (b Breakpoint) waitsFor(tree *Tree, e *entry) bool {
	aborted := ai.Status(e.a) == ai.Aborted
	switch b.On {
	case OnStart:
		return e.op == opEntered && b.Target == tree.Place(e.node)
	case OnEnd:
		return e.op == opEnded && !aborted && b.Target == tree.Place(e.node)
	case OnAbort:
		return e.op == opEnded && aborted && b.Target == tree.Place(e.node)
	case OnChange:
		return e.op == opWrote && b.Target == tree.Keys[e.key].Name
	}
	return false
}
