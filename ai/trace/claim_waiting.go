package trace

import (
	"fmt"

	"example.com/thicket/ai"
)

// These are the claims about what a branch waits for. Those about the future
// hold if the keys stay as they are, and nothing of a higher priority comes between.

// treeRests: the next pass enters the root.
type treeRests struct{}

func (treeRests) reason(x explainer) Reason {
	return because(none, "The tree is not running, and starts from its root %s", x.nextPass())
}

// notReached: in the last run of their parent the other ended as said, and the branch was not entered.
type notReached rivalry

func (c notReached) reason(x explainer) Reason {
	t, other := x.Tree, &x.Nodes[c.other]
	ended := "failed"
	if other.Result == ai.Success {
		ended = "succeeded"
	}
	return because(t.namesake(c.other), "It was not reached: %s %s at tick %d, and %s stops at the first that does",
		t.branchTitle(c.other), ended, other.Ended, x.parentTitle(c.other))
}

// notHandedOver: its parent is running, with no child.
type notHandedOver struct{ branch int }

func (c notHandedOver) reason(x explainer) Reason {
	parent := x.Tree.Nodes[c.branch].Parent
	if x.hasRunInParent(c.branch) {
		return because(parent, "It has had its turn in %s, which has yet to go on", x.Tree.title(parent))
	}
	return because(parent, "%s has not handed over to it yet", x.Tree.title(parent))
}

// underAbort: its parent ends without entering it.
type underAbort struct {
	branch int
	abort  *abort
}

func (c underAbort) reason(x explainer) Reason {
	a := c.abort
	return because(a.guard, "Nothing starts in %s, which is winding down: %s aborted it at tick %d", x.victim(a), x.Tree.title(a.guard), a.tick)
}

// awaitsWindDown: the guard's branch is entered as soon as the victim has ended.
type awaitsWindDown struct{ abort *abort }

func (c awaitsWindDown) reason(x explainer) Reason {
	a := c.abort
	return because(a.guard, "%s took over at tick %d, and waits for %s to wind down", x.Tree.title(a.guard), a.tick, x.victim(a))
}

// windsDownFirst: their parent starts no other child until the victim has ended.
type windsDownFirst struct{ abort *abort }

func (c windsDownFirst) reason(x explainer) Reason {
	a := c.abort
	return because(a.guard, "%s aborted %s at tick %d, and waits for it to wind down", x.Tree.title(a.guard), x.victim(a), a.tick)
}

// outranked: the branch is not tried unless the other fails, and those between.
type outranked rivalry

func (c outranked) reason(x explainer) Reason {
	t := x.Tree
	return because(t.namesake(c.other), "%s outranks it: its branch comes earlier under %s", t.branchTitle(c.other), x.parentTitle(c.other))
}

// waitsItsTurn: the branch is tried once the other has succeeded, and those between.
type waitsItsTurn rivalry

func (c waitsItsTurn) reason(x explainer) Reason {
	t := x.Tree
	return because(t.namesake(c.other), "It waits its turn in %s, behind %s", x.parentTitle(c.other), t.branchTitle(c.other))
}

// hadItsTurn: the branch has ended in this run of its parent.
type hadItsTurn rivalry

func (c hadItsTurn) reason(x explainer) Reason {
	t := x.Tree
	goes := "has gone on to"
	if t.Nodes[t.Nodes[c.other].Parent].Traits.Parallel {
		goes = "goes on with"
	}
	return because(t.namesake(c.other), "It has had its turn in %s, which %s %s", x.parentTitle(c.other), goes, t.branchTitle(c.other))
}

// runsInstead: the other is running, for the parent's own reasons.
type runsInstead rivalry

func (c runsInstead) reason(x explainer) Reason {
	t := x.Tree
	return because(t.Nodes[c.other].Parent, "%s is running %s instead", x.parentTitle(c.other), t.branchTitle(c.other))
}

// triedEveryPass: the branch is entered again in the next pass.
type triedEveryPass rivalry

func (c triedEveryPass) reason(x explainer) Reason {
	return because(x.Tree.Nodes[c.other].Parent, "%s tries it again %s", x.parentTitle(c.other), x.nextPass())
}

// takesOverOnceOpen: the gate fires when it opens. With alone, no other is shut,
// and with sure nothing else on the branch can stop it.
type takesOverOnceOpen struct {
	rivalry
	gate        int
	alone, sure bool
}

func (c takesOverOnceOpen) reason(x explainer) Reason {
	when := x.Tree.title(c.gate) + " lets it in"
	if !c.alone {
		when = "all of these let it in"
	}
	return because(c.gate, "Its branch %s over from %s as soon as %s", takes(c.sure), x.Tree.branchTitle(c.other), when)
}

// takesOverNext: the gate fires in the next pass, for certain if sure is set.
type takesOverNext struct {
	rivalry
	gate int
	sure bool
}

func (c takesOverNext) reason(x explainer) Reason {
	t := x.Tree
	return because(c.gate, "%s would let it in now, and %s over from %s %s", t.title(c.gate), takes(c.sure), t.branchTitle(c.other), x.nextPass())
}

func takes(sure bool) string {
	if sure {
		return "takes"
	}
	return "may take"
}

// wouldStillWait: the gate's opening does not bring the branch back before its parent starts again.
type wouldStillWait struct {
	rivalry
	gate  int
	alone bool
}

func (c wouldStillWait) reason(x explainer) Reason {
	then := "it then waits"
	if !c.alone {
		then = "if it is the last to let it in, it then waits"
	}
	if x.Tree.takesEvents(c.gate) {
		then = "an event must come, or be kept, at the right time: it waits"
	}
	return because(c.gate, "%s %s, so %s %s", x.Tree.title(c.gate), x.cannotTakeOver(c.gate), then, x.forRestart(c.rivalry))
}

// cannotTakeOver says what a gate aborts, where that is not the branch in question.
func (x explainer) cannotTakeOver(gate int) string {
	if lower := x.Tree.Guards[gate].Lower; len(lower) > 0 {
		return "takes over only inside " + x.parentTitle(lower[0])
	}
	return "does not abort lower priority"
}

// awaitsRestart: the branch is not tried until the other has ended and their
// parent has started again. Then the gate, if there is one, lets it in.
type awaitsRestart struct {
	rivalry
	gate int // or none
}

func (c awaitsRestart) reason(x explainer) Reason {
	t, wait := x.Tree, x.forRestart(c.rivalry)
	if c.gate == none {
		return because(t.namesake(c.other), "It waits %s", wait)
	}
	var but string
	switch lower := t.Guards[c.gate].Lower; {
	case len(lower) == 0 || t.Nodes[lower[0]].Parent != t.Nodes[c.other].Parent:
		but = x.cannotTakeOver(c.gate)
	case !t.tellsNews:
		return because(c.gate, "%s would let it in now, but has not taken over from %s", t.title(c.gate), t.branchTitle(c.other))
	default:
		but = "takes over only at the moment when it opens, and could not then"
	}
	return because(c.gate, "%s would let it in now, but %s, so it waits %s", t.title(c.gate), but, wait)
}

func (x explainer) forRestart(r rivalry) string {
	return fmt.Sprintf("for %s to end and %s to start again", x.Tree.branchTitle(r.other), x.parentTitle(r.other))
}

// triedAfter: when the parent starts again, the other is let in before the branch is tried.
type triedAfter rivalry

func (c triedAfter) reason(x explainer) Reason {
	return because(x.Tree.namesake(c.other), "Even then %s is tried before it", x.Tree.branchTitle(c.other))
}
