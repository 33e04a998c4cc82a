package ai

import "strings"

// A socket is a Slot node. In this package's source, "slot" means the place of a key.
type socket struct {
	name string
	node *node
	// prefix starts the names of the keys that are the plugged tree's own.
	prefix string
}

func (r *registry) addSlot() {
	t := thicketType(KindSubTree, "Slot", "subtree",
		"Runs the tree that the game has plugged in for this agent, and fails while there is none. Keys are mapped as for a SubTree.")
	r.addReplaceable(t.withTraits(Traits{Slot: "slot", UntilFailure: true}), newSlotNode)
}

// newSlotNode compiles as a SubTree would, of the tree that this variant of the program has in the slot.
func newSlotNode(s *Setup) behaviour {
	s.anyAttr = true
	name := strings.TrimSpace(Setting[string](s, Port{Name: "slot", Doc: "The name by which the game plugs a tree in."}))
	if _, given := s.source.Attr("slot"); given && name == "" {
		s.Refuse("slot: the name is empty")
	}
	// Whatever is plugged in may be slow to abort, and the nodes above must be ready for that.
	s.node.slow = true
	info := &s.program.outline.Nodes[s.node.index]
	if info.Name == "" {
		info.Name = name
	}
	id := s.compiler.plugs[name]
	tree := &Tree{}
	if id != "" {
		tree = treeToUse(s, id)
	}
	if tree == nil {
		s.setChildren(nil)
		return always(Failure)
	}
	info.Plugged = id
	root := enterTree(s, tree, "slot")
	s.program.sockets = append(s.program.sockets, socket{name: name, node: s.node, prefix: s.scope.prefix})
	s.Describe(func(Context) string {
		if id == "" {
			return "empty"
		}
		return "runs " + id
	})
	return root
}
