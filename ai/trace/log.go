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
	head    *Moment // after the last frame
	spans   []Span
	size    int      // of the chunks, roughly, in bytes
	watcher *watcher // nil unless the agent is watched now

	cursor cursor // the last moment asked for
}

// A chunk is a run of frames, with the moment before them. Its frames are
// encoded as in a recording, which is far smaller than entries are.
type chunk struct {
	from  int64
	start *Moment
	data  []byte // for each frame: its tick after from, its length, its entries
	trees map[int]*Tree
}

type cursor struct {
	tick   int64
	events int
	moment *Moment
}

func newLog(id ai.Entity) *log { return &log{id: id, head: &Moment{}} }

// weight is roughly the memory that a moment takes.
func (m *Moment) weight() int { return 200 + 160*len(m.Nodes) + 72*len(m.Keys) + 8*len(m.Tunables) }

func (c *chunk) frames() iter.Seq2[int64, []byte] {
	return func(yield func(int64, []byte) bool) {
		for d := (decoder{data: c.data}); d.more(); {
			if tick := c.from + int64(d.uint()); !yield(tick, d.take(d.uint())) {
				return
			}
		}
	}
}

func (c *chunk) apply(m *Moment, e *entry) {
	if e.op == opOpen {
		m.open(e.text, c.trees[int(e.a)])
	} else {
		m.apply(e)
	}
}

// begin starts a frame, for whose entries the caller then calls apply.
func (l *log) begin(tick int64, frame []byte) *chunk {
	if n := len(l.chunks); n == 0 || len(l.chunks[n-1].data) > max(4096, l.head.weight()/2) {
		l.chunks = append(l.chunks, &chunk{from: tick, start: l.head.clone()})
		l.size += l.head.weight()
	}
	c := l.chunks[len(l.chunks)-1]
	l.size -= len(c.data)
	c.data = binary.AppendUvarint(c.data, uint64(tick-c.from))
	c.data = append(binary.AppendUvarint(c.data, uint64(len(frame))), frame...)
	l.size += len(c.data)
	l.head.begin(tick)
	l.cursor = cursor{}
	return c
}

func (c *chunk) know(t *Tree) {
	if c.trees == nil {
		c.trees = map[int]*Tree{}
	}
	c.trees[t.id] = t
}

// end ends a frame.
func (l *log) end() {
	m := l.head
	span := Span{From: m.Tick, Present: m.present}
	if m.present {
		if node := m.Current(); node >= 0 {
			span.Behaviour = cmp.Or(m.Tree.Nodes[node].Behaviour, m.Tree.Nodes[node].Label())
		} else if n := len(l.spans); n > 0 && l.spans[n-1].Present && m.lastLeaf >= 0 && m.Nodes[m.lastLeaf].Entered < m.Tick {
			// The tick on which a tree finishes still belongs to its last task.
			span.Behaviour = l.spans[n-1].Behaviour
		}
	}
	if n := len(l.spans); n == 0 || l.spans[n-1].Behaviour != span.Behaviour || l.spans[n-1].Present != span.Present {
		l.spans = append(l.spans, span)
	}
}

func (l *log) chunkAt(tick int64) int {
	return sort.Search(len(l.chunks), func(i int) bool { return l.chunks[i].from > tick }) - 1
}

// at replays up to a tick, and that many of its events. It returns nil before
// the log's start. each, if not nil, is shown that tick's events before they apply.
func (l *log) at(tick int64, events int, each func(*Moment, *entry)) *Moment {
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
		m.begin(at)
		for d := (decoder{data: frame}); d.more(); {
			e := d.entry()
			if at == tick && e.op.isEvent() {
				events--
				if events < 0 {
					break
				}
				if each != nil {
					each(m, &e)
				}
			}
			c.apply(m, &e)
		}
	}
	m.Tick = tick
	return m
}

// moment is at with a cache, and nil for an agent that was not there.
func (l *log) moment(tick int64, events int) *Moment {
	if l.cursor.moment == nil || l.cursor.tick != tick || l.cursor.events != events {
		l.cursor = cursor{tick: tick, events: events}
		if tick > l.head.Tick || tick == l.head.Tick && events == AllEvents {
			l.cursor.moment = new(*l.head)
			l.cursor.moment.Tick = tick
		} else {
			l.cursor.moment = l.at(tick, events, nil)
		}
	}
	if m := l.cursor.moment; m != nil && m.present {
		return m
	}
	return nil
}

// truncate drops all after a tick, and reports whether anything is left.
func (l *log) truncate(tick int64) bool {
	if tick >= l.head.Tick {
		return true
	}
	l.head = l.at(tick, AllEvents, nil)
	if l.head == nil {
		return false
	}
	l.chunks = slices.Delete(l.chunks, l.chunkAt(tick)+1, len(l.chunks))
	last, kept := l.chunks[len(l.chunks)-1], 0
	for d := (decoder{data: last.data}); d.more() && last.from+int64(d.uint()) <= tick; {
		d.take(d.uint())
		kept = len(last.data) - len(d.data)
	}
	last.data, l.cursor, l.size = last.data[:kept], cursor{}, 0
	for _, c := range l.chunks {
		l.size += len(c.data) + c.start.weight()
	}
	l.spans = l.spans[:sort.Search(len(l.spans), func(i int) bool { return l.spans[i].From > tick })]
	return true
}

// forget drops the chunks that end before a tick, and more if the log is over its size.
func (l *log) forget(before int64, limit int) {
	drop := 0
	for ; drop+1 < len(l.chunks) && (l.chunks[drop+1].from <= before || l.size > limit); drop++ {
		l.size -= len(l.chunks[drop].data) + l.chunks[drop].start.weight()
	}
	l.chunks = slices.Delete(l.chunks, 0, drop)
	for drop = 0; drop+1 < len(l.spans) && l.spans[drop+1].From <= before; {
		drop++
	}
	l.spans = slices.Delete(l.spans, 0, drop)
}
