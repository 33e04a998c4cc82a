package trace

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"sort"

	"example.com/thicket/ai"
)

// A log is one agent's past: a frame of entries for each tick that had any.
type log struct {
	id      ai.Entity
	chunks  []*chunk
	latest  *Moment // the agent after the last frame
	spans   []Span
	size    int      // the sum of the chunks' sizes
	watcher *watcher // nil unless the agent is watched now
	// longChunks saves memory at the cost of slower seeking. It is for a
	// recording, which forgets nothing.
	longChunks bool

	cached cachedMoment // the last one asked for
}

// A chunk is a run of frames, with the moment before them, from which any
// moment within it is replayed. Its frames are encoded as in a recording.
type chunk struct {
	from  int64 // the tick of its first frame
	start *Moment
	data  []byte        // for each frame: its tick less from, its length, its entries
	trees map[int]*Tree // those that its frames open, by id
	// opened stands for the memory of those trees, which it keeps alive.
	opened int
}

type cachedMoment struct {
	tick   int64
	events int
	moment *Moment
}

// minChunk is the fewest bytes of frames after which a new chunk starts.
const minChunk = 4096

func (c *chunk) size() int { return c.start.Tree.momentSize() + len(c.data) + c.opened }

// frames yields each frame with its tick.
func (c *chunk) frames() iter.Seq2[int64, []byte] {
	return func(yield func(int64, []byte) bool) {
		d := decoder{data: c.data}
		for d.more() {
			tick := c.from + int64(d.uint())
			if !yield(tick, d.take(d.uint())) {
				return
			}
		}
	}
}

func (c *chunk) apply(m *Moment, e *entry) {
	if e.op == opOpen {
		m.open(e, c.trees[int(e.a)])
	} else {
		m.apply(e)
	}
}

// add takes in a frame, with the trees that it opens. If onEvent is not nil, it
// is called after each event has applied.
func (l *log) add(tick int64, frame []byte, trees []*Tree, onEvent func(entry)) {
	c := l.chunkWithRoom(tick)
	l.size -= c.size()
	c.data = binary.AppendUvarint(c.data, uint64(tick-c.from))
	c.data = binary.AppendUvarint(c.data, uint64(len(frame)))
	c.data = append(c.data, frame...)
	for _, t := range trees {
		if c.trees == nil {
			c.trees = map[int]*Tree{}
		}
		c.trees[t.id] = t
		c.opened += t.momentSize()
	}
	l.size += c.size()

	l.cached = cachedMoment{}
	l.latest.Tick = tick
	for e := range entries(frame) {
		c.apply(l.latest, &e)
		if onEvent != nil && e.op.isEvent() {
			onEvent(e)
		}
	}
	l.extendLane()
}

// chunkWithRoom returns the last chunk, or a new one if that is long enough
// to be worth the copy of the agent that a chunk starts with.
func (l *log) chunkWithRoom(tick int64) *chunk {
	enough := l.latest.Tree.momentSize() / 2
	if l.longChunks {
		enough = l.latest.Tree.momentSize() * 2
	}
	if len(l.chunks) > 0 {
		last := l.chunks[len(l.chunks)-1]
		if len(last.data)+last.opened <= max(minChunk, enough) {
			return last
		}
	}
	c := &chunk{from: tick, start: l.latest.clone()}
	l.chunks = append(l.chunks, c)
	l.size += c.size()
	return c
}

// extendLane starts a new span if the last frame changed what the agent is doing.
func (l *log) extendLane() {
	m := l.latest
	var last Span
	if len(l.spans) > 0 {
		last = l.spans[len(l.spans)-1]
	}
	span := Span{From: m.Tick, Present: m.present}
	switch node := m.Current(); {
	case !m.present:
	case node != none:
		span.Behaviour = cmp.Or(m.Tree.Nodes[node].Behaviour, m.Tree.Nodes[node].Label())
	case m.lastLeaf != none && m.Nodes[m.lastLeaf].Entered < m.Tick:
		// The tick on which a tree finishes still belongs to its last task.
		span.Behaviour = last.Behaviour
	}
	if len(l.spans) == 0 || last.Behaviour != span.Behaviour || last.Present != span.Present {
		l.spans = append(l.spans, span)
	}
}

