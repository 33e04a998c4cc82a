package trace

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"

	"example.com/thicket/ai"
)

// Limits bounds a history's memory. A field that is not above 0 takes its default.
type Limits struct {
	// Ticks is how far back it goes: 3,600.
	Ticks int64
	// Agents is how many it watches at once: 48. It also remembers up to three
	// times as many that have died or are no longer watched. An agent counts
	// once more for each 6,000 nodes or so in its tree.
	Agents int
	// Bytes is the most that one agent's events may take: 2 MiB. An agent
	// that is busier than that has a shorter past, but keeps its latest tick.
	Bytes int
}

const (
	defaultTicks  = 3600
	defaultAgents = 48
	defaultBytes  = 2 << 20
)

// AllEvents stands for the end of a tick, where a count of its events is asked for.
const AllEvents = math.MaxInt

// A History is the recent past of the agents that it watches. It is not safe
// for concurrent use, and [History.Observe] must not overlap the agents' ticks.
// The agents themselves may tick on several goroutines.
type History struct {
	limits      Limits
	first, last int64  // the ticks that it covers
	started     bool   // it has seen a tick
	logs        []*log // in the order first watched
	byID        map[ai.Entity]*log
	wanted      []ai.Entity // asked for by Watch, the latest last
	scenes      []scene

	// Agents that tick on several goroutines may each meet a new tree.
	treesMutex sync.Mutex
	trees      map[*ai.Outline]*Tree
	lastTreeID int
	hasNewTree bool // since the last call of Observe
	// recentTrees outlast a Reset, as breakpoints do. The latest is last.
	recentTrees []kindTree
	// forgottenUsage is that of the agents whose logs have been dropped.
	forgottenUsage map[nodeID]Usage

	breakpoints []armedBreakpoint
	recorders   []*Recorder
	credits     []credit

	// These are reused by each call of Observe.
	agents []Agent
	listed bool // agents holds the world's
	boxes  []Box
}

// A scene is the walls from a tick on.
type scene struct {
	from  int64
	boxes []Box
}

// sceneryInterval is how many ticks pass between looks at the walls.
const sceneryInterval = 60

// NewHistory returns a history that has seen nothing.
func NewHistory(limits Limits) *History {
	limits.Ticks = cmp.Or(max(limits.Ticks, 0), defaultTicks)
	limits.Agents = cmp.Or(max(limits.Agents, 0), defaultAgents)
	limits.Bytes = cmp.Or(max(limits.Bytes, 0), defaultBytes)
	return &History{
		limits:         limits,
		byID:           map[ai.Entity]*log{},
		trees:          map[*ai.Outline]*Tree{},
		forgottenUsage: map[nodeID]Usage{},
	}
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
	h.advance(tick)
	h.sampleWatched(w)
	h.chooseWatched(w)
	for _, l := range h.logs {
		if l.watcher != nil {
			h.takeFrame(l, &hit)
		} else if l.latest.present {
			// It was watched before a rewind, and is not now.
			h.commit(l, goneFrame(), nil, nil)
		}
	}
	h.observeScenery(w)
	h.forget()
	for _, r := range h.recorders {
		r.endTick(tick)
	}
	h.dropList()
	return hit, hit.Events > 0
}

// advance makes a tick the last that the history covers.
func (h *History) advance(tick int64) {
	if !h.started || tick < h.first {
		h.first = tick
	}
	h.started = true
	h.last = tick
}

func goneFrame() []byte { return appendEntry(nil, new(goneEntry())) }

// takeFrame moves what a log's watcher has gathered into the log.
func (h *History) takeFrame(l *log, hit *Hit) {
	w := l.watcher
	if w.leaving {
		l.watcher = nil
	}
	w.since = h.last
	if len(w.frame) == 0 {
		return
	}
	h.commit(l, h.credited(l.id, w), w.trees, h.breakpointCheck(l, hit))
	w.clear()
}

// breakpointCheck returns what to call with each event of one frame, which
// notes the first hit. It is nil if there are no breakpoints.
func (h *History) breakpointCheck(l *log, hit *Hit) func(entry) {
	if len(h.breakpoints) == 0 {
		return nil
	}
	events := 0
	return func(e entry) {
		events++
		if b, hits := h.breakpointAt(l, &e); hits && hit.Events == 0 {
			*hit = Hit{Breakpoint: b, Agent: l.id, Tick: h.last, Events: events}
		}
	}
}

func (h *History) commit(l *log, frame []byte, trees []*Tree, onEvent func(entry)) {
	h.addFrame(l, frame, trees, onEvent)
	for _, r := range h.recorders {
		r.follow(l, frame, trees)
	}
}

// addFrame adds to a log at the last tick. Breakpoints follow the agent to any tree that it opens.
func (h *History) addFrame(l *log, frame []byte, trees []*Tree, onEvent func(entry)) {
	before := l.latest.Tree
	l.add(h.last, frame, trees, onEvent)
	if l.latest.Tree != before {
		h.retarget(l.latest.Kind, l.latest.Tree)
	}
}

func (h *History) logOf(id ai.Entity) *log {
	l := h.byID[id]
	if l == nil {
		l = &log{id: id, latest: &Moment{}}
		h.byID[id] = l
		h.logs = append(h.logs, l)
	}
	return l
}

