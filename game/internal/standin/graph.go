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

// A treeGraph says which trees use which as subtrees, by ID.
type treeGraph struct {
	uses map[string][]string
	used map[string]bool
}

func newTreeGraph(trees []*ai.Tree, types map[string]ai.NodeType) treeGraph {
	g := treeGraph{uses: map[string][]string{}, used: map[string]bool{}}
	for _, tree := range trees {
		for n := range nodesOf(tree) {
			if id, named := n.Attr("ID"); named && types[n.Type].Kind == ai.KindSubTree {
				g.uses[tree.ID] = append(g.uses[tree.ID], id)
				g.used[id] = true
			}
		}
	}
	return g
}

// reach adds to a set a tree and all that it uses, directly or not.
func (g treeGraph) reach(id string, reached map[string]bool) {
	for queue := []string{id}; len(queue) > 0; queue = queue[1:] {
		if !reached[queue[0]] {
			reached[queue[0]] = true
			queue = append(queue, g.uses[queue[0]]...)
		}
	}
}
