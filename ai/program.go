package ai

import "sync/atomic"

// A Program is a compiled tree for agents of type A. It is immutable, so any
// number of instances on any goroutines may share it.
type Program[A any] struct {
	program
}

// program is a Program without its agent's type.
type program struct {
	nodes      []*node // depth first, left to right
	guards     []guard // those that observe, in the nodes' order, which is their priority
	firstTimer *timer

	slots       []*slot
	slotsByName map[string]*slot
	shared      []*slot     // those inGroup
	boxes       int         // how many slots are inBox
	heardGroup  offset      // the group's change count when the instance last looked
	refs        []scriptRef // the names in all scripts
	bindings    []*binding  // by tunable
	literals    []literal   // of the inputs that have one
	cooldowns   []*cooldownTimer

	ticksPerSecond int64

	layout   layout
	limits   Limits
	outline  Outline
	warnings Diagnostics

	lastEnv atomic.Pointer[env] // see envFor
}

// Outline describes p's nodes, keys and tunables. The caller must not change it.
func (p *Program[A]) Outline() *Outline { return &p.outline }

// Warnings lists what looks wrong in the tree but did not stop it loading.
func (p *Program[A]) Warnings() Diagnostics { return p.warnings }

// An Outline is the shape of a program, with subtrees expanded and disabled
// nodes left out. Indexes into its lists name nodes, keys and tunables
// everywhere in this package.
type Outline struct {
	// Nodes run depth first, left to right, from the root. A lower index is a
	// higher priority.
	Nodes    []NodeInfo
	Keys     []KeyInfo
	Tunables []Tunable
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
}
