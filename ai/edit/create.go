package edit

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// create returns a node that compiles as it is, as far as that can be arranged.
func (e *Editor) create(tree *ai.Tree, nodeType string, params []ai.Attr) (*ai.Node, error) {
	t, ok := e.types[nodeType]
	if !ok {
		return nil, errors.New("unknown node " + nodeType + near.Hint(nodeType, slices.Sorted(maps.Keys(e.types))))
	}
	n := ai.Use(nodeType)
	for _, a := range params {
		if err := checkParam(a); err != nil {
			return nil, err
		}
		n.With(a.Name, a.Value)
	}
	for _, port := range t.Ports {
		if gives(n, t, port) || port.Optional || port.Default != "" {
			continue
		}
		if value := firstValue(port, e.Keys(tree)); value != "" {
			n.With(port.Name, value)
		}
	}
	if _, given := n.Attr("_autoremap"); t.Traits.Slot != "" && !given {
		n.With("_autoremap", "true")
	}
	return n, nil
}

// gives reports whether a node gives a port, or one in its place.
func gives(n *ai.Node, t ai.NodeType, port ai.PortInfo) bool {
	return slices.ContainsFunc(t.Ports, func(other ai.PortInfo) bool {
		_, given := n.Attr(other.Name)
		return given && (other.Name == port.Name || other.InPlaceOf == port.Name)
	})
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
