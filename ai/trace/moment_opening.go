package trace

import "example.com/thicket/ai"

// openingFrame returns a frame with which a log could begin at this moment.
func (m *Moment) openingFrame() []byte {
	var frame []byte
	add := func(e entry) { frame = appendEntry(frame, &e) }
	add(openEntry(m.Kind, m.Tree))
	add(moveEntry(m.Position))
	if m.name != "" {
		add(nameEntry(m.name))
	}
	clock := m.clock
	clock.runTo(m.Tick)
	for _, e := range clock.appendEntries(nil) {
		add(e)
	}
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
	for event := range m.inboxes {
		if e, waits := m.waitingEntry(event); waits {
			add(e)
		}
	}
	for node := range m.Nodes {
		m.introduceNode(node, add)
	}
	return frame
}

func (m *Moment) introduceNode(node int, add func(entry)) {
	n := &m.Nodes[node]
	if n.Running {
		add(nodeEntry(opFound, node, m.Tick-n.Entered))
	}
	if n.Truth != Untested {
		add(nodeEntry(opTruth, node, int64(n.Truth)))
	}
	if n.hasNews {
		add(nodeEntry(opNews, node, 1))
	}
	if n.timer.length > 0 {
		add(timerEntry(node, m.ownTicksLeft(node), n.timer.length))
	}
	if n.score != 0 {
		add(scoreEntry(node, n.score))
	}
	if n.pick != nil {
		list := n.pick.entries(opHadPicked)
		list[len(list)-1].value = ai.ValueOf(int(m.Tick - n.pick.Tick))
		for _, e := range list {
			add(e)
		}
	}
	if n.description != "" {
		add(describeEntry(node, n.description))
	}
	if barred := m.barredNext(node); barred != noChild {
		add(nodeEntry(opLastDrawn, node, int64(barred)))
	}
}
