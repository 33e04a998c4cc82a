package trace

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"example.com/thicket/ai"
)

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
	fileVersion, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	r := reader{version: fileVersion, history: NewHistory(Limits{}), trees: map[int]*Tree{}, budget: newBudget()}
	if fileVersion == 1 {
		err = r.records(in)
	} else {
		err = r.blocks(in)
	}
	rec := &Recording{History: r.history}
	switch {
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

func readHeader(in io.Reader) (fileVersion byte, err error) {
	header := make([]byte, headerSize)
	_, err = io.ReadFull(in, header)
	if err != nil && !isEnd(err) {
		return 0, err
	}
	if err != nil || !IsRecording(header) {
		return 0, errors.New("this is not a recording")
	}
	fileVersion = header[len(magic)]
	if fileVersion < 1 || fileVersion > version {
		return 0, fmt.Errorf("the recording is of version %d, and this release reads versions 1 to %d", fileVersion, version)
	}
	return fileVersion, nil
}

func isEnd(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// A reader builds a history from records. It trusts none, since a right
// checksum shows only that a file is as it was written.
type reader struct {
	version byte
	history *History
	trees   map[int]*Tree
	budget  budget
}

func (r *reader) blocks(in io.Reader) error {
	blocks := &blockReader{in: in}
	err := r.records(bufio.NewReader(blocks))
	if blocks.cut {
		return io.ErrUnexpectedEOF
	}
	return err
}

func (r *reader) records(in *bufio.Reader) error {
	var payload bytes.Buffer
	for {
		kind, err := readRecord(in, &payload)
		if err != nil {
			return err
		}
		if kind == recordEnd {
			return r.end(payload.Bytes(), in.Buffered())
		}
		if err := r.budget.charge(kind, payload.Bytes()); err != nil {
			return err
		}
		if err := r.record(kind, &decoder{data: payload.Bytes()}); err != nil {
			return err
		}
	}
}

func readRecord(in *bufio.Reader, payload *bytes.Buffer) (kind byte, err error) {
	kind, err = in.ReadByte()
	if err != nil {
		return 0, err
	}
	size, err := binary.ReadUvarint(in)
	if err != nil {
		return 0, err
	}
	if size > maxRecord {
		return 0, errRecordTooBig
	}
	payload.Reset()
	_, err = io.CopyN(payload, in, int64(size))
	return kind, err
}

// end takes the end record, and how many bytes are known to follow it.
func (r *reader) end(payload []byte, following int) error {
	if r.version == 1 && len(payload)+following > 0 {
		// That version has no checksums, but its end was empty and came last.
		return errDamaged
	}
	if len(payload) > 0 {
		d := decoder{data: payload}
		r.rewind(d.int())
	}
	return nil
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
		h.scenes = append(h.scenes, scene{from: h.last, boxes: d.boxes()})
	case recordTick:
		tick := d.int()
		if h.started && tick < h.last {
			return errors.New("a tick out of order")
		}
		h.advance(tick)
	case recordRewind:
		r.rewind(d.int())
	}
	if d.bad {
		return errDamaged
	}
	return nil
}

// boxes leaves out any that could not be drawn.
func (d *decoder) boxes() []Box {
	var boxes []Box
	for d.more() {
		b := Box{Min: d.vector(), Max: d.vector()}
		if math.Abs(b.Min.X)+math.Abs(b.Min.Y)+math.Abs(b.Max.X)+math.Abs(b.Max.Y) < math.MaxFloat32 {
			boxes = append(boxes, b)
		}
	}
	return boxes
}

func (r *reader) rewind(tick int64) {
	h := r.history
	h.truncate(min(tick, h.last))
	h.first = min(h.first, h.last)
}

func (r *reader) tree(data []byte) error {
	t, err := decodeTree(data, r.version)
	if err != nil {
		return err
	}
	if r.trees[t.id] != nil {
		// Earlier frames would be replayed on the wrong one.
		return errors.New("two trees with one id")
	}
	r.trees[t.id] = t
	r.budget.learn(t)
	return nil
}

func (r *reader) frame(d *decoder) error {
	l, opened, err := r.checkedFrame(d)
	if err != nil {
		return err
	}
	l.longChunks = true
	l.add(r.history.last, d.data, opened, nil)
	return nil
}

// checkedFrame returns the log that a frame is for, and the trees that it opens. It leaves its entries in d.
func (r *reader) checkedFrame(d *decoder) (*log, []*Tree, error) {
	h := r.history
	id := ai.Entity(d.int())
	if d.bad || !h.started {
		return nil, nil, errDamaged
	}
	var tree *Tree
	if l := h.byID[id]; l != nil {
		if l.latest.Tick >= h.last {
			return nil, nil, errors.New("two frames of one agent in one tick")
		}
		tree = l.latest.Tree
	}
	opened, err := r.checkFrame(d.data, tree)
	if err != nil {
		return nil, nil, err
	}
	return h.logOf(id), opened, nil
}

// checkFrame checks each entry against the tree that the agent has by then. It
// returns the trees that the frame opens.
func (r *reader) checkFrame(frame []byte, tree *Tree) (opened []*Tree, err error) {
	d := decoder{data: frame}
	for d.more() {
		e := d.entry()
		switch {
		case d.bad:
			return nil, errDamaged
		case e.op == opOpen && e.a == 0:
			tree = nil
		case e.op == opOpen:
			tree = r.trees[int(e.a)]
			if tree == nil {
				return nil, errors.New("an agent with an unknown tree")
			}
			opened = append(opened, tree)
		case !e.fits(tree.outline()):
			return nil, errors.New("an event of an unknown node or key")
		}
	}
	return opened, nil
}

// fits reports whether an entry names only what a tree has, and all that its op needs.
func (e *entry) fits(tree *ai.Outline) bool {
	if tree == nil {
		tree = &ai.Outline{}
	}
	if e.node < none || e.node >= len(tree.Nodes) || e.key < none || e.key >= len(tree.Keys) {
		return false
	}
	switch e.op {
	case opHad, opPin, opWrote:
		return e.key != none
	case opLastDrawn:
		return e.node != none && e.a >= unknownChild && e.a < int64(len(tree.Nodes))
	case opTunable:
		return e.a >= 0 && e.a < int64(len(tree.Tunables))
	case opSent, opKept, opHeard, opDropped, opTook:
		return e.a >= 0 && e.a < int64(len(tree.Events)) && (e.node != none || e.op != opTook)
	case opScore, opCandidate, opHadPicked, opPicked, opExplained, opPlugged:
		return e.node != none
	case opFound, opTruth, opTimer, opDescribe, opNews, opEntered, opEnded, opServed, opAborted, opTookOver, opComplained:
		return e.node != none
	default:
		return true
	}
}
