package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// This file takes what is known of an agent over to another tree, or past a gap in its events.

// A retiredNode has the usage of a node that an edit or a plug has taken out of the tree, and may put back.
type retiredNode struct {
	id    nodeID
	usage Usage
}

const (
	maxRetired   = 256
	bytesRetired = 24
)

// A carrier moves what a moment knows to a newly opened one.
type carrier struct {
	from, to *Moment
	causes   map[*cause]*cause
	aborts   map[*abort]*abort
}

// carryOver fills a newly opened moment from the one before. Nothing is running
// in it until opFound says so.
func (m *Moment) carryOver(from *Moment) {
	c := carrier{from: from, to: m, causes: map[*cause]*cause{}, aborts: map[*abort]*abort{}}
	m.opened = from.opened
	m.changed = from.changed
	if m.Tree != from.Tree {
		m.changed = m.Tick
	}
	for node := range m.Nodes {
		m.Nodes[node].isNew = true
	}
	for node := range from.Nodes {
		if now := c.node(node); now != none {
			m.Nodes[now] = c.state(node)
		} else if usage := from.usageAt(node, m.Tick-1); usage.Runs > 0 && len(m.retired) < maxRetired {
			m.retired = append(m.retired, retiredNode{id: from.Tree.ids[node], usage: usage})
		}
	}
	for _, r := range from.retired {
		if now := m.Tree.nodeWith(r.id); now != none {
			m.Nodes[now].usage = r.usage
		} else if len(m.retired) < maxRetired {
			m.retired = append(m.retired, r)
		}
	}
	m.retired = slices.Clip(m.retired)
	for key := range from.Keys {
		c.carryKey(key)
	}
	for event := range from.inboxes {
		c.carryInbox(event)
	}
	m.nextRun = c.cause(from.nextRun)
	if m.Tree != from.Tree && (m.nextRun == nil || m.nextRun.kind == afterHalt || !m.goesOn) {
		m.nextRun = &cause{kind: afterChange, branch: none}
	}
}

// node returns the counterpart of a node, or of none.
func (c carrier) node(node int) int { return c.to.Tree.counterpart(c.from.Tree, node) }

// child returns the counterpart of one node's child, if it is a child of the other still, and otherwise noChild.
func (c carrier) child(child int32) int32 {
	now := c.node(int(child))
	if now <= 0 || c.to.Tree.Nodes[now].Parent != c.node(c.from.Tree.Nodes[child].Parent) {
		return noChild
	}
	return int32(now)
}

func (c carrier) state(node int) NodeState {
	was := &c.from.Nodes[node]
	n := NodeState{
		Result:      was.Result,
		Entered:     was.Entered,
		Ended:       was.Ended,
		usage:       was.usage,
		parentRun:   was.parentRun,
		pluggedAt:   was.pluggedAt,
		wasPlugged:  was.wasPlugged,
		isNew:       was.isNew,
		interrupted: was.Running || was.interrupted,
		flow:        was.flow,
		draw:        was.draw,
	}
	if was.Running {
		n.usage.Ticks += c.to.Tick - was.Entered
		n.Ended = c.to.Tick
	}
	if c.to.goesOn && c.from.Nodes[0].Running {
		// A swap halts the tree, and the edit may have mended the problem.
		c.to.setText(&n.Problem, was.Problem)
	}
	if was.remark != nil {
		n.remark = was.remark
		c.to.textBytes += len(was.remark.text)
	}
	if was.pick != nil {
		n.pick = new(*was.pick)
		n.pick.Node = c.node(node)
		c.to.textBytes += n.pick.size()
	}
	n.start = c.cause(was.start)
	n.next = c.cause(was.next)
	n.stoppedBy = c.abort(was.stoppedBy)
	n.decider = c.child(was.decider)
	n.flippedBy = none
	n.culprit = int32(c.node(int(was.culprit)))
	if n.culprit == none {
		n.culprit = int32(c.node(node))
	}
	n.draw.picked = c.child(was.draw.picked)
	for _, drawn := range [...]*int32{&n.draw.lastDrawn, &n.draw.leftOut} {
		if *drawn != unknownChild {
			*drawn = c.child(*drawn)
		}
	}
	if !c.from.Nodes[0].Running && c.to.Tree != c.from.Tree && c.from.nextRun != nil && c.from.nextRun.kind == afterHalt {
		n.draw.lastDrawn = noChild // a swap clears a node's memory
	}
	return n
}

// carryKey keeps who wrote a key last. That stands if opHad gives it the same value.
func (c carrier) carryKey(key int) {
	was, now := c.from.Keys[key], c.to.Tree.counterpartKey(c.from.Tree, key)
	writer, known := c.writer(was.Writer)
	if now != none && known && was.Written {
		c.to.setKey(now, KeyState{Value: was.Value, Writer: writer, At: was.At, Written: true})
	}
}

// carryInbox keeps what became of the last event of a name. One that still waits is told again.
func (c carrier) carryInbox(event int) {
	was := c.from.inboxes[event]
	now, found := c.to.Tree.eventsByName[c.from.Tree.Events[event].Name]
	if found && was.stage != sent && (was.stage != taken || c.move(&was.taker)) {
		was.payload = c.to.replaceValue(ai.Value{}, was.payload)
		if was.stage == heard && !c.to.goesOn {
			was.stage = noEvent
		}
		c.to.inboxes[now] = was
	}
}

func (c carrier) writer(node int) (now int, known bool) {
	if node < 0 {
		return node, true
	}
	return c.node(node), c.node(node) != none
}

// move replaces nodes with their counterparts, and reports whether all that had one still do.
func (c carrier) move(nodes ...*int) bool {
	for _, node := range nodes {
		if *node == none {
			continue
		}
		*node = c.node(*node)
		if *node == none {
			return false
		}
	}
	return true
}

// cause returns nil for one that cannot be told in terms of the new tree.
func (c carrier) cause(was *cause) *cause {
	if now, done := c.causes[was]; done || was == nil {
		return now
	}
	now := new(*was)
	now.abort = c.abort(was.abort)
	if was.kind == afterEnd {
		now.decisive.node = c.node(was.decisive.node)
	}
	if !c.move(&now.branch, &now.ended.node) || was.abort != nil && now.abort == nil {
		now = nil
	}
	c.causes[was] = now
	return now
}

// abort is like cause.
func (c carrier) abort(was *abort) *abort {
	if now, done := c.aborts[was]; done || was == nil {
		return now
	}
	now := new(*was)
	if was.key != none {
		now.key = c.to.Tree.counterpartKey(c.from.Tree, was.key)
	}
	var hasWriter bool
	now.writer, hasWriter = c.writer(was.writer)
	if !c.move(&now.guard, &now.victim, &now.winner) || !hasWriter || now.key == none && was.key != none {
		now = nil
	}
	c.aborts[was] = now
	return now
}
