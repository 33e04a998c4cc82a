package trace

import (
	"fmt"

	"example.com/thicket/ai"
)

// These are the claims about what turns a branch away, and about how it last ended.

// testFails: its test is false of these values, and it lets nothing in until that changes.
type testFails struct{ gate int }

func (c testFails) reason(x explainer) Reason {
	return because(c.gate, "%s is false: %s", x.Tree.title(c.gate), x.values(c.gate))
}

// coolsDown: it lets nothing in for that many of the world's ticks, and no longer.
type coolsDown struct{ gate int }

func (c coolsDown) reason(x explainer) Reason {
	title, n := x.Tree.title(c.gate), &x.Nodes[c.gate]
	left, _ := x.Waiting(c.gate)
	own := x.ownTicksLeft(c.gate)
	switch rest := x.Tick - x.clock.lastPass; {
	case !x.clock.uneven || x.clock.jumps() && x.clock.pace() == 1 || x.keepsStep() && left == own:
		return because(c.gate, "%s has %s left, of %d", title, ticks(left), n.Length)
	case !x.clock.jumps() && float64(rest) > 2*x.clock.pace():
		return because(c.gate, "%s has %s left by the agent's clock, which has stood still since tick %d", title, ticks(own), x.clock.lastPass)
	}
	return because(c.gate, "%s has about %s left, of %d: %d by the agent's own clock, which does not keep step", title, ticks(left), n.Length, own)
}

// lostRoll: it turned the last try away, at random.
type lostRoll struct{ gate int }

func (c lostRoll) reason(x explainer) Reason {
	return because(c.gate, "%s lost its roll of %s at tick %d", x.Tree.title(c.gate), x.Describe(c.gate), x.Nodes[c.gate].Ended)
}

// refusedLastTime: it turned the last try away.
type refusedLastTime struct{ gate int }

func (c refusedLastTime) reason(x explainer) Reason {
	r := because(c.gate, "%s refused it at tick %d", x.Tree.title(c.gate), x.Nodes[c.gate].Ended)
	switch remark := x.Nodes[c.gate].remark; {
	case remark == nil || remark.tick < x.Nodes[c.gate].Entered:
	case remark.tick == x.Nodes[c.gate].Ended:
		r.Text += ": " + remark.text
	default:
		r.Text += fmt.Sprintf(", and said at tick %d: %s", remark.tick, remark.text)
	}
	return r
}

// weightless: it is not drawn while its weight stays 0.
type weightless struct{ child int }

func (c weightless) reason(x explainer) Reason {
	parent := x.Tree.Nodes[c.child].Parent
	return because(parent, "Its weight in %s is 0, so it is never drawn", x.Tree.title(parent))
}

// lostDraw: the winner was drawn in its parent's last run, and it was not.
type lostDraw struct{ child, winner int }

func (c lostDraw) reason(x explainer) Reason {
	t := x.Tree
	parent := t.Nodes[c.child].Parent
	leftOut := x.Nodes[parent].draw.leftOut
	at := x.Nodes[c.winner].Entered
	outcome := fmt.Sprintf("%s drew %s (%s)", t.title(parent), t.branchTitle(c.winner), x.chance(parent, x.Nodes[c.winner].draw.odds))
	own := percent(x.shareWithout(c.child, leftOut))
	switch {
	case int(leftOut) == c.child:
		return because(parent, "It was left out of the draw at tick %d, having won the one before: %s", at, outcome)
	case leftOut == unknownChild:
		return because(parent, "It lost the draw at tick %d, or was left out of it: %s", at, outcome)
	case leftOut != noChild:
		return because(parent, "It lost the draw at tick %d: %s, and its own chance was %s", at, outcome, own)
	}
	return because(parent, "It lost the draw at tick %d: %s, and its own chance is %s", at, outcome, own)
}

// drawnInVain: it was drawn in its parent's last run, and the winner after it.
type drawnInVain struct{ child, winner int }

func (c drawnInVain) reason(x explainer) Reason {
	t, n := x.Tree, &x.Nodes[c.child]
	parent := t.Nodes[c.child].Parent
	return because(parent, "It was drawn, but %s at tick %d, and %s then drew %s", verb(n.Result), n.Ended, t.title(parent), t.branchTitle(c.winner))
}

// passedUnseen: no try at the branch was seen in this run of its parent.
type passedUnseen rivalry

func (c passedUnseen) reason(x explainer) Reason {
	t := x.Tree
	if parent := t.Nodes[c.branch].Parent; !x.Nodes[parent].found {
		return because(parent, "%s passed over it, and %s runs", t.title(parent), t.branchTitle(c.other))
	}
	return because(t.namesake(c.other), "It had been passed over before watching began, and %s runs", t.branchTitle(c.other))
}

// triedInVain: the branch ended so in this run of its parent, and a failure began at the culprit.
type triedInVain struct{ branch int }

func (c triedInVain) reason(x explainer) Reason {
	n := &x.Nodes[c.branch]
	if n.Result == ai.Skipped {
		return because(c.branch, "Its branch was skipped at tick %d", n.Ended)
	}
	return because(int(n.culprit), "Its branch was tried and failed at tick %d, at %s", n.Ended, x.Tree.title(int(n.culprit)))
}

// abortedItsBranch: the branch failed because this guard in it fired.
type abortedItsBranch struct{ abort *abort }

func (c abortedItsBranch) reason(x explainer) Reason {
	a := c.abort
	return because(a.guard, "%s aborted its branch at tick %d: %s", x.Tree.title(a.guard), a.tick, x.trigger(a))
}

// wasAborted: its last run ended because this guard fired.
type wasAborted struct {
	node  int
	abort *abort
}

func (c wasAborted) reason(x explainer) Reason {
	t, a := x.Tree, c.abort
	if a.isTakeover() {
		return because(a.guard, "%s took over from it at tick %d: %s", t.branchTitle(a.winner), a.tick, x.trigger(a))
	}
	return because(a.guard, "%s aborted it at tick %d: %s", t.title(a.guard), a.tick, x.trigger(a))
}

// lastEnded: its last run ended so.
type lastEnded struct{ node int }

func (c lastEnded) reason(x explainer) Reason {
	n := &x.Nodes[c.node]
	if n.Result == ai.Success || n.Result == ai.Failure {
		return because(none, "It last %s at tick %d", verb(n.Result), n.Ended)
	}
	return because(none, "It last ended, %s, at tick %d", n.Result, n.Ended)
}

// neverRan: it has not been entered since that tick.
type neverRan struct{ node int }

func (c neverRan) reason(x explainer) Reason {
	if x.Nodes[c.node].isNew {
		return because(none, "It has not run since the tree was changed, at tick %d", x.changed)
	}
	return because(none, "It has not run since watching began, at tick %d", x.opened)
}

// lostSightOf: it was running, and then it was not, with no end in between.
type lostSightOf struct{ node int }

func (c lostSightOf) reason(x explainer) Reason {
	return because(none, "It was running until tick %d, when the agent was found elsewhere, as after a load", x.Nodes[c.node].Ended)
}
