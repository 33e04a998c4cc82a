package ai

import (
	"errors"
	"strconv"
	"strings"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// Type is the type of a key or parameter.
type Type uint8

// The types. A key of TypeAny, such as one that a script creates, takes the
// type of the first value that it is given.
const (
	TypeAny    = Type(script.Unknown)
	TypeBool   = Type(script.Bool)
	TypeInt    = Type(script.Int)
	TypeFloat  = Type(script.Float)
	TypeString = Type(script.String)
	TypeVector = Type(script.Vector)
	TypeEntity = Type(script.Entity)
)

// String returns the type's name in a tree file.
func (t Type) String() string {
	if t > TypeEntity {
		return "invalid"
	}
	return script.Kind(t).String()
}

// ParseType is the inverse of [Type.String]. It ignores case and outer spaces.
func ParseType(name string) (Type, error) {
	var names []string
	for t := TypeAny; t <= TypeEntity; t++ {
		if strings.EqualFold(strings.TrimSpace(name), t.String()) {
			return t, nil
		}
		names = append(names, t.String())
	}
	hint := near.Hint(name, names)
	if hint == "" {
		hint = ": the types are " + strings.Join(names, ", ")
	}
	return 0, errors.New("unknown type " + name + hint)
}

// A Vector is a point or direction in the plane, written x;y in a tree file.
type Vector struct {
	X, Y float64
}

// An Entity is the host's number for something in its world.
type Entity int64

// Data lists the Go types of keys and parameters.
type Data interface {
	bool | int | float64 | string | Vector | Entity
}

// A Value is the content of a key of any type, for tools that show or edit a
// blackboard. The zero Value is unset. Values compare with ==.
type Value struct {
	v script.Value
}

// ParseValue reads a value of type t as a tree file spells it.
func ParseValue(t Type, text string) (Value, error) {
	if t > TypeEntity {
		return Value{}, errors.New("the type is invalid")
	}
	if t == TypeAny {
		return Value{script.Guess(text)}, nil
	}
	v, err := script.Parse(script.Kind(t), text)
	if err != nil {
		return Value{}, err
	}
	return Value{v}, nil
}

// ValueOf returns v as a Value.
func ValueOf[T Data](v T) Value { return Value{box(v)} }

// Type returns the type of v, or TypeAny if it is unset.
func (v Value) Type() Type { return Type(v.v.Kind) }

// IsSet reports whether v holds anything.
func (v Value) IsSet() bool { return v.v.IsSet() }

// String spells v as [ParseValue] reads it, or returns "unset".
func (v Value) String() string { return v.v.String() }

// As returns v as a T, if it is set and converts with nothing lost.
func As[T Data](v Value) (T, bool) { return unbox[T](v.v) }

func unbox[T Data](v script.Value) (out T, ok bool) {
	if !v.IsSet() {
		return out, false
	}
	v, err := v.As(kindOf[T]())
	if err != nil {
		return out, false
	}
	encode(addressOf(&out), v)
	return out, true
}

func box[T Data](v T) script.Value { return decode(addressOf(&v), kindOf[T]()) }

func kindOf[T Data]() script.Kind {
	switch any((*T)(nil)).(type) {
	case *bool:
		return script.Bool
	case *int:
		return script.Int
	case *float64:
		return script.Float
	case *string:
		return script.String
	case *Vector:
		return script.Vector
	default:
		return script.Entity
	}
}

// spell writes a value for a message.
func spell(v script.Value) string {
	if v.Kind == script.String {
		return strconv.Quote(v.Brief())
	}
	return v.String()
}

func kindInWords(kind script.Kind) string {
	return [...]string{
		script.Bool: "true or false", script.Int: "a whole number", script.Float: "a number",
		script.String: "a string", script.Vector: "a vector", script.Entity: "an entity",
	}[kind]
}
