package trace

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"example.com/thicket/ai"
)

// A recording is its magic, its version, and then records: a type, a length and
// that many bytes. docs/recordings.md has the whole format.
const (
	magic      = "THICKET RECORDING\n"
	version    = 2
	headerSize = len(magic) + 1

	recordTree    = 'T' // JSON
	recordTick    = 't' // the tick of the records that follow
	recordFrame   = 'f' // an agent's ID and entries
	recordScenery = 's' // boxes
	recordRewind  = 'r' // all after this tick is dropped
	recordEnd     = 'E' // empty, or the last whole tick of a recording that met a limit
)

// flushInterval is how many ticks a crash may lose.
const flushInterval = 60

// A Recorder writes a history out as it grows.
type Recorder struct {
	history *History
	out     blockWriter
	budget  budget
	maxSize int
	err     error
	payload []byte // reused for each record

	trees map[int]bool // those written, by id
	// firstTicks has, for each agent of this game, the world's tick of its first frame.
	firstTicks map[ai.Entity]int64

	// A recording's ticks go on through one game after another.
	tick     int64 // the last written
	hasTick  bool  // one has been written
	offset   int64 // from the world's ticks to the recording's
	newGame  bool  // the next tick written is a game's first, which sets the offset
	oldGames bool  // an earlier game has ended, at the tick oldEnd
	oldEnd   int64
}

// Record writes what the history holds to w, and goes on with each tick that
// it observes until [Recorder.Close]. It flushes every 60 ticks, so a crash
// loses little. To save the recent past alone, close it at once.
func (h *History) Record(w io.Writer) *Recorder {
	r := &Recorder{
		history:    h,
		out:        blockWriter{out: bufio.NewWriter(w)},
		budget:     newBudget(),
		maxSize:    MaxRecording,
		trees:      map[int]bool{},
		firstTicks: map[ai.Entity]int64{},
	}
	_, r.err = r.out.out.Write(append([]byte(magic), version))
	r.writePast()
	h.recorders = append(h.recorders, r)
	return r
}

// Err returns the error that has stopped the recording, if any.
func (r *Recorder) Err() error { return r.err }

// Close ends the recording, and returns the first error that it had. It does
// not close the writer.
func (r *Recorder) Close() error {
	i := slices.Index(r.history.recorders, r)
	if i < 0 {
		return r.err
	}
	r.history.recorders = slices.Delete(r.history.recorders, i, i+1)
	r.moveTo(r.history.last)
	if r.err == nil {
		r.err = r.writeEnd(nil)
	}
	return r.err
}

// A pastItem is something that the history held when the recording began.
type pastItem struct {
	tick  int64
	write func()
}

func (r *Recorder) writePast() {
	h := r.history
	var items []pastItem
	for _, s := range h.scenes {
		tick := max(s.from, h.first)
		items = append(items, pastItem{tick, func() { r.scenery(tick, s.boxes) }})
	}
	for _, l := range h.logs {
		items = r.appendPastOf(items, l)
	}
	slices.SortStableFunc(items, func(a, b pastItem) int { return cmp.Compare(a.tick, b.tick) })
	for _, item := range items {
		item.write()
	}
}

func (r *Recorder) appendPastOf(items []pastItem, l *log) []pastItem {
	oldest := l.chunks[0]
	from := max(r.history.first, oldest.from)
	if from > oldest.from || oldest.start.present {
		// The frames that lead up to this tick are not written, so one frame sums them up.
		if m := l.moment(from, AllEvents); m != nil {
			items = append(items, pastItem{from, func() { r.opening(l.id, m) }})
		}
		from++
	}
	for _, c := range l.chunks {
		trees := slices.SortedFunc(maps.Values(c.trees), func(a, b *Tree) int { return a.id - b.id })
		for tick, frame := range c.frames() {
			if tick >= from {
				items = append(items, pastItem{tick, func() { r.frame(l.id, tick, frame, trees) }})
			}
		}
	}
	return items
}

// follow writes the frame that a log has just taken in.
func (r *Recorder) follow(l *log, frame []byte, trees []*Tree) {
	_, known := r.firstTicks[l.id]
	switch {
	case known || op(frame[0]) == opOpen:
		r.frame(l.id, l.latest.Tick, frame, trees)
	case l.latest.present:
		// The world has been rewound to before the recording knew of the agent.
		r.opening(l.id, l.latest)
	}
}

