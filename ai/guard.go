package ai

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// A gate is a decorator that can refuse its child. A guard takes over only if
// all the gates of its chain would let it in.
type gate interface {
	admits(r run, n *node) bool
}

// An observer is a decorator that aborts branches.
type observer interface {
	// wantsOut is asked while its own branch runs, when what it watches has changed.
	wantsOut(r run, n *node) bool
	// wantsIn is the same while a later branch runs.
	wantsIn(r run, n *node) bool
	// startWatching is called as the composite goes past its branch, so that wantsIn can
	// tell what has changed since.
	startWatching(r run, n *node)
}

// A ranking belongs to a composite whose children may abort lower priority.
type ranking struct {
	cursor offset // the child that runs or is about to; 0 while the composite is idle
}

// A guard is an observer with its place in the tree. Whether it is active
// follows from the running bit and the cursor, so nothing is registered or
// unregistered as branches come and go.
type guard struct {
	index int32  // among the program's guards
	mask  uint32 // the dirty bits that it answers to
	bits  offset // its node's
	// table tells at once that the answer of a When has not changed. For any
	// other guard it is a stand-in, which always has news.
	table script.Table
	// answerOnly marks a When that cares only whether its answer has flipped.
	// untabled is its test, if that has no table.
	answerOnly bool
	untabled   *script.Expr

	self, lower bool   // what it aborts
	isOnlyGate  bool   // nothing else on its chain can refuse
	handsOver   bool   // it is a simple guard that moves its Selector on by itself: see node_selector.go
	cursor      offset // its composite's
	branch      int32  // its chain's place under that composite

	// These are the first guards after it, after its node's subtree, and after its composite's.
	next, pastBranch, pastOwner *guard

	node     *node
	owner    *node // the composite
	observer observer
	slots    []*slot
	claimers []*node // the Ons of its chain, if it aborts lower priority
}

// observe makes the node a guard over slots, or over time if there are none.
func (s *Setup) observe(o observer, self, lower bool, slots []*slot) *guard {
	c := s.compiler
	g := &guard{bits: s.node.bits, table: script.NoTable(), self: self, node: s.node, observer: o, slots: slots}
	if lower {
		s.rank(g)
	}
	if !g.self && !g.lower {
		return g
	}
	s.warnOfWorldRead()
	if len(slots) == 0 {
		g.mask = timeBit
	}
	for _, sl := range slots {
		if sl.mask == 0 {
			sl.mask = 1 << (c.observed % keyBits)
			c.observed++
		}
		g.mask |= sl.mask
	}
	c.guards = append(c.guards, g)
	return g
}

// rank finds the composite under which g may abort lower priority. At the top
// of the main tree there is none, and nothing to take over from.
func (s *Setup) rank(g *guard) {
	for n := s.node; n.parent != nil; n = n.parent {
		owner := n.parent
		if owner.ranking != nil {
			g.lower = true
			g.owner = owner
			g.cursor = owner.ranking.cursor
			g.branch = int32(len(owner.children) - 1)
			return
		}
		if info := s.program.outline.Nodes[owner.index]; info.Kind == KindComposite || owner.runsInOrder {
			reason := "only a Selector ranks its children by priority"
			if info.Traits.Weights != "" {
				reason = "that would bend the odds"
			}
			s.Refuse(fmt.Sprintf("it cannot abort lower priority under a %s: %s", info.Type, reason))
			return
		}
	}
}

func (c *compiler) linkGuards() {
	p := c.program
	// One more, which is never asked, lets the last point past the end.
	all := make([]guard, len(c.guards)+1)
	for i, built := range c.guards {
		all[i] = *built
		all[i].next = &all[i+1]
	}
	for i := range all {
		all[i].index = int32(i)
	}
	p.guards = all[:len(c.guards)]
	p.placeGuards(&all[0])
	for i := range p.guards {
		g := &p.guards[i]
		g.pastBranch = &all[g.node.pastGuards]
		if !g.lower {
			continue
		}
		g.pastOwner = &all[g.owner.pastGuards]
		head := g.owner.children[g.branch]
		head.watchers = append(head.watchers, g)
		g.isOnlyGate = true
		for n := head; n != nil; n = n.wrapped(p) {
			_, hooks := n.behaviour.(*hooked)
			if o := onOf(n); o != nil {
				o.takeover = g
				g.claimers = append(g.claimers, n)
			}
			g.isOnlyGate = g.isOnlyGate && !hooks && (n.gate == nil || n == g.node)
		}
	}
}

// placeGuards tells each node which guards concern it.
func (p *program) placeGuards(first *guard) {
	next := first
	keys := uint32(0)
	for _, n := range p.nodes {
		n.guardedKeys = keys
		if next.node == n {
			keys |= next.mask
			next = next.next
		}
		n.firstGuard = first
		n.pastGuards = next.index
	}
	for _, n := range slices.Backward(p.nodes) {
		if len(n.children) > 0 {
			n.pastGuards = n.children[len(n.children)-1].pastGuards
		}
		n.guardWork = n.pastGuards / 4
	}
}

// guardOf returns the guard of a node, or nil if it observes nothing.
func (p *program) guardOf(n *node) *guard {
	i, found := slices.BinarySearchFunc(p.guards, n.index, func(g guard, index int32) int { return int(g.node.index - index) })
	if !found {
		return nil
	}
	return &p.guards[i]
}
