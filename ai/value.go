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
	// The rest are kinds of type, of which a [DataType] says more.
	TypeEnum = Type(script.Enum)
	TypeHost = Type(script.Host)
	TypeList = Type(script.List)
)

// String returns the type's name in a tree file, or else enum, host or list.
func (t Type) String() string {
	if t > TypeList {
		return "invalid"
	}
	return script.Kind(t).String()
}

// ParseType is the inverse of [Type.String]. It ignores case and outer spaces.
func ParseType(name string) (Type, error) {
	var names []string
	for t := TypeAny; t <= TypeList; t++ {
		if strings.EqualFold(strings.TrimSpace(name), t.String()) {
			return t, nil
		}
		if t <= TypeEntity {
			names = append(names, t.String())
		}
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

// Data lists the basic Go types of keys and parameters. For the others, see [HostInput].
type Data interface {
	bool | int | float64 | string | Vector | Entity
}

// A Value is the content of a key of any type, for tools that show or edit a
// blackboard. The zero Value is unset. Values never change, and compare with ==,
// lists by their items.
type Value struct {
	v script.Value
}

// ParseValue reads a value of type t as a tree file spells it. A list's items
// are of any type. To read an enum's value or a host's, use [DataType.Parse].
func ParseValue(t Type, text string) (Value, error) {
	switch {
	case t == TypeAny:
		return Value{script.Guess(text)}, nil
	case t == TypeList:
		return (&DataType{Type: TypeList, Item: &DataType{}}).Parse(text)
	case t > TypeEntity:
		return Value{}, errors.New("the type is invalid")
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

// TypeName returns the name of v's type in a tree file, such as int, Alert or vector[].
func (v Value) TypeName() string { return v.v.TypeName() }

// Len returns the length of a list, and 0 for any other value.
func (v Value) Len() int { return len(v.v.Items()) }

// Item returns an item of a list, or an unset value if there is none at the index.
func (v Value) Item(index int) Value { return Value{itemAt(v.v.Items(), index)} }

// Position returns a vector, or the fields x and y of a host's value that has both.
func (v Value) Position() (at Vector, ok bool) {
	if x, y, ok := v.v.Position(); ok {
		return Vector{x, y}, true
	}
	return Vector{}, false
}

// Size returns about how many bytes v refers to, as [Limits] count them.
func (v Value) Size() int { return v.v.Size() }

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
	return v.Brief()
}

func kindInWords(kind script.Kind) string {
	return [...]string{
		script.Bool: "true or false", script.Int: "a whole number", script.Float: "a number",
		script.String: "a string", script.Vector: "a vector", script.Entity: "an entity",
	}[kind]
}
