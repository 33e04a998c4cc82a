package edit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/script"
)

func enumIndex(def *ai.Definition, name string) int {
	return slices.IndexFunc(def.Enums, func(enum ai.EnumDecl) bool { return enum.Name == name })
}

func sameEnum(a, b ai.EnumDecl) bool { return a.Name == b.Name && slices.Equal(a.Values, b.Values) }

// checkEnum checks a declaration that is to replace the enum of a name, or be added if that is empty.
func (r *reader) checkEnum(decl ai.EnumDecl, replaces string) error {
	if err := script.CheckName(decl.Name); err != nil {
		return err
	}
	if _, err := r.language.DataType(r.def, decl.Name); err == nil && decl.Name != replaces {
		return fmt.Errorf("there is already a type called %s", decl.Name)
	}
	if _, err := script.NewEnum(decl.Name, decl.Values); err != nil {
		return fmt.Errorf("the enum %s: %w", decl.Name, err)
	}
	return nil
}

// DeclareEnum adds an enum to the definition.
func (e *Editor) DeclareEnum(decl ai.EnumDecl) error {
	return e.do("declare "+decl.Name, func() error {
		if err := e.checkEnum(decl, ""); err != nil {
			return err
		}
		e.def.Enums = append(e.def.Enums, ai.EnumDecl{Name: decl.Name, Values: slices.Clone(decl.Values)})
		return nil
	})
}

func (e *Editor) doToEnum(verb, name string, change func(was ai.EnumDecl) error) error {
	return e.do(verb+" "+name, func() error {
		if at := enumIndex(e.def, name); at >= 0 {
			return change(e.def.Enums[at])
		}
		return fmt.Errorf("there is no enum called %s", name)
	})
}

// RemoveEnum removes an enum that is no key's type.
func (e *Editor) RemoveEnum(name string) error {
	return e.doToEnum("remove", name, func(ai.EnumDecl) error {
		for _, tree := range e.def.Trees {
			for _, key := range tree.Keys {
				if itemTypeName(key.TypeName) == name {
					return fmt.Errorf("the key %s is of type %s: change or remove it first", key.Name, key.TypeName)
				}
			}
		}
		e.def.Enums = slices.DeleteFunc(e.def.Enums, func(enum ai.EnumDecl) bool { return enum.Name == name })
		return nil
	})
}

// ChangeEnum replaces the declaration of the enum called name.
//
// A new value in the place of one that has gone is that value renamed. New
// names replace the old in keys' types and defaults, expressions and parameters.
func (e *Editor) ChangeEnum(name string, decl ai.EnumDecl) error {
	return e.doToEnum("change", name, func(was ai.EnumDecl) error {
		if err := e.checkEnum(decl, name); err != nil {
			return err
		}
		e.followEnum(renaming{from: was, to: decl})
		// Several files of a definition may declare the same enum.
		for i, each := range e.def.Enums {
			if each.Name == name {
				e.def.Enums[i] = ai.EnumDecl{Name: decl.Name, Values: slices.Clone(decl.Values), Pos: each.Pos}
			}
		}
		return nil
	})
}

// keepEnumWith declares a key's enum in its tree's file too, if that is an included one, which must also compile alone.
func (e *Editor) keepEnumWith(tree *ai.Tree, key ai.KeyDecl) {
	name, file := itemTypeName(key.TypeName), tree.Pos.File
	at := enumIndex(e.def, name)
	isThere := slices.ContainsFunc(e.def.Enums, func(enum ai.EnumDecl) bool { return enum.Name == name && enum.Pos.File == file })
	if at >= 0 && !isThere && file != "" && file != e.def.MainTree().Pos.File {
		e.def.Enums = append(e.def.Enums, ai.EnumDecl{Name: name, Values: e.def.Enums[at].Values, Pos: ai.Pos{File: file}})
	}
}

// itemTypeName returns the name of a type, or for a list that of its items.
func itemTypeName(typeName string) string {
	return strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(typeName), "[]"))
}
