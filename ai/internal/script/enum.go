package script

import (
	"errors"
	"fmt"
	"strings"

	"example.com/thicket/ai/internal/near"
)

// maxEnumValues bounds the search for a suggestion.
const maxEnumValues = 1000

type enumObject struct {
	header
	name    string
	ordinal int
}

func (v Value) enum() *enumObject { return (*enumObject)(v.object()) }

// NewEnum returns the type whose values have the given names, in order.
func NewEnum(name string, values []string) (*Type, error) {
	switch {
	case len(values) == 0:
		return nil, errors.New("it has no values")
	case len(values) > maxEnumValues:
		return nil, fmt.Errorf("it has more values than the limit of %d", maxEnumValues)
	}
	t := &Type{Kind: Enum, Name: name, ordinals: map[string]int{}}
	t.identity.values = strings.Join(values, ";")
	t.finish()
	for i, value := range values {
		if err := CheckName(value); err != nil {
			return nil, err
		}
		if _, taken := t.ordinals[value]; taken {
			return nil, fmt.Errorf("it has the value %s twice", Brief(value))
		}
		t.ordinals[value] = i
		t.values = append(t.values, t.enumValue(value, i))
	}
	return t, nil
}

func (t *Type) enumValue(name string, ordinal int) Value {
	o := &enumObject{header: header{typ: t}, name: name, ordinal: ordinal}
	return o.value(t.namePrint.then(fingerprintOf(name)))
}

// ValueAt returns an enum's value by its place in the order, or an unset one.
func (t *Type) ValueAt(ordinal int) Value {
	if ordinal < 0 || ordinal >= len(t.values) {
		return Value{}
	}
	return t.values[ordinal]
}

// Ordinal returns the place of v among an enum's values.
func (t *Type) Ordinal(v Value) (ordinal int, ok bool) {
	if v.Kind != Enum {
		return 0, false
	}
	o := v.enum()
	if o.typ == t && !t.identity.decoded {
		return o.ordinal, true
	}
	ordinal, ok = t.ordinals[o.name]
	return ordinal, ok && o.typ.Name == t.Name
}

// ValueNames lists the names of an enum's values, in order.
func (t *Type) ValueNames() []string {
	var names []string
	for _, v := range t.values {
		names = append(names, v.enum().name)
	}
	return names
}

func (t *Type) parseEnum(text string) (Value, error) {
	word := strings.TrimSpace(text)
	if ordinal, ok := t.ordinals[word]; ok {
		return t.values[ordinal], nil
	}
	return Value{}, notAValueError{t, word}
}

type notAValueError struct {
	enum *Type
	word string
}

func (e notAValueError) Error() string {
	names := e.enum.ValueNames()
	hint := near.Hint(Brief(e.word), names)
	if hint == "" {
		hint = ": its values are " + Brief(strings.Join(names, ", "))
	}
	return fmt.Sprintf("%q is not a value of %s%s", Brief(e.word), Brief(e.enum.Name), hint)
}

// compareEnum compares an enum's value with another, or with a string that names one.
func (o op) compareEnum(a, b Value) (bool, error) {
	t := a.Type()
	if t == nil {
		t = b.Type()
	}
	x, err := t.Convert(a)
	if err != nil {
		return false, err
	}
	y, err := t.Convert(b)
	if err != nil {
		return false, err
	}
	return o.holdsBetween(float64(x.enum().ordinal), float64(y.enum().ordinal)), nil
}
