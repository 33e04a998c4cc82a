package trace

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"example.com/thicket/ai"
)

// A feed sends a recording's trees, ticks, frames and scenery, and these.
// docs/recordings.md has the whole format.
const (
	recordNewGame = 'n' // the world has gone back in time, and all is told afresh
	recordForget  = 'x' // the id of a tree that no later frame opens
	recordCensus  = 'c' // every living agent, watched or not
)

// maxFed is the most agents that a feed watches.
const maxFed = 256

// A Feed turns a live world into bytes, from which a [Mirror] makes a history
// somewhere else. It keeps no past itself. Its methods must not overlap each
// other or the agents' ticks. Package remote carries a feed over HTTP.
type Feed struct {
	// history only chooses the agents and holds their watchers. Its logs stay empty.
	history    *History
	sentTrees  []int // the ids that the mirror knows
	lastTreeID int   // the highest that has been sent
	scenery    []Box
	payload    []byte // reused for each record
}

// NewFeed returns a feed that watches some number of agents at once, as
// [Limits.Agents] has it, but at most 256.
func NewFeed(agents int) *Feed {
	return &Feed{history: NewHistory(Limits{Agents: min(agents, maxFed)})}
}

// Watch is [History.Watch].
func (f *Feed) Watch(id ai.Entity) { f.history.Watch(id) }

// Credit is [History.Credit].
func (f *Feed) Credit(w World, c Change) { f.history.Credit(w, c) }

// Close stops watching.
func (f *Feed) Close() { f.history.Reset() }

// AppendTick appends the step that the world has just made. It appends nothing
// if the tick is the same as last time. An earlier tick starts a new game.
func (f *Feed) AppendTick(buf []byte, w World) ([]byte, error) {
	h, tick := f.history, w.Tick()
	switch {
	case !h.started:
	case tick == h.last:
		return buf, nil
	case tick < h.last:
		f.startAfresh()
		buf = appendRecord(buf, recordNewGame, nil)
	}
	looksAtWalls := !h.started || tick/sceneryInterval != h.last/sceneryInterval
	h.advance(tick)
	h.sampleWatched(w)
	h.chooseWatched(w)
	h.dropList()

	buf = f.appendNumber(buf, recordTick, tick)
	buf, err := f.appendNewTrees(buf)
	if err != nil {
		return buf, err
	}
	buf = f.appendFrames(buf)
	buf = f.appendForgottenTrees(buf)
	if scene, hasWalls := w.(Scene); hasWalls && looksAtWalls {
		buf = f.appendScenery(buf, scene)
	}
	h.forgetCredits()
	return buf, nil
}

// startAfresh forgets all but which agents were asked for.
func (f *Feed) startAfresh() {
	wanted := f.history.wanted
	f.history.Reset()
	f.history.wanted = wanted
	f.sentTrees = nil
	f.scenery = nil
}

func appendRecord(buf []byte, kind byte, payload []byte) []byte {
	buf = binary.AppendUvarint(append(buf, kind), uint64(len(payload)))
	return append(buf, payload...)
}

func (f *Feed) appendNumber(buf []byte, kind byte, number int64) []byte {
	f.payload = binary.AppendVarint(f.payload[:0], number)
	return appendRecord(buf, kind, f.payload)
}

// appendNewTrees sends them in the order of their ids, so that a mirror can refuse an id that is used twice.
func (f *Feed) appendNewTrees(buf []byte) ([]byte, error) {
	h := f.history
	if h.lastTreeID == f.lastTreeID {
		return buf, nil
	}
	for _, t := range slices.SortedFunc(maps.Values(h.trees), func(a, b *Tree) int { return cmp.Compare(a.id, b.id) }) {
		if t.id <= f.lastTreeID {
			continue
		}
		data, err := encodeTree(t)
		if err != nil {
			return buf, err
		}
		buf = appendRecord(buf, recordTree, data)
		f.sentTrees = append(f.sentTrees, t.id)
	}
	f.lastTreeID = h.lastTreeID
	return buf, nil
}

func (f *Feed) appendFrames(buf []byte) []byte {
	h := f.history
	h.logs = slices.DeleteFunc(h.logs, func(l *log) (left bool) {
		w := l.watcher
		if len(w.frame) > 0 {
			f.payload = binary.AppendVarint(f.payload[:0], int64(l.id))
			f.payload = append(f.payload, h.credited(l.id, w)...)
			buf = appendRecord(buf, recordFrame, f.payload)
		}
		left = w.leaving
		if left {
			delete(h.byID, l.id)
		}
		w.since = h.last
		w.clear()
		return left
	})
	return buf
}

func (f *Feed) appendForgottenTrees(buf []byte) []byte {
	h := f.history
	h.forgetUnusedTrees()
	if len(h.trees) == len(f.sentTrees) {
		return buf
	}
	kept := map[int]bool{}
	for _, t := range h.trees {
		kept[t.id] = true
	}
	f.sentTrees = slices.DeleteFunc(f.sentTrees, func(id int) bool {
		if !kept[id] {
			buf = f.appendNumber(buf, recordForget, int64(id))
		}
		return !kept[id]
	})
	return buf
}

func (f *Feed) appendScenery(buf []byte, scene Scene) []byte {
	h := f.history
	h.boxes = scene.AppendScenery(h.boxes[:0])
	if slices.Equal(h.boxes, f.scenery) {
		return buf
	}
	f.scenery = slices.Clone(h.boxes)
	f.payload = appendBoxes(f.payload[:0], h.boxes)
	return appendRecord(buf, recordScenery, f.payload)
}
