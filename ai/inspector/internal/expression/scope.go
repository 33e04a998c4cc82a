// Package expression helps to write expressions: it completes their words, and
// takes a simple test apart so that it can be made from lists.
package expression

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// A Scope is all that an expression can name at one node.
type Scope struct {
	// Keys begin with the item, at a node that has one.
	Keys      []Key
	Types     []*ai.DataType
	Functions []ai.Function
}

// A Key is a name for a value: a key's, an item's, or that of a field of one.
type Key struct {
	Name string
	Type *ai.DataType
}

// TypeCalled returns the type of a name. One that is not known is any.
func (s Scope) TypeCalled(name string) *ai.DataType {
	for _, t := range s.Types {
		if t.Name == name {
			return t
		}
	}
	return &ai.DataType{Name: ai.TypeAny.String()}
}

// FunctionsOf lists the functions whose first argument is of a type.
func (s Scope) FunctionsOf(t *ai.DataType) (functions []ai.Function) {
	for _, f := range s.Functions {
		if len(f.Params) > 0 && f.Params[0] == t.Name {
			functions = append(functions, f)
		}
	}
	return functions
}

// fieldsOf lists what may follow a dot after a value of a type.
func (s Scope) fieldsOf(t *ai.DataType) (fields []Key) {
	if t.Type == ai.TypeVector {
		number := s.TypeCalled(ai.TypeFloat.String())
		return []Key{{Name: "x", Type: number}, {Name: "y", Type: number}}
	}
	for _, field := range t.Fields {
		fields = append(fields, Key{Name: field.Name, Type: s.TypeCalled(field.Type)})
	}
	return fields
}

// TypeOf returns the type of a path such as goal, goal.z or route[0].x.
func (s Scope) TypeOf(path string) *ai.DataType {
	choices := s.Keys
	t := s.TypeCalled("")
	for step := range strings.SplitSeq(path, ".") {
		name, _, indexed := strings.Cut(step, "[")
		t = s.TypeCalled("")
		for _, key := range choices {
			if key.Name == name {
				t = key.Type
			}
		}
		if indexed && t.Item != nil {
			t = t.Item
		}
		choices = s.fieldsOf(t)
	}
	return t
}

// Subjects lists what a test can be about: the keys, and then their fields.
func (s Scope) Subjects() []Key {
	var keys, fields []Key
	for _, key := range s.Keys {
		if strings.HasPrefix(key.Name, "@") && s.has(key.Name[1:]) {
			continue
		}
		keys = append(keys, key)
		for _, field := range s.fieldsOf(key.Type) {
			fields = append(fields, Key{Name: key.Name + "." + field.Name, Type: field.Type})
		}
	}
	return append(keys, fields...)
}

func (s Scope) has(name string) bool {
	return slices.ContainsFunc(s.Keys, func(key Key) bool { return key.Name == name })
}
