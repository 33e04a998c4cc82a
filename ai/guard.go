package ai

import (
	"fmt"
	"sort"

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
	// note is called as the composite goes past its branch, so that wantsIn can
	// tell what has changed since.
	note(r run, n *node)
}

// A ranking belongs to a composite whose children may abort lower priority.
type ranking struct {
	cursor offset // the child that runs or is about to; 0 while the composite is idle
}

// A guard is an observer with its place in the tree. Whether it is active
// follows from the running bit and the cursor, so nothing is registered or
// unregistered as branches come and go.
type guard struct {
	mask        uint32 // the dirty bits that it answers to
	bits        offset // its node's
	self, lower bool
	alone       bool   // nothing else on its chain can refuse
	cursor      offset // its composite's
	branch      int32  // its chain's place under that composite
	// pastBranch and pastOwner are the first guards after its own node's
	// subtree and after its composite's.
	pastBranch, pastOwner int32
	table                 *script.Table // of a When that only its test can stir

	node     *node
	owner    *node // the composite
	observer observer
	slots    []*slot
}

// observe makes the node a guard over slots, or over time if there are none.
func (s *Setup) observe(o observer, self, lower bool, slots []*slot) *guard {
	c := s.compiler
	g := &guard{bits: s.node.bits, self: self, node: s.node, observer: o, slots: slots}
	if lower {
		s.rank(g)
	}
	if !g.self && !g.lower {
		return g
	}
	if len(slots) == 0 {
		g.mask = timeBit
	}
	for _, sl := range slots {
		if sl.mask == 0 {
			sl.mask = 1 << (c.observed % 31)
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
			g.lower, g.owner, g.cursor, g.branch = true, owner, owner.ranking.cursor, int32(len(owner.children)-1)
			return
		}
		if info := s.program.outline.Nodes[owner.index]; info.Kind == KindComposite || owner.several {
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
	p.guards = make([]guard, len(c.guards))
	past := func(n *node) int32 {
		for len(n.children) > 0 {
			n = n.children[len(n.children)-1]
		}
		return int32(sort.Search(len(c.guards), func(i int) bool { return c.guards[i].node.index > n.index }))
	}
	for i, built := range c.guards {
		g := &p.guards[i]
		*g = *built
		g.pastBranch = past(g.node)
		if g.lower {
			g.pastOwner = past(g.owner)
			head := g.owner.children[g.branch]
			head.watchers, g.alone = append(head.watchers, g), true
			for n := head; n != nil; n = n.wrapped(p) {
				_, hooks := n.behaviour.(*hooked)
				g.alone = g.alone && !hooks && (n.gate == nil || n == g.node)
			}
		}
	}
}

// checkGuards asks the active guards whose keys or timers have changed, leftmost
// first, and starts the aborts that they want. It returns the last that did. If
// an aborted task writes keys as it ends, it stops, for the caller to look again.
//
//nolint:gocognit // the hottest loop: its range checks are written out to save a call for each guard
func (r run) checkGuards() (fired *node) {
	dirty, guards, mem := r.dirty, r.env.program.guards, r.mem
	r.dirty = 0
	r.work += int32(len(guards) / 4)
	for i := 0; i < len(guards); i++ {
		g := &guards[i]
		if g.mask&dirty == 0 {
			continue
		}
		b := mem.bits(g.bits)
		if *b&running != 0 {
			if !g.self || *b&(aborting|pending) != 0 {
				continue
			}
			if g.table != nil {
				if g.table.Holds(mem.base) {
					continue
				}
				*b &^= passed
			} else if !g.observer.wantsOut(r, g.node) {
				continue
			}
			r.abortOwnBranch(g, dirty)
			if r.dirty != 0 {
				r.dirty |= dirty
				return g.node
			}
			fired, i = g.node, int(g.pastBranch)-1
			continue
		}
		if !g.lower {
			continue
		}
		if *mem.count(g.cursor) <= g.branch {
			i = int(g.pastOwner) - 1
			continue
		}
		if g.table != nil {
			held := *b&passed != 0
			*b &^= passed
			if !g.table.Holds(mem.base) {
				continue
			}
			*b |= passed
			if held {
				continue
			}
		} else if !g.observer.wantsIn(r, g.node) {
			continue
		}
		if *r.bitsOf(g.owner)&aborting == 0 && (g.alone || r.mayTakeOver(g)) {
			r.takeOver(g, dirty)
			if r.dirty != 0 {
				r.dirty |= dirty
				return g.node
			}
			fired, i = g.node, int(g.pastOwner)-1
		}
	}
	return fired
}

// mayTakeOver asks the other gates on g's branch. Chance goes last, so that it
// rolls only for a try that is otherwise let in.
func (r run) mayTakeOver(g *guard) bool {
	for _, dice := range [...]bool{false, true} {
		for n := g.owner.children[g.branch]; n != nil; n = n.wrapped(r.env.program) {
			r.work++
			if h, ok := n.behaviour.(*hooked); ok && !dice && !h.wouldRun(r, n) {
				return false
			}
			if _, rolls := n.gate.(*chance); n != g.node && n.gate != nil && rolls == dice && !n.gate.admits(r, n) {
				return false
			}
		}
	}
	return true
}

func (r run) abortOwnBranch(g *guard, dirty uint32) {
	if r.mode&traced != 0 {
		r.emitFired(g, dirty, GuardAborted)
	}
	if child := g.node.children[0]; child.slow {
		r.beginAbort(child)
	} else {
		r.reset(child)
	}
	*r.bitsOf(g.node) |= pending
	r.resumeFrom(g.node)
}

func (r run) takeOver(g *guard, dirty uint32) {
	if r.mode&traced != 0 {
		r.emitFired(g, dirty, GuardTookOver)
	}
	cursor := r.mem.count(g.cursor)
	if old := g.owner.children[*cursor]; !old.slow {
		r.reset(old)
	} else if !r.beginAbort(old) {
		*r.bitsOf(g.owner) |= pending
	}
	*cursor = g.branch
	r.resumeFrom(g.owner)
}

func (r run) resumeFrom(n *node) {
	if n.resume.index < r.at.index {
		r.at = n.resume
	}
}

// drained finishes the slow abort, if any, that a takeover under the composite
// n waits for.
func (r run) drained(n *node) bool {
	b := r.bitsOf(n)
	if *b&pending == 0 {
		return true
	}
	for _, child := range n.children {
		if *r.bitsOf(child)&aborting != 0 && !r.continueAbort(child) {
			return false
		}
	}
	*b &^= pending
	return true
}

// passOver starts the watch of the guards on a branch that its composite has left behind.
func (r run) passOver(head *node) {
	for _, g := range head.watchers {
		g.observer.note(r, g.node)
	}
}

// cutShort is set on an observer whose last failure was its own abort.
const cutShort = ownA

// failPending is how an observer ends once it has aborted its own branch.
func (r run) failPending(n *node) Status {
	*r.bitsOf(n) |= cutShort
	return Failure
}
