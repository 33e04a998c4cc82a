package trace

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"example.com/thicket/ai"
)

// A recording is its magic, its version, and then records: a type, a length and
// that many bytes. docs/recordings.md has the whole format.
const (
	magic   = "THICKET RECORDING\n"
	version = 1

	recordTree    = 'T' // JSON
	recordTick    = 't' // the tick of the records that follow
	recordFrame   = 'f' // an agent's ID and entries
	recordScenery = 's' // boxes
	recordRewind  = 'r' // all after this tick is dropped
	recordEnd     = 'E'
)

// ErrFull is the error of a [Recorder] that has reached [MaxRecording]. The
// recording is good up to there.
var ErrFull = errors.New("the recording has reached the limit of 256 MiB")

// A Recorder writes a history out as it grows.
type Recorder struct {
	history *History
	out     *bufio.Writer
	size    int
	err     error
	trees   map[int]bool // those written
	offset  int64        // from the world's ticks to the recording's
	tick    int64        // the last written
	ticking bool         // some tick has been
	rebase  bool         // the next tick is a new game's first
	payload []byte
}

// Record writes what the history holds to w, and goes on with each tick that
// it observes until [Recorder.Close]. It flushes every 60 ticks, so a crash
// loses little. To save the recent past alone, close it at once.
func (h *History) Record(w io.Writer) *Recorder {
	r := &Recorder{history: h, out: bufio.NewWriter(w), trees: map[int]bool{}}
	_, r.err = r.out.Write(append([]byte(magic), version))
	r.backlog()
	h.recorders = append(h.recorders, r)
	return r
}

// Err returns the error that has stopped the recording, if any.
func (r *Recorder) Err() error { return r.err }

// Close ends the recording, and returns the first error that it had. It does
// not close the writer.
func (r *Recorder) Close() error {
	if i := slices.Index(r.history.recorders, r); i >= 0 {
		r.history.recorders = slices.Delete(r.history.recorders, i, i+1)
		r.at(r.history.last)
		r.write(recordEnd, nil)
		r.err = cmp.Or(r.err, r.out.Flush())
	}
	return r.err
}

func (r *Recorder) backlog() {
	type item struct {
		tick  int64
		write func()
	}
	h := r.history
	var items []item
	for _, s := range h.scenes {
		tick := max(s.from, h.first)
		items = append(items, item{tick, func() { r.scenery(tick, s.boxes) }})
	}
	for _, l := range h.logs {
		first := max(h.first, l.chunks[0].from)
		if first > l.chunks[0].from || l.chunks[0].start.present {
			if m := l.moment(first, AllEvents); m != nil {
				items = append(items, item{first, func() { r.opening(l.id, m) }})
			}
			first++
		}
		for _, c := range l.chunks {
			trees := slices.SortedFunc(maps.Values(c.trees), func(a, b *Tree) int { return a.id - b.id })
			for tick, frame := range c.frames() {
				if tick >= first {
					items = append(items, item{tick, func() { r.frame(l.id, tick, frame, trees) }})
				}
			}
		}
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.tick, b.tick) })
	for _, it := range items {
		it.write()
	}
}

func (r *Recorder) opening(id ai.Entity, m *Moment) {
	var frame []byte
	for _, e := range m.opening() {
		frame = e.appendTo(frame)
	}
	var trees []*Tree
	if m.Tree != nil {
		trees = append(trees, m.Tree)
	}
	r.frame(id, m.Tick, frame, trees)
}

func (r *Recorder) write(kind byte, payload []byte) {
	r.size += len(payload) + 1 + binary.MaxVarintLen32
	if r.err == nil && r.size > MaxRecording-len(magic)-1 {
		r.err = ErrFull
	}
	if r.err == nil {
		head := binary.AppendUvarint(append(r.out.AvailableBuffer(), kind), uint64(len(payload)))
		r.size -= 1 + binary.MaxVarintLen32 - len(head)
		_, _ = r.out.Write(head) // the error sticks, and the next write returns it
		_, r.err = r.out.Write(payload)
	}
}

func (r *Recorder) at(tick int64) {
	if r.rebase {
		r.offset, r.rebase = r.tick+1-tick, false
	}
	tick += r.offset
	if tick != r.tick || !r.ticking {
		r.tick, r.ticking, r.payload = tick, true, binary.AppendVarint(r.payload[:0], tick)
		r.write(recordTick, r.payload)
	}
}

func (r *Recorder) frame(id ai.Entity, tick int64, frame []byte, trees []*Tree) {
	for _, t := range trees {
		if !r.trees[t.id] {
			data, err := json.Marshal(storedTreeOf(t))
			r.trees[t.id], r.err = true, cmp.Or(r.err, err)
			r.write(recordTree, data)
		}
	}
	r.at(tick)
	r.payload = append(binary.AppendVarint(r.payload[:0], int64(id)), frame...)
	r.write(recordFrame, r.payload)
}

func (r *Recorder) scenery(tick int64, boxes []Box) {
	r.at(tick)
	r.payload = r.payload[:0]
	for _, b := range boxes {
		for _, f := range [...]float64{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y} {
			r.payload = appendFloat(r.payload, f)
		}
	}
	r.write(recordScenery, r.payload)
}

func (r *Recorder) rewind(tick int64) {
	r.tick, r.payload = tick+r.offset, binary.AppendVarint(r.payload[:0], tick+r.offset)
	r.write(recordRewind, r.payload)
}

func (r *Recorder) endTick(tick int64) {
	if tick%60 == 0 {
		r.at(tick)
		r.err = cmp.Or(r.err, r.out.Flush())
	}
}

// restart ends every agent, so that a new game can follow.
func (r *Recorder) restart() {
	h, gone := r.history, fact(opGone, -1)
	if !h.started {
		return
	}
	r.at(h.last + 1)
	for _, l := range h.logs {
		if l.head.present {
			r.frame(l.id, h.last+1, gone.appendTo(nil), nil)
		}
	}
	r.rebase = true
}
