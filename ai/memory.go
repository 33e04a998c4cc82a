package ai

import (
	"reflect"
	"unsafe"

	"example.com/thicket/ai/internal/script"
)

// An instance's state is one block of pointer-free words, laid out by the
// compiler. Only this file imports unsafe, but keys, parameters and memory cast
// the addresses that it gives them to their own types, and compiled guards read
// the block from package script. Each of those first makes sure that its
// offset belongs to the instance's program.

// address is an agent or a value whose type its user knows. Erasing the agent's
// type keeps the runner free of generic dictionaries.
type address = unsafe.Pointer

func addressOf[T any](p *T) address { return address(p) }

// A block is an instance's words. Its length is its program's.
type block struct{ base unsafe.Pointer }

// An offset is a place in a block, in bytes.
type offset uint32

func blockOf[T uint64 | literal](items []T) block {
	return block{unsafe.Pointer(unsafe.SliceData(items))}
}

func (b block) words(n int) []uint64 { return unsafe.Slice((*uint64)(b.base), n) }

func (b block) at(o offset) address { return unsafe.Add(b.base, o) }

func (b block) bytes(s span) []byte { return unsafe.Slice((*byte)(b.at(s.start)), s.size) }

func (b block) bits(o offset) *bits { return (*bits)(b.at(o)) }

func (b block) flag(o offset) *bool { return (*bool)(b.at(o)) }

func (b block) count(o offset) *int32 { return (*int32)(b.at(o)) }

func (b block) time(o offset) *int64 { return (*int64)(b.at(o)) }

func (b block) rng() *uint64 { return (*uint64)(b.at(randomState)) }

func sizeOf[T any]() int { return int(unsafe.Sizeof(*new(T))) }

// A literal is the value of an input as its Go type, so that reading it is one load.
type literal struct {
	words [2]uint64 // hold any type but a string
	text  string
}

func literalOf(v script.Value) literal {
	l := literal{text: v.Text}
	if v.Kind != script.String {
		encode(addressOf(&l.words), v)
	}
	return l
}

// literalPlace is the offset, in a list of literals, of the value of one of them.
func literalPlace(index int, kind script.Kind) offset {
	place := uintptr(index) * unsafe.Sizeof(literal{})
	if kind == script.String {
		place += unsafe.Offsetof(literal{}.text)
	}
	return offset(place)
}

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

// programOf undoes the embedding of a base program, which is all that a Program holds.
func programOf[A any](p *program) *Program[A] { return (*Program[A])(unsafe.Pointer(p)) }

// A goSlice is laid out as a slice of any type is.
type goSlice struct {
	first            address
	length, capacity int
}

func sliceAt(p address) *goSlice { return (*goSlice)(p) }

func (s goSlice) at(i int, itemSize uintptr) address { return inside(s.first, uintptr(i)*itemSize) }

// inside returns the address of a part of the value at p.
func inside(p address, offset uintptr) address { return unsafe.Add(p, offset) }

// readInteger reads a Go integer of any width.
func readInteger(p address, kind reflect.Kind) int64 {
	switch kind {
	case reflect.Int:
		return int64(*(*int)(p))
	case reflect.Uint:
		return int64(*(*uint)(p))
	case reflect.Int8:
		return int64(*(*int8)(p))
	case reflect.Uint8:
		return int64(*(*uint8)(p))
	case reflect.Int16:
		return int64(*(*int16)(p))
	case reflect.Uint16:
		return int64(*(*uint16)(p))
	case reflect.Int32:
		return int64(*(*int32)(p))
	case reflect.Uint32:
		return int64(*(*uint32)(p))
	default:
		return *(*int64)(p)
	}
}

// writeInteger writes as many of n's bits as a Go integer of the kind has.
func writeInteger(p address, kind reflect.Kind, n int64) {
	switch kind {
	case reflect.Int, reflect.Uint:
		*(*int)(p) = int(n)
	case reflect.Int8, reflect.Uint8:
		*(*int8)(p) = int8(n)
	case reflect.Int16, reflect.Uint16:
		*(*int16)(p) = int16(n)
	case reflect.Int32, reflect.Uint32:
		*(*int32)(p) = int32(n)
	default:
		*(*int64)(p) = n
	}
}
