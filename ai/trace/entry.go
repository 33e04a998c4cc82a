package trace

import (
	"encoding/binary"
	"math"

	"example.com/thicket/ai"
)

// An op says what an entry tells. Recordings store these numbers.
type op uint8

const (
	opOpen     op = 1  // an agent of the kind text runs the tree numbered a, or none if 0
	opGone     op = 2  // it died, or is no longer watched
	opMove     op = 3  // a and b are the bits of its position, as float32s
	opFound    op = 4  // node had been running for a ticks when watching began
	opHad      op = 5  // key held value then, written by node a-1 ticks earlier, if a > 0; b as in opWrote
	opTruth    op = 6  // node's test is now the Truth a
	opTimer    op = 7  // node is due in a ticks, of b
	opTunable  op = 8  // the tunable numbered a is now value
	opPin      op = 9  // key is pinned if a is 1
	opDescribe op = 10 // node describes itself as text

	// The rest are the engine's events.
	opEntered    op = 32
	opEnded      op = 33 // a is the status
	opWrote      op = 34 // b is 1 if the inspector did
	opServed     op = 35
	opAborted    op = 36
	opTookOver   op = 37
	opComplained op = 38
)

func (o op) isEvent() bool { return o >= opEntered && o <= opComplained }

// An entry is one fact about an agent. Times in it are relative to its tick.
type entry struct {
	op        op
	node, key int // or -1
	a, b      int64
	value     ai.Value
	text      string
}

func fact(o op, node int) entry { return entry{op: o, node: node, key: -1} }

func entryOf(e ai.Event) (entry, bool) {
	out := entry{node: e.Node, key: e.Key, a: int64(e.Status), value: e.Value, text: e.Problem}
	switch e.Kind {
	case ai.Entered:
		out.op = opEntered
	case ai.Ended:
		out.op = opEnded
	case ai.Wrote:
		out.op = opWrote
	case ai.Served:
		out.op = opServed
	case ai.GuardAborted:
		out.op = opAborted
	case ai.GuardTookOver:
		out.op = opTookOver
	case ai.Complained:
		out.op = opComplained
	default:
		return out, false
	}
	return out, true
}

func moveTo(p ai.Vector) entry {
	e := fact(opMove, -1)
	e.a, e.b = int64(math.Float32bits(float32(p.X))), int64(math.Float32bits(float32(p.Y)))
	return e
}

func (e *entry) position() ai.Vector {
	finite := func(bits int64) float64 {
		if f := float64(math.Float32frombits(uint32(bits))); !math.IsNaN(f) && !math.IsInf(f, 0) {
			return f
		}
		return 0
	}
	return ai.Vector{X: finite(e.a), Y: finite(e.b)}
}

// The bits of an entry's second byte, which say what fields follow. So a reader
// can step over an op that it does not know.
const (
	hasNode = 1 << iota
	hasKey
	hasA
	hasB
	hasValue
	hasText
)

func (e *entry) appendTo(buf []byte) []byte {
	buf = append(buf, byte(e.op), 0)
	at, fields := len(buf)-1, byte(0)
	for i, n := range [...]int64{int64(e.node + 1), int64(e.key + 1), e.a, e.b} {
		if n != 0 {
			buf, fields = binary.AppendVarint(buf, n), fields|1<<i
		}
	}
	if e.value.IsSet() {
		buf, fields = appendValue(buf, e.value), fields|hasValue
	}
	if e.text != "" {
		buf, fields = appendText(buf, e.text), fields|hasText
	}
	buf[at] = fields
	return buf
}

// maxText is the most of a string that a history keeps.
const maxText = 4096

func appendText(buf []byte, text string) []byte {
	text = text[:min(len(text), maxText)]
	return append(binary.AppendUvarint(buf, uint64(len(text))), text...)
}

func appendFloat(buf []byte, f float64) []byte {
	return binary.LittleEndian.AppendUint64(buf, math.Float64bits(f))
}

func as[T ai.Data](v ai.Value) T {
	out, _ := ai.As[T](v)
	return out
}

func appendValue(buf []byte, v ai.Value) []byte {
	switch v.Type() {
	case ai.TypeBool:
		if as[bool](v) {
			return append(buf, 'T')
		}
		return append(buf, 'F')
	case ai.TypeInt:
		return binary.AppendVarint(append(buf, 'i'), int64(as[int](v)))
	case ai.TypeEntity:
		return binary.AppendVarint(append(buf, 'e'), int64(as[ai.Entity](v)))
	case ai.TypeFloat:
		return appendFloat(append(buf, 'f'), as[float64](v))
	case ai.TypeVector:
		p := as[ai.Vector](v)
		return appendFloat(appendFloat(append(buf, 'v'), p.X), p.Y)
	default:
		return appendText(append(buf, 's'), v.String())
	}
}
