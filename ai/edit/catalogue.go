package edit

import (
	"math"
	"slices"

	"example.com/thicket/ai"
)

// A catalogue answers what depends on the node types alone, and not on the definition.
type catalogue struct {
	types map[string]ai.NodeType
}

func newCatalogue(types []ai.NodeType) catalogue {
	c := catalogue{types: map[string]ai.NodeType{}}
	for _, t := range types {
		c.types[t.Name] = t
	}
	return c
}

// typeOf takes a type that it does not know for a composite.
func (c catalogue) typeOf(n *ai.Node) ai.NodeType {
	if n == nil {
		return ai.NodeType{}
	}
	if t, ok := c.types[n.Type]; ok {
		return t
	}
	return ai.NodeType{Spec: ai.Spec{Name: n.Type}, Kind: ai.KindComposite, MaxChildren: math.MaxInt}
}

func (c catalogue) wraps(n *ai.Node) bool {
	return n != nil && len(n.Children) == 1 && isWrapper(c.typeOf(n))
}

func (c catalogue) perChildPorts(n *ai.Node) []ai.PortInfo {
	return slices.DeleteFunc(slices.Clone(c.typeOf(n).Ports), func(p ai.PortInfo) bool { return p.Role != ai.RolePerChild })
}

// plannedEntries returns, child by child, the entries that are written on a
// node that has no children yet.
func (c catalogue) plannedEntries(n *ai.Node) []entries {
	var planned []entries
	for _, port := range c.perChildPorts(n) {
		for i, entry := range listOf(n, port) {
			if i == len(planned) {
				planned = append(planned, entries{})
			}
			if entry != "" {
				planned[i][port.Name] = entry
			}
		}
	}
	return planned
}
