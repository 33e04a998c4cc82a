package ai

import (
	"encoding/binary"
	"errors"

	"example.com/thicket/ai/internal/script"
)

// A Snapshot is a copy of an instance between ticks: its place in the tree, plugs,
// keys, events, pins, timers, memory, clock and randomness. It leaves out what the instance
// shares: to rewind those too, keep a clone of the [Group] and the [Tuning]. The
// shared keys of an instance that was given no group are its own, and are saved.
// The zero Snapshot is empty, and ready for [Instance.Save].
type Snapshot struct {
	program *program
	state   state
	part    int32 // of a tick
	words   []uint64
	boxes   []script.Value
	group   *Group // a copy, if the instance has one to itself
}

// Save copies the instance into s, reusing s's memory.
func (in *Instance[A]) Save(s *Snapshot) { s.copyFrom(&in.state) }

func (s *Snapshot) copyFrom(in *state) {
	from := in
	switch {
	case !from.hasPrivateGroup():
		s.group = nil
	case s.group != nil && s.program == from.env.program:
		s.group.Restore(from.env.group)
	default:
		s.group = from.env.group.Clone()
	}
	s.program = from.env.program
	s.state = *from
	s.part = from.env.partOfTick
	s.state.mem = block{}
	s.state.env = nil
	s.words = append(s.words[:0], from.mem.words(from.env.program.layout.words)...)
	from.keepBoxes()
	s.boxes = append(s.boxes[:0], from.env.boxes...)
}

func (in *state) hasPrivateGroup() bool { return in.env.group != nil && in.env.group.private }

// Restore makes the instance continue as the one that s was saved from would
// have, which must have been running the same program. No callback is called:
// the host puts the agent back as it was. What nodes hold is dropped: see [Hold].
func (in *Instance[A]) Restore(s *Snapshot) error { return s.copyTo(&in.state) }

func (s *Snapshot) copyTo(in *state) error {
	to := in
	switch {
	case s == nil || s.program == nil || s.program.base != to.env.program.base:
		return errors.New("the snapshot is empty, or of another program")
	case (s.state.mode|to.mode)&busy != 0:
		return errors.New("a snapshot cannot be saved or restored during a tick")
	}
	held := to.env.holdings
	if s.program != to.env.program {
		e, err := to.env.forVariant(s.program)
		if err != nil {
			return err
		}
		to.changeEnv(e)
	}
	to.at = s.state.at
	to.now = s.state.now
	to.setPartOfTick(s.part)
	to.untilTimer = s.state.untilTimer
	to.dirty = s.state.dirty
	to.work = s.state.work
	to.setMode(limitHit, s.state.mode&limitHit != 0)
	to.setMode(haltOwed, s.state.mode&haltOwed != 0 || to.env.owed != nil)
	if s.group != nil && to.hasPrivateGroup() {
		to.env.group.Restore(s.group)
	}
	copy(to.mem.words(len(s.words)), s.words)
	copy(to.env.boxes, s.boxes)
	to.setPins(s.boxes[s.program.boxes:])
	to.afterRestore(held)
	return nil
}

// AppendState appends bytes that are equal for instances of one program that
// will behave alike, shared keys and tuning included. They are for hashing, and
// the same on all 64-bit little-endian platforms and js/wasm, but not a format
// to store.
func (in *Instance[A]) AppendState(buf []byte) []byte {
	s := &in.state
	for _, word := range [...]uint64{uint64(s.at.index), uint64(s.now), uint64(s.env.partOfTick), uint64(s.dirty)} {
		buf = binary.LittleEndian.AppendUint64(buf, word)
	}
	if len(s.env.program.plugs) > 0 {
		buf = append(buf, s.env.program.plugs.key()...)
	}
	start := len(buf)
	buf = append(buf, s.mem.bytes(span{size: uint32(s.env.program.layout.words * wordSize)})...)
	for _, gap := range s.env.program.layout.padding {
		clear(buf[start+int(gap.start):][:gap.size])
	}
	buf = appendValues(buf, s.env.boxes...)
	for _, c := range s.env.cells {
		buf = appendValues(buf, c.value)
		if c.pinned {
			buf = append(buf, 0xff)
		}
	}
	if s.env.tuning != nil {
		buf = appendValues(buf, s.env.tuning.values...)
	}
	return buf
}

func appendValues(buf []byte, values ...script.Value) []byte {
	for _, v := range values {
		if v.Kind.IsObject() {
			buf = appendObject(buf, v)
			continue
		}
		buf = append(buf, byte(v.Kind))
		for _, word := range [...]uint64{v.Bits, v.Y, uint64(len(v.Text))} {
			buf = binary.AppendUvarint(buf, word)
		}
		buf = append(buf, v.Text...)
	}
	return buf
}

// appendObject goes by text, since an address differs from run to run.
func appendObject(buf []byte, v script.Value) []byte {
	longer, err := script.AppendValue(buf, v)
	if err != nil {
		longer, _ = script.AppendValue(buf, v.Detached())
	}
	return longer
}
