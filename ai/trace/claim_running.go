package trace

import (
	"fmt"

	"example.com/thicket/ai"
)

// These are the claims about a node that is running.

// foundRunning: its start was not seen.
type foundRunning struct{ node int }

func (c foundRunning) reason(x explainer) Reason {
	if at := x.Nodes[c.node].Entered; at > x.opened {
		return because(none, "%s was found running at tick %d, as after a load", x.Tree.title(c.node), at)
	}
	return because(none, "%s was already running when watching began, at tick %d", x.Tree.title(c.node), x.opened)
}

// startedSomehow: it started, for a cause that is not in the tree any more.
type startedSomehow struct{ node int }

func (c startedSomehow) reason(x explainer) Reason { return because(none, "%s", x.started(c.node)) }

// startedAfresh: it started with the tree, and nothing ended to make room for it.
type startedAfresh struct {
	node int
	kind causeKind
}

func (c startedAfresh) reason(x explainer) Reason {
	switch c.kind {
	case afterChange:
		return because(none, "%s, after the tree was changed", x.started(c.node))
	case afterHalt:
		return because(none, "%s, after the tree was halted", x.started(c.node))
	default:
		return because(none, "%s, as the first thing that could run", x.started(c.node))
	}
}

// startedAfterEnd: it would not have started then, had the branch gone on.
type startedAfterEnd struct {
	node  int
	cause *cause
}

func (c startedAfterEnd) reason(x explainer) Reason {
	t, ended, decisive := x.Tree, c.cause.ended, c.cause.decisive
	if c.cause.branch == c.node {
		return because(c.node, "%s, after it %s", x.startedAgain(c.node), verb(ended.result))
	}
	// That the last task of a named branch succeeded goes without saying.
	obvious := decisive.node == none ||
		t.Nodes[ended.node].Name != "" && t.Nodes[decisive.node].Name == "" && decisive.result == ai.Success && ended.result == ai.Success
	if obvious {
		return because(ended.node, "%s, after %s %s", x.started(c.node), t.title(ended.node), verb(ended.result))
	}
	return because(decisive.node, "%s, after %s %s, which ended %s",
		x.started(c.node), t.title(decisive.node), verb(decisive.result), t.title(ended.node))
}

// tookOver: its branch would not have taken over then, but for what fired the guard.
type tookOver struct {
	node  int
	abort *abort
}

func (c tookOver) reason(x explainer) Reason {
	t, a := x.Tree, c.abort
	text := because(a.guard, "%s took over from %s at tick %d: %s", t.title(c.node), x.victim(a), a.tick, x.trigger(a))
	if at := x.Nodes[c.node].Entered; at > a.tick {
		text.Text += fmt.Sprintf(". It started at tick %d, once that had wound down", at)
	}
	return text
}

// startedAfterAbort: it would not have started then, but for what fired the guard.
type startedAfterAbort struct {
	node  int
	abort *abort
}

func (c startedAfterAbort) reason(x explainer) Reason {
	t, a := x.Tree, c.abort
	if a.victim != none && t.core(a.victim) == t.core(c.node) {
		return because(a.guard, "%s: %s", x.startedAgain(c.node), x.trigger(a))
	}
	if t.Nodes[a.guard].Traits.Scores && t.Within(c.node, a.guard) && x.Nodes[c.node].Entered == a.tick {
		return because(a.guard, "%s took over from %s at tick %d: %s", t.title(c.node), x.victim(a), a.tick, x.trigger(a))
	}
	return because(a.guard, "%s, after %s aborted %s: %s", x.started(c.node), t.title(a.guard), x.victim(a), x.trigger(a))
}

// startedAfterPlug: it started because the slot above it, which was running, was given a tree.
type startedAfterPlug struct{ node, slot int }

func (c startedAfterPlug) reason(x explainer) Reason {
	info := &x.Tree.Nodes[c.slot]
	return because(c.slot, "%s, after the game plugged in %s", x.started(c.node), info.Plugged)
}

// startedByParent: a node above it, which was already running, chose that moment.
type startedByParent struct{ node, parent int }

func (c startedByParent) reason(x explainer) Reason {
	return because(c.parent, "%s, when %s handed over to it", x.started(c.node), x.Tree.title(c.parent))
}

// windsDown: it has been aborted, and ends as soon as its tasks are ready.
type windsDown struct {
	node  int
	abort *abort
}

func (c windsDown) reason(x explainer) Reason {
	return because(c.abort.guard, "%s aborted it at tick %d, and waits for it to wind down", x.Tree.title(c.abort.guard), c.abort.tick)
}

// wasDrawn: the child had that share of the weights in the draw that it won.
type wasDrawn struct{ child int }

func (c wasDrawn) reason(x explainer) Reason {
	t, n := x.Tree, &x.Nodes[c.child]
	parent := t.Nodes[c.child].Parent
	return because(parent, "%s drew %s at tick %d, with a chance of %s",
		t.title(parent), t.branchTitle(c.child), n.Entered, x.chance(parent, n.draw.odds))
}

// testHolds: its test is true of these values.
type testHolds struct{ gate int }

func (c testHolds) reason(x explainer) Reason {
	return because(c.gate, "%s holds: %s", x.Tree.title(c.gate), x.values(c.gate))
}

// falseButStays: its test is false, and it will not abort its branch for that.
type falseButStays struct{ gate int }

func (c falseButStays) reason(x explainer) Reason {
	return because(c.gate, "%s is now false, but does not abort its own branch: %s", x.Tree.title(c.gate), x.values(c.gate))
}

// abortsNext: its test is false, and it aborts its branch in the next pass.
type abortsNext struct{ gate int }

func (c abortsNext) reason(x explainer) Reason {
	return because(c.gate, "%s is now false, and aborts its branch %s: %s", x.Tree.title(c.gate), x.nextPass(), x.values(c.gate))
}

// rivalKeptOut: the refusal is of a branch that would otherwise come first.
type rivalKeptOut struct{ refusal claim }

func (c rivalKeptOut) reason(x explainer) Reason {
	refusal := c.refusal.reason(x)
	return because(refusal.Node, "An earlier branch is kept out, as %s", refusal.Text)
}

// hadProblem: it complained.
type hadProblem struct{ node int }

func (c hadProblem) reason(x explainer) Reason {
	return because(c.node, "%s had a problem: %s", x.Tree.title(c.node), x.Nodes[c.node].Problem)
}
