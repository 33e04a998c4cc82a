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

	present bool
	opened  int64 // when watching began, or the tree was swapped
	swapped bool

	// What the next node to start or end will be put down to.
	abort                  *abort
	answered               bool // a task has started since the abort
	lastEntered, lastEnded int
	lastLeaf               int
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
	found       bool  // it was running when watching began
	refused     bool  // it last ended without entering its child
	began       *abort
	stopped     *abort
	after       int32 // the leaf that ended last before it began, or -1
	afterResult ai.Status
	culprit     int32   // where its last failure began
	drew        int32   // the child that it entered last, or 0
	drawnIn     int64   // the run of its parent in which it was last entered
	odds        float64 // with which it was last drawn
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
	tick               int64
	takeover           bool
	guard, key, writer int
	victim             int // the task that was running
	value              ai.Value
}

func (m *Moment) clone() *Moment {
	c := *m
	c.Nodes, c.Keys, c.Tunables = slices.Clone(m.Nodes), slices.Clone(m.Keys), slices.Clone(m.Tunables)
	return &c
}

// Current returns the end of the running branch, or -1, as [ai.View.Current] does.
func (m *Moment) Current() int {
	if len(m.Nodes) == 0 || !m.Nodes[0].Running {
		return -1
	}
	return m.endOfBranch(0)
}

func (m *Moment) endOfBranch(node int) int {
	for child := m.runningChild(node); child >= 0; child = m.runningChild(node) {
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
	return -1
}

// Usage returns how much a node has run since watching began on this tree.
func (m *Moment) Usage(node int) Usage { return m.usageAt(node, m.Tick) }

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
	n := &m.Nodes[node]
	if n.Due <= m.Tick || n.Length == 0 || !n.Running && !m.isCooldown(node) {
		return 0, false
	}
	return n.Due - m.Tick, true
}

func (m *Moment) isCooldown(node int) bool { return m.Tree.Nodes[node].Type == "Cooldown" }

// Describe returns a node's line, as [ai.View.Describe] gave it when its
// numbers last changed.
func (m *Moment) Describe(node int) string {
	if !m.isCooldown(node) {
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
