package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// An inbox is what a moment knows of the last event of one name.
type inbox struct {
	stage   stage
	payload ai.Value
	at      int64 // the tick on which it reached that stage
	// lastTick is, by the agent's clock, the last at which some node would take one that is kept.
	lastTick int64
	isKept   bool // it has outlasted the pass in which it was heard
	taker    int  // the node that took it
}

type stage uint8

const (
	noEvent stage = iota
	sent
	heard
	taken
	dropped
)

func (m *Moment) noteInbox(e *entry) {
	was := m.inboxes[e.a]
	box := inbox{at: m.Tick, payload: m.replaceValue(was.payload, e.value), taker: e.node}
	switch e.op {
	case opSent:
		box.stage = sent
	case opHeard:
		box.stage = heard
	case opKept:
		box.stage = heard
		box.isKept = true
		box.lastTick = m.clock.nowAt(m.Tick) + e.b
		if was.stage == heard {
			box.at = was.at
		}
	case opTook:
		box.stage = taken
	default:
		box.stage = dropped
		if was.stage == heard {
			box.at = was.at
		}
	}
	m.inboxes[e.a] = box
}

// waitingEntry returns what tells of an event that has yet to be taken or dropped.
func (m *Moment) waitingEntry(event int) (e entry, waits bool) {
	box := &m.inboxes[event]
	if box.stage == sent {
		return inboxEntry(opSent, event, box.payload), true
	}
	e = inboxEntry(opKept, event, box.payload)
	e.b = box.lastTick - m.clock.nowAt(m.Tick)
	return e, box.stage == heard
}

func (t *Tree) takesEvents(node int) bool {
	_, takes := t.inboxOf[node]
	return takes
}

// keepOf returns for how many ticks a node would still take an event.
func keepOf(n *ai.NodeInfo) int64 {
	keep, _ := strconv.ParseInt(strings.TrimSpace(attrOf(n, "keep")), 10, 64)
	return keep
}

// longestKeep is keepOf the most patient of an event's takers.
func longestKeep(o *ai.Outline, event int) (keep int64) {
	for _, node := range o.Events[event].Nodes {
		keep = max(keep, keepOf(&o.Nodes[node]))
	}
	return keep
}

// keptFor returns for how many more of the agent's ticks a node would take an event that is kept.
func (m *Moment) keptFor(node int) int64 {
	event := m.Tree.inboxOf[node]
	shortfall := longestKeep(m.Tree.Outline, event) - keepOf(&m.Tree.Nodes[node])
	return m.inboxes[event].lastTick - shortfall - m.clock.nowAt(m.Tick)
}

// hasEventFor reports whether a node would find an event to take, in this pass or the next.
func (m *Moment) hasEventFor(node int) bool {
	box := &m.inboxes[m.Tree.inboxOf[node]]
	if holder := m.holderOf(m.Tree.inboxOf[node]); holder != none {
		return m.awaitsAbort(node)
	}
	return box.stage == sent || box.stage == heard && (!box.isKept || m.keptFor(node) >= m.clock.ticksOfPass())
}

// holderOf returns the node for which an event is being held, which no other can then take, or none.
func (m *Moment) holderOf(event int) int {
	takers := m.Tree.Events[event].Nodes
	at := slices.IndexFunc(takers, m.awaitsAbort)
	if stage := m.inboxes[event].stage; at < 0 || stage != heard && stage != sent {
		return none
	}
	return takers[at]
}

// awaitsAbort reports whether a branch is winding down to make way for a node. Its event waits for as long as that takes.
func (m *Moment) awaitsAbort(node int) bool {
	above := node
	for above > 0 && !m.Nodes[above].Running {
		above = m.Tree.Nodes[above].Parent
	}
	victim := m.runningChild(above)
	if victim == none || m.Nodes[victim].stoppedBy == nil {
		return false
	}
	a := m.Nodes[victim].stoppedBy
	return a.guard == node || a.isTakeover() && slices.Contains(m.Tree.chain(a.winner), node)
}

// DescribeEvent says in a few words how things stand with one of the tree's
// Events, and whether one has yet to be taken. The line is empty if none has been seen.
func (m *Moment) DescribeEvent(event int) (line string, waits bool) {
	if event < 0 || event >= len(m.inboxes) {
		return "", false
	}
	box := &m.inboxes[event]
	left := m.clock.worldTicksUntil(m.Tick, box.lastTick)
	switch {
	case box.stage == noEvent:
		return "", false
	case box.stage == sent:
		return "sent" + withPayload(box.payload) + ", not heard yet", true
	case box.stage == taken:
		return fmt.Sprintf("taken%s at tick %d", withPayload(box.payload), box.at), false
	case box.stage == heard && !box.isKept:
		return "heard" + withPayload(box.payload), true
	case m.holderOf(event) != none:
		return "held" + withPayload(box.payload) + " until a branch has wound down", true
	case box.stage == heard && left > 0:
		return "kept" + withPayload(box.payload) + " for " + ticks(left) + " more", true
	}
	return fmt.Sprintf("heard%s at tick %d, and dropped", withPayload(box.payload), box.at), false
}

func withPayload(payload ai.Value) string {
	if !payload.IsSet() {
		return ""
	}
	return " with " + readable.Value(payload)
}
