package ai

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/near"
)

// newRoot returns the behaviour of the root of a tree, or of a use of one.
func newRoot(s *Setup) behaviour {
	switch len(s.children) {
	case 0:
		return always(Failure)
	case 1:
		return &resultChanger{onSuccess: Success, onFailure: Failure}
	}
	s.node.runsInOrder = true
	return newSequence(s, sequence{onward: Success})
}

func (r *registry) addSubTree() {
	t := standardType(KindSubTree, "SubTree", "subtree",
		`Runs its own copy of the tree named by ID, which knows only the keys that it is handed. In a file, p="{k}" makes the subtree's p the `+
			`parent's k, p="value" sets p, and _autoremap="true" shares all other keys.`)
	r.add(t.withTraits(Traits{UntilFailure: true}), newSubTree)
}

func newSubTree(s *Setup) behaviour {
	s.anyAttr = true
	var tree *Tree
	if id, given := s.source.Attr("ID"); given {
		tree = treeToUse(s, id)
	} else {
		s.Refuse("missing parameter ID")
	}
	if tree == nil {
		s.setChildren(nil)
		return always(Failure)
	}
	info := &s.program.outline.Nodes[s.node.index]
	info.Name = cmp.Or(info.Name, tree.ID)
	s.Describe(func(Context) string { return "subtree " + tree.ID })
	return enterTree(s, tree, "ID")
}

// enterTree makes a tree the node's children, in a scope of its own. Each attribute but ownPort maps a key.
func enterTree(s *Setup, tree *Tree, ownPort string) behaviour {
	inner := s.compiler.newScope(tree, s.scope, s.program.outline.Nodes[s.node.index].Name)
	inner.user = s
	mapPorts(s, inner)
	delete(inner.literals, ownPort)
	s.compiler.declareKeys(inner, s)
	s.setChildren(tree.Children)
	s.scope = inner
	return newRoot(s)
}

// treeToUse finds a tree by its ID, unless using it here would be a cycle.
func treeToUse(s *Setup, id string) *Tree {
	tree := s.compiler.trees[id]
	if tree == nil {
		s.Refuse("unknown tree " + id + near.Hint(id, slices.Sorted(maps.Keys(s.compiler.trees))))
		return nil
	}
	cycle := []string{id}
	for sc := s.scope; sc != nil; sc = sc.parent {
		cycle = append(cycle, sc.tree.ID)
		if sc.tree == tree {
			slices.Reverse(cycle)
			s.Refuse("the tree contains itself: " + strings.Join(cycle, " > "))
			return nil
		}
	}
	if len(tree.Children) == 0 {
		s.Refuse("the tree " + tree.ID + " is empty")
	}
	return tree
}
