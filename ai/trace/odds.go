package trace

// These stand in a drawState where there is no child to name. Node 0 is the
// root, so it is nobody's child.
const (
	noChild      = 0
	unknownChild = -1
)

// A drawState is what a moment knows of the draws that a node makes, and of
// the one that last picked it.
type drawState struct {
	// As a parent.
	picked    int32 // the child that it has last been seen to enter
	lastDrawn int32 // like picked, but it may be from before watching began
	leftOut   int32 // with the trait NoRepeats, the child that was barred from its last draw

	// As a child.
	odds float64 // its chance in the draw that it last won
}

// draws reports whether a node picks its children by weight.
func (t *Tree) draws(node int) bool { return node >= 0 && t.Nodes[node].Traits.Weights != "" }

// Odds returns a node's chance, from 0 to 1, in the draw of its parent: in the
// one that was just made if the parent is running, and otherwise in the next.
// It uses the weights of this moment. ok is false if the parent does not draw.
func (m *Moment) Odds(node int) (share float64, ok bool) {
	if !m.hasNode(node) || !m.Tree.draws(m.Tree.Nodes[node].Parent) {
		return 0, false
	}
	return m.shareWithout(node, m.barred(m.Tree.Nodes[node].Parent)), true
}

// LeftOut reports whether the draw that [Moment.Odds] speaks of leaves a node
// out for having won the one before, provided that another child has weight.
func (m *Moment) LeftOut(node int) bool {
	return m.hasNode(node) && node > 0 && int(m.barred(m.Tree.Nodes[node].Parent)) == node
}

// barred returns the child that a running node left out of its draw, or that
// any other will leave out of its next.
func (m *Moment) barred(parent int) int32 {
	if m.runningChild(parent) != none {
		return m.Nodes[parent].draw.leftOut
	}
	return m.barredNext(parent)
}

// barredNext returns the child that a node will leave out of its next draw.
func (m *Moment) barredNext(parent int) int32 {
	if !m.Tree.Nodes[parent].Traits.NoRepeats {
		return noChild
	}
	return m.Nodes[parent].draw.lastDrawn
}

// shareWithout returns a node's share of its parent's weights, with one child
// left out unless no other has any weight.
func (m *Moment) shareWithout(node int, barred int32) float64 {
	share, drawable := m.share(node, func(child int) bool { return child != int(barred) })
	if !drawable {
		share, _ = m.share(node, func(int) bool { return true })
	}
	return share
}

// share returns a node's part of the weights of those children of its parent
// that take part in a draw, and whether any of those has weight.
func (m *Moment) share(node int, takesPart func(child int) bool) (share float64, drawable bool) {
	t := m.Tree
	parent := t.Nodes[node].Parent
	var own, total float64
	for _, i := range t.tunables[parent] {
		weight := &t.Tunables[i]
		if weight.Child < 0 || weight.Param != t.Nodes[parent].Traits.Weights {
			continue
		}
		if child := t.Nodes[parent].Children[weight.Child]; takesPart(child) {
			total += m.Tunables[i]
			if child == node {
				own = m.Tunables[i]
			}
		}
	}
	if total <= 0 {
		return 0, false
	}
	return own / total, true
}

// isWeightless reports whether a node is in a draw that it can never win.
func (m *Moment) isWeightless(node int) bool {
	return m.Tree.draws(m.Tree.Nodes[node].Parent) && m.shareWithout(node, noChild) == 0
}

// noteDraw is called as a node is entered whose parent draws.
func (m *Moment) noteDraw(node int) {
	parent := m.Tree.Nodes[node].Parent
	barred := m.barredNext(parent)
	if int(barred) == node {
		barred = noChild // no other had any weight
	}
	// A second draw in one run is among the children that have not been tried.
	odds, _ := m.share(node, func(child int) bool {
		return child == node || !m.hasRunInParent(child) && child != int(barred)
	})
	m.Nodes[node].draw.odds = odds
	m.Nodes[parent].draw.picked = int32(node)
	m.Nodes[parent].draw.lastDrawn = int32(node)
	m.Nodes[parent].draw.leftOut = barred
}

// chance spells a share in a node's last draw. If an unknown child was left out
// of that, the true share of any other was larger.
func (m *Moment) chance(parent int, share float64) string {
	if m.Nodes[parent].draw.leftOut == unknownChild {
		return "at least " + percent(share)
	}
	return percent(share)
}
