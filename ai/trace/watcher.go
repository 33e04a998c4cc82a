package trace

import "example.com/thicket/ai"

// A watcher turns one live agent into entries: its events as they happen, and
// at the end of each tick whatever else has changed.
type watcher struct {
	history *History
	view    ai.View
	kind    string
	tree    *Tree // nil for an agent with no mind
	since   int64 // the tick that pending follows
	pending []entry
	trees   []*Tree // those that pending opens

	// What the entries so far have told.
	position ai.Vector
	keys     []KeyState
	truths   []Truth
	timers   [][2]int64 // by place in tree.timed
	tunables []float64
}

func (w *watcher) add(e entry) { w.pending = append(w.pending, e) }

// follow starts on an agent as it is now.
func (w *watcher) follow(a Agent) {
	w.release()
	w.view, w.kind, w.position = a.View, a.Kind, a.Position
	if w.view != (ai.View{}) {
		w.view.Watch(w)
	}
	w.introduce()
}

func (w *watcher) introduce() {
	w.open()
	w.add(moveTo(w.position))
	if w.tree == nil {
		return
	}
	for node := range w.tree.Nodes {
		if w.view.Running(node) {
			w.add(fact(opFound, node))
		}
	}
}

// resume goes on from a moment with an agent that has been rewound to it.
func (w *watcher) resume(a Agent, m *Moment) {
	w.since = m.Tick
	w.follow(a)
	if w.tree != m.Tree || w.kind != m.Kind {
		return
	}
	// The log already holds what follow has told, unless the host has changed
	// something since. Keys are told now, ahead of the guards that they fire.
	w.clear()
	w.position = m.Position
	copy(w.keys, m.Keys)
	copy(w.tunables, m.Tunables)
	for node := range w.truths {
		w.truths[node] = m.Nodes[node].Truth
	}
	w.sampleKeys()
}

func (w *watcher) release() {
	if w.view != (ai.View{}) {
		w.view.Watch(nil)
	}
	w.view = ai.View{}
}

// open tells all that there is to know of a program that has not run.
func (w *watcher) open() {
	open := fact(opOpen, -1)
	open.text, w.tree = w.kind, nil
	if w.view == (ai.View{}) {
		w.add(open)
		return
	}
	t := w.history.treeOf(w.view)
	w.tree, w.trees, open.a = t, append(w.trees, t), int64(t.id)
	w.add(open)
	w.keys, w.truths = make([]KeyState, len(t.Keys)), make([]Truth, len(t.Nodes))
	w.timers, w.tunables = make([][2]int64, len(t.timed)), make([]float64, len(t.Tunables))
	for key := range w.keys {
		w.keys[key].Value = w.view.Value(key)
		w.add(entry{op: opHad, node: -1, key: key, value: w.keys[key].Value})
	}
	for node := range t.Nodes {
		w.sampleTruth(node)
		if !w.sampleTunables(node) {
			w.describe(node)
		}
	}
}

// Trace implements [ai.Tracer].
func (w *watcher) Trace(event ai.Event) {
	e, known := entryOf(event)
	if w.view.Outline() != w.tree.Outline {
		w.open()
	} else if e.op == opWrote && e.node < 0 && w.keys[e.key].Value == e.value {
		return // a shared key, whose change sample has already told
	}
	if !known || len(w.pending) >= maxFrameEntries {
		return
	}
	if e.op == opEntered && e.node > 0 {
		// The odds of a draw are the weights of that instant.
		w.sampleTunables(w.tree.Nodes[e.node].Parent)
	}
	w.add(e)
	if e.op == opWrote {
		w.wrote(e.key, e.value)
	}
}

// maxFrameEntries bounds what waits between two calls of Observe.
const maxFrameEntries = 1 << 16

func (w *watcher) wrote(key int, value ai.Value) {
	w.keys[key].Value = value
	for _, node := range w.tree.readers[key] {
		w.sampleTruth(node)
	}
}

// sample ends a tick.
func (w *watcher) sample(a Agent) {
	if a.View != w.view || a.Kind != w.kind || len(w.pending) >= maxFrameEntries {
		w.follow(a)
	}
	if a.Position != w.position {
		w.position = a.Position
		w.add(moveTo(a.Position))
	}
	if w.tree == nil {
		return
	}
	if w.view.Outline() != w.tree.Outline {
		w.open()
	}
	w.sampleKeys()
	for i, node := range w.tree.timed {
		if due, length, _ := w.view.Timer(node); w.timers[i] != [2]int64{due, length} {
			w.timers[i] = [2]int64{due, length}
			w.add(entry{op: opTimer, node: node, key: -1, a: due - w.view.Now(), b: length})
		}
	}
	for i, value := range w.tunables {
		if w.view.Tunable(i) != value {
			w.sampleTunables(w.tree.Tunables[i].Node)
		}
	}
}

func (w *watcher) sampleKeys() {
	for key := range w.keys {
		if value := w.view.Value(key); value != w.keys[key].Value {
			w.add(entry{op: opWrote, node: -1, key: key, value: value})
			w.wrote(key, value)
		}
		if pinned := w.view.Pinned(key); pinned != w.keys[key].Pinned {
			e := entry{op: opPin, node: -1, key: key}
			w.keys[key].Pinned = pinned
			if pinned {
				e.a = 1
			}
			w.add(e)
		}
	}
}

func (w *watcher) sampleTruth(node int) {
	truth := Untested
	if holds, ok := w.view.Holds(node); holds {
		truth = True
	} else if ok {
		truth = False
	}
	if truth != w.truths[node] {
		w.truths[node] = truth
		w.add(entry{op: opTruth, node: node, key: -1, a: int64(truth)})
	}
}

func (w *watcher) sampleTunables(node int) (changed bool) {
	for _, i := range w.tree.tunables[node] {
		if value := w.view.Tunable(i); value != w.tunables[i] {
			w.tunables[i], changed = value, true
			w.add(entry{op: opTunable, node: -1, key: -1, a: int64(i), value: ai.ValueOf(value)})
		}
	}
	if changed {
		w.describe(node)
	}
	return changed
}

func (w *watcher) describe(node int) {
	if text := w.view.Describe(node); text != "" {
		w.add(entry{op: opDescribe, node: node, key: -1, text: text})
	}
}

func (w *watcher) clear() {
	clear(w.pending)
	w.pending, w.trees = w.pending[:0], nil
}
