package ai

import (
	"strconv"

	"example.com/thicket/ai/internal/script"
)

// A node is the part of a tree node that all agents share. The fields that a
// tick reads come first.
type node struct {
	// resumeTask is the Tick function of a direct task, which is all that a
	// tick in which nothing has changed needs to call.
	resumeTask func(address, Context) Status

	parent   *node
	children []*node
	bits     offset
	index    int32
	cost     int32  // the work of one visit
	entered  offset // the time of its last entry, or 0 if no node asks: see stampEntries
	stamped  bool   // the runner keeps that time up to date
	route    route

	// polled means that it has work of its own in every tick. Any other node,
	// while its child runs, only passes the tick down.
	polled bool
	// direct means that no ancestor is polled, so a tick can start here.
	direct bool
	// open means direct and not polled, so a tick can start at its children.
	open bool
	// slow means that a task at or below it takes time to abort.
	slow bool
	// haltsSilently means that a halt has nothing to do once its children have ended.
	haltsSilently bool
	// runsInOrder marks a root or SubTree that runs more than one child, as a Sequence.
	runsInOrder bool
	// observes marks an observer: asserting that interface in a tick would allocate.
	observes bool

	behaviour behaviour
	// The route says which of these, if any, is the behaviour.
	task     *task
	when     *when
	sequence *sequence
	service  *service
	changer  *resultChanger

	// When a tick starts at the node, the guards that may be active run from
	// the program's firstGuard to the index pastGuards, which is after the node's
	// last descendant. guardWork is the cost of checking them.
	firstGuard            *guard
	pastGuards, guardWork int32
	// guardedKeys are the dirty bits of the guards before the node itself.
	guardedKeys uint32

	resume   *node    // the node itself if direct, or else its outermost polled ancestor
	gate     gate     // its behaviour, if that can refuse the child
	watchers []*guard // at the head of a chain, the chain's guards that abort lower priority
	ranking  *ranking // of a composite whose children may abort lower priority

	place    place
	held     []int        // its places among the program's held values
	test     *script.Expr // a user's formula that its traits call its test
	scores   []Formula
	fields   []field
	cursor   offset // the field that says which child runs, or 0
	deadline offset // the field that says when its run is up, or 0

	describe func(Context) string
	timer    func(Context) (due, length int64)

	// These are for messages. They are copies, since the source may be edited.
	treeID, typeName, name string
	pos                    Pos
	source                 *Node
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
	return Diagnostic{Pos: n.pos, Node: n.source, Message: treeLabel(n.treeID) + n.title() + ": " + reason, Reason: reason}
}

// title is what messages call n.
func (n *node) title() string { return titleOf(n.typeName, n.name) }

func titleOf(typeName, name string) string {
	if name == "" {
		return typeName
	}
	return typeName + " " + strconv.Quote(script.Brief(name))
}

func treeLabel(id string) string {
	if id == "" {
		return ""
	}
	return "tree " + script.Brief(id) + ", "
}
