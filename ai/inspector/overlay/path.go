// Package overlay is the compact view of behaviour trees, for use during play:
// a label with the running branch over each agent, and a panel with one
// agent's tree and blackboard.
package overlay

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

const longestPath = 3

// Path names the branch that ends at a node: the last few nodes on it that have
// a name, outermost first, with no name twice running.
// A branch with no names is called by its last node's type.
func Path(outline *ai.Outline, node int) []string {
	var names []string
	for n := node; n > 0 && len(names) < longestPath; n = outline.Nodes[n].Parent {
		if name := outline.Nodes[n].Name; name != "" {
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{outline.Nodes[node].Label()}
	}
	slices.Reverse(names)
	return slices.Compact(names)
}

// Name returns what a [Tree] calls the branch that starts at a node: the names
// on its decorators and services, and on the task or composite under them.
// With none, it is the type of that last.
func Name(outline *ai.Outline, node int) string {
	var names []string
	for ; ; node = outline.Nodes[node].Children[0] {
		n := outline.Nodes[node]
		if n.Name != "" {
			names = append(names, n.Name)
		}
		if !isStacked(n) {
			return cmp.Or(strings.Join(slices.Compact(names), " > "), n.Type)
		}
	}
}

// isStacked reports whether a node shares the row of its only child.
func isStacked(n ai.NodeInfo) bool { return len(n.Children) == 1 && n.Kind != ai.KindComposite }
