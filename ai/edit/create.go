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
func (r *reader) create(tree *ai.Tree, nodeType string, params []ai.Attr) (*ai.Node, error) {
	t, ok := r.types[nodeType]
	if !ok {
		return nil, errors.New("unknown node " + nodeType + near.Hint(nodeType, slices.Sorted(maps.Keys(r.types))))
	}
	n := ai.Use(nodeType)
	for _, a := range params {
		if err := checkParam(a); err != nil {
			return nil, err
		}
		n.With(a.Name, a.Value)
	}
	for _, port := range t.Ports {
		if gives(n, t, port) || port.Optional && !getsItems(t, port) {
			continue
		}
		if value := r.firstValueIn(tree, t, port); value != "" {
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

// firstValueIn is firstValue for a port whose best value depends on the rest of the tree.
func (r *reader) firstValueIn(tree *ai.Tree, t ai.NodeType, port ai.PortInfo) string {
	switch {
	case port.Default != "":
		return r.inPlaceOfMissingKey(tree, port)
	case getsItems(t, port) && t.Traits.Picks:
		return "{" + r.freeKeyName(tree, "best") + "}"
	case getsItems(t, port):
		return "{" + r.freeKeyName(tree, "item") + "}"
	case port.Name == "tag":
		if tags := r.ValuesOf(port.Name); len(tags) > 0 {
			return tags[0]
		}
	}
	return firstValue(port, r.Keys(tree))
}

// inPlaceOfMissingKey is for an input whose default is a key that the tree lacks. It returns
// the newest key that fits, which is the likeliest to have been made for it, or else "".
func (r *reader) inPlaceOfMissingKey(tree *ai.Tree, port ai.PortInfo) string {
	name, isKey := strings.CutPrefix(strings.TrimSuffix(port.Default, "}"), "{")
	if port.Role != ai.RoleInput || !isKey || name == "=" || r.keyCalled(tree, name).Name != "" {
		return ""
	}
	for _, key := range slices.Backward(r.Keys(tree)) {
		if Takes(port, key) && !strings.HasPrefix(key.Name, "@") {
			return "{" + key.Name + "}"
		}
	}
	return ""
}

// freeKeyName returns a name, with a number after it if a key has it.
func (r *reader) freeKeyName(tree *ai.Tree, name string) string {
	return numbered(name, func(each string) bool { return r.keyCalled(tree, each).Name != "" })
}

// Takes reports whether a port can be given a key.
func Takes(port ai.PortInfo, key ai.KeyDecl) bool {
	switch {
	case port.Type == ai.TypeAny:
		return true
	case port.Type == ai.TypeList && (port.DataType == nil || port.DataType.Item.Type == ai.TypeAny):
		return strings.HasSuffix(key.TypeName, "[]")
	case port.DataType != nil && port.Type > ai.TypeEntity:
		return key.TypeName == port.DataType.Name
	}
	widens := key.Type == ai.TypeInt && port.Type == ai.TypeFloat && port.Role == ai.RoleInput
	return key.TypeName == "" && (key.Type == port.Type || widens)
}

// firstValue is a plausible value for a port with no default, or "" if there is none.
func firstValue(port ai.PortInfo, keys []ai.KeyDecl) string {
	fromTheWorld := port.Type == ai.TypeVector || port.Type == ai.TypeEntity || port.Type == ai.TypeHost || port.Type == ai.TypeList
	wantsKey := port.Role == ai.RoleOutput || port.Role == ai.RoleInput && fromTheWorld
	for _, key := range keys {
		if wantsKey && Takes(port, key) {
			return "{" + key.Name + "}"
		}
	}
	switch {
	case port.Role == ai.RoleOutput || port.Role == ai.RolePerChild || port.Type == ai.TypeHost:
		return ""
	case port.Type == ai.TypeList:
		return "[]"
	case port.Type == ai.TypeEnum && port.DataType != nil:
		return port.DataType.Values[0]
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
