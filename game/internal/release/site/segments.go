package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// These are from WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	// A segment is beforeAddress, its address, afterAddress, and then its bytes with their count.
	beforeAddress = "\x00\x41"
	afterAddress  = "\x0b"
)

var errUnknownForm = errors.New("the wasm module is not as Go's linker writes one")

// joinSegments returns a module with all its data in one segment. Go's linker leaves out runs of zeros
// by writing 100,000 segments, whose addresses compress far worse than the zeros would.
func joinSegments(module []byte) ([]byte, error) {
	in := &moduleReader{rest: module}
	out := slices.Clone(in.take(headerSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.take(1)
		section := in.take(in.number())
		if id[0] == dataSection {
			memory, err := memoryOf(section)
			if err != nil {
				return nil, err
			}
			const oneSegmentAtZero = "\x01" + beforeAddress + "\x00" + afterAddress
			section = appendCounted([]byte(oneSegmentAtZero), memory)
		}
		out = appendCounted(append(out, id...), section)
	}
	return out, in.err
}

// memoryOf returns what the segments of a data section put in memory.
func memoryOf(section []byte) ([]byte, error) {
	in := &moduleReader{rest: section}
	var memory []byte
	for range in.number() {
		in.expect(beforeAddress)
		address := in.number()
		in.expect(afterAddress)
		data := in.take(in.number())
		if in.err != nil {
			break
		}
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return memory, in.err
}

func appendCounted(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// A moduleReader remembers that it has failed, so that its callers check once.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) take(count int) []byte {
	if count > len(r.rest) {
		r.err = errUnknownForm
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *moduleReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.err = errUnknownForm
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *moduleReader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
		r.err = errUnknownForm
	}
}
