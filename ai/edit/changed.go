package edit

import (
	"slices"

	"example.com/thicket/ai"
)

// A difference holds what the last edit, undo or redo touched, as it was before.
type difference struct {
	nodes journal[ai.Node]
	trees journal[ai.Tree]
}

// Changed returns the node that best shows the last edit, undo or redo: one that
// it put somewhere new, or altered, or took a child from. It returns nil if that
// changed a tree's keys or name, or no node.
func (e *Editor) Changed() *ai.Node {
	for tree, was := range e.last.trees {
		if tree.ID != was.ID || !slices.Equal(tree.Keys, was.Keys) {
			return nil
		}
	}
	var altered *ai.Node
	for n, at := range walk(e.def.Trees...) {
		if before, touched := e.last.childrenAt(at); touched && !slices.Contains(before, n) {
			return n
		}
		if was, touched := e.last.nodes[n]; touched && altered == nil && !sameNode(*n, was) {
			altered = n
		}
	}
	return altered
}

func (d difference) childrenAt(at Place) (children []*ai.Node, touched bool) {
	if at.Parent != nil {
		was, touched := d.nodes[at.Parent]
		return was.Children, touched
	}
	was, touched := d.trees[at.Tree]
	return was.Children, touched
}
