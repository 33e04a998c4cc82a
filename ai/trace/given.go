package trace

import (
	"fmt"
	"slices"
)

// An On writes its payload, and a ForEach its item, on the way to the tests below it.
// What such a key holds beforehand says nothing of how a try at those tests would go.

// giverTo returns the node that would write a key of a gate's test during a try at it, or none.
func (x explainer) giverTo(gate int) int {
	t := x.Tree
	isTested := func(key int) bool { return !x.Keys[key].Pinned && slices.Contains(t.Guards[gate].Keys, key) }
	for at := t.Nodes[gate].Parent; at != none && !x.Nodes[at].Running; at = t.Nodes[at].Parent {
		if slices.ContainsFunc(t.Guards[at].Gives, isTested) {
			return at
		}
	}
	return none
}

// truthOnTry is the answer that a node's test would give a try, as far as that can be known.
func (x explainer) truthOnTry(node int) Truth {
	if x.giverTo(node) != none {
		return Untested
	}
	return x.Nodes[node].Truth
}

// testsWhatIsGiven: the giver writes the key before the gate's test reads it.
type testsWhatIsGiven struct{ gate, giver int }

func (c testsWhatIsGiven) reason(x explainer) Reason {
	t := x.Tree
	what := "each item of " + t.title(c.giver)
	if event, takesEvents := t.inboxOf[c.giver]; takesEvents {
		what = "what comes with the event " + t.Events[event].Name
		if x.hasEventFor(c.giver) && x.inboxes[event].payload.IsSet() {
			what = fmt.Sprintf("the waiting event %s%s", t.Events[event].Name, withPayload(x.inboxes[event].payload))
		}
	}
	return because(c.gate, "%s is asked about %s, and not about what %s holds now", t.title(c.gate), what, t.Keys[t.Guards[c.giver].Gives[0]].Name)
}
