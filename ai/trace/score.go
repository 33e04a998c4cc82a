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
func (m *Moment) margin(parent int) float64 {
	for _, i := range m.Tree.tunables[parent] {
		if m.Tree.Tunables[i].Param == m.Tree.Nodes[parent].Traits.Margin {
			return m.Tunables[i]
		}
	}
	return 0
}

// toBeat returns the score above which another child takes over from a running one.
func (m *Moment) toBeat(running int) float64 {
	if own := m.Nodes[running].score; own > 0 {
		return own + m.margin(m.Tree.Nodes[running].Parent)
	}
	return 0
}

// bestRival returns the sibling of a node with the highest score, or none.
func (m *Moment) bestRival(node int) int {
	best := none
	for _, sibling := range m.Tree.Nodes[m.Tree.Nodes[node].Parent].Children {
		if sibling != node && (best == none || m.Nodes[sibling].score > m.Nodes[best].score) {
			best = sibling
		}
	}
	return best
}

// scoreOf spells a child's score, with its formula unless that is just the number.
func (m *Moment) scoreOf(child int) string {
	number := readable.Number(m.Nodes[child].score)
	for _, node := range m.Tree.chain(child) {
		switch formula := attrOf(&m.Tree.Nodes[node], "_score"); formula {
		case "":
		case number:
			return number
		default:
			return number + " (" + formula + ")"
		}
	}
	return number
}
