package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// An inbox is where agents keep the events of one name: one that has been
// sent, and one that has been heard and waits for an On to take it.
type inbox struct {
	name    string
	takers  []*node // the Ons, leftmost first
	isSent  offset
	stage   offset // of the one that was heard
	heardAt offset // a tick
	// These are nil unless some On wants the payload.
	sentPayload, payload *slot
}

// The stages of an event that has been heard. Saves store these numbers.
const (
	noEvent int32 = iota
	heardInThisPass
	keptFromEarlier
)

// EventInfo describes the events of one name, which some On of a program waits for.
type EventInfo struct {
	Name string
	// Nodes are those Ons, and Keys the keys to which they write the payload.
	Nodes, Keys []int
}

// Send sends the agent an event, which it hears in its next pass. Of several
// with one name the latest stands. The payload may be the zero Value. Send
// fails if no On of the tree has that name.
func (in *Instance[A]) Send(event string, payload Value) error { return in.state.send(event, payload) }

// Send is [Instance.Send] for a node, which gets a problem if no On has the name.
func (c Context) Send(event string, payload Value) {
	c.in.accept(c.nodeOrRoot(), c.in.send(event, payload))
}

// Send is [Instance.Send] for a tool.
func (v View) Send(event string, payload Value) error { return v.in.send(event, payload) }

func (in *state) send(event string, payload Value) error {
	box := in.env.program.inboxNamed(event)
	if box == nil {
		return unknownEventError{in.env.program, event}
	}
	*in.mem.flag(box.isSent) = true
	putIfWanted(in, box.sentPayload, payload.v)
	in.wakeAt(in.now)
	return nil
}

// An unknownEventError is put into words only if it is read, since a game may
// well send an event to all its agents.
type unknownEventError struct {
	program *program
	name    string
}

func (e unknownEventError) Error() string {
	var names []string
	for _, box := range e.program.inboxes {
		names = append(names, box.name)
	}
	return fmt.Sprintf("no On waits for the event %q%s", script.Brief(e.name), near.Hint(e.name, names))
}

func (p *program) inboxNamed(name string) *inbox { return p.inboxesByName[name] }

// inboxFor finds or adds the inbox of a name.
func inboxFor(s *Setup, name string, wantsPayload bool) *inbox {
	p := s.program
	box := p.inboxNamed(name)
	if box == nil {
		box = &inbox{name: name, isSent: p.layout.reserveBits(), stage: p.layout.reserveCount(), heardAt: p.layout.reserveTime()}
		if p.inboxes == nil {
			p.inboxesByName = map[string]*inbox{}
			s.compiler.beforeServices(run.hearEvents)
		}
		p.inboxes = append(p.inboxes, box)
		p.inboxesByName[name] = box
	}
	if wantsPayload && box.payload == nil {
		box.sentPayload = p.newBox()
		box.payload = p.newBox()
	}
	box.takers = append(box.takers, s.node)
	return box
}

func (box *inbox) info() EventInfo {
	info := EventInfo{Name: box.name}
	for _, n := range box.takers {
		info.Nodes = append(info.Nodes, n.number())
		if key := onOf(n).payload; key != nil {
			info.Keys = append(info.Keys, key.index)
		}
	}
	return info
}

func putIfWanted(in *state, box *slot, v script.Value) {
	if box != nil {
		in.put(box, v)
	}
}

func loadIfWanted(in *state, box *slot) script.Value {
	if box == nil {
		return script.Value{}
	}
	return in.load(box)
}

// hearEvents begins a pass. It drops the events whose time is over, and hears those that were sent.
func (r run) hearEvents() {
	for _, box := range r.env.program.inboxes {
		stage := r.mem.count(box.stage)
		if *stage != noEvent {
			box.age(r)
		}
		if *r.mem.flag(box.isSent) {
			box.hear(r)
		}
		if *stage != noEvent {
			r.dirty |= timeBit
			r.wakeAt(r.now)
		}
	}
}

func (box *inbox) age(r run) {
	*r.mem.count(box.stage) = keptFromEarlier
	r.work += int32(len(box.takers))
	isWanted := false
	for _, n := range box.takers {
		o := onOf(n)
		if !o.holdsClaim(r.state, n) {
			*r.bitsOf(n) &^= hasClaimed
		}
		isWanted = isWanted || *r.bitsOf(n)&hasClaimed != 0 || o.isInTime(r.state)
	}
	if !isWanted {
		box.emit(r.state, Dropped, nil)
		box.empty(r)
	}
}

func (box *inbox) hear(r run) {
	*r.mem.flag(box.isSent) = false
	*r.mem.count(box.stage) = heardInThisPass
	*r.mem.time(box.heardAt) = r.now
	putIfWanted(r.state, box.payload, loadIfWanted(r.state, box.sentPayload))
	putIfWanted(r.state, box.sentPayload, script.Value{})
	box.emit(r.state, Heard, nil)
}

func (box *inbox) empty(r run) {
	*r.mem.count(box.stage) = noEvent
	*r.mem.time(box.heardAt) = 0
	putIfWanted(r.state, box.payload, script.Value{})
	for _, n := range box.takers {
		*r.bitsOf(n) &^= hasClaimed
	}
}

func (box *inbox) emit(in *state, kind EventKind, n *node) {
	if in.mode&traced != 0 {
		in.emit(Event{Kind: kind, Node: n.number(), Key: -1, Name: box.name, Value: Value{loadIfWanted(in, box.payload)}})
	}
}

// Waiting tells of an event, by its index in [Outline.Events], that has been
// sent or heard and not yet taken. Its last tick is that until which some On
// would take it, or 0 if it has yet to be heard.
func (v View) Waiting(event int) (payload Value, lastTick int64, ok bool) {
	in := v.in
	box := itemAt(in.env.program.inboxes, event)
	switch {
	case box == nil:
		return Value{}, 0, false
	case *in.mem.flag(box.isSent):
		return Value{loadIfWanted(in, box.sentPayload)}, 0, true
	case *in.mem.count(box.stage) == noEvent:
		return Value{}, 0, false
	}
	for _, n := range box.takers {
		lastTick = max(lastTick, *in.mem.time(box.heardAt)+onOf(n).keep)
	}
	return Value{loadIfWanted(in, box.payload)}, lastTick, true
}
