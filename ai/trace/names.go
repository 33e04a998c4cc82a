package trace

import (
	"cmp"
	"strconv"

	"example.com/thicket/ai"
)

// title is how sentences name a node. No two nodes of a tree have the same.
func (t *Tree) title(node int) string {
	if t.titles == nil {
		t.makeTitles()
	}
	return t.titles[node]
}

// makeTitles adds to each title that is used twice the first thing that tells its nodes apart.
func (t *Tree) makeTitles() {
	t.titles = make([]string, len(t.Nodes))
	var unsettled []int
	for node := range t.Nodes {
		unsettled = append(unsettled, node)
	}
	byPriority := func(node int) string { return " (priority " + strconv.Itoa(node) + ")" }
	for _, detail := range [...]func(node int) string{func(int) string { return "" }, t.onWhat, t.inWhat, byPriority} {
		uses := map[string]int{}
		for _, node := range unsettled {
			t.titles[node] = t.plainTitle(node) + detail(node)
			uses[t.titles[node]]++
		}
		var still []int
		for _, node := range unsettled {
			lacksDetail := len(unsettled) < len(t.Nodes) && detail(node) == ""
			if uses[t.titles[node]] > 1 || lacksDetail {
				still = append(still, node)
			}
		}
		unsettled = still
	}
}

// longestDetail bounds the name that a title borrows from another node.
const longestDetail = 64

func (t *Tree) onWhat(node int) string {
	if !t.wraps(node) {
		return ""
	}
	return " (on " + clip(t.Nodes[t.core(node)].Label(), longestDetail) + ")"
}

func (t *Tree) inWhat(node int) string {
	for above := t.Nodes[node].Parent; above != none; above = t.Nodes[above].Parent {
		if name := t.Nodes[above].Name; name != "" {
			return " (in " + clip(name, longestDetail) + ")"
		}
	}
	return ""
}

func (t *Tree) plainTitle(node int) string {
	n := &t.Nodes[node]
	if test := cmp.Or(t.Guards[node].Test, attrOf(n, n.Traits.Test), attrOf(n, n.Traits.Event)); n.Name == "" && test != "" {
		return n.Type + " “" + test + "”"
	}
	return n.Label()
}

// namesake returns the node after which a branch is called: the first on its
// card that has a name, or else its task or composite.
func (t *Tree) namesake(branch int) int {
	for t.Nodes[branch].Name == "" && t.wraps(branch) {
		branch = t.Nodes[branch].Children[0]
	}
	return branch
}

func (t *Tree) branchTitle(branch int) string { return t.title(t.namesake(branch)) }

// attrOf returns a node's parameter as written, or "".
func attrOf(n *ai.NodeInfo, name string) string {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return ""
}
