package trace

import (
	"strings"

	"example.com/thicket/ai"
)

// begin moves the moment on to a tick, before that tick's entries.
func (m *Moment) begin(tick int64) {
	m.Tick = tick
	if m.abortAnswered {
		m.abort = nil
		m.abortAnswered = false
	}
}

// open starts the moment afresh on a tree, which is nil for an agent with no mind.
func (m *Moment) open(kind string, tree *Tree) {
	*m = Moment{
		Tick:        m.Tick,
		Kind:        kind,
		Position:    m.Position,
		Tree:        tree,
		present:     true,
		opened:      m.Tick,
		swapped:     m.present,
		lastEntered: none,
		lastEnded:   none,
		lastLeaf:    none,
	}
	if tree != nil {
		m.Nodes = make([]NodeState, len(tree.Nodes))
		m.Keys = make([]KeyState, len(tree.Keys))
		m.Tunables = make([]float64, len(tree.Tunables))
	}
}

// apply takes in an entry, which must fit the moment's tree. It ignores opOpen.
func (m *Moment) apply(e *entry) {
	switch e.op {
	case opGone:
		m.leave()
	case opMove:
		m.Position = e.position()
	case opFound:
		m.find(e.node, m.Tick-e.a)
	case opHad:
		m.setKey(e.key, KeyState{Value: e.value, Writer: e.writer(), At: m.Tick - e.a + 1, Written: e.a > 0})
	case opTruth:
		m.Nodes[e.node].Truth = Truth(e.a)
	case opTimer:
		m.Nodes[e.node].Due = m.Tick + e.a
		m.Nodes[e.node].Length = e.b
	case opTunable:
		m.Tunables[e.a] = as[float64](e.value)
	case opPin:
		m.Keys[e.key].Pinned = e.a == 1
	case opDescribe:
		m.setText(&m.Nodes[e.node].description, e.text)
	case opLastDrawn:
		m.Nodes[e.node].draw.lastDrawn = int32(e.a)
	case opEntered:
		m.enter(e.node)
	case opEnded:
		m.end(e.node, ai.Status(e.a))
	case opWrote:
		m.setKey(e.key, KeyState{Value: e.value, Writer: e.writer(), At: m.Tick, Written: true, Pinned: m.Keys[e.key].Pinned})
	case opAborted, opTookOver:
		m.noteAbort(e)
	case opComplained:
		m.setText(&m.Nodes[e.node].Problem, e.text)
	default:
	}
}

// setText replaces one of the moment's strings, within its allowance.
func (m *Moment) setText(at *string, text string) {
	m.textBytes -= len(*at)
	if m.textBytes > textAllowance {
		text = shortened(text, shortText)
	}
	m.textBytes += len(text)
	*at = text
}

// shortened is clip, but does not keep the whole text alive.
func shortened(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.Clone(clip(text, limit))
}

func textOf(v ai.Value) string {
	if v.Type() != ai.TypeString {
		return ""
	}
	return v.String()
}

func (m *Moment) setKey(key int, state KeyState) {
	text := textOf(m.Keys[key].Value)
	m.setText(&text, textOf(state.Value))
	if text != "" {
		state.Value = ai.ValueOf(text)
	}
	m.Keys[key] = state
}

func (m *Moment) leave() {
	m.present = false
	for node := range m.Nodes {
		m.Nodes[node].usage = m.usageAt(node, m.Tick-1)
		m.Nodes[node].Running = false
	}
}

// find notes a node that was running when watching began.
func (m *Moment) find(node int, entered int64) {
	n := &m.Nodes[node]
	n.Running = true
	n.Entered = entered
	n.found = true
	n.usage.Runs = 1
	if parent := m.Tree.Nodes[node].Parent; m.Tree.draws(parent) {
		m.Nodes[parent].draw.lastDrawn = int32(node)
	}
}

// maxAbortText is how much an abort keeps of a string, to quote in a sentence.
const maxAbortText = 256

func (m *Moment) noteAbort(e *entry) {
	a := &abort{tick: m.Tick, takeover: e.op == opTookOver, guard: e.node, key: e.key, value: e.value, writer: none}
	if text := textOf(e.value); len(text) > maxAbortText {
		a.value = ai.ValueOf(shortened(text, maxAbortText))
	}
	if e.key != none && m.Keys[e.key].Written {
		a.writer = m.Keys[e.key].Writer
	}
	// The victim is under the guard, or for a takeover under its composite.
	top := e.node
	for !m.Nodes[top].Running && top > 0 {
		top = m.Tree.Nodes[top].Parent
	}
	a.victim = m.endOfBranch(top)
	m.abort = a
	m.abortAnswered = false
}

func (m *Moment) enter(node int) {
	info := &m.Tree.Nodes[node]
	if m.Tree.draws(info.Parent) {
		m.noteDraw(node)
	}
	n := &m.Nodes[node]
	n.Running = true
	n.Entered = m.Tick
	n.found = false
	n.startedBy = m.abort
	n.usage.Runs++
	n.previousLeaf = int32(m.lastLeaf)
	if m.lastLeaf != none {
		n.previousResult = m.Nodes[m.lastLeaf].Result
	}
	m.lastEntered = node
	m.lastEnded = none
	if len(info.Children) == 0 {
		m.abortAnswered = true
	}
}

func (m *Moment) end(node int, result ai.Status) {
	n := &m.Nodes[node]
	if n.Running {
		n.usage.Ticks += m.Tick - n.Entered
	}
	n.Running = false
	n.Ended = m.Tick
	n.Result = result
	n.refused = m.lastEntered == node && m.lastEnded == none
	n.culprit = int32(node)
	if child := m.lastEnded; child != none && m.Tree.Nodes[child].Parent == node && m.Nodes[child].Result == ai.Failure {
		n.culprit = m.Nodes[child].culprit
	}
	n.stoppedBy = nil
	if a := m.abort; a != nil {
		abortedOwnBranch := a.guard == node && !a.takeover && !n.refused
		if result == ai.Aborted || abortedOwnBranch {
			n.stoppedBy = a
		}
	}
	m.lastEnded = node
	if len(m.Tree.Nodes[node].Children) == 0 {
		m.lastLeaf = node
	}
}

// openingFrame returns a frame with which a log could begin at this moment.
func (m *Moment) openingFrame() []byte {
	var frame []byte
	add := func(e entry) { frame = appendEntry(frame, &e) }
	add(openEntry(m.Kind, m.Tree))
	add(moveEntry(m.Position))
	for key, k := range m.Keys {
		had := keyEntry(opHad, key, k.Value)
		if k.Written {
			had.setWriter(k.Writer)
			had.a = m.Tick - k.At + 1
		}
		add(had)
		if k.Pinned {
			add(pinEntry(key, true))
		}
	}
	for i, value := range m.Tunables {
		add(tunableEntry(i, value))
	}
	for node := range m.Nodes {
		n := &m.Nodes[node]
		if n.Running {
			add(nodeEntry(opFound, node, m.Tick-n.Entered))
		}
		if n.Truth != Untested {
			add(nodeEntry(opTruth, node, int64(n.Truth)))
		}
		if n.Length > 0 {
			add(timerEntry(node, n.Due-m.Tick, n.Length))
		}
		if n.description != "" {
			add(describeEntry(node, n.description))
		}
		if barred := m.barredNext(node); barred != noChild {
			add(nodeEntry(opLastDrawn, node, int64(barred)))
		}
	}
	return frame
}
