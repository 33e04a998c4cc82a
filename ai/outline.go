package ai

import "slices"

// An Outline is the shape of a program, with subtrees expanded and disabled
// nodes left out. Indexes into its lists name nodes, keys and tunables
// everywhere in this package.
type Outline struct {
	// Nodes run depth first, left to right, from the root. A lower index is a
	// higher priority.
	Nodes    []NodeInfo
	Keys     []KeyInfo
	Tunables []Tunable
	Events   []EventInfo
}

// FindNode returns the first node whose name is label, or else the first of that type.
func (o *Outline) FindNode(label string) (node int, found bool) {
	node = slices.IndexFunc(o.Nodes, func(n NodeInfo) bool { return n.Label() == label })
	if node < 0 {
		node = slices.IndexFunc(o.Nodes, func(n NodeInfo) bool { return n.Type == label })
	}
	return node, node >= 0
}

// FindKey returns the key of a name.
func (o *Outline) FindKey(name string) (key int, found bool) {
	key = slices.IndexFunc(o.Keys, func(k KeyInfo) bool { return k.Name == name })
	return key, key >= 0
}

// FindTunable returns the tunable of a parameter of the node that [Outline.FindNode]
// finds. For an entry of a per-child list, such as a weight, name the child.
func (o *Outline) FindTunable(label, param string) (tunable int, found bool) {
	node, found := o.FindNode(label)
	if !found {
		return -1, false
	}
	tunable = slices.IndexFunc(o.Tunables, func(t Tunable) bool { return t.Node == node && t.Param == param && t.Child < 0 })
	for ; tunable < 0 && node > 0; node = o.Nodes[node].Parent {
		parent := o.Nodes[node].Parent
		child := slices.Index(o.Nodes[parent].Children, node)
		tunable = slices.IndexFunc(o.Tunables, func(t Tunable) bool { return t.Node == parent && t.Param == param && t.Child == child })
		if o.Nodes[parent].Kind == KindComposite {
			break
		}
	}
	return tunable, tunable >= 0
}

// NodeInfo describes one node of a program.
type NodeInfo struct {
	// Type is the name of its type, and Name its own, which may be empty. The
	// root, and a SubTree with no name, are named after their tree.
	Type, Name string
	Kind       Kind
	Icon       string
	Behaviour  string
	// Traits are those of its type.
	Traits Traits
	// Attrs are its parameters as written.
	Attrs []Attr
	// Plugged is, for a Slot, the ID of the tree in it, or empty.
	Plugged string
	// Parent is -1 for the root.
	Parent   int
	Depth    int
	Children []int
	// Source is the definition's node, and nil for the root.
	Source *Node
}

// Label returns the node's name, or its type's if it has none.
func (n NodeInfo) Label() string {
	if n.Name != "" {
		return n.Name
	}
	return n.Type
}

// KeyInfo describes one key of a program.
type KeyInfo struct {
	Name   string
	Type   Type
	Shared bool
	// DataType is nil unless the key is an enum, a list or of the host's types.
	DataType *DataType
}
