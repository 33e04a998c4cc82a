package trace

import "example.com/thicket/ai/internal/readable"

// isScored reports whether a node is a child of a composite that chooses by score.
func (t *Tree) isScored(node int) bool {
	return node > 0 && t.Nodes[t.Nodes[node].Parent].Traits.Scores
}

// bestWins reports whether a node is a child of a composite that goes by Utility's rules.
func (t *Tree) bestWins(node int) bool {
	return t.isScored(node) && t.Nodes[t.Nodes[node].Parent].Traits.Margin != ""
}

// Score returns the score of a child of a composite that chooses by score, such
// as Utility. One that reads the world is as it was when last asked for.
func (m *Moment) Score(node int) (score float64, ok bool) {
	if !m.hasNode(node) || !m.Tree.isScored(node) {
		return 0, false
	}
	return m.Nodes[node].score, true
}

// margin returns by how much a child of a composite must beat the running one.
func (x explainer) margin(parent int) float64 {
	for _, i := range x.Tree.tunables[parent] {
		if x.Tree.Tunables[i].Param == x.Tree.Nodes[parent].Traits.Margin {
			return x.Tunables[i]
		}
	}
	return 0
}

// toBeat returns the score above which another child takes over from a running one.
func (x explainer) toBeat(running int) float64 {
	if own := x.Nodes[running].score; own > 0 {
		return own + x.margin(x.Tree.Nodes[running].Parent)
	}
	return 0
}

// bestRival returns the sibling of a node with the highest score, or none.
func (x explainer) bestRival(node int) int {
	best := none
	for _, sibling := range x.Tree.Nodes[x.Tree.Nodes[node].Parent].Children {
		if sibling != node && (best == none || x.Nodes[sibling].score > x.Nodes[best].score) {
			best = sibling
		}
	}
	return best
}

// scoreOf spells a child's score, with its formula unless that is just the number.
func (x explainer) scoreOf(child int) string {
	number := readable.Number(x.Nodes[child].score)
	for _, node := range x.Tree.chain(child) {
		switch formula := attrOf(&x.Tree.Nodes[node], "_score"); formula {
		case "":
		case number:
			return number
		default:
			return number + " (" + formula + ")"
		}
	}
	return number
}
