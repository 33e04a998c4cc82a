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
	return [...]string{"start", "end", "abort", "change", "invalid"}[min(t, OnChange+1)]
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

func (h *History) check(l *log, e *entry, events int, hit *Hit) {
	if len(h.breakpoints) == 0 || hit.Events > 0 {
		return
	}
	var on Trigger
	switch {
	case e.op == opEntered:
		on = OnStart
	case e.op == opEnded && ai.Status(e.a) == ai.Aborted:
		on = OnAbort
	case e.op == opEnded:
		on = OnEnd
	case e.op == opWrote:
		on = OnChange
	default:
		return
	}
	tree := l.head.Tree
	for _, b := range h.breakpoints {
		if b.On != on || b.Kind != l.head.Kind || b.Alone && b.Agent != l.id {
			continue
		}
		if on == OnChange && b.Target == tree.Keys[e.key].Name || on != OnChange && b.Target == tree.Place(e.node) {
			*hit = Hit{Breakpoint: b, Agent: l.id, Tick: h.last, Events: events}
			return
		}
	}
}
