package script

import (
	"fmt"
	"reflect"
	"unsafe"
)

// A Type is all that is known of a type. It does not change once values of it exist.
type Type struct {
	Kind      Kind
	Name, Doc string

	Item *Type // of a list

	values   []Value // of an enum, in order
	ordinals map[string]int

	// Fields and Go are those of a host's type. One with no Go has only portraits
	// for values, and no text form if NoText is set.
	Fields []Field
	Go     *GoType
	NoText bool
	// TextFields is how many of the first Fields make up the text form, if that is how it is made.
	TextFields int

	identity  identity
	namePrint fingerprint
	listOf    *Type
}

// An identity is equal for types whose values need no converting from one to the other.
type identity struct {
	kind   Kind
	name   string
	values string // of an enum, joined
	goType reflect.Type
	// decoded marks a type of which only the name is known: see [ReadValue].
	decoded bool
}

// A Field is a part of a host's value that expressions can read.
type Field struct {
	Name string
	Type *Type
	// ReadsWorld means that it can change while the value stays equal.
	ReadsWorld bool
	// Get reads it from a Go value. If the result is an object, Get may reuse
	// the one in spare, and leaves the new one there.
	Get func(data unsafe.Pointer, spare *Value) (Value, error)
}

// finish completes a new type, and makes the type of its lists.
func (t *Type) finish() *Type {
	t.identity.kind = t.Kind
	t.identity.name = t.Name
	t.namePrint = fingerprintOf(t.Name)
	list := &Type{Kind: List, Name: t.Name + "[]", Item: t, identity: t.identity}
	list.identity.name = list.Name
	list.namePrint = fingerprintOf(list.Name)
	t.listOf = list
	return t
}

// Basic returns the type of a kind that is no object.
func Basic(kind Kind) *Type { return (&Type{Kind: kind, Name: kind.String()}).finish() }

// ListOf returns the type of lists of t, or nil if t is a list itself.
func (t *Type) ListOf() *Type { return t.listOf }

// IfObject returns t if its values are objects, and otherwise nil: their kind says it all.
func (t *Type) IfObject() *Type {
	if t != nil && t.Kind.IsObject() {
		return t
	}
	return nil
}

// NameOf names a type that is given by its kind, and by t if it is of objects.
func NameOf(kind Kind, t *Type) string {
	if t != nil {
		return t.Name
	}
	return kind.String()
}

// HasText reports whether values of the type can be read back from their text.
func (t *Type) HasText() bool {
	switch {
	case t.Item != nil:
		return t.Item.HasText()
	case t.Go != nil:
		return t.Go.Format != nil
	}
	return !t.NoText
}

// Has reports whether v is of this type as it stands.
func (t *Type) Has(v Value) bool {
	if v.Kind != t.Kind {
		return false
	}
	other := v.Type()
	return other == nil || other == t || other.identity == t.identity
}

// Parse reads a literal of this type.
func (t *Type) Parse(text string) (Value, error) {
	switch t.Kind {
	case Enum:
		return t.parseEnum(text)
	case Host:
		return t.parseHost(text)
	case List:
		return t.parseList(text)
	case Unknown:
		return Guess(text), nil
	default:
		return Parse(t.Kind, text)
	}
}

// Convert is [Value.As] for any type. A string is parsed, and a value of another
// type of the same name goes by its name or its text. An unset value stays so.
func (t *Type) Convert(v Value) (Value, error) {
	switch {
	case t.Has(v) || !v.IsSet():
		return v, nil
	case !t.Kind.IsObject():
		return v.As(t.Kind)
	case v.Kind == String:
		return t.Parse(v.Text)
	case v.Kind != t.Kind || !t.Takes(v.Type()):
		return Value{}, fmt.Errorf("the %s %s does not fit a key of type %s", Brief(v.TypeName()), v.Brief(), Brief(t.Name))
	case t.Kind == Enum:
		return t.parseEnum(v.enum().name)
	case t.Kind == Host:
		return t.convertHost(v)
	}
	return t.convertList(v)
}

// Takes reports whether values of the other type can be converted to t, or some of them.
func (t *Type) Takes(other *Type) bool {
	switch {
	case t.Kind == List && other.Kind == List && t.Item.Kind == Unknown:
		return !other.Item.Kind.IsObject()
	case t.Kind == List && other.Kind == List:
		return t.Item.Takes(other.Item)
	case t.Kind == Unknown || other.Kind == Unknown || other.Kind == String:
		return true
	case t.Kind.Numeric():
		return other.Kind.Numeric()
	case t.Kind == String:
		return other.Kind == Enum
	}
	return t.Kind == other.Kind && t.Name == other.Name
}

// The work of making one item of a list, and of going through a host's text form.
const (
	itemWork     = 10
	hostTextWork = 100
)

// ConvertWork is the most work that Convert can do on v.
func (t *Type) ConvertWork(v Value) int {
	if t.Has(v) {
		return 0
	}
	items := 1
	switch {
	case t.Kind == List && v.Kind == List:
		items += len(v.Items())
	case t.Kind == List && v.Kind == String:
		items += countItems(v.Text)
	}
	if t.Kind == Host || t.Kind == List && t.Item.Kind == Host {
		return items*hostTextWork + v.Size()/4
	}
	return items*itemWork + v.Size()/4
}

// Zero returns the plainest value of the type.
func (t *Type) Zero() Value {
	switch {
	case t.Kind == Enum:
		return t.values[0]
	case t.Kind == List:
		return t.List(nil)
	case t.Kind == Host && t.Go != nil:
		return Value{}
	case t.Kind == Host:
		return t.portrait(portrait{onlyShown: t.NoText})
	}
	return Value{Kind: t.Kind}
}

// A placedError says where another happened. It is put into words only when
// asked, since a tree may make the same error on every tick.
type placedError struct {
	place string
	err   error
}

func (e placedError) Error() string { return e.place + ": " + e.err.Error() }

func (e placedError) Unwrap() error { return e.err }
