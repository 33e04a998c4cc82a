package trace

import "example.com/thicket/ai"

// begin moves the moment on to a tick, before that tick's entries.
func (m *Moment) begin(tick int64) {
	m.Tick = tick
	if m.answered {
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
		m.Keys[e.key] = KeyState{Value: e.value, Writer: e.writer(), At: m.Tick - e.a + 1, Written: e.a > 0}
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
		m.Keys[e.key] = KeyState{Value: e.value, Writer: e.writer(), At: m.Tick, Written: true, Pinned: m.Keys[e.key].Pinned}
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
	n.usage.Runs++
	if m.lastLeaf >= 0 {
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
	m.lastEnded = node
	if len(m.Tree.Nodes[node].Children) == 0 {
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
			total += m.Tunables[i]
			if other == child {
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
	open.text = m.Kind
	if m.Tree != nil {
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
			had.node, had.a = max(k.Writer, -1), tick-k.At+1
		}
		if k.Writer == byInspector {
			had.b = 1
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
