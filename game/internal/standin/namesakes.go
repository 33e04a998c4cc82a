package standin

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// HostTypesIn returns the host's types, less those whose names a file plainly uses for
// something of its own. Many a game has an Attack, and the host may gain one in any release.
func (o Options) HostTypesIn(file *treefile.File) []ai.NodeType {
	trees := file.Definition.Trees
	writtenForHost := len(file.Extras) > 0 || slices.ContainsFunc(trees, func(t *ai.Tree) bool { return len(t.Keys) > 0 })
	if writtenForHost {
		return o.Host
	}
	hosted := byName(o.Host)
	taken := map[string]bool{}
	for _, tree := range trees {
		runsItsOwnName := false
		for n := range nodesOf(tree) {
			runsItsOwnName = runsItsOwnName || n.Type == tree.ID
			if t, ok := hosted[n.Type]; ok && (hasStrays(n, t) || !isComplete(n, t)) {
				taken[n.Type] = true
			}
		}
		// Version 3 lets a tree's ID stand as the tag.
		taken[tree.ID] = taken[tree.ID] || !runsItsOwnName
	}
	builtIn := byName(ai.NewRegistry[struct{}]().Types())
	return slices.DeleteFunc(slices.Clone(o.Host), func(t ai.NodeType) bool {
		_, isBuiltIn := builtIn[t.Name]
		return taken[t.Name] && !isBuiltIn
	})
}
