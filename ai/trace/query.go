package trace

import (
	"sort"

	"example.com/thicket/ai"
)

// Range returns the first and last ticks that the history covers.
func (h *History) Range() (first, last int64) { return h.first, h.last }

// Moment returns an agent as it was at a tick, after that many of the tick's
// events. It returns nil if the agent was not alive and watched then. The
// moment is good until the history next changes.
func (h *History) Moment(id ai.Entity, tick int64, events int) *Moment {
	l := h.byID[id]
	if l == nil || tick > h.last {
		return nil
	}
	m := l.moment(tick, events)
	if m != nil {
		m.history = h
	}
	return m
}

// Glance returns a moment of an agent as it is now, watched or not. It knows
// nothing of how the agent came to be so.
func (h *History) Glance(a Agent, tick int64) *Moment {
	w := watcher{history: h, view: a.View, kind: a.Kind, position: a.Position}
	w.introduce()
	w.sampleChanges(a.Position)
	m := &Moment{Tick: tick}
	m.open(new(openEntry(a.Kind, w.tree)), w.tree)
	for e := range entries(w.frame) {
		m.apply(&e)
	}
	return m
}

// A Lane is what one agent was doing over time.
type Lane struct {
	ID   ai.Entity
	Kind string
	// Mindless marks an agent with no tree.
	Mindless bool
	// Spans are in order, and the last lasts to the end of the history.
	Spans []Span
}

// NameOf returns what the game called an agent when watching began, or "": see [Namer].
func (h *History) NameOf(id ai.Entity) string {
	if l := h.byID[id]; l != nil {
		return l.latest.name
	}
	return ""
}

// A Span is a stretch of a [Lane], which lasts until the next one's From.
type Span struct {
	From int64
	// Present is false while the agent is dead or not watched.
	Present bool
	// Behaviour is the running task's, or its label if it has none. It is empty
	// while nothing runs.
	Behaviour string
}

// At returns the span that holds a tick, or the zero Span.
func (l Lane) At(tick int64) Span {
	if i := spansUpTo(l.Spans, tick); i > 0 {
		return l.Spans[i-1]
	}
	return Span{}
}

// AppendLanes appends a lane for each agent, in the order first watched. They
// are good until the history next changes, and must not be changed.
func (h *History) AppendLanes(lanes []Lane) []Lane {
	for _, l := range h.logs {
		lanes = append(lanes, Lane{ID: l.id, Kind: l.latest.Kind, Mindless: l.latest.Tree == nil, Spans: l.spans})
	}
	return lanes
}

// A Step is one event of a tick, in words.
type Step struct {
	Kind   ai.EventKind
	Status ai.Status
	// Node and Key index Tree, or are -1.
	Node, Key int
	Tree      *Tree
	Text      string
}

// Steps returns an agent's events in one tick, in order.
func (h *History) Steps(id ai.Entity, tick int64) []Step {
	var steps []Step
	if l := h.byID[id]; l != nil {
		l.replay(tick, AllEvents, func(m *Moment, e entry) { steps = append(steps, explainer{m}.step(&e)) })
	}
	return steps
}

// Eventful returns the nearest tick after a tick, or before it, on which an
// agent had an event.
func (h *History) Eventful(id ai.Entity, tick int64, forwards bool) (found int64, ok bool) {
	l := h.byID[id]
	if l == nil {
		return 0, false
	}
	if forwards {
		return l.eventAfter(tick, h.first)
	}
	return l.eventBefore(tick, h.first)
}

func (l *log) eventAfter(tick, earliest int64) (found int64, ok bool) {
	for _, c := range l.chunks[max(l.chunkAt(tick), 0):] {
		for at, frame := range c.frames() {
			if at > tick && at >= earliest && hasEvent(frame) {
				return at, true
			}
		}
	}
	return 0, false
}

func (l *log) eventBefore(tick, earliest int64) (found int64, ok bool) {
	for i := l.chunkAt(tick); i >= 0 && !ok; i-- {
		for at, frame := range l.chunks[i].frames() {
			if at < tick && at >= earliest && hasEvent(frame) {
				found, ok = at, true
			}
		}
	}
	return found, ok
}

func hasEvent(frame []byte) bool {
	for e := range entries(frame) {
		if e.op.isEvent() {
			return true
		}
	}
	return false
}

// Usage returns, for each node of a tree, how much all the agents that were
// watched running it had used it by a tick. That counts the trees that had the
// same node before an edit, or beside another in a slot.
func (h *History) Usage(tree *Tree, tick int64) []Usage {
	if tree == nil {
		return nil
	}
	total := make([]Usage, len(tree.Nodes))
	for node, id := range tree.ids {
		total[node] = h.forgottenUsage[id]
	}
	for _, l := range h.logs {
		for id, usage := range l.seek(tick, AllEvents).usages() {
			if node := tree.nodeWith(id); node != none {
				total[node].add(usage)
			}
		}
	}
	return total
}

// Scenery returns the walls at a tick. The caller must not change them.
func (h *History) Scenery(tick int64) []Box {
	if i := sort.Search(len(h.scenes), func(i int) bool { return h.scenes[i].from > tick }); i > 0 {
		return h.scenes[i-1].boxes
	}
	return nil
}
