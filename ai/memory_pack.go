package ai

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// This file writes a node's Memory as bytes that mean the same on every
// platform: each bool or number in it, in order, as a varint.

// eachPart calls visit with each bool and number of a t at an offset.
func (b block) eachPart(t reflect.Type, at offset, visit func(part reflect.Value)) {
	switch t.Kind() {
	case reflect.Array:
		for i := range t.Len() {
			b.eachPart(t.Elem(), at+offset(i)*offset(t.Elem().Size()), visit)
		}
	case reflect.Struct:
		for i := range t.NumField() {
			field := t.Field(i)
			b.eachPart(field.Type, at+offset(field.Offset), visit)
		}
	case reflect.Complex64:
		b.eachPart(reflect.TypeFor[[2]float32](), at, visit)
	case reflect.Complex128:
		b.eachPart(reflect.TypeFor[[2]float64](), at, visit)
	default:
		visit(reflect.NewAt(t, b.at(at)).Elem())
	}
}

func isNonZero(b byte) bool { return b != 0 }

// packMemory returns nil for memory that is all zero.
func (b block) packMemory(f *field) (packed []byte) {
	if !slices.ContainsFunc(b.bytes(span{f.at, uint32(f.memory.Size())}), isNonZero) {
		return nil
	}
	b.eachPart(f.memory, f.at, func(part reflect.Value) {
		switch {
		case part.CanInt():
			packed = binary.AppendVarint(packed, part.Int())
		case part.CanUint():
			packed = binary.AppendUvarint(packed, part.Uint())
		case part.CanFloat():
			packed = binary.AppendUvarint(packed, math.Float64bits(part.Float()))
		case part.Bool():
			packed = append(packed, 1)
		default:
			packed = append(packed, 0)
		}
	})
	if !slices.ContainsFunc(packed, isNonZero) {
		return nil // only its padding was not zero
	}
	return packed
}

// unpackMemory reports whether the bytes were exactly those of such memory.
func (b block) unpackMemory(f *field, packed []byte) bool {
	r := &saveReader{rest: packed}
	fits := true
	b.eachPart(f.memory, f.at, func(part reflect.Value) {
		switch {
		case part.CanInt():
			x := r.int()
			fits = fits && !part.OverflowInt(x)
			part.SetInt(x)
		case part.CanUint():
			x := r.uint()
			fits = fits && !part.OverflowUint(x)
			part.SetUint(x)
		case part.CanFloat():
			part.SetFloat(math.Float64frombits(r.uint()))
		default:
			part.SetBool(r.bool())
		}
	})
	return fits && r.finish() == nil
}

// describeMemory spells a type's parts, but not their layout, nor the names of types.
func describeMemory(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), describeMemory(t.Elem()))
	case reflect.Struct:
		var parts []string
		for field := range t.Fields() {
			parts = append(parts, field.Name+" "+describeMemory(field.Type))
		}
		return "{" + strings.Join(parts, ";") + "}"
	default:
		return t.Kind().String()
	}
}
