package trace

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.com/thicket/ai"
)

// Limits bounds a history's memory. A field that is not above 0 takes its default.
type Limits struct {
	// Ticks is how far back it goes: 3,600.
	Ticks int64
	// Agents is how many it watches at once: 48. It also remembers up to three
	// times as many that have died or are no longer watched.
	Agents int
	// Bytes is the most that one agent's events may take: 2 MiB. An agent
	// that is busier than that has a shorter past.
	Bytes int
}

// A History is the recent past of the agents that it watches. It is not safe
// for concurrent use, and [History.Observe] must not overlap the agents' ticks.
type History struct {
	limits      Limits
	first, last int64
	started     bool
	logs        []*log // in the order first watched
	byID        map[ai.Entity]*log
	wanted      []ai.Entity // asked for by Watch, the latest last
	trees       map[*ai.Outline]*Tree
	treeCount   int
	scenes      []scene

	breakpoints []Breakpoint
	recorders   []*Recorder
	credits     []credit

	agents []Agent // listed in this call of Observe
	listed bool
	frame  []byte
	boxes  []Box
}

type scene struct {
	from  int64
	boxes []Box
}

// NewHistory returns a history that has seen nothing.
func NewHistory(limits Limits) *History {
	limits.Ticks = cmp.Or(max(limits.Ticks, 0), 3600)
	limits.Agents = cmp.Or(max(limits.Agents, 0), 48)
	limits.Bytes = cmp.Or(max(limits.Bytes, 0), 2<<20)
	return &History{limits: limits, byID: map[ai.Entity]*log{}, trees: map[*ai.Outline]*Tree{}}
}

func (h *History) treeOf(v ai.View) *Tree {
	t := h.trees[v.Outline()]
	if t == nil {
		if len(h.trees) >= 4*h.limits.Agents {
			maps.DeleteFunc(h.trees, func(_ *ai.Outline, t *Tree) bool {
				return !slices.ContainsFunc(h.logs, func(l *log) bool { return l.head.Tree == t })
			})
		}
		h.treeCount++
		t = treeOf(v, h.treeCount)
		h.trees[v.Outline()] = t
	}
	return t
}

// Observe takes in the step that the world has just made. Call it after every
// step, and once before the first to see that one too. If the tick is not past
// the last one observed, the world has resumed from the past, and what came
// after is dropped. It returns the first breakpoint that the step hit.
func (h *History) Observe(w World) (hit Hit, ok bool) {
	tick := w.Tick()
	if h.started && tick <= h.last {
		h.truncate(tick - 1)
	}
	if !h.started || tick < h.first {
		h.started, h.first = true, tick
	}
	h.last, h.listed = tick, false
	for _, l := range h.logs {
		if l.watcher != nil {
			if a, alive := h.find(w, l.id); alive {
				l.watcher.sample(a)
			} else {
				h.dismiss(l)
			}
		}
	}
	h.recruit(w)
	for _, l := range h.logs {
		if l.watcher == nil && l.head.present {
			// It was watched before a rewind, and is not now.
			h.commit(l, []entry{fact(opGone, -1)}, nil, nil)
		} else if l.watcher != nil {
			h.flush(l, &hit)
		}
	}
	h.observeScenery(w)
	h.forget()
	for _, r := range h.recorders {
		r.endTick(tick)
	}
	clear(h.agents)
	return hit, hit.Events > 0
}

func (h *History) list(w World) []Agent {
	if !h.listed {
		h.agents, h.listed = w.AppendAgents(h.agents[:0]), true
	}
	return h.agents
}

func (h *History) find(w World, id ai.Entity) (Agent, bool) {
	if f, ok := w.(Finder); ok {
		return f.FindAgent(id)
	}
	agents := h.list(w)
	for i := range agents {
		if agents[i].ID == id {
			return agents[i], true
		}
	}
	return Agent{}, false
}

// dismiss ends the watch of an agent with this tick.
func (h *History) dismiss(l *log) {
	l.watcher.release()
	l.watcher.add(fact(opGone, -1))
}

func (l *log) watched() bool {
	return l.watcher != nil && (len(l.watcher.pending) == 0 || l.watcher.pending[len(l.watcher.pending)-1].op != opGone)
}

// recruit watches the agents that were asked for, then others while there is room.
func (h *History) recruit(w World) {
	count := 0
	for _, l := range h.logs {
		if l.watched() {
			count++
		}
	}
	for _, id := range h.wanted {
		if l := h.byID[id]; l == nil || !l.watched() {
			if a, alive := h.find(w, id); alive {
				h.enlist(a)
				count++
			}
		}
	}
	for i := len(h.logs) - 1; i >= 0 && count > h.limits.Agents; i-- {
		if l := h.logs[i]; l.watched() && !slices.Contains(h.wanted, l.id) {
			h.dismiss(l)
			count--
		}
	}
	if count >= h.limits.Agents {
		return
	}
	for _, a := range h.list(w) {
		if l := h.byID[a.ID]; l == nil || !l.watched() {
			h.enlist(a)
			count++
			if count >= h.limits.Agents {
				return
			}
		}
	}
}

