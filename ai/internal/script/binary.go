package script

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The byte form of a value is its type and then its content. It is stored, so
// the numbers of the kinds never change.
//
//	type     its kind as a byte; then for an enum or a host's type its name, and for a list its items' type
//	bool     a byte, 0 or 1
//	int      a varint, as for an entity
//	float    8 bytes, little-endian; a vector is two
//	string   its length as a uvarint, and its bytes; an enum's value is its name
//	host     a byte of flags; unless it is nil, its text; if it has one, its position
//	list     its length as a uvarint, and each item's content; in a list of any, each item's type too

// The flags of a host's value.
const (
	isNil = 1 << iota
	isOnlyShown
	hasPosition
)

// AppendValue appends the byte form of v. It fails for a Go value with no text form.
func AppendValue(buf []byte, v Value) ([]byte, error) {
	return appendContent(appendType(buf, v.Kind, v.Type()), v)
}

func appendType(buf []byte, kind Kind, t *Type) []byte {
	buf = append(buf, byte(kind))
	switch kind {
	case Enum, Host:
		return appendText(buf, t.Name)
	case List:
		return appendType(buf, t.Item.Kind, t.Item)
	default:
		return buf
	}
}

func appendText(buf []byte, text string) []byte {
	return append(binary.AppendUvarint(buf, uint64(len(text))), text...)
}

func appendContent(buf []byte, v Value) ([]byte, error) {
	switch v.Kind {
	case Bool:
		return append(buf, byte(v.Bits)), nil
	case Int, Entity:
		return binary.AppendVarint(buf, int64(v.Bits)), nil
	case Float:
		return binary.LittleEndian.AppendUint64(buf, v.Bits), nil
	case Vector:
		return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(buf, v.Bits), v.Y), nil
	case String, Enum:
		return appendText(buf, v.String()), nil
	case Host:
		return appendHost(buf, v)
	case List:
		return appendItems(buf, v)
	default:
		return buf, nil
	}
}

func appendHost(buf []byte, v Value) ([]byte, error) {
	o := v.host()
	var flags byte
	if !o.hasText() {
		if o.portrait == nil {
			return nil, fmt.Errorf("the type %s has no text form", o.typ.Name)
		}
		flags = isOnlyShown
	}
	x, y, placed := v.Position()
	if !placed {
		return appendText(append(buf, flags), o.spell()), nil
	}
	return appendContent(appendText(append(buf, flags|hasPosition), o.spell()), OfVector(x, y))
}

func appendItems(buf []byte, list Value) (_ []byte, err error) {
	buf = binary.AppendUvarint(buf, uint64(len(list.Items())))
	for _, item := range list.Items() {
		switch {
		case list.Type().Item.Kind == Unknown:
			buf, err = AppendValue(buf, item)
		case !item.IsSet():
			buf = append(buf, isNil)
		default:
			buf, err = appendContent(buf, item)
		}
		if err != nil {
			return nil, err
		}
	}
	return buf, nil
}

// ReadValue reads the byte form at the start of data, and returns what follows.
// It needs no types: a host's value becomes a portrait, and [Type.Convert] gives
// any object its real type. Its time and memory are linear in the bytes read.
func ReadValue(data []byte) (v Value, rest []byte, err error) {
	r := valueReader{rest: data}
	kind, t := r.readType(List)
	v = r.readContent(kind, t)
	if r.damaged {
		return Value{}, nil, errors.New("the bytes are not those of a value")
	}
	return v, r.rest, nil
}

// A valueReader gives zeros once it has found damage.
type valueReader struct {
	rest    []byte
	damaged bool
}

func (r *valueReader) require(ok bool) bool {
	if !ok {
		r.damaged = true
		r.rest = nil
	}
	return !r.damaged
}

func (r *valueReader) readByte() byte {
	if !r.require(len(r.rest) > 0) {
		return 0
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b
}

// readLength reads a count of things that each take a byte or more.
func (r *valueReader) readLength() int {
	n, size := binary.Uvarint(r.rest)
	if !r.require(size > 0 && n <= uint64(len(r.rest)-size)) {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *valueReader) readText() string {
	n := r.readLength()
	text := string(r.rest[:n])
	r.rest = r.rest[n:]
	return text
}

func (r *valueReader) readName() string {
	name := r.readText()
	r.require(CheckName(name) == nil)
	return name
}

func (r *valueReader) readFloat() float64 {
	if !r.require(len(r.rest) >= 8) {
		return 0
	}
	bits := binary.LittleEndian.Uint64(r.rest)
	r.rest = r.rest[8:]
	return math.Float64frombits(bits)
}

// readType refuses a kind after the last.
func (r *valueReader) readType(last Kind) (Kind, *Type) {
	kind := Kind(r.readByte())
	switch {
	case !r.require(kind <= last):
		return Unknown, nil
	case kind == Enum || kind == Host:
		return kind, decodedType(kind, r.readName())
	case kind != List:
		return kind, nil
	}
	itemKind, item := r.readType(Host)
	if item == nil {
		item = Basic(itemKind)
	}
	return List, item.ListOf()
}

func (r *valueReader) readContent(kind Kind, t *Type) Value {
	switch kind {
	case Bool:
		b := r.readByte()
		r.require(b <= 1)
		return OfBool(b == 1)
	case Int, Entity:
		i, size := binary.Varint(r.rest)
		if r.require(size > 0) {
			r.rest = r.rest[size:]
		}
		return Value{Kind: kind, Bits: uint64(i)}
	case Float:
		return OfFloat(r.readFloat())
	case Vector:
		return OfVector(r.readFloat(), r.readFloat())
	case String:
		return OfString(r.readText())
	case Enum:
		return t.enumValue(r.readName(), 0)
	case Host:
		return r.readHost(t)
	case List:
		return r.readItems(t)
	default:
		return Value{}
	}
}

func (r *valueReader) readHost(t *Type) Value {
	flags := r.readByte()
	if flags == isNil || !r.require(flags&^(isOnlyShown|hasPosition) == 0) {
		return Value{}
	}
	p := portrait{text: r.readText(), onlyShown: flags&isOnlyShown != 0}
	if flags&hasPosition != 0 {
		p.position = r.readContent(Vector, nil)
	}
	return t.portrait(p)
}

func (r *valueReader) readItems(t *Type) Value {
	n := r.readLength()
	if !r.require(n <= MaxItems) {
		return Value{}
	}
	items := make([]Value, n)
	for i := 0; i < n && !r.damaged; i++ {
		kind := t.Item.Kind
		if kind == Unknown {
			kind, _ = r.readType(Entity)
			r.require(kind != Unknown)
		}
		items[i] = r.readContent(kind, t.Item)
	}
	return t.List(items)
}
