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
	// Writer is the node that changed it last, or -1 for the host or the group,
	// and At is when. They mean nothing unless Written is set.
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

// begin moves the moment on to a tick, before that tick's entries.
func (m *Moment) begin(tick int64) {
	if m.Tick = tick; m.answered {
		m.abort, m.answered = nil, false
	}
}

func (m *Moment) open(kind string, tree *Tree) {
	*m = Moment{
		Tick: m.Tick, Kind: kind, Position: m.Position, Tree: tree,
		present: true, opened: m.Tick, swapped: m.present, lastEntered: -1, lastEnded: -1, lastLeaf: -1,
	}
	if tree != nil {
		m.Nodes, m.Keys = make([]NodeState, len(tree.Nodes)), make([]KeyState, len(tree.Keys))
		m.Tunables = make([]float64, len(tree.Tunables))
	}
}

// fits reports whether an entry names only what the moment's tree has.
func (m *Moment) fits(e *entry) bool {
	if e.node < -1 || e.node >= len(m.Nodes) || e.key < -1 || e.key >= len(m.Keys) {
		return false
	}
	switch e.op {
	case opHad, opPin, opWrote:
		return e.key >= 0
	case opTunable:
		return e.a >= 0 && e.a < int64(len(m.Tunables))
	case opFound, opTruth, opTimer, opDescribe, opEntered, opEnded, opServed, opAborted, opTookOver, opComplained:
		return e.node >= 0
	default:
		return true
	}
}

// apply takes in an entry, which must fit. It ignores opOpen.
func (m *Moment) apply(e *entry) {
	switch e.op {
	case opGone:
		m.present = false
		for i := range m.Nodes {
			m.Nodes[i].usage, m.Nodes[i].Running = m.usageAt(i, m.Tick-1), false
		}
	case opMove:
		m.Position = e.position()
	case opFound:
		n := &m.Nodes[e.node]
		n.Running, n.found, n.Entered, n.usage.Runs = true, true, m.Tick-e.a, 1
	case opHad:
		m.Keys[e.key] = KeyState{Value: e.value, Writer: e.node, At: m.Tick - e.a + 1, Written: e.a > 0}
	case opTruth:
		m.Nodes[e.node].Truth = Truth(e.a)
	case opTimer:
		m.Nodes[e.node].Due, m.Nodes[e.node].Length = m.Tick+e.a, e.b
	case opTunable:
		m.Tunables[e.a] = as[float64](e.value)
	case opPin:
		m.Keys[e.key].Pinned = e.a == 1
	case opDescribe:
		m.Nodes[e.node].description = e.text
	case opEntered:
		m.enter(e.node)
	case opEnded:
		m.end(e.node, ai.Status(e.a))
	case opWrote:
		m.Keys[e.key] = KeyState{Value: e.value, Writer: e.node, At: m.Tick, Written: true, Pinned: m.Keys[e.key].Pinned}
	case opAborted, opTookOver:
		m.fire(e)
	case opComplained:
		m.Nodes[e.node].Problem = e.text
	default:
	}
}

func (m *Moment) fire(e *entry) {
	a := &abort{tick: m.Tick, takeover: e.op == opTookOver, guard: e.node, key: e.key, value: e.value, writer: -1}
	if e.key >= 0 && m.Keys[e.key].Written {
		a.writer = m.Keys[e.key].Writer
	}
	// The victim is under the guard, or for a takeover under its composite.
	top := e.node
	for !m.Nodes[top].Running && top > 0 {
		top = m.Tree.Nodes[top].Parent
	}
	a.victim = m.endOfBranch(top)
	m.abort, m.answered = a, false
}

func (m *Moment) enter(node int) {
	n, info := &m.Nodes[node], &m.Tree.Nodes[node]
	if info.Parent >= 0 {
		parent := &m.Nodes[info.Parent]
		n.odds = m.odds(info.Parent, node, true)
		n.drawnIn, parent.drew = parent.usage.Runs, int32(node)
	}
	n.Running, n.Entered, n.found, n.began, n.after = true, m.Tick, false, m.abort, int32(m.lastLeaf)
	if n.usage.Runs++; m.lastLeaf >= 0 {
		n.afterResult = m.Nodes[m.lastLeaf].Result
	}
	m.lastEntered, m.lastEnded = node, -1
	m.answered = m.answered || len(info.Children) == 0
}

func (m *Moment) end(node int, result ai.Status) {
	n := &m.Nodes[node]
	if n.Running {
		n.usage.Ticks += m.Tick - n.Entered
	}
	n.Running, n.Ended, n.Result, n.culprit, n.stopped = false, m.Tick, result, int32(node), nil
	n.refused = m.lastEntered == node && m.lastEnded < 0
	if last := m.lastEnded; last >= 0 && m.Tree.Nodes[last].Parent == node && m.Nodes[last].Result == ai.Failure {
		n.culprit = m.Nodes[last].culprit
	}
	if a := m.abort; a != nil && (result == ai.Aborted || a.guard == node && !a.takeover && !n.refused) {
		n.stopped = a
	}
	if m.lastEnded = node; len(m.Tree.Nodes[node].Children) == 0 {
		m.lastLeaf = node
	}
}

// odds returns a child's share of its parent's weights, or -1 if there are
// none. With untried, children already drawn in this run are left out.
func (m *Moment) odds(parent, child int, untried bool) float64 {
	info := &m.Tree.Nodes[parent]
	if info.Type != "WeightedRandom" {
		return -1
	}
	var own, total float64
	for _, i := range m.Tree.tunables[parent] {
		if at := m.Tree.Tunables[i].Child; at >= 0 {
			other := info.Children[at]
			if n := &m.Nodes[other]; untried && other != child && n.usage.Runs > 0 && n.drawnIn == m.Nodes[parent].usage.Runs {
				continue
			}
			if total += m.Tunables[i]; other == child {
				own = m.Tunables[i]
			}
		}
	}
	if total <= 0 {
		return 0
	}
	return own / total
}

// opening returns entries that begin a log at this moment.
func (m *Moment) opening() []entry {
	tick := m.Tick
	open := fact(opOpen, -1)
	if open.text = m.Kind; m.Tree != nil {
		open.a = int64(m.Tree.id)
	}
	out := []entry{open, moveTo(m.Position)}
	add := func(when bool, e entry) {
		if when {
			out = append(out, e)
		}
	}
	for key, k := range m.Keys {
		had := entry{op: opHad, node: -1, key: key, value: k.Value}
		if k.Written {
			had.node, had.a = k.Writer, tick-k.At+1
		}
		add(true, had)
		add(k.Pinned, entry{op: opPin, node: -1, key: key, a: 1})
	}
	for i, value := range m.Tunables {
		add(true, entry{op: opTunable, node: -1, key: -1, a: int64(i), value: ai.ValueOf(value)})
	}
	for node := range m.Nodes {
		n := &m.Nodes[node]
		add(n.Running, entry{op: opFound, node: node, key: -1, a: tick - n.Entered})
		add(n.Truth != Untested, entry{op: opTruth, node: node, key: -1, a: int64(n.Truth)})
		add(n.Length > 0, entry{op: opTimer, node: node, key: -1, a: n.Due - tick, b: n.Length})
		add(n.description != "", entry{op: opDescribe, node: node, key: -1, text: n.description})
	}
	return out
}
