package ai

import "strconv"

// A Program is a compiled tree for agents of type A. It is immutable, so any
// number of instances on any goroutines may share it.
type Program[A any] struct {
	program
}

type program struct {
	nodes  []*node // depth first, left to right
	guards []guard // those that observe, in the nodes' order, which is their priority
	timers []timer // in the nodes' order, so outermost first

	slots       []*slot
	slotsByName map[string]*slot
	literals    map[*slot]bool // the keys whose first value a SubTree gives
	shared      []*slot
	boxes       int    // how many slots are inBox
	heardGroup  offset // the group's change count when the instance last looked
	refs        []scriptRef
	bindings    []*binding // by tunable
	cooldowns   []cooldownTimer

	layout   layout
	plainEnv env // shared by the instances that need none of their own
	outline  Outline
	warnings Diagnostics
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

// A node is the part of a tree node that all agents share.
type node struct {
	// fast is the task's tick function, if resuming it is all that a quiet tick does.
	fast      func(address, Context) Status
	behaviour behaviour
	bits      offset
	index     int32
	entered   offset // the tick of its last entry, or 0 if no node asks: see stampEntries
	stamped   bool   // the runner keeps that up to date

	// A polled node has work of its own in every tick; any other, while its
	// child runs, only passes the tick down. A direct node has no polled
	// ancestor, so a tick can start at it. An open one is direct and not polled.
	polled, direct, open bool
	// slow is set if a task at or below the node takes time to abort.
	slow bool
	// several marks a root or SubTree that runs more than one child, as a Sequence.
	several bool
	// observes marks an observer: asserting that interface in a tick would allocate.
	observes bool

	parent   *node
	children []*node
	resume   *node // the node itself if direct, or else its outermost polled ancestor

	// A chain is a composite's child with the single children below it: the
	// decorators, services and subtrees that lead to one task or composite.
	gate     gate
	watchers []*guard  // at the head of a chain, its guards that abort lower priority
	ranking  *ranking  // of a composite whose children may abort lower priority
	selector *sequence // the parent of a When whose failure has a shortcut

	describe func(Context) string
	timer    func(Context) (due, length int64)
	subject  string // how messages name it
	source   *Node
	pos      Pos
}

// wrapped returns the next node of n's chain, or nil.
func (n *node) wrapped(p *program) *node {
	if len(n.children) == 1 && p.outline.Nodes[n.index].Kind != KindComposite {
		return n.children[0]
	}
	return nil
}

// number is n's index, or -1 for no node.
func (n *node) number() int {
	if n == nil {
		return -1
	}
	return int(n.index)
}

func (n *node) diagnostic(reason string) Diagnostic {
	return Diagnostic{Pos: n.pos, Node: n.source, Message: n.subject + ": " + reason, Reason: reason}
}

func treeLabel(tree *Tree) string {
	if tree.ID == "" {
		return ""
	}
	return "tree " + tree.ID + ", "
}

func subjectOf(tree *Tree, source *Node) string {
	if source.Name == "" {
		return treeLabel(tree) + source.Type
	}
	return treeLabel(tree) + source.Type + " " + strconv.Quote(source.Name)
}
