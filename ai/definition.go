package ai

import "slices"

// A Definition is the editable form of a set of trees that may use each other
// as subtrees. Compiling copies what it needs, so a definition may be edited
// while its programs run.
type Definition struct {
	// Main is the ID of the tree to run. If empty, the first tree runs.
	Main  string
	Trees []*Tree
	// Enums are those that the trees declare for themselves. All the trees see each.
	Enums []EnumDecl
}

// An EnumDecl declares a type whose values are names.
type EnumDecl struct {
	Name string
	// Values are in order, from the least.
	Values []string
	Pos    Pos
}

// A Tree is a root, which runs several children as a Sequence does, and the
// keys of its blackboard.
type Tree struct {
	ID       string
	Keys     []KeyDecl
	Children []*Node
	Pos      Pos
	// PortDefaults stand in for the attributes that a SubTree of this tree
	// leaves out, unless it has _autoremap.
	PortDefaults []Attr
}

// A KeyDecl declares a blackboard key.
type KeyDecl struct {
	Name string
	Type Type
	// Default is the key's first value, as a tree file spells it. If empty,
	// the key starts unset.
	Default string
	// Shared gives the key one value for all the agents of a [Group].
	Shared bool
	Pos    Pos
	// TypeName, unless it is empty, replaces Type. It names an enum, one of the
	// host's types or a list, as in Alert, Vec3 and vector[].
	TypeName string
}

// A Node is one use of a node type. Decorators and services wrap their child.
type Node struct {
	// Type is the name of a registered type. Name is the node's own, for
	// messages and tools, and may be empty.
	Type     string
	Name     string
	Attrs    []Attr
	Children []*Node
	Presence Presence
	Pos      Pos
}

// An Attr gives a parameter a literal value, or a key written as {name}.
type Attr struct {
	Name, Value string
}

// Presence says whether a node takes part in its tree. One that does not is
// left out with all below it, except that a decorator or service leaves its
// child in its place.
type Presence uint8

// The presences. A Ghost is an editor's suggestion, not yet taken up.
const (
	Enabled Presence = iota
	Disabled
	Ghost
)

// Pos is where something stands in a tree file. It is zero for what was built in Go.
type Pos struct {
	File         string
	Line, Column int
}

// Define returns a definition of one tree, whose root has the given children.
func Define(id string, keys []KeyDecl, children ...*Node) *Definition {
	return &Definition{Trees: []*Tree{{ID: id, Keys: keys, Children: children}}}
}

// Use returns a node of the registered type nodeType.
func Use(nodeType string, children ...*Node) *Node {
	return &Node{Type: nodeType, Children: children}
}

// Named sets n's name, and returns n.
func (n *Node) Named(name string) *Node {
	n.Name = name
	return n
}

// With sets a parameter, and returns n.
func (n *Node) With(name, value string) *Node {
	if i := n.attrIndex(name); i >= 0 {
		n.Attrs[i].Value = value
	} else {
		n.Attrs = append(n.Attrs, Attr{name, value})
	}
	return n
}

// Attr returns a parameter as written, and whether it is there.
func (n *Node) Attr(name string) (string, bool) {
	if i := n.attrIndex(name); i >= 0 {
		return n.Attrs[i].Value, true
	}
	return "", false
}

func (n *Node) attrIndex(name string) int {
	return slices.IndexFunc(n.Attrs, func(a Attr) bool { return a.Name == name })
}

// MainTree returns the tree that runs, or nil if there is none.
func (d *Definition) MainTree() *Tree {
	for _, tree := range d.Trees {
		if tree != nil && (d.Main == "" || tree.ID == d.Main) {
			return tree
		}
	}
	return nil
}
