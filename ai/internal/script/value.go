package script

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a Value.
type Kind uint8

// The kinds. Unknown is the kind of an unset value, and of an expression
// whose type only a run can tell.
const (
	Unknown Kind = iota
	Bool
	Int
	Float
	String
	Vector
	Entity
	Enum
	Host
	List
)

func (k Kind) String() string {
	return [...]string{"any", "bool", "int", "float", "string", "vector", "entity", "enum", "host", "list"}[k]
}

// Numeric reports whether arithmetic takes values of this kind.
func (k Kind) Numeric() bool { return k == Bool || k == Int || k == Float }

// Epsilon is how near two numbers must be to count as equal.
const Epsilon = 1.0 / (1 << 23)

// A Value is what a key holds or an expression gives. The zero Value is unset.
// For what its fields mean in an enum's value, a host's value or a list, see object.go.
type Value struct {
	Kind Kind
	Bits uint64 // a bool, int or entity; a float's bits; a vector's X
	Y    uint64 // a vector's Y
	Text string
}

// OfBool returns b as a Value.
func OfBool(b bool) Value {
	if b {
		return Value{Kind: Bool, Bits: 1}
	}
	return Value{Kind: Bool}
}

// OfInt returns i as a Value.
func OfInt(i int64) Value { return Value{Kind: Int, Bits: uint64(i)} }

// OfFloat returns f as a Value.
func OfFloat(f float64) Value { return Value{Kind: Float, Bits: floatBits(f)} }

// OfString returns s as a Value.
func OfString(s string) Value { return Value{Kind: String, Text: s} }

// OfVector returns a vector as a Value.
func OfVector(x, y float64) Value { return Value{Kind: Vector, Bits: floatBits(x), Y: floatBits(y)} }

// floatBits gives equal floats equal bits: the two zeros are one, and so are
// the NaNs, whose bits differ by processor.
func floatBits(f float64) uint64 {
	switch {
	case f == 0:
		return 0
	case math.IsNaN(f):
		return math.Float64bits(math.NaN())
	}
	return math.Float64bits(f)
}

// IsSet reports whether v holds anything.
func (v Value) IsSet() bool { return v.Kind != Unknown }

// XY returns the parts of a vector.
func (v Value) XY() (x, y float64) { return math.Float64frombits(v.Bits), math.Float64frombits(v.Y) }

// Float returns a numeric value as a float.
func (v Value) Float() float64 {
	if v.Kind == Float {
		return math.Float64frombits(v.Bits)
	}
	return float64(int64(v.Bits))
}

// Number returns v as a number, reading it from the text if v is a string.
func (v Value) Number() (float64, bool) {
	if v.Kind.Numeric() {
		return v.Float(), true
	}
	if v.Kind != String {
		return 0, false
	}
	switch v.Text {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	// ParseFloat allocates its error, so plain words are turned away first.
	if v.Text == "" || strings.IndexByte("+-.0123456789", v.Text[0]) < 0 {
		return 0, false
	}
	f, err := strconv.ParseFloat(v.Text, 64)
	return f, err == nil
}

// String spells v as Parse reads it.
func (v Value) String() string {
	switch v.Kind {
	case Bool:
		return strconv.FormatBool(v.Bits != 0)
	case Int, Entity:
		return strconv.FormatInt(int64(v.Bits), 10)
	case Float:
		return strconv.FormatFloat(v.Float(), 'g', -1, 64)
	case String:
		return v.Text
	case Vector:
		x, y := v.XY()
		return OfFloat(x).String() + ";" + OfFloat(y).String()
	case Enum:
		return v.enum().name
	case Host:
		return v.host().spell()
	case List:
		return v.list().spell(math.MaxInt)
	default:
		return "unset"
	}
}

// Brief is String cut to a length that suits a message.
func (v Value) Brief() string {
	if v.Kind == List {
		return Brief(v.list().spell(briefLength + 1))
	}
	return Brief(v.String())
}

const briefLength = 80

// Brief cuts text to a length that suits a message.
func Brief(text string) string {
	if len(text) <= briefLength {
		return text
	}
	return strings.ToValidUTF8(text[:briefLength], "") + "..."
}

// As converts v for storing in a key of the given kind. Nothing is lost
// silently: a fraction does not become an int. For a kind of object, use [Type.Convert].
func (v Value) As(kind Kind) (Value, error) {
	switch {
	case kind.IsObject():
	case kind == Unknown || kind == v.Kind:
		return v, nil
	case v.Kind == String:
		return Parse(kind, v.Text)
	case v.Kind == Enum && kind == String:
		return OfString(v.String()), nil
	case v.Kind.Numeric() && kind == Float:
		return OfFloat(v.Float()), nil
	case v.Kind.Numeric() && kind == Bool:
		return OfBool(v.Float() != 0), nil
	case v.Kind.Numeric() && kind == Int:
		i, err := v.whole()
		return OfInt(i), err
	}
	return Value{}, fmt.Errorf("the %s %s does not fit a key of type %s", v.TypeName(), v.Brief(), kind)
}

func (v Value) whole() (int64, error) {
	if v.Kind == Int || v.Kind == Bool {
		return int64(v.Bits), nil
	}
	if f := v.Float(); v.Kind == Float && f == math.Trunc(f) && math.Abs(f) < 1<<63 {
		return int64(f), nil
	}
	return 0, fmt.Errorf("%s is not a whole number", v.Brief())
}

// Parse reads a literal of the given kind, as written in a tree file.
func Parse(kind Kind, text string) (Value, error) {
	word := strings.TrimSpace(text)
	switch kind {
	case Bool:
		switch strings.ToLower(word) {
		case "true", "1":
			return OfBool(true), nil
		case "false", "0":
			return OfBool(false), nil
		}
		return Value{}, fmt.Errorf("%q is not true or false", Brief(text))
	case Int, Entity:
		i, err := strconv.ParseInt(word, 10, 64)
		if err != nil && strings.Contains(word, ",") {
			return Value{}, fmt.Errorf("%q is ambiguous: write a whole number with no comma", Brief(word))
		} else if err != nil {
			return Value{}, fmt.Errorf("%q is not a whole number", Brief(text))
		}
		return Value{Kind: kind, Bits: uint64(i)}, nil
	case Float:
		f, err := parseFloat(word)
		return OfFloat(f), err
	case Vector:
		xs, ys, _ := strings.Cut(word, ";")
		x, errX := parseFloat(strings.TrimSpace(xs))
		y, errY := parseFloat(strings.TrimSpace(ys))
		if errX != nil || errY != nil {
			return Value{}, fmt.Errorf("%q is not a vector: write it as x;y", Brief(text))
		}
		return OfVector(x, y), nil
	default:
		return OfString(text), nil
	}
}

func parseFloat(word string) (float64, error) {
	f, err := strconv.ParseFloat(word, 64)
	switch {
	case err == nil && !math.IsNaN(f) && !math.IsInf(f, 0):
		return f, nil
	case strings.Contains(word, ","):
		return 0, fmt.Errorf("%q is ambiguous: write a fraction with a point, and part a list with semicolons", Brief(word))
	}
	return 0, fmt.Errorf("%q is not a number", Brief(word))
}

// Guess reads a literal that has no declared type: an int or a float if it
// reads as one, and otherwise a string.
func Guess(text string) Value {
	if v, err := Parse(Int, text); err == nil {
		return v
	}
	if v, err := Parse(Float, text); err == nil {
		return v
	}
	return OfString(text)
}
