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
// things as text. When the tree is edited it stays with the same node or key,
// and the history changes its Target to suit.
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

// An armedBreakpoint knows what its Target names, so that it can follow that to other trees.
type armedBreakpoint struct {
	Breakpoint
	// index is the node or key of tree that it waits for. tree is nil until one has had the Target.
	tree  *Tree
	index int
}

// in returns the node or key of a tree that b waits for, or none.
func (b *armedBreakpoint) in(tree *Tree) int {
	if b.On == OnChange {
		return b.keyIn(tree)
	}
	if node := tree.counterpart(b.tree, b.index); node != none {
		return node
	}
	// A node that is new takes the breakpoint of the one whose place it has taken.
	node := tree.nodeAt(b.Target)
	if b.tree.counterpart(tree, node) != none {
		return none
	}
	return node
}

func (b *armedBreakpoint) keyIn(tree *Tree) int {
	if b.tree != nil {
		return tree.counterpartKey(b.tree, b.index)
	}
	if key, found := tree.keysByName[b.Target]; found {
		return key
	}
	return none
}

// follow names b's node or key as a tree does. If the tree lacks it, b stays as it is.
func (b *armedBreakpoint) follow(tree *Tree) {
	index := b.in(tree)
	if index == none {
		return
	}
	b.tree = tree
	b.index = index
	if b.On == OnChange {
		b.Target = tree.Keys[index].Name
	} else {
		b.Target = tree.Place(index)
	}
}

// retarget has the breakpoints of a kind follow it to a tree, which may be nil.
func (h *History) retarget(kind string, tree *Tree) {
	for i := range h.breakpoints {
		if b := &h.breakpoints[i]; b.Kind == kind && tree != nil {
			b.follow(tree)
		}
	}
}

// Breakpoints returns those that are set.
func (h *History) Breakpoints() []Breakpoint {
	var list []Breakpoint
	for _, b := range h.breakpoints {
		list = append(list, b.Breakpoint)
	}
	return list
}

// SetBreakpoints replaces them all.
func (h *History) SetBreakpoints(breakpoints []Breakpoint) {
	var list []armedBreakpoint
	for _, b := range breakpoints {
		list = append(list, h.arm(b))
	}
	h.breakpoints = list
}

// arm finds what a breakpoint names: what it did before, or else something in the newest tree that has it.
func (h *History) arm(b Breakpoint) armedBreakpoint {
	armed := armedBreakpoint{Breakpoint: b}
	for _, old := range h.breakpoints {
		if old.Kind == b.Kind && old.Target == b.Target && old.On == b.On && old.tree != nil {
			armed.tree = old.tree
			armed.index = old.index
			return armed
		}
	}
	for _, l := range h.logs {
		if m := l.latest; armed.tree == nil && m.present && m.Kind == b.Kind && m.Tree != nil {
			armed.follow(m.Tree)
		}
	}
	for _, recent := range slices.Backward(h.recentTrees) {
		if armed.tree == nil && recent.kind == b.Kind {
			armed.follow(recent.tree)
		}
	}
	return armed
}

// breakpointAt returns the first breakpoint that waits for an agent's event.
func (h *History) breakpointAt(l *log, e *entry) (Breakpoint, bool) {
	for i := range h.breakpoints {
		b := &h.breakpoints[i]
		appliesToAgent := b.Kind == l.latest.Kind && (!b.Alone || b.Agent == l.id)
		if appliesToAgent && b.waitsFor(l.latest.Tree, e) {
			b.follow(l.latest.Tree)
			return b.Breakpoint, true
		}
	}
	return Breakpoint{}, false
}

func (b *armedBreakpoint) waitsFor(tree *Tree, e *entry) bool {
	aborted := ai.Status(e.a) == ai.Aborted
	switch b.On {
	case OnStart:
		return e.op == opEntered && b.in(tree) == e.node
	case OnEnd:
		return e.op == opEnded && !aborted && b.in(tree) == e.node
	case OnAbort:
		return e.op == opEnded && aborted && b.in(tree) == e.node
	case OnChange:
		return e.op == opWrote && b.in(tree) == e.key
	}
	return false
}
