package ai

// EventKind says what an [Event] tells of.
type EventKind uint8

// The kinds of event. Later releases may add more.
const (
	// Entered: Node was ticked while it was not running.
	Entered EventKind = iota + 1
	// Ended: Node ended with Status. Each Entered has exactly one.
	Ended
	// Wrote: Node, or for -1 the host or the group, changed Key to Value.
	Wrote
	// Served: the service Node ran.
	Served
	// GuardAborted: the guard Node aborted its own branch because Key changed
	// to Value. If Key is -1, it was for the event Name, or else its time ran out.
	// A composite that reconsiders aborts its running child in this way.
	GuardAborted
	// GuardTookOver is the same for a guard that aborted a later branch.
	GuardTookOver
	// Complained: Node had a Problem, for the first time.
	Complained
	// Heard: the event Name, with the payload Value, has reached the agent. Node is -1.
	Heard
	// Took: Node has used up the event Name, whose payload was Value.
	Took
	// Dropped: no node took the event Name in time. It is told as the next pass begins.
	Dropped
	// Scored: Node gave a Score. It is a child with a score of its own, or else
	// a node that picks, and then Value is the item.
	Scored
	// Refused: Node, which picks, turned down the item Value.
	Refused
	// Explained: Text says why Node has made a choice: see [Setup.Explain].
	Explained
	// Plugged: the slot Node now holds the tree Name, or none. From here on the
	// indexes are those of another [Outline], but what was running outside the slot goes on.
	Plugged
)

// An Event is one step of an instance. Resuming a running node is not one.
type Event struct {
	Tick   int64
	Kind   EventKind
	Status Status
	// Node and Key are indexes into the program's [Outline], or -1.
	Node, Key int
	Value     Value
	Problem   string
	// Name, Text and Score are set by the kinds that mention them.
	Name, Text string
	Score      float64
}

func (in *state) emit(e Event) {
	e.Tick = in.now
	in.env.tracer.Trace(e)
}

func (in *state) emitServed(n *node) { in.emit(Event{Kind: Served, Node: int(n.index), Key: -1}) }

func (in *state) emitEnded(n *node, how Status) {
	in.emit(Event{Kind: Ended, Node: int(n.index), Key: -1, Status: how})
}

func (g *guard) emitFired(in *state, dirty uint32, kind EventKind) {
	e := Event{Kind: kind, Node: int(g.node.index), Key: -1}
	if o := onOf(g.node); o != nil {
		e.Name = o.inbox.name
		e.Value = Value{loadIfWanted(in, o.inbox.payload)}
	}
	for _, sl := range g.slots {
		if sl.mask&dirty != 0 {
			e.Key = sl.index
			e.Value = Value{in.load(sl)}
			break
		}
	}
	in.emit(e)
}
