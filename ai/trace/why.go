package trace

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// A Reason is one plain sentence about why a node runs, or does not.
type Reason struct {
	Text string
	// Node is the node that the sentence puts it down to, or -1.
	Node int
}

// A claim is what one sentence asserts. Each type of claim has its wording in
// one place, and a check in claim_test.go that plays the agent on to see it come true.
type claim interface {
	reason(x explainer) Reason
}

// An explainer puts a moment into words. It changes nothing.
type explainer struct{ *Moment }

// Why says why a node is running, or else what keeps it out. There is at least
// one reason, and the first matters most. All come from recorded facts.
func (m *Moment) Why(node int) []Reason {
	var reasons []Reason
	x := explainer{m}
	for _, c := range x.claims(node) {
		reasons = append(reasons, c.reason(x))
	}
	return reasons
}

func (x explainer) claims(node int) []claim {
	if !x.hasNode(node) {
		return nil
	}
	var claims []claim
	if x.Nodes[node].Running {
		claims = x.whyRunning(node)
	} else {
		claims = x.whyNot(node)
	}
	if x.Nodes[node].Problem != "" {
		claims = append(claims, hadProblem{node})
	}
	return claims
}

func (x explainer) whyRunning(node int) []claim {
	t := x.Tree
	claims := []claim{x.whyStarted(node)}
	winding := x.abortOver(node)
	if winding != nil && winding.tick < x.Tick {
		claims = append(claims, windsDown{node: node, abort: winding})
	}
	for at := node; at > 0; at = t.Nodes[at].Parent {
		n := &x.Nodes[at]
		if t.draws(t.Nodes[at].Parent) && !n.found {
			claims = append(claims, wasDrawn{at})
		}
		claims = x.appendChoices(claims, at)
		switch {
		case t.Nodes[at].Traits.Loops: // its test does not keep the branch running
		case n.Truth == True:
			claims = append(claims, testHolds{at})
		case n.Truth == False && !t.Guards[at].Self:
			claims = append(claims, falseButStays{at})
		case n.Truth == False && n.hasNews && winding == nil:
			claims = append(claims, abortsNext{at})
		}
	}
	if pick, ok := x.CurrentPick(); ok && t.Within(node, t.ownerOf(pick.Node)) && t.ownerOf(pick.Node) > 0 {
		claims = append(claims, picked{pick.Node})
	}
	return x.appendRivals(claims, node)
}

// appendChoices adds the score, event or plug by which a running node was chosen, and what it has said itself.
func (x explainer) appendChoices(claims []claim, node int) []claim {
	t := x.Tree
	if r := x.remarkOfRun(node); r != nil && !quotes(claims[0], r) && t.Nodes[node].Traits.Margin == "" {
		claims = append(claims, said{node: node, remark: r})
	}
	if t.takesEvents(node) {
		claims = append(claims, tookEvent{node})
	}
	if t.Nodes[node].Plugged != "" {
		claims = append(claims, slotHolds{node})
	}
	if !t.isScored(node) {
		return claims
	}
	claims = append(claims, holdsByScore{node})
	if rival := x.bestRival(node); rival != none && t.bestWins(node) && x.Nodes[rival].score > x.toBeat(node) && x.abortOver(node) == nil {
		claims = append(claims, x.byScore(rivalry{branch: rival, other: node})...)
	}
	return claims
}

// quotes reports whether a claim about a start already gives a remark.
func quotes(c claim, r *remark) bool {
	after, isAfterAbort := c.(startedAfterAbort)
	took, isTakeover := c.(tookOver)
	return isAfterAbort && r.repeats(after.abort.remark) || isTakeover && r.repeats(took.abort.remark)
}

func (x explainer) whyStarted(node int) claim {
	n := &x.Nodes[node]
	c := n.start
	switch {
	case n.found:
		return foundRunning{node}
	case c == nil:
		return startedSomehow{node}
	case c.kind == afterEnd:
		return startedAfterEnd{node: node, cause: c}
	case c.kind == afterAbort && x.Tree.Within(node, c.abort.winner):
		return tookOver{node: node, abort: c.abort}
	case c.kind == afterAbort:
		return startedAfterAbort{node: node, abort: c.abort}
	case c.kind == afterPlug:
		return startedAfterPlug{node: node, slot: c.branch}
	case c.kind == handedOver:
		return startedByParent{node: node, parent: c.branch}
	}
	return startedAfresh{node: node, kind: c.kind}
}

// appendRivals adds what refuses the nearest branches that outrank a running node.
func (x explainer) appendRivals(claims []claim, node int) []claim {
	const most = 8
	t := x.Tree
	for ; node > 0; node = t.Nodes[node].Parent {
		parent := &t.Nodes[t.Nodes[node].Parent]
		if !parent.Traits.UntilSuccess {
			continue
		}
		for _, rival := range slices.Backward(parent.Children[:slices.Index(parent.Children, node)]) {
			if len(claims) >= most {
				return claims
			}
			if refusals := x.refusals(t.chain(rival)); len(refusals) > 0 {
				claims = append(claims, rivalKeptOut{refusals[0]})
			}
		}
	}
	return claims
}

// Writer names what last changed a key: a node, "the game", "the group" or "the
// inspector". It is empty if the key has not changed since watching began.
func (m *Moment) Writer(key int) string {
	if key < 0 || key >= len(m.Keys) || !m.Keys[key].Written {
		return ""
	}
	return explainer{m}.writerName(m.Keys[key].Writer, key)
}

// FormatValue spells a value for reading, with numbers rounded.
//
// Deprecated: It is the wording of our own tools, and may change. Use [ai.Value.String].
func FormatValue(v ai.Value) string { return readable.Value(v) }
