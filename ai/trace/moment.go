package trace

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// A Moment is one agent as it was at one point of a [History]. Its ticks are
// the world's, not the instance's own. It must not be changed.
type Moment struct {
	Tick     int64
	Kind     string
	Position ai.Vector
	// Tree is nil for an agent with no mind. The lists follow its outline's.
	Tree     *Tree
	Nodes    []NodeState
	Keys     []KeyState
	Tunables []float64

	present   bool  // the agent is alive and watched
	opened    int64 // the tick on which watching began, or the tree was swapped
	swapped   bool  // it was a swap
	textBytes int   // of its keys, descriptions and problems

	// These are what the next node to start or end will be put down to.
	abort         *abort // the latest, until the tick after it is answered
	abortAnswered bool   // a leaf has started since the abort
	lastEntered   int
	lastEnded     int // since lastEntered was entered, or none
	lastLeaf      int // the leaf that ended last, or none
}

// Truth is the answer of a node's test.
type Truth uint8

// The answers. Untested is also that of a node with no test.
const (
	Untested Truth = iota
	False
	True
)

// Usage is how much a node has run.
type Usage struct {
	// Ticks counts the time spent in it and below it, and Runs its entries.
	Ticks, Runs int64
}

func (u *Usage) add(more Usage) {
	u.Ticks += more.Ticks
	u.Runs += more.Runs
}

// NodeState is one node of a [Moment].
type NodeState struct {
	Running bool
	// Result is how it last ended, or 0.
	Result ai.Status
	Truth  Truth
	// Entered and Ended are the ticks on which it last did so.
	Entered, Ended int64
	// Due and Length are as [ai.View.Timer] gives them. Length is 0 with no timer.
	Due, Length int64
	// Problem is what has gone wrong with it at run time, if anything.
	Problem string

	description string
	usage       Usage // up to its last end
	draw        drawState

	// How it last started.
	found          bool   // it was running when watching began
	startedBy      *abort // the abort that made room for it, or nil
	previousLeaf   int32  // the leaf that had ended last, or none
	previousResult ai.Status

	// How it last ended.
	refused   bool   // without entering a child
	stoppedBy *abort // or nil
	culprit   int32  // the node, at or below it, where its failure began
}

// KeyState is one key of a [Moment].
type KeyState struct {
	Value ai.Value
	// Writer is the node that changed it last, or is negative if no node did:
	// [Moment.Writer] names it. At is when. They mean nothing unless Written is set.
	Writer  int
	At      int64
	Written bool
	Pinned  bool
}

// An abort is a guard's firing, with the facts behind it.
type abort struct {
	tick     int64
	guard    int
	takeover bool // it aborted a later branch, and not its own
	victim   int  // the task that was running

	// The write that fired it. key is none if time did.
	key    int
	value  ai.Value
	writer int
}

// momentSize is roughly the bytes that a moment on a tree takes, apart from its
// text. The tree is nil for an agent with no mind.
func momentSize(tree *ai.Outline) int {
	const fixed, perNode, perKey, perTunable = 200, 160, 72, 8
	if tree == nil {
		return fixed
	}
	return fixed + perNode*len(tree.Nodes) + perKey*len(tree.Keys) + perTunable*len(tree.Tunables)
}

func (m *Moment) clone() *Moment {
	c := *m
	c.Nodes = slices.Clone(m.Nodes)
	c.Keys = slices.Clone(m.Keys)
	c.Tunables = slices.Clone(m.Tunables)
	return &c
}

func (m *Moment) hasNode(node int) bool { return node >= 0 && node < len(m.Nodes) }

// Current returns the end of the running branch, or -1, as [ai.View.Current] does.
func (m *Moment) Current() int {
	if len(m.Nodes) == 0 || !m.Nodes[0].Running {
		return none
	}
	return m.endOfBranch(0)
}

func (m *Moment) endOfBranch(node int) int {
	for child := m.runningChild(node); child != none; child = m.runningChild(node) {
		node = child
	}
	return node
}

func (m *Moment) runningChild(node int) int {
	for _, child := range m.Tree.Nodes[node].Children {
		if m.Nodes[child].Running {
			return child
		}
	}
	return none
}

// Usage returns how much a node has run since watching began on this tree.
func (m *Moment) Usage(node int) Usage {
	if !m.hasNode(node) {
		return Usage{}
	}
	return m.usageAt(node, m.Tick)
}

func (m *Moment) usageAt(node int, tick int64) Usage {
	n := &m.Nodes[node]
	u := n.usage
	if n.Running {
		u.Ticks += tick - n.Entered + 1
	}
	return u
}

// Waiting returns how many ticks are left on a node's timer, if it is counting.
func (m *Moment) Waiting(node int) (left int64, counting bool) {
	if !m.hasNode(node) {
		return 0, false
	}
	n := &m.Nodes[node]
	timerApplies := n.Running || m.isCooldown(node)
	if !timerApplies || n.Length == 0 || n.Due <= m.Tick {
		return 0, false
	}
	return n.Due - m.Tick, true
}

func (m *Moment) isCooldown(node int) bool { return m.Tree.Nodes[node].Traits.Cooldown }

// Describe returns a node's line, as [ai.View.Describe] gave it when its
// numbers last changed.
func (m *Moment) Describe(node int) string {
	if !m.hasNode(node) {
		return ""
	}
	if !m.isCooldown(node) || m.Nodes[node].Length == 0 {
		return m.Nodes[node].description
	}
	if left, counting := m.Waiting(node); counting {
		return "ready in " + ticks(left)
	}
	return ticks(m.Nodes[node].Length) + ", ready"
}

func ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}
