// Package overlay is the compact view of behaviour trees, for use during play:
// a label with the running branch over each agent, and a panel with one
// agent's tree and blackboard.
package overlay

import (
	"slices"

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
