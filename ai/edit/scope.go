package edit

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

func sharesAllKeys(use *ai.Node) bool {
	written, _ := use.Attr("_autoremap")
	autoremap, _ := ai.ParseValue(ai.TypeBool, written)
	return autoremap == ai.ValueOf(true)
}

// sharesByItself reports whether _autoremap makes a subtree's name the parent's key of that name.
func sharesByItself(use *ai.Node, name string) bool {
	_, given := use.Attr(name)
	return sharesAllKeys(use) && !given && !strings.HasPrefix(name, "_")
}

func (e *Editor) treeCalled(id string) *ai.Tree {
	for _, tree := range e.def.Trees {
		if tree != nil && tree.ID == id {
			return tree
		}
	}
	return nil
}

// treeUsedBy returns the tree that a SubTree names, or nil.
func (e *Editor) treeUsedBy(use *ai.Node) *ai.Tree {
	id, named := use.Attr("ID")
	if !named || e.typeOf(use).Kind != ai.KindSubTree {
		return nil
	}
	return e.treeCalled(id)
}

// mayRun reports whether a node is a SubTree of a tree, or a slot that the tree could be plugged into.
func (e *Editor) mayRun(use *ai.Node, tree *ai.Tree) bool {
	if e.typeOf(use).Traits.Slot != "" {
		return tree != nil && tree != e.def.MainTree() && len(e.uses(tree)) == 0
	}
	return tree != nil && e.treeUsedBy(use) == tree
}

// TreesFor lists the tree that a SubTree runs, or those that could be plugged into a Slot.
func (e *Editor) TreesFor(use *ai.Node) []*ai.Tree {
	return slices.DeleteFunc(slices.Clone(e.def.Trees), func(tree *ai.Tree) bool { return !e.mayRun(use, tree) })
}

// keyCalled returns what a name means in a tree, or the zero KeyDecl.
func (e *Editor) keyCalled(tree *ai.Tree, name string) ai.KeyDecl {
	if rest, isMains := strings.CutPrefix(name, "@"); isMains {
		tree, name = e.def.MainTree(), rest
	}
	for _, key := range e.Keys(tree) {
		if key.Name == name {
			return key
		}
	}
	return ai.KeyDecl{}
}

// Keys lists the keys that the nodes of a tree can name: those that it declares,
// those that its uses hand it, and those that its nodes create. The last have no
// type, unless they get the items of a list.
func (e *Editor) Keys(tree *ai.Tree) []ai.KeyDecl { return e.keysOf(tree, map[*ai.Tree][]ai.KeyDecl{}) }

// keysOf remembers its answers in known, which also ends any cycle.
func (e *Editor) keysOf(tree *ai.Tree, known map[*ai.Tree][]ai.KeyDecl) []ai.KeyDecl {
	keys, asked := known[tree]
	if asked || tree == nil {
		return keys
	}
	known[tree] = nil
	listed := map[string]bool{}
	typed := slices.Concat(tree.Keys, e.handedKeys(tree, known))
	for _, key := range slices.Concat(typed, e.madeKeys(tree, typed)) {
		if !listed[key.Name] {
			listed[key.Name] = true
			keys = append(keys, key)
		}
	}
	known[tree] = keys
	return keys
}

func (e *Editor) handedKeys(tree *ai.Tree, known map[*ai.Tree][]ai.KeyDecl) (keys []ai.KeyDecl) {
	for use, at := range walk(e.def.Trees...) {
		if !e.mayRun(use, tree) {
			continue
		}
		outer := e.keysOf(at.Tree, known)
		for _, a := range e.paramsInEffect(use) {
			if port, mapsKey := roleOf(e.typeOf(use), a.Name); !mapsKey || port.Role == ai.RoleScript {
				continue
			}
			var key ai.KeyDecl
			name, braced := keyIn(a)
			if i := slices.IndexFunc(outer, func(k ai.KeyDecl) bool { return k.Name == name }); braced && i >= 0 {
				key = outer[i]
			}
			key.Name = a.Name
			keys = append(keys, key)
		}
		for _, key := range outer {
			if sharesByItself(use, key.Name) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func (e *Editor) madeKeys(tree *ai.Tree, typed []ai.KeyDecl) (keys []ai.KeyDecl) {
	for n := range walk(tree) {
		for _, m := range e.mentions(n) {
			if m.makes && !strings.HasPrefix(m.name, "@") {
				key := e.itemOf(n, typed)
				key.Name = m.name
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// sharing returns the trees in which a name means the same key as in a tree, through _autoremap. It includes that tree.
func (e *Editor) sharing(tree *ai.Tree, name string) []*ai.Tree {
	found := []*ai.Tree{tree}
	for count := 0; count < len(found); {
		count = len(found)
		for use, at := range walk(e.def.Trees...) {
			if !sharesByItself(use, name) {
				continue
			}
			for _, inner := range e.def.Trees {
				hasInner, hasOuter := slices.Contains(found, inner), slices.Contains(found, at.Tree)
				switch {
				case hasInner == hasOuter || !e.mayRun(use, inner):
				case hasInner:
					found = append(found, at.Tree)
				default:
					found = append(found, inner)
				}
			}
		}
	}
	return found
}

// names reports whether a tree declares a key, or has a node that mentions it.
func (e *Editor) names(tree *ai.Tree, name string) bool {
	for n := range walk(tree) {
		if slices.ContainsFunc(e.mentions(n), func(m mention) bool { return m.name == name }) {
			return true
		}
	}
	return keyIndex(tree, name) >= 0
}
