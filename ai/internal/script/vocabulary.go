package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai/internal/near"
)

// A Vocabulary holds the named types and the host's functions. The zero
// Vocabulary has none.
type Vocabulary struct {
	types     []*Type // in the order added
	byName    map[string]*Type
	enumsWith map[string][]*Type // by the name of a value
	functions []*Function
}

// maxName keeps messages, and the comparing of names, short.
const maxName = 200

// CheckName says why an expression could not hold the name of a type, a value, a field or a function.
func CheckName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "":
		return errors.New("a name cannot be empty")
	case len(name) > maxName:
		return fmt.Errorf("the name %s is longer than the limit of %d bytes", Brief(name), maxName)
	case nameLength(name) < len(name) || first != '_' && !unicode.IsLetter(first):
		return fmt.Errorf("%q is not a name: use letters, digits and _, and start with a letter", Brief(name))
	case name == "true" || name == "false":
		return fmt.Errorf("%s cannot be a name", name)
	}
	return nil
}

// Clone returns a vocabulary that can be added to apart from v.
func (v *Vocabulary) Clone() Vocabulary {
	clone := Vocabulary{functions: slices.Clone(v.functions)}
	for _, t := range v.types {
		clone.add(t)
	}
	return clone
}

// Types lists the named types, which the caller must not change.
func (v *Vocabulary) Types() []*Type { return v.types }

// AddType adds an enum or a host's type. An enum that is there already, with the same values, is no error.
func (v *Vocabulary) AddType(t *Type) error {
	if err := CheckName(t.Name); err != nil {
		return err
	}
	_, basic := basicKind(t.Name)
	switch old := v.byName[t.Name]; {
	case basic:
		return errors.New("a built-in type has that name")
	case old == nil:
		v.add(t)
	case old.Kind != Enum || t.Kind != Enum:
		return errors.New("another type has that name")
	case old.identity != t.identity:
		return fmt.Errorf("another enum has that name, and the values %s", Brief(old.identity.values))
	}
	return nil
}

func (v *Vocabulary) add(t *Type) {
	if v.byName == nil {
		v.byName = map[string]*Type{}
		v.enumsWith = map[string][]*Type{}
	}
	v.types = append(v.types, t)
	v.byName[t.Name] = t
	for _, value := range t.ValueNames() {
		v.enumsWith[value] = append(v.enumsWith[value], t)
	}
}

// basicKind reads the name of a built-in type, whatever its case.
func basicKind(name string) (Kind, bool) {
	for kind := Unknown; kind <= Entity; kind++ {
		if strings.EqualFold(name, kind.String()) {
			return kind, true
		}
	}
	return Unknown, false
}

// Find returns the type of a name such as int, Alert or vector[], or nil.
func (v *Vocabulary) Find(name string) *Type {
	item, isList := strings.CutSuffix(strings.TrimSpace(name), "[]")
	item = strings.TrimSpace(item)
	t := v.byName[item]
	if kind, basic := basicKind(item); basic {
		t = Basic(kind)
	}
	if t != nil && isList {
		return t.ListOf()
	}
	return t
}

// Type is Find with an error for a name that is no type's.
func (v *Vocabulary) Type(name string) (*Type, error) {
	if t := v.Find(name); t != nil {
		return t, nil
	}
	item, _ := strings.CutSuffix(strings.TrimSpace(name), "[]")
	if strings.HasSuffix(item, "[]") {
		return nil, fmt.Errorf("unknown type %s: a list cannot hold lists", Brief(name))
	}
	var names []string
	for kind := Unknown; kind <= Entity; kind++ {
		names = append(names, kind.String())
	}
	for _, t := range v.types {
		names = append(names, t.Name)
	}
	hint := near.Hint(item, names)
	if hint == "" {
		hint = ": the types are " + Brief(strings.Join(names, ", "))
	}
	return nil, errors.New("unknown type " + Brief(item) + hint)
}

// TypeOf returns the type that has the name of an object's, or else the object's own.
func (v *Vocabulary) TypeOf(object Value) *Type {
	own := object.Type()
	item := cmp.Or(own.Item, own)
	switch t := v.byName[item.Name]; {
	case t == nil:
		return own
	case own.Kind == List:
		return t.ListOf()
	default:
		return t
	}
}

// Words lists the values of all the enums.
func (v *Vocabulary) Words() []string {
	var words []string
	for _, t := range v.types {
		words = append(words, t.ValueNames()...)
	}
	return words
}

// AddFunction adds one of the host's. It outranks a built-in one of its name.
func (v *Vocabulary) AddFunction(f *Function) error {
	switch {
	case f.Name == "isset":
		return errors.New("isset is part of the language")
	case v.hostFunction(f.Name) != nil:
		return errors.New("another function has that name")
	}
	if err := CheckName(f.Name); err != nil {
		return err
	}
	v.functions = append(v.functions, f)
	return nil
}

func (v *Vocabulary) hostFunction(name string) *Function {
	if i := slices.IndexFunc(v.functions, func(f *Function) bool { return f.Name == name }); i >= 0 {
		return v.functions[i]
	}
	return nil
}

// Functions lists all that an expression can call, the built-in ones first.
func (v *Vocabulary) Functions() []*Function {
	var all []*Function
	for _, b := range builtIns() {
		if v.hostFunction(b.name) == nil {
			all = append(all, b.describe())
		}
	}
	return append(all, v.functions...)
}