func (r *Recorder) opening(id ai.Entity, m *Moment) {
	var trees []*Tree
	if m.Tree != nil {
		trees = append(trees, m.Tree)
	}
	r.frame(id, m.Tick, m.openingFrame(), trees)
}

func (r *Recorder) frame(id ai.Entity, tick int64, frame []byte, trees []*Tree) {
	if r.err != nil {
		return
	}
	r.moveTo(tick)
	for _, t := range trees {
		r.tree(t)
	}
	if _, known := r.firstTicks[id]; !known {
		r.firstTicks[id] = tick
	}
	r.payload = binary.AppendVarint(r.payload[:0], int64(id))
	r.payload = append(r.payload, frame...)
	r.write(recordFrame, r.payload)
}

func (r *Recorder) tree(t *Tree) {
	if r.trees[t.id] || r.err != nil {
		return
	}
	r.trees[t.id] = true
	data, err := encodeTree(t)
	if err != nil {
		r.stop(err)
		return
	}
	r.write(recordTree, data)
	r.budget.learn(t)
}

func (r *Recorder) scenery(tick int64, boxes []Box) {
	r.moveTo(tick)
	r.payload = appendBoxes(r.payload[:0], boxes)
	r.write(recordScenery, r.payload)
}

func appendBoxes(buf []byte, boxes []Box) []byte {
	for _, b := range boxes {
		buf = appendVector(buf, b.Min)
		buf = appendVector(buf, b.Max)
	}
	return buf
}

// moveTo makes one of the world's ticks that of the records that follow.
func (r *Recorder) moveTo(tick int64) {
	if r.newGame {
		r.offset = r.tick + 1 - tick
		r.newGame = false
	}
	if tick+r.offset != r.tick || !r.hasTick {
		r.writeTick(recordTick, tick+r.offset)
		r.hasTick = true
	}
}

func (r *Recorder) writeTick(kind byte, tick int64) {
	r.payload = binary.AppendVarint(r.payload[:0], tick)
	r.write(kind, r.payload)
	r.tick = tick
}

// rewind drops all after one of the world's ticks, but nothing of an earlier game.
func (r *Recorder) rewind(tick int64) {
	if r.newGame {
		return
	}
	maps.DeleteFunc(r.firstTicks, func(_ ai.Entity, first int64) bool { return first > tick })
	to := tick + r.offset
	if r.oldGames && to <= r.oldEnd {
		to = r.oldEnd
		r.newGame = true
	}
	r.writeTick(recordRewind, to)
}

func (r *Recorder) endTick(tick int64) {
	if tick%flushInterval != 0 {
		return
	}
	r.moveTo(tick)
	if r.err == nil {
		r.err = r.out.flush()
	}
}

// endGame ends every agent, so that a new game can follow.
func (r *Recorder) endGame() {
	h := r.history
	if !h.started {
		return
	}
	r.moveTo(h.last + 1)
	for _, l := range h.logs {
		if l.latest.present {
			r.frame(l.id, h.last+1, goneFrame(), nil)
		}
	}
	clear(r.firstTicks)
	r.newGame = true
	r.oldGames = true
	r.oldEnd = r.tick
}

// write adds a record, unless a reader would refuse it.
func (r *Recorder) write(kind byte, payload []byte) {
	if r.err != nil {
		return
	}
	// There must be room for this record's head, and for the whole end record.
	const room = 32
	err := r.budget.charge(kind, payload)
	if err == nil && headerSize+r.out.sizeWith(len(payload)+room)+blockOverhead > r.maxSize {
		err = ErrFull
	}
	if err != nil {
		r.stop(err)
		return
	}
	r.err = r.writeRecord(kind, payload)
}

// stop ends the recording before the tick that is being written.
func (r *Recorder) stop(reason error) {
	if limit, ok := errors.AsType[limitError](reason); ok {
		reason = fmt.Errorf("the recording has stopped, since %w", limit)
	}
	r.err = cmp.Or(r.writeEnd(binary.AppendVarint(nil, r.tick-1)), reason)
}

func (r *Recorder) writeEnd(payload []byte) error {
	if err := r.writeRecord(recordEnd, payload); err != nil {
		return err
	}
	return r.out.flush()
}

func (r *Recorder) writeRecord(kind byte, payload []byte) error {
	var buffer [1 + binary.MaxVarintLen64]byte
	head := binary.AppendUvarint(append(buffer[:0], kind), uint64(len(payload)))
	if err := r.out.write(head); err != nil {
		return err
	}
	return r.out.write(payload)
}
