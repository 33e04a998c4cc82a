package trace

import "example.com/thicket/ai"

// These bound what waits between two calls of Observe. Further events are
// dropped, and the agent is then taken up afresh, as it is.
const (
	maxFrameEntries = 1 << 16
	maxFrameBytes   = 1 << 20
)

// A watcher turns one live agent into entries: its events as they happen, and
// at the end of each tick whatever else has changed.
type watcher struct {
	history *History
	view    ai.View
	kind    string
	tree    *Tree // nil for an agent with no mind

	stopTracing func() // nil unless it is one of the agent's tracers

	// The frame in the making, which the next call of Observe takes.
	frame   []byte
	entries int     // how many are in the frame
	trees   []*Tree // those that the frame opens
	since   int64   // the tick that the frame follows
	leaving bool    // the frame ends by saying that the agent has gone

	// What the entries so far have told, so that only changes are added.
	position ai.Vector
	keys     []toldKey
	nodes    []toldNode
	newsy    []int // the guards that may have news
	clock    toldClock
	timers   []timer // in the order of tree.timed
	tunables []float64
	inboxes  []toldInbox

	tally tally // of the pick that is under way
}

type toldKey struct {
	value  ai.Value
	pinned bool
}

type toldNode struct {
	running, hasNews bool
	truth            Truth
	score            float64
	// explains is set if it has explained itself in this run, and so may describe itself differently.
	explains bool
}

// A toldInbox is the zero value while no event waits.
type toldInbox struct {
	waits    bool
	payload  ai.Value
	lastTick int64
}

type toldClock struct {
	now, tick int64 // the agent's and the world's
	resting   bool
}

func (w *watcher) add(e entry) {
	w.frame = appendEntry(w.frame, &e)
	w.entries++
	w.leaving = e.op == opGone
}

func (w *watcher) full() bool { return w.entries >= maxFrameEntries || len(w.frame) >= maxFrameBytes }

// clear empties the frame, and gives back the memory of an unusually large one.
func (w *watcher) clear() {
	w.frame = w.frame[:0]
	if cap(w.frame) > textAllowance {
		w.frame = nil
	}
	w.entries = 0
	w.trees = nil
	w.leaving = false
}

func (w *watcher) hasMind() bool { return w.view != ai.View{} }

// follow starts on an agent as it is now.
func (w *watcher) follow(a Agent) {
	w.release()
	w.view = a.View
	w.kind = a.Kind
	w.position = a.Position
	if w.hasMind() {
		w.stopTracing = w.view.AddTracer(w)
	}
	w.introduce()
}

func (w *watcher) release() {
	if w.stopTracing != nil {
		w.stopTracing()
		w.stopTracing = nil
	}
	w.view = ai.View{}
}

// introduce tells all that can be seen of an agent that may have run before.
func (w *watcher) introduce() {
	w.open(false)
	w.add(moveEntry(w.position))
	if w.tree == nil {
		return
	}
	w.clock = toldClock{now: w.view.Now(), tick: w.history.last}
	for node := range w.tree.Nodes {
		if w.tree.Nodes[node].Traits.NoRepeats && w.view.Now() > 0 {
			w.add(nodeEntry(opLastDrawn, node, unknownChild))
		}
	}
	w.findRunning(&entry{})
}

// moveOn follows the agent to another tree, as it was just before an event.
func (w *watcher) moveOn(event *entry) {
	w.open(true)
	w.findRunning(event)
}

func (w *watcher) findRunning(before *entry) {
	for node := range w.nodes {
		running := w.view.Running(node)
		if node == before.node && (before.op == opEntered || before.op == opEnded) {
			running = before.op == opEnded
		}
		if running {
			w.nodes[node].running = true
			w.add(nodeEntry(opFound, node, 0))
		}
	}
}

// open tells all that there is to know of a program that has not run. goesOn means that no event has been missed.
func (w *watcher) open(goesOn bool) {
	if !w.hasMind() {
		w.tree = nil
		w.add(openEntry(w.kind, nil))
		return
	}
	t := w.history.treeOf(w.view, w.kind, w.tree)
	w.tree = t
	w.trees = append(w.trees, t)
	opening := openEntry(w.kind, t)
	opening.b = number01(goesOn)
	w.add(opening)
	w.keys = make([]toldKey, len(t.Keys))
	w.nodes = make([]toldNode, len(t.Nodes))
	w.newsy = nil
	w.timers = make([]timer, len(t.timed))
	w.tunables = make([]float64, len(t.Tunables))
	w.inboxes = make([]toldInbox, len(t.Events))
	for key := range w.keys {
		w.keys[key].value = w.view.Value(key)
		w.add(keyEntry(opHad, key, w.keys[key].value))
	}
	for node := range t.Nodes {
		w.sampleTest(node)
		w.sampleTunables(node)
		w.describe(node)
	}
}

