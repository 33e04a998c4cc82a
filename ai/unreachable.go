package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// endings is a set of the ways in which a node may end. It errs on the side of
// too many, so that no warning is a false alarm.
type endings uint8

const anyEnding endings = 1<<Success | 1<<Failure | 1<<Skipped

func only(s Status) endings { return 1 << s }

func (e endings) has(s Status) bool { return e&only(s) != 0 }

// warnOfUnreachable warns of the branches at and below n that can never run,
// and returns how n may end. A weight or probability of 0 is left alone: that
// is how a designer turns a branch off.
func (c *compiler) warnOfUnreachable(n *node) endings {
	below := make([]endings, len(n.children))
	for i, child := range n.children {
		below[i] = c.warnOfUnreachable(child)
	}
	own := c.endingsOf(n, below)
	isSlot := c.program.outline.Nodes[n.index].Traits.Slot != ""
	if _, hooks := n.behaviour.(*hooked); hooks || isSlot {
		return anyEnding
	}
	return own
}

func (c *compiler) endingsOf(n *node, below []endings) endings {
	switch b := unhooked(n.behaviour).(type) {
	case always:
		return only(Status(b))
	case *task, *condition:
		return only(Success) | only(Failure)
	case *unsetBlackboard:
		return only(Success)
	case *sleep:
		return only(Success) | b.ownEndings()
	case *delay:
		return below[0] | b.ownEndings()
	case *service:
		return below[0]
	case *cooldown, *timeLimit, *timeout, *loopWhile:
		return below[0] | only(Failure)
	case keepRunning:
		return below[0] & only(Failure)
	case *resultChanger:
		return b.endings(below[0])
	case *repeat:
		if limit := b.limit.binding; limit.slot == nil && limit.literal.Float() < 0 {
			return below[0] &^ only(b.again)
		}
	case *when:
		if c.warnIfAlwaysFalse(n, b.test) {
			return only(Failure)
		}
		return below[0] | only(Failure)
	case *precondition:
		c.warnIfAlwaysFalse(n, b.test)
	case *sequence:
		return c.endingsInOrder(n, b.onward, below)
	case *reactive:
		return c.endingsInOrder(n, b.onward, below)
	case *ifThenElse, whileDoElse:
		for i, needed := range []Status{Success, Failure}[:len(below)-1] {
			if !below[0].has(needed) {
				c.warnUnreachable(n.children[i+1], c.neverGives(n.children[0], needed))
			}
		}
	}
	return anyEnding
}

// ownEndings is a failure if the time comes from a key, which may not give one.
func (c *clock) ownEndings() endings {
	if c.length.whole.binding.slot != nil || c.length.deviates && c.length.deviation.binding.slot != nil {
		return only(Failure)
	}
	return 0
}

func (c *resultChanger) endings(child endings) endings {
	e := child & only(Skipped)
	if child.has(Success) {
		e |= only(c.onSuccess)
	}
	if child.has(Failure) {
		e |= only(c.onFailure)
	}
	return e
}

// endingsInOrder is for a node that goes on to its next child while they answer onward.
func (c *compiler) endingsInOrder(n *node, onward Status, below []endings) (e endings) {
	if len(below) == 0 {
		return anyEnding // it has a warning of its own
	}
	for i, child := range below {
		e |= child & only(onward.inverted())
		if child.has(onward) || child.has(Skipped) {
			continue
		}
		if i+1 < len(below) {
			c.warnUnreachable(n.children[i+1], c.neverGives(n.children[i], onward))
		}
		return e
	}
	return e | only(onward) | below[0]&only(Skipped)
}

func (c *compiler) warnIfAlwaysFalse(n *node, test *script.Expr) bool {
	if !test.IsConstant() {
		return false
	}
	truth, _ := test.Test(script.Frame{})
	if !truth {
		c.warnUnreachable(n.children[0], fmt.Sprintf("the test of %s above it is always false", c.labelOf(n)))
	}
	return !truth
}

func (c *compiler) neverGives(n *node, s Status) string {
	if s == Success {
		return c.labelOf(n) + " before it never succeeds"
	}
	return c.labelOf(n) + " before it never fails"
}

func (c *compiler) labelOf(n *node) string { return c.program.outline.Nodes[n.index].Label() }

func (c *compiler) warnUnreachable(n *node, reason string) {
	d := n.diagnostic("it can never run, because " + reason)
	d.Warning = true
	c.report(d)
}
