package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

var (
	keyName     = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	scriptWords = regexp.MustCompile(`'[^']*'|"[^"]*"|[\pL\pN_@]+`)
)

func keyIndex(tree *ai.Tree, name string) int {
	return slices.IndexFunc(tree.Keys, func(k ai.KeyDecl) bool { return k.Name == name })
}

// checkKey checks a declaration that is to replace the key at an index, or be added if that is -1.
func checkKey(tree *ai.Tree, decl ai.KeyDecl, replaces int) error {
	switch at := keyIndex(tree, decl.Name); {
	case at >= 0 && at != replaces:
		return fmt.Errorf("there is already a key called %s", decl.Name)
	case at < 0 && (!keyName.MatchString(decl.Name) || decl.Name == "true" || decl.Name == "false"):
		return fmt.Errorf("%q cannot be the name of a key: use letters, digits and _", decl.Name)
	case decl.Type > ai.TypeEntity:
		return fmt.Errorf("the type of %s is invalid", decl.Name)
	}
	if _, err := ai.ParseValue(decl.Type, decl.Default); err != nil && decl.Default != "" {
		return fmt.Errorf("default: %w", err)
	}
	return checkText(decl.Default)
}

// DeclareKey adds a key to a tree's blackboard.
func (e *Editor) DeclareKey(tree *ai.Tree, decl ai.KeyDecl) error {
	return e.doIn("declare "+decl.Name, tree, func() error {
		if err := checkKey(tree, decl, -1); err != nil {
			return err
		}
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

// ChangeKey replaces the declaration of the key called name. A new name also
// replaces the old in that tree's nodes. Subtrees keep their own name for it.
func (e *Editor) ChangeKey(tree *ai.Tree, name string, decl ai.KeyDecl) error {
	return e.doToKey("change", tree, name, func(i int) error {
		if err := checkKey(tree, decl, i); err != nil {
			return err
		}
		decl.Pos = tree.Keys[i].Pos
		tree.Keys[i] = decl
		if decl.Name != name {
			renamePort(tree, name, decl.Name)
			for n := range walk(tree) {
				e.renameKeyIn(n, name, decl.Name)
			}
		}
		return nil
	})
}

func (e *Editor) renameKeyIn(n *ai.Node, old, name string) {
	t := e.typeOf(n)
	roles := map[string]ai.Role{}
	for _, hook := range [...]string{"_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_onHalted", "_post"} {
		roles[hook] = ai.RoleScript
	}
	for _, port := range t.Ports {
		roles[port.Name] = port.Role
	}
	e.touch(n)
	for _, a := range n.Attrs {
		n.With(a.Name, renamed(a, roles[a.Name], old, name))
	}
	if t.Kind == ai.KindSubTree {
		e.keepMapping(n, old, name)
	}
}

// keepMapping spells out on a SubTree what it had left to _autoremap or to a
// default, and that the key's new name would break.
func (e *Editor) keepMapping(use *ai.Node, old, name string) {
	written, _ := use.Attr("_autoremap")
	autoremap, _ := ai.ParseValue(ai.TypeBool, written)
	var implied []ai.Attr
	if autoremap == ai.ValueOf(true) {
		implied = []ai.Attr{{Name: old, Value: "{=}"}}
	} else if tree := e.treeUsedBy(use); tree != nil {
		implied = tree.PortDefaults
	}
	for _, port := range implied {
		_, given := use.Attr(port.Name)
		value := renamed(port, ai.RoleInput, old, name)
		if !given && value != port.Value && checkParam(port) == nil {
			use.With(port.Name, value)
		}
	}
}

func (e *Editor) treeUsedBy(use *ai.Node) *ai.Tree {
	id, _ := use.Attr("ID")
	for _, tree := range e.def.Trees {
		if tree != nil && tree.ID == id {
			return tree
		}
	}
	return nil
}

// renamePort moves a port's default to its key's new name.
func renamePort(tree *ai.Tree, old, name string) {
	for i, port := range tree.PortDefaults {
		if port.Name == old {
			// {=} must go on meaning the parent's key of the old name.
			tree.PortDefaults[i] = ai.Attr{Name: name, Value: renamed(port, ai.RoleInput, old, old)}
		}
	}
}

// renamed returns a parameter's value with a key's new name for its old.
func renamed(a ai.Attr, role ai.Role, old, name string) string {
	if role == ai.RoleScript {
		return scriptWords.ReplaceAllStringFunc(a.Value, func(word string) string {
			if word == old {
				return name
			}
			return word
		})
	}
	parts := strings.Split(a.Value, ";")
	for i, part := range parts {
		word := strings.Join(strings.Fields(part), "")
		if word == "{"+old+"}" || word == "{=}" && a.Name == old || word == old && role == ai.RoleOutput {
			parts[i] = "{" + name + "}"
		}
	}
	return strings.Join(parts, ";")
}
