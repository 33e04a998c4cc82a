package trace

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"example.com/thicket/ai"
)

// MaxRecording is the size in bytes of the largest recording that is written or read.
const MaxRecording = 256 << 20

// The reader's other limits. Small records can describe large things, so all
// that it builds is charged to a budget, which bounds both memory and time.
const (
	maxRecord = 32 << 20
	maxBudget = 1 << 30
	maxTick   = 1 << 40
)

var errTooBig = errors.New("more than the limit of 1 GiB once unpacked")

// A Recording is a history read from a file.
type Recording struct {
	// History holds the whole recording, and must not observe a world.
	History *History
	// Cut says why the recording ends early, or is empty if it is whole.
	Cut string
}

// IsRecording reports whether a file's first bytes, 32 of which are enough, are a recording's.
func IsRecording(start []byte) bool { return bytes.HasPrefix(start, []byte(magic)) }

// Read reads a recording. One that was cut short or is damaged further on opens
// up to there, and says so. It is an error if nothing in it can be read.
func Read(from io.Reader) (*Recording, error) {
	in := bufio.NewReader(io.LimitReader(from, MaxRecording))
	header := make([]byte, len(magic)+1)
	if _, err := io.ReadFull(in, header); err != nil && !isEnd(err) {
		return nil, err
	} else if err != nil || !IsRecording(header) {
		return nil, errors.New("this is not a recording")
	}
	if v := header[len(magic)]; v != version {
		return nil, fmt.Errorf("the recording is of version %d, and this release reads only version %d", v, version)
	}
	r := reader{history: NewHistory(Limits{}), trees: map[int]*Tree{}, shapes: map[int]*Moment{}}
	rec := &Recording{History: r.history}
	switch err := r.records(in); {
	case err == nil:
	case isEnd(err):
		rec.Cut = fmt.Sprintf("the recording was cut short at tick %d", r.history.last)
	default:
		rec.Cut = fmt.Sprintf("the recording cannot be read past tick %d: %v", r.history.last, err)
	}
	if rec.Cut != "" && len(r.history.logs) == 0 {
		return nil, errors.New(rec.Cut + ", before any agent")
	}
	return rec, nil
}

func isEnd(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

type reader struct {
	history *History
	trees   map[int]*Tree
	shapes  map[int]*Moment // a blank one of each tree, to check entries against
	spent   int
	entries []entry
}

func (r *reader) spend(cost int) error {
	r.spent += cost
	if r.spent > maxBudget {
		return errTooBig
	}
	return nil
}

func (r *reader) records(in *bufio.Reader) error {
	var payload bytes.Buffer
	for {
		kind, err := in.ReadByte()
		if err != nil {
			return err
		}
		size, err := binary.ReadUvarint(in)
		if err != nil {
			return err
		}
		if size > maxRecord {
			return errors.New("a record larger than the limit of 32 MiB")
		}
		payload.Reset()
		if _, err := io.CopyN(&payload, in, int64(size)); err != nil || kind == recordEnd {
			return err
		}
		if err := r.record(kind, &decoder{data: payload.Bytes()}); err != nil {
			return err
		}
	}
}

// record skips the types of later releases.
func (r *reader) record(kind byte, d *decoder) error {
	h := r.history
	switch kind {
	case recordTree:
		return r.tree(d.data)
	case recordFrame:
		return r.frame(d)
	case recordScenery:
		s := scene{from: h.last}
		for d.more() {
			b := Box{ai.Vector{X: d.float(), Y: d.float()}, ai.Vector{X: d.float(), Y: d.float()}}
			if math.Abs(b.Min.X)+math.Abs(b.Min.Y)+math.Abs(b.Max.X)+math.Abs(b.Max.Y) < math.MaxFloat32 {
				s.boxes = append(s.boxes, b)
			}
		}
		h.scenes = append(h.scenes, s)
		return r.spend(64 + 64*len(s.boxes))
	case recordTick, recordRewind:
		tick := d.int()
		if d.bad || tick < -maxTick || tick > maxTick || kind == recordTick && h.started && tick < h.last {
			return errors.New("a tick out of order")
		}
		if kind == recordRewind {
			return r.rewind(min(tick, h.last))
		}
		h.last = tick
		if !h.started || tick < h.first {
			h.first, h.started = tick, true
		}
	}
	return nil
}

func (r *reader) rewind(tick int64) error {
	h := r.history
	cost := 8 * (len(h.logs) + len(h.scenes))
	for _, l := range h.logs {
		if l.head.Tick > tick {
			cost += l.size/8 + l.head.weight()
		}
	}
	if err := r.spend(cost); err != nil {
		return err
	}
	h.truncate(tick)
	h.first = min(h.first, tick)
	return nil
}

func (r *reader) tree(data []byte) error {
	// Each object and list in the JSON becomes a struct far larger than its text can be.
	if err := r.spend(4*len(data) + 400*bytes.Count(data, []byte("{")) + 200*bytes.Count(data, []byte(","))); err != nil {
		return err
	}
	var stored storedTree
	if json.Unmarshal(data, &stored) != nil {
		return errBadTree
	}
	t, err := stored.tree()
	if err == nil {
		r.trees[t.id], r.shapes[t.id] = t, &Moment{}
		r.shapes[t.id].open("", t)
	}
	return err
}

// frame checks a whole frame before any of it is kept.
func (r *reader) frame(d *decoder) error {
	h, id := r.history, ai.Entity(d.int())
	frame, shape := d.data, Moment{}
	if l := h.byID[id]; l != nil {
		shape = *l.head
		if shape.Tick >= h.last {
			return errors.New("two frames of one agent in one tick")
		}
	} else if err := r.spend(1024); err != nil {
		return err
	}
	r.entries = r.entries[:0]
	for d.more() {
		e := d.entry()
		if err := r.admit(&shape, &e); err != nil {
			return err
		}
		r.entries = append(r.entries, e)
	}
	if d.bad || !h.started {
		return errors.New("a damaged frame")
	}
	l := h.logOf(id)
	before := l.size
	c := l.begin(h.last, frame)
	for i := range r.entries {
		e := &r.entries[i]
		if t := r.trees[int(e.a)]; e.op == opOpen && t != nil {
			c.know(t)
		}
		c.apply(l.head, e)
	}
	l.end()
	return r.spend(l.size - before + 32)
}

// admit checks an entry against the tree that the agent has by then, and
// charges for the work that it makes.
func (r *reader) admit(shape *Moment, e *entry) error {
	switch {
	case len(r.entries) > 16*maxFrameEntries:
		return errors.New("too many events in one tick")
	case e.op == opOpen:
		if e.a != 0 && r.trees[int(e.a)] == nil {
			return errors.New("an agent with an unknown tree")
		}
		*shape = (Moment{})
		if e.a != 0 {
			*shape = *r.shapes[int(e.a)]
		}
		return r.spend(shape.weight())
	case !shape.fits(e):
		return errors.New("an event of an unknown node or key")
	case e.op == opGone:
		return r.spend(len(shape.Nodes))
	case e.op == opEntered && e.node > 0:
		return r.spend(len(shape.Tree.tunables[shape.Tree.Nodes[e.node].Parent]) / 8)
	case len(r.entries) == 0 || e.op == opAborted || e.op == opTookOver:
		// These look for the running task, which in a wide tree is a long walk.
		return r.spend(len(shape.Nodes) / 256)
	}
	return nil
}
