package trace

import "example.com/thicket/ai"

// A causeKeeper notes in a moment, as events apply, what each start and each abort is put down to.
type causeKeeper struct{ *Moment }

// A cause is what made room for a node to start. Nodes that start together share one. It never changes.
type cause struct {
	kind causeKind
	// branch is the one that ended, or the node that handed over.
	branch int
	// ended is the node after which that branch is called. decisive is the one
	// below it whose end was the branch's too, and may be no node.
	ended, decisive ending
	abort           *abort // for afterAbort
}

type causeKind uint8

const (
	firstToRun  causeKind = iota // nothing ran before it
	afterChange                  // the agent was given another tree
	afterPlug                    // the slot that is its branch was
	afterHalt
	afterEnd
	afterAbort
	handedOver // by its parent, for a reason of the parent's own
)

// An ending is how a node ended.
type ending struct {
	node   int // or none
	result ai.Status
}

// An abort is a guard's firing, with the facts behind it. It never changes.
type abort struct {
	tick  int64
	guard int
	// victim is the branch that it aborted. That is its own, or for a takeover a later one.
	victim int
	// winner is the guard's branch in a takeover, and otherwise none.
	winner int

	// The write that fired it. key is none if there was none.
	key    int
	value  ai.Value
	writer int
	// remark is what the guard said as it fired, or nil.
	remark *remark
}

func (a *abort) isTakeover() bool { return a.winner != none }

// A flow is how the run came to a node, and how it left.
type flow struct {
	start *cause // of its last run; nil if that is not known
	// next is what its next child to start is put down to, if not the decider.
	next *cause
	// stoppedBy is the abort that ended its last run. A victim has it while it winds down, too.
	stoppedBy *abort

	decider   int32 // the child whose end was the last thing to happen in it, or noChild
	culprit   int32 // the node, at or below it, where its failure began
	flippedBy int32 // the key whose change last changed its test's answer, or none

	found       bool // it was running when it was first seen
	worked      bool // its run got as far as a leaf, or lasted
	refused     bool // it ended without entering a child
	nextIsFresh bool // next arose in this run, and is not just handed down from start
}

// maxAbortText is how much an abort keeps of a string, to quote in a sentence.
const maxAbortText = 256

// writeBehind returns the key and the value that made a guard fire. Of several
// keys that have changed, the engine names the first, which may not be the one that mattered.
func (m *Moment) writeBehind(e *entry) (key int, value ai.Value) {
	if flipper := int(m.Nodes[e.node].flippedBy); e.key != none && flipper != none {
		return flipper, m.Keys[flipper].Value
	}
	return e.key, e.value
}

func (k causeKeeper) noteAbort(e *entry) {
	a := &abort{tick: k.Tick, guard: e.node, winner: none, writer: none}
	a.key, a.value = k.writeBehind(e)
	a.value = smallValue(a.value, maxAbortText)
	if r := k.Nodes[e.node].remark; r != nil && r.tick == k.Tick {
		a.remark = r
	}
	if a.key != none && k.Keys[a.key].Written {
		a.writer = k.Keys[a.key].Writer
	}
	// The victim is under the guard, or for a takeover under its composite.
	above := e.node
	for !k.Nodes[above].Running && above > 0 {
		a.winner = above
		above = k.Tree.Nodes[above].Parent
	}
	k.Nodes[e.node].flippedBy = none
	a.victim = k.runningChild(above)
	if a.victim != none {
		k.Nodes[a.victim].stoppedBy = a
	}
	n := &k.Nodes[above]
	n.next = &cause{kind: afterAbort, branch: none, abort: a}
	n.nextIsFresh = true
	n.decider = noChild
}

// notePlug is called when another tree has been put in a slot.
func (k causeKeeper) notePlug(slot int) {
	n := &k.Nodes[slot]
	n.pluggedAt = k.Tick
	n.wasPlugged = true
	if n.Running {
		n.next = &cause{kind: afterPlug, branch: slot}
		n.nextIsFresh = true
		n.decider = noChild
	}
}

// abortOver returns the abort that is under way at a running node or above it, or nil.
func (m *Moment) abortOver(node int) *abort {
	for ; node != none; node = m.Tree.Nodes[node].Parent {
		if a := m.Nodes[node].stoppedBy; a != nil {
			return a
		}
	}
	return nil
}

// noteStart is called as a node is entered, while it still has the state of its last run.
func (k causeKeeper) noteStart(node int) {
	n := &k.Nodes[node]
	start := k.causeOf(node)
	next := start
	if start != nil && start.branch == node && n.decider != noChild {
		// What ended it last time is nearer to the nodes inside it.
		next = k.endOf(int(n.decider))
	}
	n.flow = flow{start: start, next: next, flippedBy: none, worked: len(k.Tree.Nodes[node].Children) == 0}
}

