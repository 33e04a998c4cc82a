package edit

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/thicket/ai"
)

var keyName = regexp.MustCompile(`^[\pL_][\pL\pN\pM_]*$`)

func keyIndex(tree *ai.Tree, name string) int {
	return slices.IndexFunc(tree.Keys, func(k ai.KeyDecl) bool { return k.Name == name })
}

// checkKey checks a declaration that is to replace the key at an index, or be added if that is -1.
func (r *reader) checkKey(tree *ai.Tree, decl ai.KeyDecl, replaces int) error {
	switch at := keyIndex(tree, decl.Name); {
	case at >= 0 && at != replaces:
		return fmt.Errorf("there is already a key called %s", decl.Name)
	case at < 0 && (!keyName.MatchString(decl.Name) || decl.Name == "true" || decl.Name == "false"):
		return fmt.Errorf("%q cannot be the name of a key: use letters, digits and _", decl.Name)
	case decl.TypeName == "" && decl.Type > ai.TypeEntity:
		return fmt.Errorf("the type of %s is invalid", decl.Name)
	}
	t, err := r.typeOfKey(decl)
	if err != nil {
		return err
	}
	if _, err := t.Parse(decl.Default); err != nil && decl.Default != "" {
		return fmt.Errorf("default: %w", err)
	}
	return checkText(decl.Default)
}

// withOneType has a key's type as a tree file gives it: a basic one in Type, and any other in TypeName.
func withOneType(key ai.KeyDecl) ai.KeyDecl {
	if key.TypeName == "" {
		return key
	}
	key.Type = ai.TypeAny
	if basic, err := ai.ParseType(key.TypeName); err == nil && basic <= ai.TypeEntity {
		key.Type = basic
		key.TypeName = ""
	}
	return key
}

// DeclareKey adds a key to a tree's blackboard.
func (e *Editor) DeclareKey(tree *ai.Tree, decl ai.KeyDecl) error {
	return e.doIn("declare "+decl.Name, tree, func() error {
		if err := e.checkKey(tree, decl, -1); err != nil {
			return err
		}
		decl = withOneType(decl)
		e.keepEnumWith(tree, decl)
		decl.Pos = ai.Pos{}
		e.touchTree(tree)
		tree.Keys = append(tree.Keys, decl)
		return nil
	})
}

func (e *Editor) doToKey(verb string, tree *ai.Tree, name string, change func(index int) error) error {
	return e.doIn(verb+" "+name, tree, func() error {
		e.touchTree(tree)
		if i := keyIndex(tree, name); i >= 0 {
			return change(i)
		}
		return fmt.Errorf("there is no key called %s", name)
	})
}

// RemoveKey removes a declaration. Nodes that use the key then fail to compile.
func (e *Editor) RemoveKey(tree *ai.Tree, name string) error {
	return e.doToKey("remove", tree, name, func(i int) error {
		tree.Keys = slices.Delete(tree.Keys, i, i+1)
		return nil
	})
}

// ChangeKey replaces the declaration of the key called name.
//
// A new name replaces the old wherever that tree's nodes use it, by default too,
// and for the main tree in each @name. Other trees keep their own name for the key.
// It refuses a name that a node already makes, or that would join two keys.
func (e *Editor) ChangeKey(tree *ai.Tree, name string, decl ai.KeyDecl) error {
	return e.doToKey("change", tree, name, func(i int) error {
		if err := e.checkKey(tree, decl, i); err != nil {
			return err
		}
		if decl.Name != name {
			if err := e.checkNameIsFree(tree, decl.Name); err != nil {
				return err
			}
			e.renameKey(tree, name, decl.Name)
		}
		decl = withOneType(decl)
		if decl.TypeName != tree.Keys[i].TypeName {
			e.keepEnumWith(tree, decl)
		}
		decl.Pos = tree.Keys[i].Pos
		tree.Keys[i] = decl
		return nil
	})
}
