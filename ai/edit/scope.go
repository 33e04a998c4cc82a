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

func (r *reader) treeCalled(id string) *ai.Tree {
	for _, tree := range r.def.Trees {
		if tree != nil && tree.ID == id {
			return tree
		}
	}
	return nil
}

// treeUsedBy returns the tree that a SubTree names, or nil.
func (r *reader) treeUsedBy(use *ai.Node) *ai.Tree {
	id, named := use.Attr("ID")
	if !named || r.typeOf(use).Kind != ai.KindSubTree {
		return nil
	}
	return r.treeCalled(id)
}

// mayRun reports whether a node is a SubTree of a tree, or a slot that the tree could be plugged into.
func (r *reader) mayRun(use *ai.Node, tree *ai.Tree) bool {
	if r.typeOf(use).Traits.Slot != "" {
		return tree != nil && tree != r.def.MainTree() && len(r.uses(tree)) == 0
	}
	return tree != nil && r.treeUsedBy(use) == tree
}

// TreesFor lists the tree that a SubTree runs, or those that could be plugged into a Slot.
func (r *reader) TreesFor(use *ai.Node) []*ai.Tree {
	return slices.DeleteFunc(slices.Clone(r.def.Trees), func(tree *ai.Tree) bool { return !r.mayRun(use, tree) })
}

// keyCalled returns what a name means in a tree, or the zero KeyDecl.
func (r *reader) keyCalled(tree *ai.Tree, name string) ai.KeyDecl {
	if rest, isMains := strings.CutPrefix(name, "@"); isMains {
		tree, name = r.def.MainTree(), rest
	}
	for _, key := range r.Keys(tree) {
		if key.Name == name {
			return key
		}
	}
	return ai.KeyDecl{}
}

// Keys lists the keys that the nodes of a tree can name: those that it declares,
// those that its uses hand it, and those that its nodes create. The last have no
// type, unless they get the items of a list.
func (r *reader) Keys(tree *ai.Tree) []ai.KeyDecl { return r.keysOf(tree, map[*ai.Tree][]ai.KeyDecl{}) }

// keysOf remembers its answers in known, which also ends any cycle.
func (r *reader) keysOf(tree *ai.Tree, known map[*ai.Tree][]ai.KeyDecl) []ai.KeyDecl {
	keys, asked := known[tree]
	if asked || tree == nil {
		return keys
	}
	known[tree] = nil
	listed := map[string]bool{}
	typed := slices.Concat(tree.Keys, r.handedKeys(tree, known))
	for _, key := range slices.Concat(typed, r.madeKeys(tree, typed)) {
		if !listed[key.Name] {
			listed[key.Name] = true
			keys = append(keys, key)
		}
	}
	known[tree] = keys
	return keys
}

func (r *reader) handedKeys(tree *ai.Tree, known map[*ai.Tree][]ai.KeyDecl) (keys []ai.KeyDecl) {
	for use, at := range walk(r.def.Trees...) {
		if !r.mayRun(use, tree) {
			continue
		}
		outer := r.keysOf(at.Tree, known)
		for _, a := range r.paramsInEffect(use) {
			if port, mapsKey := roleOf(r.typeOf(use), a.Name); !mapsKey || port.Role == ai.RoleScript {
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

func (r *reader) madeKeys(tree *ai.Tree, typed []ai.KeyDecl) (keys []ai.KeyDecl) {
	for n := range walk(tree) {
		for _, m := range r.mentions(n) {
			if m.makes && !strings.HasPrefix(m.name, "@") {
				key := r.itemOf(n, typed)
				key.Name = m.name
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// sharing returns the trees in which a name means the same key as in a tree, through _autoremap. It includes that tree.
func (r *reader) sharing(tree *ai.Tree, name string) []*ai.Tree {
	found := []*ai.Tree{tree}
	for count := 0; count < len(found); {
		count = len(found)
		for use, at := range walk(r.def.Trees...) {
			if !sharesByItself(use, name) {
				continue
			}
			for _, inner := range r.def.Trees {
				hasInner, hasOuter := slices.Contains(found, inner), slices.Contains(found, at.Tree)
				switch {
				case hasInner == hasOuter || !r.mayRun(use, inner):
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
func (r *reader) names(tree *ai.Tree, name string) bool {
	for n := range walk(tree) {
		if slices.ContainsFunc(r.mentions(n), func(m mention) bool { return m.name == name }) {
			return true
		}
	}
	return keyIndex(tree, name) >= 0
}
