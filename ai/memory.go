package ai

import (
	"unsafe"

	"example.com/thicket/ai/internal/script"
)

// This file holds all of the package's use of unsafe. An instance's state is
// one block of pointer-free words, laid out by the compiler. Every offset is
// checked against the instance's program before it gets here.

// address is an agent or a value whose type its user knows. Erasing the agent's
// type keeps the runner free of generic dictionaries.
type address = unsafe.Pointer

func addressOf[T any](p *T) address { return address(p) }

// A block is an instance's words. Its length is its program's.
type block struct{ base unsafe.Pointer }

// An offset is a place in a block, in bytes.
type offset uint32

func newBlock(words []uint64) block { return block{unsafe.Pointer(unsafe.SliceData(words))} }

func (b block) words(n int) []uint64 { return unsafe.Slice((*uint64)(b.base), n) }

func (b block) at(o offset) address { return unsafe.Add(b.base, o) }

func (b block) bytes(s span) []byte { return unsafe.Slice((*byte)(b.at(s.start)), s.size) }

func (b block) bits(o offset) *bits { return (*bits)(b.at(o)) }

func (b block) flag(o offset) *bool { return (*bool)(b.at(o)) }

func (b block) count(o offset) *int32 { return (*int32)(b.at(o)) }

func (b block) time(o offset) *int64 { return (*int64)(b.at(o)) }

func (b block) rng() *uint64 { return (*uint64)(b.at(randomState)) }

func (b block) int(o offset) int { return *(*int)(b.at(o)) }

// The erase functions rely on *A and address being passed alike. A wrapping
// closure would do the same at the cost of a second call in every tick.

func eraseAction[A any](f func(*A, Context)) func(address, Context) {
	return *(*func(address, Context))(unsafe.Pointer(&f))
}

func eraseQuery[A, R any](f func(*A, Context) R) func(address, Context) R {
	return *(*func(address, Context) R)(unsafe.Pointer(&f))
}

func eraseEnding[A any](f func(*A, Context, Status)) func(address, Context, Status) {
	return *(*func(address, Context, Status))(unsafe.Pointer(&f))
}

// decode reads the Go value at p, whose type is that of kind.
func decode(p address, kind script.Kind) script.Value {
	switch kind {
	case script.Bool:
		return script.OfBool(*(*bool)(p))
	case script.Int:
		return script.OfInt(int64(*(*int)(p)))
	case script.Float:
		return script.OfFloat(*(*float64)(p))
	case script.String:
		return script.OfString(*(*string)(p))
	case script.Vector:
		return script.OfVector((*Vector)(p).X, (*Vector)(p).Y)
	default:
		return script.Value{Kind: script.Entity, Bits: uint64(*(*Entity)(p))}
	}
}

// encode writes v to p as the Go type of its kind.
func encode(p address, v script.Value) {
	switch v.Kind {
	case script.Bool:
		*(*bool)(p) = v.Bits != 0
	case script.Int:
		*(*int)(p) = int(v.Bits)
	case script.Float:
		*(*float64)(p) = v.Float()
	case script.String:
		*(*string)(p) = v.Text
	case script.Vector:
		(*Vector)(p).X, (*Vector)(p).Y = v.XY()
	default:
		*(*Entity)(p) = Entity(v.Bits)
	}
}
