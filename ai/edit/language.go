package edit

import (
	"slices"

	"example.com/thicket/ai"
)

// A Language has the types and the functions that a definition may use. An [ai.Registry] is one.
type Language interface {
	DataType(def *ai.Definition, name string) (*ai.DataType, error)
	DataTypes() []*ai.DataType
	Functions() []ai.Function
}

// Functions lists those that an expression can call.
func (r *reader) Functions() []ai.Function { return r.language.Functions() }

// DataTypes lists all that a key may be: the basic types, the definition's
// enums, the host's enums and types, and then a list of each.
func (r *reader) DataTypes() (types []*ai.DataType) {
	var names []string
	for basic := ai.TypeBool; basic <= ai.TypeEntity; basic++ {
		names = append(names, basic.String())
	}
	for _, enum := range r.def.Enums {
		names = append(names, enum.Name)
	}
	for _, t := range r.language.DataTypes() {
		names = append(names, t.Name)
	}
	listed := map[string]bool{}
	for _, suffix := range []string{"", "[]"} {
		for _, name := range names {
			t, err := r.language.DataType(r.def, name+suffix)
			if err == nil && !listed[t.Name] {
				listed[t.Name] = true
				types = append(types, t)
			}
		}
	}
	return types
}

func (r *reader) typeOfKey(key ai.KeyDecl) (*ai.DataType, error) {
	if key.TypeName == "" {
		return &ai.DataType{Name: key.Type.String(), Type: key.Type}, nil
	}
	return r.language.DataType(r.def, key.TypeName)
}

// Param describes an attribute of n, whether or not n gives it. Beyond its
// type's ports, that may be a script such as _skipIf, or a key that n hands to a tree.
//
// A value of any type takes that of the key which it goes with, as a Switch's
// cases do with its variable. DataType is nil only if the type is unknown.
func (r *reader) Param(n *ai.Node, name string) ai.PortInfo {
	port, _ := roleOf(r.typeOf(n), name)
	port.Name = name
	if port.Type == ai.TypeAny && port.Role == ai.RoleInput {
		key := r.keyBeside(n, name)
		port.DataType, _ = r.typeOfKey(key) // nil for a type that is not declared
	} else if port.DataType == nil {
		port.DataType, _ = r.typeOfKey(ai.KeyDecl{Type: port.Type})
	}
	return port
}

// keyBeside finds the key that a parameter of any type sets, or is compared with.
func (r *reader) keyBeside(n *ai.Node, param string) ai.KeyDecl {
	for _, tree := range r.TreesFor(n) {
		if at := keyIndex(tree, param); at >= 0 {
			return tree.Keys[at]
		}
	}
	place, _ := r.Find(n)
	for _, port := range r.typeOf(n).Ports {
		if port.Name == param {
			continue
		}
		value, _ := n.Attr(port.Name)
		name, braced := keyIn(ai.Attr{Name: port.Name, Value: value})
		if port.Type == ai.TypeAny && (braced || port.Role == ai.RoleOutput) {
			return r.keyCalled(place.Tree, name)
		}
	}
	return ai.KeyDecl{}
}

// isEnumWord reports whether an expression reads a name as an enum or one of its values, unless a key has it.
func (r *reader) isEnumWord(name string) bool {
	return slices.ContainsFunc(r.DataTypes(), func(t *ai.DataType) bool {
		return t.Type == ai.TypeEnum && (t.Name == name || slices.Contains(t.Values, name))
	})
}
