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
		if i := keyIndex(e.touchTree(tree), name); i >= 0 {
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
	for _, a := range e.touch(n).Attrs {
		n.With(a.Name, renamed(a, roles[a.Name], old, name))
	}
	shares, _ := n.Attr("_autoremap")
	on, _ := ai.ParseValue(ai.TypeBool, shares)
	if _, mapped := n.Attr(old); t.Kind == ai.KindSubTree && on.String() == "true" && !mapped && checkParam(ai.Attr{Name: old}) == nil {
		n.With(old, "{"+name+"}")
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
