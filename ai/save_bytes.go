package ai

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"example.com/thicket/ai/internal/script"
)

// Every save is saveMark, a byte for what was saved, a byte for the version, a
// body, and the CRC-32 of all that. docs/saves.md describes the bodies.
const (
	saveMark    = "THKT"
	saveVersion = 1
)

// A saveKind says what a save is of.
type saveKind byte

const (
	instanceSave saveKind = 'I'
	groupSave    saveKind = 'G'
	tuningSave   saveKind = 'T'
)

func (k saveKind) String() string {
	switch k {
	case instanceSave:
		return "an instance"
	case groupSave:
		return "a group"
	case tuningSave:
		return "a tuning"
	}
	return "something unknown"
}

// A saveWriter keeps its first error.
type saveWriter struct {
	data []byte
	err  error
}

func newSaveWriter(kind saveKind) *saveWriter {
	const usualSize = 256
	return &saveWriter{data: append(append(make([]byte, 0, usualSize), saveMark...), byte(kind), saveVersion)}
}

func (w *saveWriter) finish() ([]byte, error) {
	if w.err != nil {
		return nil, w.err
	}
	return binary.LittleEndian.AppendUint32(w.data, crc32.ChecksumIEEE(w.data)), nil
}

func (w *saveWriter) int(x int64)   { w.data = binary.AppendVarint(w.data, x) }
func (w *saveWriter) count(n int)   { w.data = binary.AppendUvarint(w.data, uint64(n)) }
func (w *saveWriter) word(x uint64) { w.data = binary.LittleEndian.AppendUint64(w.data, x) }
func (w *saveWriter) byte(b byte)   { w.data = append(w.data, b) }

func (w *saveWriter) text(s string) {
	w.count(len(s))
	w.data = append(w.data, s...)
}

// flags writes one byte, with the first flag in its lowest bit.
func (w *saveWriter) flags(flags ...bool) {
	var b byte
	for i, isSet := range flags {
		if isSet {
			b |= 1 << i
		}
	}
	w.byte(b)
}

// value takes what holds the value, for an error: "the key", and its name.
func (w *saveWriter) value(v script.Value, holder, name string) {
	data, err := script.AppendValue(w.data, v)
	if err == nil {
		w.data = data
	} else if w.err == nil {
		w.err = fmt.Errorf("%s %s cannot be saved: %w", holder, name, err)
	}
}

var errDamaged = errors.New("the save is damaged")

// A saveReader gives zeros once it has met an error.
type saveReader struct {
	rest []byte
	err  error
}

func newSaveReader(data []byte, kind saveKind) (*saveReader, error) {
	const sumSize = 4
	body, isSave := bytes.CutPrefix(data, []byte(saveMark))
	if !isSave {
		return nil, fmt.Errorf("these bytes are not the save of %s", kind)
	}
	if len(body) < 2+sumSize {
		return nil, errDamaged
	}
	end := len(data) - sumSize
	switch {
	case binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, errDamaged
	case saveKind(body[0]) != kind:
		return nil, fmt.Errorf("the save is of %s, not of %s", saveKind(body[0]), kind)
	case body[1] != saveVersion:
		return nil, fmt.Errorf("the save has version %d, and this release reads only version %d", body[1], saveVersion)
	}
	return &saveReader{rest: body[2 : len(body)-sumSize]}, nil
}

func (r *saveReader) finish() error {
	r.expect(len(r.rest) == 0)
	return r.err
}

func (r *saveReader) expect(holds bool) {
	if !holds {
		r.err = errDamaged
		r.rest = nil
	}
}

// take returns the next n bytes, or none if there are too few.
func (r *saveReader) take(n int) []byte {
	r.expect(n <= len(r.rest))
	taken := r.rest[:min(n, len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}

func (r *saveReader) uint() uint64 {
	x, size := binary.Uvarint(r.rest)
	r.expect(size > 0)
	r.take(max(size, 0))
	return x
}

func (r *saveReader) int() int64 {
	x, size := binary.Varint(r.rest)
	r.expect(size > 0)
	r.take(max(size, 0))
	return x
}

func (r *saveReader) intBetween(least, most int64) int64 {
	x := r.int()
	r.expect(x >= least && x <= most)
	return x
}

func (r *saveReader) int32() int32 { return int32(r.intBetween(math.MinInt32, math.MaxInt32)) }

// count reads how many things follow, each of which takes at least a byte.
func (r *saveReader) count() int {
	n := r.uint()
	r.expect(n <= uint64(len(r.rest)))
	return int(min(n, uint64(len(r.rest))))
}

// each calls read for each of the things that follow, until there is an error.
func (r *saveReader) each(read func()) {
	for left := r.count(); left > 0 && r.err == nil; left-- {
		read()
	}
}

func (r *saveReader) word() uint64 {
	var word [wordSize]byte
	copy(word[:], r.take(wordSize))
	return binary.LittleEndian.Uint64(word[:])
}

func (r *saveReader) byte() byte { return itemAt(r.take(1), 0) }

func (r *saveReader) bool() (isSet bool) {
	r.flags(&isSet)
	return isSet
}

func (r *saveReader) flags(flags ...*bool) {
	b := r.byte()
	r.expect(b>>len(flags) == 0)
	for i, flag := range flags {
		*flag = b&(1<<i) != 0
	}
}

func (r *saveReader) text() string { return string(r.take(r.count())) }

func (r *saveReader) value() script.Value {
	v, rest, err := script.ReadValue(r.rest)
	r.rest = rest
	r.expect(err == nil)
	return v
}
