package edit

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// checkNameIsFree refuses a new name for a tree's key that would join it to another key.
func (r *reader) checkNameIsFree(tree *ai.Tree, name string) error {
	sharing := r.sharing(tree, name)
	reachesMain := slices.Contains(sharing, r.def.MainTree())
	isEnumWord := r.isEnumWord(name)
	for n, at := range walk(r.def.Trees...) {
		for _, m := range r.mentions(n) {
			same := m.name == name && slices.Contains(sharing, at.Tree) || m.name == "@"+name && reachesMain
			if same && m.makes && !slices.ContainsFunc(sharing, declaring(name)) {
				return fmt.Errorf("%s already makes a key called %s", labelOf(n), name)
			}
			if same && (isEnumWord || name == r.Item(n).Name) {
				return fmt.Errorf("%s already uses the word %s, which would then mean the key", labelOf(n), name)
			}
		}
		_, mapped := n.Attr(name)
		if mapped && r.mayRun(n, tree) {
			return fmt.Errorf("%s already hands this tree a key called %s", labelOf(n), name)
		}
	}
	if at := slices.IndexFunc(sharing, declaring(name)); at >= 0 {
		return fmt.Errorf("the tree %s, which shares its keys with this one, already has a key called %s", sharing[at].ID, name)
	}
	return nil
}

func declaring(name string) func(*ai.Tree) bool {
	return func(tree *ai.Tree) bool { return keyIndex(tree, name) >= 0 }
}

// renameKey gives a tree's key a new name in its nodes. Other trees keep their
// own name for it, and what maps the one to the other is spelt out.
func (e *Editor) renameKey(tree *ai.Tree, old, name string) {
	others := slices.DeleteFunc(e.sharing(tree, old), func(other *ai.Tree) bool { return other == tree })
	namedElsewhere := slices.ContainsFunc(others, func(other *ai.Tree) bool { return e.names(other, old) })
	isMain := tree == e.def.MainTree()
	for n, at := range walk(e.def.Trees...) {
		changed := e.respell(n, func(m mention) string {
			switch {
			case m.name == old && at.Tree == tree:
				return name
			case m.name == "@"+old && isMain:
				return "@" + name
			}
			return m.name
		})
		for _, a := range changed {
			e.touch(n).With(a.Name, a.Value)
		}
		switch {
		case at.Tree == tree && namedElsewhere && sharesByItself(n, old):
			e.touch(n).With(old, "{"+name+"}")
		case e.mayRun(n, tree):
			e.renameMapping(n, old, name, namedElsewhere)
		}
	}
	for i, port := range tree.PortDefaults {
		if port.Name == old {
			tree.PortDefaults[i] = ai.Attr{Name: name, Value: spelledOut(port)}
		}
	}
}

// renameMapping has a use of a tree hand it the same key as before, under a new name.
func (e *Editor) renameMapping(use *ai.Node, old, name string, namedElsewhere bool) {
	value, given := use.Attr(old)
	switch {
	case given:
		// The other trees that a slot may run still want the old name.
		if e.typeOf(use).Traits.Slot == "" {
			e.unset(use, old)
		}
		e.touch(use).With(name, spelledOut(ai.Attr{Name: old, Value: value}))
	case namedElsewhere && sharesByItself(use, old):
		e.touch(use).With(name, "{"+old+"}")
	}
}

// spelledOut returns a value that means the same under any parameter's name, as {=} does not.
func spelledOut(a ai.Attr) string {
	if key, braced := keyIn(a); braced {
		return "{" + key + "}"
	}
	return a.Value
}