func (h *History) enlist(a Agent) {
	l := h.logOf(a.ID)
	if l.watcher == nil {
		l.watcher = &watcher{history: h}
	}
	l.watcher.follow(a)
	l.watcher.sample(a)
}

func (h *History) logOf(id ai.Entity) *log {
	l := h.byID[id]
	if l == nil {
		l = newLog(id)
		h.byID[id], h.logs = l, append(h.logs, l)
	}
	return l
}

func (h *History) flush(l *log, hit *Hit) {
	w := l.watcher
	h.markCredited(l)
	if !l.watched() {
		l.watcher = nil
	}
	w.since = h.last
	if len(w.pending) > 0 {
		h.commit(l, w.pending, w.trees, hit)
		w.clear()
	}
}

func (h *History) commit(l *log, entries []entry, trees []*Tree, hit *Hit) {
	h.frame = h.frame[:0]
	for i := range entries {
		h.frame = entries[i].appendTo(h.frame)
	}
	c, events := l.begin(h.last, h.frame), 0
	for _, t := range trees {
		c.know(t)
	}
	for i := range entries {
		e := &entries[i]
		c.apply(l.head, e)
		if e.op.isEvent() {
			events++
			h.check(l, e, events, hit)
		}
	}
	l.end()
	for _, r := range h.recorders {
		r.frame(l.id, h.last, h.frame, trees)
	}
}

func (h *History) observeScenery(w World) {
	s, ok := w.(Scene)
	if !ok || len(h.scenes) > 0 && h.last%60 != 0 {
		return
	}
	h.boxes = s.AppendScenery(h.boxes[:0])
	if len(h.scenes) == 0 || !slices.Equal(h.boxes, h.Scenery(h.last)) {
		h.scenes = append(h.scenes, scene{h.last, slices.Clone(h.boxes)})
		for _, r := range h.recorders {
			r.scenery(h.last, h.boxes)
		}
	}
}

// forget keeps the history within its limits.
func (h *History) forget() {
	h.first = max(h.first, h.last-h.limits.Ticks)
	h.forgetCredits()
	spare := len(h.logs) - 4*h.limits.Agents
	h.logs = slices.DeleteFunc(h.logs, func(l *log) bool {
		if l.watcher != nil || l.head.Tick >= h.first && spare <= 0 {
			l.forget(h.first, h.limits.Bytes)
			return false
		}
		for node := range l.head.Nodes {
			l.head.Tree.retired[node].add(l.head.Usage(node))
		}
		spare--
		delete(h.byID, l.id)
		return true
	})
	for len(h.scenes) > 1 && h.scenes[1].from <= h.first {
		h.scenes = h.scenes[1:]
	}
}

func (u *Usage) add(more Usage) { u.Ticks, u.Runs = u.Ticks+more.Ticks, u.Runs+more.Runs }

// truncate drops all after a tick.
func (h *History) truncate(tick int64) {
	h.last = tick
	h.logs = slices.DeleteFunc(h.logs, func(l *log) bool {
		kept := l.truncate(tick)
		if w := l.watcher; w != nil && (!kept || w.since != tick) {
			// What it has told no longer follows from what the log holds.
			w.release()
			l.watcher = nil
		}
		if !kept {
			delete(h.byID, l.id)
		}
		return !kept
	})
	h.scenes = slices.DeleteFunc(h.scenes, func(s scene) bool { return s.from > tick })
	for _, r := range h.recorders {
		r.rewind(tick)
	}
}

// Rewound tells the history that the world has been put at another tick, with
// the same agents as it had then, perhaps as new instances. Nothing is dropped
// until the next [History.Observe], so the world may go back and forth.
func (h *History) Rewound(w World) {
	tick := w.Tick()
	h.listed = false
	for _, l := range h.logs {
		if l.watcher != nil {
			l.watcher.release()
			l.watcher = nil
		}
		m := l.moment(tick, AllEvents)
		if m == nil {
			continue
		}
		if a, alive := h.find(w, l.id); alive {
			l.watcher = &watcher{history: h}
			l.watcher.resume(a, m)
		}
	}
	clear(h.agents)
}

// Watch makes sure that an agent is watched from the next [History.Observe],
// in a crowd at the cost of one that was not asked for, or asked for longest ago.
func (h *History) Watch(id ai.Entity) {
	h.wanted = append(slices.DeleteFunc(h.wanted, func(other ai.Entity) bool { return other == id }), id)
	h.wanted = slices.Delete(h.wanted, 0, max(0, len(h.wanted)-h.limits.Agents))
}

// Reset stops watching and forgets the past, as for a new game. Breakpoints
// stay, and a recording goes on with the new game after the old.
func (h *History) Reset() {
	for _, r := range h.recorders {
		r.restart()
	}
	for _, l := range h.logs {
		if l.watcher != nil {
			l.watcher.release()
		}
	}
	clear(h.byID)
	clear(h.trees)
	h.logs, h.wanted, h.scenes, h.credits, h.started, h.first, h.last = nil, nil, nil, nil, false, 0, 0
}

// AllEvents stands for the end of a tick, where a count of its events is asked for.
const AllEvents = math.MaxInt
