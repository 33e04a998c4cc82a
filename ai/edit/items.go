package edit

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// This file is about nodes that go through a list, as ForEach and PickBest do.

// itemNameParam is where a node that picks has its expressions' name for the item.
const itemNameParam = "as"

func isListInput(port ai.PortInfo) bool { return port.Type == ai.TypeList && port.Role == ai.RoleInput }

// getsItems reports whether a port is the key to which a node writes an item of its list.
func getsItems(t ai.NodeType, port ai.PortInfo) bool {
	return port.Role == ai.RoleOutput && port.Type == ai.TypeAny && slices.ContainsFunc(t.Ports, isListInput)
}

// Item returns the name and type by which the expressions of a node such as
// PickBest know each item. For any other node the name is empty.
func (r *reader) Item(n *ai.Node) ai.KeyDecl {
	t := r.typeOf(n)
	if !t.Traits.Picks {
		return ai.KeyDecl{}
	}
	at, _ := r.Find(n)
	item := r.itemOf(n, r.Keys(at.Tree))
	port, _ := roleOf(t, itemNameParam)
	given, _ := n.Attr(itemNameParam)
	item.Name = cmp.Or(strings.TrimSpace(given), port.Default)
	return item
}

// itemOf returns a nameless key of the type of the items of n's list, if that is one of some keys.
func (r *reader) itemOf(n *ai.Node, keys []ai.KeyDecl) ai.KeyDecl {
	ports := r.typeOf(n).Ports
	at := slices.IndexFunc(ports, isListInput)
	if at < 0 {
		return ai.KeyDecl{}
	}
	value, _ := n.Attr(ports[at].Name)
	name, _ := keyIn(ai.Attr{Name: ports[at].Name, Value: value})
	for _, key := range keys {
		if key.Name == name && strings.HasSuffix(key.TypeName, "[]") {
			return withOneType(ai.KeyDecl{TypeName: itemTypeName(key.TypeName)})
		}
	}
	return ai.KeyDecl{}
}
