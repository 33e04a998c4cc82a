package trace

import (
	"encoding/binary"
	"fmt"
	"math"
	"unicode/utf8"

	"example.com/thicket/ai"
)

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

// A history keeps maxText bytes of a string. Once a frame or a moment holds
// textAllowance, it keeps only shortText of any further one.
const (
	maxText       = 4096
	shortText     = 64
	textAllowance = 256 << 10
)

// clip returns the start of a text, without splitting a character.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for back := 1; back < utf8.UTFMax && !utf8.RuneStart(text[limit]); back++ {
		limit--
	}
	return text[:limit]
}

// appendEntry adds an entry to a frame.
func appendEntry(frame []byte, e *entry) []byte {
	textLimit := maxText
	if len(frame) > textAllowance {
		textLimit = shortText
	}
	frame = append(frame, byte(e.op), 0)
	fieldsAt := len(frame) - 1
	var fields byte
	for i, n := range [...]int64{int64(e.node + 1), int64(e.key + 1), e.a, e.b} {
		if n != 0 {
			fields |= hasNode << i
			frame = binary.AppendVarint(frame, n)
		}
	}
	if e.value.IsSet() {
		fields |= hasValue
		frame = appendValue(frame, e.value, textLimit)
	}
	if e.text != "" {
		fields |= hasText
		frame = appendText(frame, clip(e.text, textLimit))
	}
	frame[fieldsAt] = fields
	return frame
}

func appendText(buf []byte, text string) []byte {
	buf = binary.AppendUvarint(buf, uint64(len(text)))
	return append(buf, text...)
}

func appendFloat(buf []byte, f float64) []byte {
	return binary.LittleEndian.AppendUint64(buf, math.Float64bits(f))
}

func appendVector(buf []byte, p ai.Vector) []byte { return appendFloat(appendFloat(buf, p.X), p.Y) }

func appendValue(buf []byte, v ai.Value, textLimit int) []byte {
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
		return appendVector(append(buf, 'v'), as[ai.Vector](v))
	case ai.TypeString:
		return appendText(append(buf, 's'), clip(v.String(), textLimit))
	default:
		return appendObject(append(buf, 'o'), v, objectPerText*textLimit)
	}
}

// An enum's value, a list or a host's value may take objectPerText times the bytes of a string.
const (
	objectPerText = 8
	maxObject     = objectPerText * maxText
)

// appendObject adds a value's byte form with its length, or that of a stand-in if it is longer than a limit.
func appendObject(buf []byte, v ai.Value, limit int) []byte {
	var data []byte
	if v.Len() <= limit {
		data, _ = v.Detached().MarshalBinary() // a detached value always has one
	}
	if len(data) == 0 || len(data) > limit {
		data, _ = standInFor(v).MarshalBinary()
	}
	return append(binary.AppendUvarint(buf, uint64(len(data))), data...)
}

// standInFor returns a small value that reads as a summary of one that is too large to keep.
func standInFor(v ai.Value) ai.Value {
	text := clip(v.Item(0).String(), shortText)
	if v.Type() == ai.TypeList {
		text = fmt.Sprintf("%d items: %s, …", v.Len(), text)
	} else {
		text = clip(v.String(), shortText) + "…"
	}
	standIn, _ := (&ai.DataType{Type: ai.TypeHost, Name: "summary"}).Parse(text)
	return standIn
}

// isKeptAs reports whether kept is what a history keeps of the value whole.
func isKeptAs(kept, whole ai.Value) bool {
	if kept == whole || !whole.IsSet() {
		return kept == whole
	}
	keep := func(textLimit int) ai.Value {
		d := decoder{data: appendValue(nil, whole, textLimit)}
		return d.value()
	}
	return kept == keep(maxText) || kept == keep(shortText) || whole.Type() > ai.TypeEntity && kept == standInFor(whole)
}
