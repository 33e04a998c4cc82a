package ai

import (
	"fmt"
	"reflect"
	"strconv"
)

const wordSize = 8

// randomState is the first word of every block.
const randomState offset = 0

// A span is some bytes of a block.
type span struct {
	start offset
	size  uint32
}

// A layout hands out the places in a program's blocks.
type layout struct {
	words int
	// spare is, for each size below a word, a free place of that size, or 0. It
	// is the half left over from splitting a place of twice the size.
	spare [wordSize]offset
	// padding lists the gaps in the structs of Memory. They may hold anything,
	// so AppendState leaves them out.
	padding []span
}

func (l *layout) reserve(size int) offset {
	if size != 1 && size != 2 && size != 4 {
		start := offset(l.words * wordSize)
		l.words += max(1, (size+wordSize-1)/wordSize)
		return start
	}
	start := l.spare[size]
	l.spare[size] = 0
	if start == 0 {
		start = l.reserve(2 * size)
		l.spare[size] = start + offset(size)
	}
	return start
}

func (l *layout) reserveBits() offset  { return l.reserve(1) }
func (l *layout) reserveCount() offset { return l.reserve(4) }
func (l *layout) reserveTime() offset  { return l.reserve(wordSize) }

// checkPlainData notes the padding of a t at start, and refuses a t that is not plain data.
func (l *layout) checkPlainData(t reflect.Type, start offset) error {
	switch kind := t.Kind(); {
	case kind >= reflect.Bool && kind <= reflect.Complex128:
		return nil
	case kind == reflect.Array:
		for i := range t.Len() {
			if err := l.checkPlainData(t.Elem(), start+offset(i)*offset(t.Elem().Size())); err != nil {
				return err
			}
		}
		return nil
	case kind != reflect.Struct:
		return fmt.Errorf("%s holds a pointer", t)
	}
	end := start
	for field := range t.Fields() {
		at := start + offset(field.Offset)
		l.pad(end, at)
		if err := l.checkPlainData(field.Type, at); err != nil {
			return fmt.Errorf("field %s: %w", field.Name, err)
		}
		end = at + offset(field.Type.Size())
	}
	l.pad(end, start+offset(t.Size()))
	return nil
}

func (l *layout) pad(from, to offset) {
	if to > from {
		l.padding = append(l.padding, span{from, uint32(to - from)})
	}
}

// Memory is a node's own state, of which each agent has one T. T must be plain
// data, with no pointer, slice, map or string, so that an instance can be
// copied and hashed.
type Memory[T any] struct {
	program *program
	start   offset
}

// Local gives a node memory that is zeroed each time the node is entered.
func Local[T any](s *Setup) Memory[T] {
	m := reserveMemory[T](s, false)
	s.locals = append(s.locals, span{m.start, uint32(reflect.TypeFor[T]().Size())})
	return m
}

// Kept gives a node memory that starts zeroed and lasts as long as the
// instance runs this program.
func Kept[T any](s *Setup) Memory[T] { return reserveMemory[T](s, true) }

func reserveMemory[T any](s *Setup, kept bool) Memory[T] {
	t := reflect.TypeFor[T]()
	l := &s.program.layout
	start := l.reserve(int(t.Size()))
	if err := l.checkPlainData(t, start); err != nil {
		s.Refuse("its memory must be plain data: " + err.Error())
	}
	s.memories++
	s.node.addField(field{name: "memory " + strconv.Itoa(s.memories), kind: memoryField, at: start, memory: t, kept: kept})
	return Memory[T]{s.program, start}
}

// Of returns the memory of the agent that c belongs to. The pointer is good
// until the callback returns.
func (m Memory[T]) Of(c Context) *T {
	if m.program != c.in.env.program {
		panic("ai: Memory used outside the program whose Setup made it")
	}
	return (*T)(c.in.mem.at(m.start))
}

func (b block) zero(spans []span) {
	for _, s := range spans {
		// The usual sizes are worth saving a call for.
		switch s.size {
		case wordSize:
			*b.time(s.start) = 0
		case 4:
			*b.count(s.start) = 0
		default:
			clear(b.bytes(s))
		}
	}
}
