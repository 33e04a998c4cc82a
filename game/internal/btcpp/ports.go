package btcpp

import (
	"strings"

	"example.com/thicket/ai"
)

// A portUse is a port that names a key. In the library that gives the key the port's type.
type portUse struct {
	cppType string // empty if the port takes any
	pos     ai.Pos
}

func cppType(n *ai.Node, port ai.PortInfo) string {
	switch {
	case strings.HasPrefix(n.Type, "Switch"):
		return "string"
	case port.Type == ai.TypeAny || port.Name == "queue":
		return ""
	case len(port.Choices) > 0:
		return "NodeStatus"
	case strings.HasSuffix(port.Name, "msec"):
		return "unsigned"
	}
	return port.Type.String()
}

// notePort warns of a key that ports of two types name.
func (t *tree) notePort(key string, use portUse) {
	switch first, named := t.ports[key]; {
	case use.cppType == "":
	case !named:
		t.ports[key] = use
	case first.cppType != use.cppType:
		t.warn(use.pos, "BehaviorTree.CPP may refuse the key %s, which is read as %s here and as %s at line %d",
			key, use.cppType, first.cppType, first.pos.Line)
	}
}
