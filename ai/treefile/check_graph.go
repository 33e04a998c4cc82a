package treefile

import (
	"slices"

	"example.com/thicket/ai"
)

// A treeGraph says which trees use which as subtrees.
type treeGraph struct {
	trees []*ai.Tree
	byID  map[string]*ai.Tree
	// uses has the IDs that each tree names, and used all of those.
	uses map[*ai.Tree][]string
	used map[string]bool
}

func newTreeGraph(trees []*ai.Tree) treeGraph {
	g := treeGraph{trees: trees, byID: map[string]*ai.Tree{}, uses: map[*ai.Tree][]string{}, used: map[string]bool{}}
	for _, tree := range trees {
		g.byID[tree.ID] = tree
		for queue := slices.Clone(tree.Children); len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
			if id, named := queue[0].Attr("ID"); named && queue[0].Type == "SubTree" {
				g.uses[tree] = append(g.uses[tree], id)
				g.used[id] = true
			}
		}
	}
	return g
}

// rootsFirst lists the trees that no other uses, and then the rest, which may be used only within a cycle.
func (g treeGraph) rootsFirst() []*ai.Tree {
	var roots, rest []*ai.Tree
	for _, tree := range g.trees {
		if g.used[tree.ID] {
			rest = append(rest, tree)
		} else {
			roots = append(roots, tree)
		}
	}
	return append(roots, rest...)
}

// reach adds to a set a tree, which may be nil, and all that it uses, directly or not.
func (g treeGraph) reach(from *ai.Tree, reached map[ai.Pos]bool) {
	seen := map[*ai.Tree]bool{nil: true}
	for queue := []*ai.Tree{from}; len(queue) > 0; queue = queue[1:] {
		tree := queue[0]
		if seen[tree] {
			continue
		}
		seen[tree] = true
		reached[tree.Pos] = true
		for _, id := range g.uses[tree] {
			queue = append(queue, g.byID[id])
		}
	}
}
