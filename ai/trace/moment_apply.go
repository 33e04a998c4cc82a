package trace

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// open starts the moment afresh on a tree, which is nil for an agent with no
// mind. If the agent was there already, what is known of it carries over.
func (m *Moment) open(e *entry, tree *Tree) {
	before := *m
	*m = Moment{
		Tick:        m.Tick,
		Kind:        e.text,
		Position:    m.Position,
		Tree:        tree,
		name:        m.name,
		present:     true,
		opened:      m.Tick,
		goesOn:      e.b == 1,
		clock:       newClock(m.Tick),
		nextRun:     &cause{kind: firstToRun, branch: none},
		lastEntered: none,
		lastEnded:   none,
		lastLeaf:    none,
		lastWritten: none,
	}
	if tree == nil {
		return
	}
	m.Nodes = slices.Repeat([]NodeState{{flow: flow{flippedBy: none}}}, len(tree.Nodes))
	m.Keys = make([]KeyState, len(tree.Keys))
	m.Tunables = make([]float64, len(tree.Tunables))
	m.inboxes = make([]inbox, len(tree.Events))
	if m.goesOn {
		m.clock = before.clock
	}
	if before.present && before.Tree != nil {
		m.carryOver(&before)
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
		m.had(e)
	case opTruth:
		m.Nodes[e.node].Truth = Truth(e.a)
		m.Nodes[e.node].flippedBy = int32(m.lastWritten)
	case opNews:
		m.Nodes[e.node].hasNews = e.a == 1
	case opTimer:
		n := &m.Nodes[e.node]
		n.timer = timer{due: m.clock.nowAt(m.Tick) + e.a, length: e.b}
		n.Due = m.Tick + e.a
		n.Length = e.b
	case opClock:
		m.clock.move(m.Tick, e.b+1, e.a)
	case opPassed:
		m.clock.remember(passOf(e.a, e.b))
	case opLastPass:
		m.clock.resume(e.a, e.b == 1)
	case opName:
		m.setText(&m.name, e.text)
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
		m.lastWritten = e.key
	case opAborted, opTookOver:
		causeKeeper{m}.noteAbort(e)
	case opComplained:
		m.setText(&m.Nodes[e.node].Problem, e.text)
	case opScore:
		m.Nodes[e.node].score = as[float64](e.value)
	case opCandidate:
		m.noteCandidate(e)
	case opPicked, opHadPicked:
		m.notePick(e)
	case opSent, opHeard, opKept, opTook, opDropped:
		m.noteInbox(e)
	case opExplained:
		m.noteRemark(e.node, e.text)
	case opPlugged:
		causeKeeper{m}.notePlug(e.node)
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

func (m *Moment) setKey(key int, state KeyState) {
	state.Value = m.replaceValue(m.Keys[key].Value, state.Value)
	m.Keys[key] = state
}

// replaceValue returns what the moment keeps, within its allowance, of a value that takes the place of another.
func (m *Moment) replaceValue(old, value ai.Value) ai.Value {
	m.textBytes -= sizeOf(old)
	if m.textBytes > textAllowance {
		value = smallValue(value, shortText)
	}
	m.textBytes += sizeOf(value)
	return value
}

// sizeOf is roughly the bytes that a value refers to.
func sizeOf(v ai.Value) int {
	const perObject = 256 // one that was decoded has its own type
	if v.Type() > ai.TypeEntity {
		return perObject + 2*v.Size()
	}
	return v.Size()
}

// smallValue returns a value, or what stands for it if it has more than about limit bytes of text.
func smallValue(v ai.Value, limit int) ai.Value {
	switch {
	case v.Type() == ai.TypeString:
		return ai.ValueOf(shortened(v.String(), limit))
	case v.Size() > objectPerText*limit:
		return standInFor(v)
	}
	return v
}

// had takes in an opHad. A key that a change of tree has left as it was keeps its writer.
func (m *Moment) had(e *entry) {
	if carried := m.Keys[e.key]; e.a > 0 || !carried.Written || carried.Value != e.value {
		m.setKey(e.key, KeyState{Value: e.value, Writer: e.writer(), At: m.Tick - e.a + 1, Written: e.a > 0})
	}
}

func (m *Moment) leave() {
	m.present = false
	for node := range m.Nodes {
		m.Nodes[node].usage = m.usageAt(node, m.Tick-1)
		m.Nodes[node].Running = false
	}
}

// find notes a node that was running when the agent was opened.
func (m *Moment) find(node int, entered int64) {
	n, parent := &m.Nodes[node], m.Tree.Nodes[node].Parent
	n.Running = true
	wentOn := n.interrupted && n.Ended == m.Tick && m.goesOn
	n.interrupted = false
	if wentOn {
		n.usage.Ticks -= m.Tick - n.Entered
		return
	}
	n.Entered = entered
	n.flow = flow{found: true, worked: true, flippedBy: none}
	n.usage.Runs++
	if parent != none {
		n.parentRun = m.Nodes[parent].usage.Runs
	}
	if m.Tree.draws(parent) {
		m.Nodes[parent].draw.lastDrawn = int32(node)
		m.Nodes[parent].draw.picked = noChild
	}
}

func (m *Moment) enter(node int) {
	parent := m.Tree.Nodes[node].Parent
	if m.Tree.draws(parent) {
		m.noteDraw(node)
	}
	causeKeeper{m}.noteStart(node)
	n := &m.Nodes[node]
	n.Running = true
	n.Entered = m.Tick
	n.interrupted = false
	n.usage.Runs++
	if parent != none {
		n.parentRun = m.Nodes[parent].usage.Runs
	}
	m.lastEntered = node
	m.lastEnded = none
	m.lastWritten = none
}

func (m *Moment) end(node int, result ai.Status) {
	n := &m.Nodes[node]
	if n.Running {
		n.usage.Ticks += m.Tick - n.Entered
	}
	n.Running = false
	n.Ended = m.Tick
	n.Result = result
	causeKeeper{m}.noteEnd(node)
	m.lastEnded = node
	m.lastWritten = none
	if len(m.Tree.Nodes[node].Children) == 0 {
		m.lastLeaf = node
	}
}
