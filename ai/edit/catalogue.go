package edit

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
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

// create returns a node that compiles as it is, as far as that can be arranged.
func (c catalogue) create(tree *ai.Tree, nodeType string, params []ai.Attr) (*ai.Node, error) {
	t, ok := c.types[nodeType]
	if !ok {
		return nil, errors.New("unknown node " + nodeType + near.Hint(nodeType, slices.Sorted(maps.Keys(c.types))))
	}
	n := ai.Use(nodeType)
	for _, a := range params {
		if err := checkParam(a); err != nil {
			return nil, err
		}
		n.With(a.Name, a.Value)
	}
	for _, port := range t.Ports {
		if _, given := n.Attr(port.Name); !given && !port.Optional && port.Default == "" {
			if value := firstValue(port, tree.Keys); value != "" {
				n.With(port.Name, value)
			}
		}
	}
	return n, nil
}

// firstValue is a plausible value for a port with no default, or "" if there is none.
func firstValue(port ai.PortInfo, keys []ai.KeyDecl) string {
	fromTheWorld := port.Type == ai.TypeVector || port.Type == ai.TypeEntity
	wantsKey := port.Role == ai.RoleOutput || port.Role == ai.RoleInput && fromTheWorld
	for _, key := range keys {
		if wantsKey && (key.Type == port.Type || port.Type == ai.TypeAny) {
			return "{" + key.Name + "}"
		}
	}
	switch {
	case port.Role == ai.RoleOutput || port.Role == ai.RolePerChild:
		return ""
	case len(port.Choices) > 0:
		return port.Choices[0]
	case port.Role == ai.RoleScript || port.Type == ai.TypeBool:
		return "true"
	case port.Type == ai.TypeVector:
		return "0;0"
	case port.Type == ai.TypeInt || port.Type == ai.TypeFloat:
		return strconv.FormatFloat(firstNumber(port), 'f', -1, 64)
	case port.Type == ai.TypeString && port.Name == "queue":
		return "1;0" // a list that a loop of any type can read
	case port.Type == ai.TypeString:
		return port.Name
	}
	return "0"
}

func firstNumber(port ai.PortInfo) float64 {
	v := 1.0
	switch {
	case strings.HasSuffix(port.Name, "ticks"):
		v = 60
	case strings.HasSuffix(port.Name, "msec"):
		v = 1000
	case port.Type == ai.TypeFloat && port.Min == 0 && port.Max == 1:
		v = 0.5
	}
	if port.Min < port.Max {
		return min(max(v, port.Min), port.Max)
	}
	return v
}