// chunkAt returns the index of the chunk that covers a tick, or -1 before the first.
func (l *log) chunkAt(tick int64) int {
	return sort.Search(len(l.chunks), func(i int) bool { return l.chunks[i].from > tick }) - 1
}

// replay returns the agent at a tick, after that many of its events, or nil
// before the log's start. If beforeEvent is not nil, it is shown each of that
// tick's events before it applies.
func (l *log) replay(tick int64, events int, beforeEvent func(*Moment, entry)) *Moment {
	i := l.chunkAt(tick)
	if i < 0 {
		return nil
	}
	c := l.chunks[i]
	m := c.start.clone()
	for at, frame := range c.frames() {
		if at > tick {
			break
		}
		m.Tick = at
		for e := range entries(frame) {
			if at == tick && e.op.isEvent() {
				if events <= 0 {
					break
				}
				events--
				if beforeEvent != nil {
					beforeEvent(m, e)
				}
			}
			c.apply(m, &e)
		}
	}
	m.Tick = tick
	return m
}

// seek is replay with a cache. It also returns an agent that has gone.
func (l *log) seek(tick int64, events int) *Moment {
	if l.cached.moment != nil && l.cached.tick == tick && l.cached.events == events {
		return l.cached.moment
	}
	var m *Moment
	if tick > l.latest.Tick || tick == l.latest.Tick && events == AllEvents {
		m = new(*l.latest)
		m.Tick = tick
	} else {
		m = l.replay(tick, events, nil)
	}
	m = m.inWorldTime()
	l.cached = cachedMoment{tick: tick, events: events, moment: m}
	return m
}

// moment is seek, but nil for an agent that was not there.
func (l *log) moment(tick int64, events int) *Moment {
	if m := l.seek(tick, events); m != nil && m.present {
		return m
	}
	return nil
}

// truncate drops all after a tick, and reports whether anything is left.
func (l *log) truncate(tick int64) bool {
	if tick >= l.latest.Tick {
		return true
	}
	l.latest = l.replay(tick, AllEvents, nil)
	if l.latest == nil {
		return false
	}
	i := l.chunkAt(tick)
	for _, c := range l.chunks[i:] {
		l.size -= c.size()
	}
	l.chunks = slices.Delete(l.chunks, i+1, len(l.chunks))
	l.chunks[i].truncate(tick)
	l.size += l.chunks[i].size()
	l.cached = cachedMoment{}
	l.spans = l.spans[:spansUpTo(l.spans, tick)]
	return true
}

func (c *chunk) truncate(tick int64) {
	d := decoder{data: c.data}
	kept := 0
	for d.more() && c.from+int64(d.uint()) <= tick {
		d.take(d.uint())
		kept = len(c.data) - len(d.data)
	}
	c.data = c.data[:kept]
}

// spansUpTo counts the spans that start no later than a tick.
func spansUpTo(spans []Span, tick int64) int {
	return sort.Search(len(spans), func(i int) bool { return spans[i].From > tick })
}

// forget drops the chunks that end before a tick, and more while the log is
// over a size. The last chunk always stays.
func (l *log) forget(before int64, maxSize int) {
	drop := 0
	for drop+1 < len(l.chunks) && (l.chunks[drop+1].from <= before || l.size > maxSize) {
		l.size -= l.chunks[drop].size()
		drop++
	}
	l.chunks = slices.Delete(l.chunks, 0, drop)
	drop = 0
	for drop+1 < len(l.spans) && l.spans[drop+1].From <= before {
		drop++
	}
	l.spans = slices.Delete(l.spans, 0, drop)
}
