package overlay

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// Dormant names the parts of a tree that cannot matter for now, so that a
// [Tree] or a [Blackboard] can leave them out. The zero Dormant has none.
type Dormant struct {
	// Keys are false or unset. A test loses its clauses about them, and a
	// branch whose test cannot hold without them is left out.
	Keys []string
	// Services are the types of those that keep such keys.
	Services []string
}

func (d Dormant) equal(other Dormant) bool {
	return slices.Equal(d.Keys, other.Keys) && slices.Equal(d.Services, other.Services)
}

// isFalse reports whether a clause is "key" or "isset(key)", of a dormant key.
func (d Dormant) isFalse(clause string) bool {
	return slices.ContainsFunc(d.Keys, func(key string) bool { return clause == key || clause == "isset("+key+")" })
}

// simplify returns what is left of a test. It takes apart only one that has no brackets round an && or an ||.
func (d Dormant) simplify(test string) (left string, canHold bool) {
	var ways []string
	for way := range strings.SplitSeq(test, "||") {
		possible := true
		for clause := range strings.SplitSeq(way, "&&") {
			if strings.Count(clause, "(") != strings.Count(clause, ")") || strings.ContainsAny(clause, `?'"`) {
				return test, true
			}
			possible = possible && !d.isFalse(strings.TrimSpace(clause))
		}
		if possible {
			ways = append(ways, strings.TrimSpace(way))
		}
	}
	return strings.Join(ways, " || "), len(ways) > 0
}

// shuts reports whether a node is a guard that cannot let its branch in.
func (d Dormant) shuts(n ai.NodeInfo) bool {
	if len(d.Keys) == 0 || n.Kind != ai.KindDecorator || n.Traits.Test == "" || n.Traits.Loops {
		return false
	}
	test, given := attr(n, n.Traits.Test)
	_, canHold := d.simplify(test)
	return given && !canHold
}

// shutsAbove reports whether a node is in a branch that is left out.
func (d Dormant) shutsAbove(outline *ai.Outline, node int) bool {
	for ; node > 0; node = outline.Nodes[node].Parent {
		if d.shuts(outline.Nodes[node]) {
			return true
		}
	}
	return false
}

func attr(n ai.NodeInfo, name string) (value string, given bool) {
	for _, a := range n.Attrs {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}
