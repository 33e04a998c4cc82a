package trace

import (
	"fmt"

	"example.com/thicket/ai"
)

// These are the claims about a node that is running.

// foundRunning: its start was not seen.
type foundRunning struct{ node int }

func (c foundRunning) reason(m *Moment) Reason {
	if at := m.Nodes[c.node].Entered; at > m.opened {
		return because(none, "%s was found running at tick %d, as after a load", m.Tree.title(c.node), at)
	}
	return because(none, "%s was already running when watching began, at tick %d", m.Tree.title(c.node), m.opened)
}

// startedSomehow: it started, for a cause that is not in the tree any more.
type startedSomehow struct{ node int }

func (c startedSomehow) reason(m *Moment) Reason { return because(none, "%s", m.started(c.node)) }

// startedAfresh: it started with the tree, and nothing ended to make room for it.
type startedAfresh struct {
	node int
	kind causeKind
}

func (c startedAfresh) reason(m *Moment) Reason {
	switch c.kind {
	case afterChange:
		return because(none, "%s, after the tree was changed", m.started(c.node))
	case afterHalt:
		return because(none, "%s, after the tree was halted", m.started(c.node))
	default:
		return because(none, "%s, as the first thing that could run", m.started(c.node))
	}
}

// startedAfterEnd: it would not have started then, had the branch gone on.
type startedAfterEnd struct {
	node  int
	cause *cause
}

func (c startedAfterEnd) reason(m *Moment) Reason {
	t, ended, decisive := m.Tree, c.cause.ended, c.cause.decisive
	if c.cause.branch == c.node {
		return because(c.node, "%s, after it %s", m.startedAgain(c.node), verb(ended.result))
	}
	// That the last task of a named branch succeeded goes without saying.
	obvious := decisive.node == none ||
		t.Nodes[ended.node].Name != "" && t.Nodes[decisive.node].Name == "" && decisive.result == ai.Success && ended.result == ai.Success
	if obvious {
		return because(ended.node, "%s, after %s %s", m.started(c.node), t.title(ended.node), verb(ended.result))
	}
	return because(decisive.node, "%s, after %s %s, which ended %s",
		m.started(c.node), t.title(decisive.node), verb(decisive.result), t.title(ended.node))
}

// tookOver: its branch would not have taken over then, but for what fired the guard.
type tookOver struct {
	node  int
	abort *abort
}

func (c tookOver) reason(m *Moment) Reason {
	t, a := m.Tree, c.abort
	text := because(a.guard, "%s took over from %s at tick %d: %s", t.title(c.node), m.victim(a), a.tick, m.trigger(a))
	if at := m.Nodes[c.node].Entered; at > a.tick {
		text.Text += fmt.Sprintf(". It started at tick %d, once that had wound down", at)
	}
	return text
}

// startedAfterAbort: it would not have started then, but for what fired the guard.
type startedAfterAbort struct {
	node  int
	abort *abort
}

func (c startedAfterAbort) reason(m *Moment) Reason {
	t, a := m.Tree, c.abort
	if a.victim != none && t.core(a.victim) == t.core(c.node) {
		return because(a.guard, "%s: %s", m.startedAgain(c.node), m.trigger(a))
	}
	if t.Nodes[a.guard].Traits.Scores && t.Within(c.node, a.guard) && m.Nodes[c.node].Entered == a.tick {
		return because(a.guard, "%s took over from %s at tick %d: %s", t.title(c.node), m.victim(a), a.tick, m.trigger(a))
	}
	return because(a.guard, "%s, after %s aborted %s: %s", m.started(c.node), t.title(a.guard), m.victim(a), m.trigger(a))
}

// startedAfterPlug: it started because the slot above it, which was running, was given a tree.
type startedAfterPlug struct{ node, slot int }

func (c startedAfterPlug) reason(m *Moment) Reason {
	info := &m.Tree.Nodes[c.slot]
	return because(c.slot, "%s, after the game plugged in %s", m.started(c.node), info.Plugged)
}

// startedByParent: a node above it, which was already running, chose that moment.
type startedByParent struct{ node, parent int }

func (c startedByParent) reason(m *Moment) Reason {
	return because(c.parent, "%s, when %s handed over to it", m.started(c.node), m.Tree.title(c.parent))
}

// windsDown: it has been aborted, and ends as soon as its tasks are ready.
type windsDown struct {
	node  int
	abort *abort
}

func (c windsDown) reason(m *Moment) Reason {
	return because(c.abort.guard, "%s aborted it at tick %d, and waits for it to wind down", m.Tree.title(c.abort.guard), c.abort.tick)
}

// wasDrawn: the child had that share of the weights in the draw that it won.
type wasDrawn struct{ child int }

func (c wasDrawn) reason(m *Moment) Reason {
	t, n := m.Tree, &m.Nodes[c.child]
	parent := t.Nodes[c.child].Parent
	return because(parent, "%s drew %s at tick %d, with a chance of %s",
		t.title(parent), t.branchTitle(c.child), n.Entered, m.chance(parent, n.draw.odds))
}

// testHolds: its test is true of these values.
type testHolds struct{ gate int }

func (c testHolds) reason(m *Moment) Reason {
	return because(c.gate, "%s holds: %s", m.Tree.title(c.gate), m.values(c.gate))
}

// falseButStays: its test is false, and it will not abort its branch for that.
type falseButStays struct{ gate int }

func (c falseButStays) reason(m *Moment) Reason {
	return because(c.gate, "%s is now false, but does not abort its own branch: %s", m.Tree.title(c.gate), m.values(c.gate))
}

// abortsNext: its test is false, and it aborts its branch in the next pass.
type abortsNext struct{ gate int }

func (c abortsNext) reason(m *Moment) Reason {
	return because(c.gate, "%s is now false, and aborts its branch %s: %s", m.Tree.title(c.gate), m.nextPass(), m.values(c.gate))
}

// rivalKeptOut: the refusal is of a branch that would otherwise come first.
type rivalKeptOut struct{ refusal claim }

func (c rivalKeptOut) reason(m *Moment) Reason {
	refusal := c.refusal.reason(m)
	return because(refusal.Node, "An earlier branch is kept out, as %s", refusal.Text)
}

// hadProblem: it complained.
type hadProblem struct{ node int }

func (c hadProblem) reason(m *Moment) Reason {
	return because(c.node, "%s had a problem: %s", m.Tree.title(c.node), m.Nodes[c.node].Problem)
}
