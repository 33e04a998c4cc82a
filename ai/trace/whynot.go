package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// whyNot walks down from the last running node above one that is not running.
// What refuses the branch comes first, then what runs in its place, then how it
// last ended.
func (m *Moment) whyNot(node int) []Reason {
	t := m.Tree
	var path []int
	for at := node; at >= 0 && !m.Nodes[at].Running; at = t.Nodes[at].Parent {
		path = append(path, at)
	}
	slices.Reverse(path)
	for at := node; t.wraps(at); {
		at = t.Nodes[at].Children[0]
		path = append(path, at)
	}
	var reasons []Reason
	for _, at := range path {
		reasons = m.appendRefusal(reasons, at)
	}
	reasons = m.appendOccupant(reasons, path, len(reasons) > 0)
	for _, at := range path[1:] {
		if parent := t.Nodes[at].Parent; t.draws(parent) {
			reasons = m.appendDraw(reasons, parent, at)
		}
	}
	if last := m.lastRun(node); !slices.Contains(reasons, last) {
		reasons = append(reasons, last)
	}
	return reasons
}

// appendRefusal adds what would turn a try at a node away now, or did last time.
func (m *Moment) appendRefusal(reasons []Reason, node int) []Reason {
	t := m.Tree
	n := &m.Nodes[node]
	info := &t.Nodes[node]
	left, counting := m.Waiting(node)
	switch {
	case n.Truth == False && !info.Traits.Loops:
		reasons = append(reasons, because(node, "%s is false: %s", t.title(node), m.values(node)))
	case counting:
		reasons = append(reasons, because(node, "%s has %s left, of %s", t.title(node), ticks(left), number(n.Length)))
	case !n.refused || n.Result != ai.Failure: // it let the last try in
	case info.Traits.Chance:
		reasons = append(reasons, because(node, "%s lost its roll of %s at tick %s", t.title(node), m.Describe(node), number(n.Ended)))
	case t.wraps(node) && n.Truth == Untested && !m.isCooldown(node):
		reasons = append(reasons, because(node, "%s refused it at tick %s", t.title(node), number(n.Ended)))
	}
	if m.isWeightless(node) {
		reasons = append(reasons, because(info.Parent, "Its weight in %s is 0, so it is never drawn", t.title(info.Parent)))
	}
	return reasons
}

// appendDraw adds how a child lost its parent's last draw, if it did.
func (m *Moment) appendDraw(reasons []Reason, parent, child int) []Reason {
	t := m.Tree
	draw := m.Nodes[parent].draw
	winner := int(draw.picked)
	if winner == noChild || winner == child || m.isWeightless(child) {
		return reasons
	}
	at := number(m.Nodes[winner].Entered)
	outcome := t.title(parent) + " drew " + t.title(t.core(winner)) + " (" + m.chance(parent, m.Nodes[winner].draw.odds) + ")"
	own := percent(m.shareWithout(child, draw.leftOut))
	switch {
	case int(draw.leftOut) == child:
		return append(reasons, because(parent, "It was left out of the draw at tick %s, having won the one before: %s", at, outcome))
	case draw.leftOut == unknownChild:
		return append(reasons, because(parent, "It lost the draw at tick %s, or was left out of it: %s", at, outcome))
	case draw.leftOut != noChild:
		return append(reasons, because(parent, "It lost the draw at tick %s: %s, and its own chance was %s", at, outcome, own))
	}
	return append(reasons, because(parent, "It lost the draw at tick %s: %s, and its own chance is %s", at, outcome, own))
}

// appendOccupant adds why the composite at the top of the path runs another child.
func (m *Moment) appendOccupant(reasons []Reason, path []int, refused bool) []Reason {
	t := m.Tree
	branch := path[0]
	parent := t.Nodes[branch].Parent
	if parent < 0 {
		return append(reasons, because(none, "The tree is not running, and starts from its root on the next tick"))
	}
	other := m.runningChild(parent)
	if other < 0 {
		return append(reasons, because(parent, "%s has not handed over to it yet", t.title(parent)))
	}
	task := m.endOfBranch(other)
	switch info := &t.Nodes[parent]; {
	case t.draws(parent):
		return m.appendDraw(reasons, parent, branch)
	case info.Traits.UntilSuccess && other < branch:
		return append(reasons, because(task, "%s outranks it: its branch comes earlier under %s", t.title(task), t.title(parent)))
	case info.Traits.UntilSuccess && refused:
		return reasons
	case info.Traits.UntilSuccess:
		return append(reasons, m.passedOver(path, task))
	case info.Traits.UntilFailure && other < branch:
		return append(reasons, because(task, "It waits its turn in %s, behind %s", t.title(parent), t.title(task)))
	case info.Traits.UntilFailure:
		return append(reasons, because(task, "It has had its turn in %s, which has gone on to %s", t.title(parent), t.title(task)))
	}
	return append(reasons, because(parent, "%s is running %s instead", t.title(parent), t.title(task)))
}

// passedOver says why a branch that nothing refuses is behind a later one.
func (m *Moment) passedOver(path []int, task int) Reason {
	t := m.Tree
	branch := path[0]
	n := &m.Nodes[branch]
	culprit := int(n.culprit)
	if n.Result != ai.Failure {
		return because(task, "It had been passed over before watching began, and %s runs", t.title(task))
	}
	if c := &m.Nodes[culprit]; c.Truth == True || c.refused && m.isCooldown(culprit) {
		if len(t.Guards[culprit].Lower) == 0 {
			return because(culprit, "%s would let it in now, but does not abort lower priority, so it waits for %s to end",
				t.title(culprit), t.title(task))
		}
		return because(culprit, "%s would let it in now, but has not taken over from %s", t.title(culprit), t.title(task))
	}
	if a := m.Nodes[culprit].stoppedBy; a != nil {
		return because(culprit, "%s aborted its branch at tick %s: %s", t.title(culprit), number(a.tick), m.cause(a))
	}
	return because(culprit, "Its branch was tried and failed at tick %s, at %s", number(n.Ended), t.title(culprit))
}

func (m *Moment) lastRun(node int) Reason {
	t := m.Tree
	n := &m.Nodes[node]
	switch a := n.stoppedBy; {
	case n.Result == 0:
		return because(none, "It has not run since watching began, at tick %s", number(m.opened))
	case a != nil && a.takeover:
		return because(a.guard, "%s took over from it at tick %s: %s", t.title(t.core(a.guard)), number(a.tick), m.cause(a))
	case a != nil:
		return because(a.guard, "%s aborted it at tick %s: %s", t.title(a.guard), number(a.tick), m.cause(a))
	}
	return because(none, "It last %s at tick %s", lastVerb(n.Result), number(n.Ended))
}

func lastVerb(result ai.Status) string {
	if result == ai.Success || result == ai.Failure {
		return verb(result)
	}
	return "ended, " + result.String() + ","
}