// treeOf takes the tree that the agent had before, or nil.
func (h *History) treeOf(v ai.View, kind string, previous *Tree) *Tree {
	h.treesMutex.Lock()
	defer h.treesMutex.Unlock()
	t := h.trees[v.Outline()]
	if t == nil {
		h.hasNewTree = true
		h.lastTreeID++
		t = newTree(v, h.lastTreeID)
		h.relate(t, kind, previous)
		h.trees[v.Outline()] = t
	}
	return t
}

// forgetUnusedTrees acts only once there are many, since a rewind may bring a tree back.
func (h *History) forgetUnusedTrees() {
	if !h.hasNewTree {
		return
	}
	h.hasNewTree = false
	places := 0
	for _, t := range h.trees {
		places += placesFor(t.Outline)
	}
	if places <= h.placesInAll() {
		return
	}
	maps.DeleteFunc(h.trees, func(_ *ai.Outline, t *Tree) bool {
		return !slices.ContainsFunc(h.logs, func(l *log) bool {
			return l.latest.Tree == t || l.watcher != nil && l.watcher.tree == t
		})
	})
}

func (h *History) observeScenery(w World) {
	s, hasWalls := w.(Scene)
	if !hasWalls || len(h.scenes) > 0 && h.last%sceneryInterval != 0 {
		return
	}
	h.boxes = s.AppendScenery(h.boxes[:0])
	if len(h.scenes) == 0 || !slices.Equal(h.boxes, h.Scenery(h.last)) {
		h.scenes = append(h.scenes, scene{from: h.last, boxes: slices.Clone(h.boxes)})
		for _, r := range h.recorders {
			r.scenery(h.last, h.boxes)
		}
	}
}

// forget keeps the history within its limits.
func (h *History) forget() {
	h.first = max(h.first, h.last-h.limits.Ticks)
	h.forgetCredits()
	for _, l := range h.logs {
		l.forget(h.first, h.limits.Bytes)
	}
	h.forgetDeparted()
	h.forgetUnusedTrees()
	for len(h.scenes) > 1 && h.scenes[1].from <= h.first {
		h.scenes = h.scenes[1:]
	}
}

// departed also suits the logs of a mirror, which have no watchers.
func (l *log) departed() bool { return l.watcher == nil && !l.latest.present }

// forgetDeparted drops the logs of agents that left before the history's first
// tick, and more, the oldest first, while there are too many or they are too large.
func (h *History) forgetDeparted() {
	extraPlaces := -h.placesInAll()
	departedBytes := 0
	for _, l := range h.logs {
		extraPlaces += l.places()
		if l.departed() {
			departedBytes += l.size
		}
	}
	bytesPerPlace := max(h.limits.Bytes, defaultBytes)
	h.logs = slices.DeleteFunc(h.logs, func(l *log) bool {
		crowded := extraPlaces > 0 || departedBytes/h.limits.Agents > bytesPerPlace
		if !l.departed() || l.latest.Tick >= h.first && !crowded {
			return false
		}
		h.keepUsage(l.latest)
		extraPlaces -= l.places()
		departedBytes -= l.size
		delete(h.byID, l.id)
		return true
	})
}

// maxForgottenUsage is how many nodes' usage a history keeps before it drops that of all trees but one.
const maxForgottenUsage = 1 << 18

// keepUsage adds up the usage of an agent that is being forgotten.
func (h *History) keepUsage(m *Moment) {
	if len(h.forgottenUsage) > maxForgottenUsage {
		maps.DeleteFunc(h.forgottenUsage, func(id nodeID, _ Usage) bool { return m.Tree == nil || m.Tree.nodeWith(id) == none })
	}
	for id, usage := range m.usages() {
		usage.add(h.forgottenUsage[id])
		h.forgottenUsage[id] = usage
	}
}

// truncate drops all after a tick.
func (h *History) truncate(tick int64) {
	h.last = tick
	h.logs = slices.DeleteFunc(h.logs, func(l *log) bool {
		kept := l.truncate(tick)
		if l.watcher != nil && (!kept || l.watcher.since != tick) {
			// What it has told no longer follows from what the log holds.
			l.dropWatcher()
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
	for _, l := range h.logs {
		l.dropWatcher()
		m := l.moment(tick, AllEvents)
		if m == nil {
			continue
		}
		if a, alive := h.find(w, l.id); alive {
			l.watcher = &watcher{history: h}
			l.watcher.resume(a, m)
			h.retarget(m.Kind, m.Tree)
		}
	}
	h.dropList()
}

// Reset stops watching and forgets the past, as for a new game. Breakpoints
// stay, and a recording goes on with the new game after the old.
func (h *History) Reset() {
	for _, r := range h.recorders {
		r.endGame()
	}
	for _, l := range h.logs {
		l.dropWatcher()
	}
	clear(h.byID)
	clear(h.trees)
	clear(h.forgottenUsage)
	h.logs = nil
	h.wanted = nil
	h.scenes = nil
	h.credits = nil
	h.started = false
	h.first = 0
	h.last = 0
}