// resume goes on from a moment with an agent that has been rewound to it.
func (w *watcher) resume(a Agent, m *Moment) {
	w.since = m.Tick
	w.tree = m.Tree
	w.follow(a)
	w.clock.tick = m.Tick
	if w.tree != m.Tree || w.kind != m.Kind {
		return
	}
	// The log already holds what follow has told, unless the host has changed
	// something since. Keys are told now, ahead of the guards that they fire.
	w.clear()
	w.position = m.Position
	for key, had := range m.Keys {
		w.keys[key].pinned = had.Pinned
		if !isKeptAs(had.Value, w.keys[key].value) {
			w.keys[key].value = had.Value
		}
	}
	copy(w.tunables, m.Tunables)
	w.clock.resting = m.clock.resting
	w.newsy = nil
	for node := range w.nodes {
		w.nodes[node].truth = m.Nodes[node].Truth
		w.nodes[node].score = m.Nodes[node].score
		w.nodes[node].hasNews = m.Nodes[node].hasNews
		if m.Nodes[node].hasNews {
			w.newsy = append(w.newsy, node)
		}
	}
	w.sampleKeys()
}

// Trace implements [ai.Tracer].
func (w *watcher) Trace(event ai.Event) {
	if w.full() {
		return
	}
	e, known := eventEntry(event)
	if w.view.Outline() != w.tree.Outline {
		w.moveOn(&e)
	} else if e.op == opWrote && e.node == none && w.keys[e.key].value == e.value {
		return // a shared key, whose change sample has already told
	}
	if known {
		w.beforeEvent(&e, event.Name)
		w.add(e)
		w.afterEvent(&e)
	} else if event.Kind == ai.Scored || event.Kind == ai.Refused {
		w.scored(event)
	}
}

// beforeEvent adds what leads up to an event, and numbers the name of one that was sent.
func (w *watcher) beforeEvent(e *entry, name string) {
	switch e.op {
	case opEntered:
		if e.node > 0 {
			w.beforeEntering(e.node)
		}
	case opWrote, opEnded:
		w.finishPick(e.node)
	case opHeard, opTook, opDropped:
		e.a = int64(w.tree.eventsByName[name])
		w.inboxes[e.a] = toldInbox{}
	default:
	}
}

func (w *watcher) afterEvent(e *entry) {
	switch e.op {
	case opWrote:
		w.wrote(e.key, e.value)
	case opEntered:
		w.nodes[e.node].running = true
		if w.tree.Nodes[e.node].Traits.Picks {
			w.tally.start(e.node)
		}
	case opEnded:
		w.nodes[e.node].running = false
		if w.nodes[e.node].explains {
			w.nodes[e.node].explains = false
			w.describe(e.node)
		}
	case opExplained:
		w.nodes[e.node].explains = true
		w.describe(e.node)
	default:
	}
}

// scored takes in the score of a child, or how an item has fared in a pick.
func (w *watcher) scored(event ai.Event) {
	if event.Value.IsSet() || event.Kind == ai.Refused {
		w.tally.add(Candidate{Item: event.Value, Score: event.Score, Refused: event.Kind == ai.Refused})
	} else {
		w.tellScore(event.Node, event.Score)
	}
}

func (w *watcher) tellScore(node int, score float64) {
	if score != w.nodes[node].score {
		w.nodes[node].score = score
		w.add(scoreEntry(node, score))
	}
}

// finishPick tells of the pick that a node has made, if it was making one.
func (w *watcher) finishPick(node int) {
	if node <= 0 || node != w.tally.Node {
		return
	}
	// A precondition may have answered in its place.
	if w.tally.Tried > 0 || !w.tree.hasPreconditions(node) {
		for _, e := range w.tally.entries(opPicked) {
			w.add(e)
		}
	}
	w.tally.start(none)
}

// beforeEntering samples a node's parent, since the odds of a draw are the
// weights of that instant.
func (w *watcher) beforeEntering(node int) {
	parent := w.tree.Nodes[node].Parent
	if w.sampleTunables(parent) || w.tree.Nodes[parent].Traits.NoRepeats {
		w.describe(parent)
	}
}

func (w *watcher) wrote(key int, value ai.Value) {
	w.keys[key].value = value
	for _, node := range w.tree.readers[key] {
		w.sampleTest(node)
	}
}
