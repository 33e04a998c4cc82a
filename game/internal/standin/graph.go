package standin

import (
	"iter"
	"slices"

	"example.com/thicket/ai"
)

// nodesOf yields every node of a tree.
func nodesOf(tree *ai.Tree) iter.Seq[*ai.Node] {
	return func(yield func(*ai.Node) bool) {
		queue := slices.Clone(tree.Children)
		for len(queue) > 0 && yield(queue[0]) {
			queue = append(queue[1:], queue[0].Children...)
		}
	}
}

// usedAsSubtrees returns the IDs that any SubTree names.
func usedAsSubtrees(trees []*ai.Tree) map[string]bool {
	used := map[string]bool{}
	for _, tree := range trees {
		for n := range nodesOf(tree) {
			if id, named := n.Attr("ID"); named && n.Type == "SubTree" {
				used[id] = true
			}
		}
	}
	return used
}