// causeOf returns what makes room for a node that is being entered.
func (k causeKeeper) causeOf(node int) *cause {
	parent := k.Tree.Nodes[node].Parent
	if parent == none {
		return k.nextRun
	}
	traits, p := &k.Tree.Nodes[parent].Traits, &k.Nodes[parent]
	switch {
	case traits.Parallel && k.hasRunInParent(node) && k.Nodes[node].worked:
		return k.endOf(node)
	case traits.Parallel && p.Entered == k.Tick:
		return p.next
	case traits.Parallel, traits.Reactive && k.runningChild(parent) != none:
		return &cause{kind: handedOver, branch: parent}
	case p.next == nil && p.decider != noChild:
		p.next = k.endOf(int(p.decider))
		p.nextIsFresh = true
	case !p.nextIsFresh && (p.Entered < k.Tick || p.worked):
		p.next = &cause{kind: handedOver, branch: parent}
		p.nextIsFresh = true
	}
	return p.next
}

// hasRunInParent reports whether a node has been entered in its parent's latest run.
func (m *Moment) hasRunInParent(node int) bool {
	return m.Nodes[node].parentRun == m.Nodes[m.Tree.Nodes[node].Parent].usage.Runs && m.Nodes[node].parentRun > 0
}

// endOf returns the end of a branch as a cause.
func (k causeKeeper) endOf(branch int) *cause {
	t := k.Tree
	result := k.Nodes[branch].Result
	c := &cause{kind: afterEnd, branch: branch, ended: ending{branch, result}, decisive: ending{node: none}}
	onCard := true
	for node := branch; ; node = int(k.Nodes[node].decider) {
		n := &k.Nodes[node]
		if a := n.stoppedBy; a != nil && a.guard == node {
			return &cause{kind: afterAbort, branch: branch, abort: a}
		}
		onCard = onCard && n.Result == result
		switch {
		case onCard && t.Nodes[c.ended.node].Name == "":
			c.ended.node = node
		case onCard:
		case c.decisive.node == none || t.Nodes[c.decisive.node].Name == "":
			c.decisive = ending{node, n.Result}
		}
		onCard = onCard && t.wraps(node)
		if n.decider == noChild {
			return c
		}
	}
}

// noteEnd is called as a node ends, once it has its result.
func (k causeKeeper) noteEnd(node int) {
	info, n := &k.Tree.Nodes[node], &k.Nodes[node]
	n.refused = k.lastEntered == node && k.lastEnded == none
	n.worked = n.worked || n.Entered < k.Tick
	n.flippedBy = none
	n.culprit = int32(node)
	if child := k.lastEnded; child != none && k.Tree.Nodes[child].Parent == node && k.Nodes[child].Result == ai.Failure {
		n.culprit = k.Nodes[child].culprit
	}
	if n.Result == ai.Aborted || n.decider != noChild && k.Nodes[n.decider].Ended < k.Tick && !info.Traits.Parallel {
		n.decider = noChild
	}
	switch own := n.next; {
	case n.Result == ai.Aborted:
		n.stoppedBy = k.abortOver(node)
	case n.Result == ai.Failure && n.nextIsFresh && own != nil && own.abort != nil && own.abort.guard == node && n.decider == noChild:
		n.stoppedBy = own.abort
	default:
		n.stoppedBy = nil
	}
	if info.Parent == none {
		k.noteEndOfRun()
	} else {
		k.tellParent(node)
	}
}

func (k causeKeeper) noteEndOfRun() {
	switch root := &k.Nodes[0]; {
	case root.Result == ai.Aborted:
		k.nextRun = &cause{kind: afterHalt, branch: none}
	case root.worked:
		k.nextRun = k.endOf(0)
	default:
		k.nextRun = &cause{kind: firstToRun, branch: none}
	}
}

// tellParent makes a child that has ended the cause of what its parent does next.
// A branch that was only refused is not: it leaves that to what came before it.
func (k causeKeeper) tellParent(child int) {
	parent := k.Tree.Nodes[child].Parent
	traits, p, n := &k.Tree.Nodes[parent].Traits, &k.Nodes[parent], &k.Nodes[child]
	p.worked = p.worked || n.worked
	switch {
	case n.Result == ai.Aborted && (n.stoppedBy != nil || traits.Parallel || traits.Reactive):
	case n.Result == ai.Aborted:
		p.decider = noChild
		p.next = nil
		p.nextIsFresh = false
	case traits.Parallel:
		p.decider = int32(child)
		k.noteEndOfMain(child)
	case n.worked || traits.Reactive && k.runningChild(parent) != none:
		p.decider = int32(child)
		p.next = nil
	}
}

// noteEndOfMain notes the abort of a SimpleParallel's background, of which no event tells.
func (k causeKeeper) noteEndOfMain(child int) {
	parent := k.Tree.Nodes[child].Parent
	info := &k.Tree.Nodes[parent]
	if info.Type != "SimpleParallel" || info.Children[0] != child || attrOf(info, "finish") == "delayed" {
		return
	}
	if background := k.runningChild(parent); background != none {
		k.Nodes[background].stoppedBy = &abort{tick: k.Tick, guard: parent, victim: background, winner: none, key: none, writer: none}
	}
}
