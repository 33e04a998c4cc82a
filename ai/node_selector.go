package ai

import "example.com/thicket/ai/internal/script"

// Most of a tree's decisions are made by a Selector with a When on each child.
// So a Selector tests those guards itself where it can, and a guard that fires
// moves its Selector on at once. Both leave the state, the counts and the trace
// that visiting each node would have.

// A head is what a sequence knows of one child.
type head struct {
	table    script.Table
	untabled *script.Expr // the test, if table is only a stand-in
	bits     offset
	isSimple bool
}

// isSimpleGuard reports whether the child of a Selector is a When whose test
// has no effect, and which has no other guard below it to start watching if it refuses.
func isSimpleGuard(child *node) bool {
	if child.when == nil || child.when.onValue || child.when.test.MayFail() {
		return false
	}
	return len(child.watchers) == 0 || len(child.watchers) == 1 && child.watchers[0].node == child
}

// link finds the simple guards. One hands over only in the plain case: a tick
// can start at its Selector, no abort is slow, and nothing else can refuse it.
func (q *sequence) link(p *program, n *node) {
	q.heads = make([]head, len(n.children))
	if n.ranking == nil || n.route != viaSequence {
		return
	}
	for i, child := range n.children {
		if !isSimpleGuard(child) {
			q.heads[i].table = script.NoTable()
			continue
		}
		table, untabled := child.when.quickTest()
		q.heads[i] = head{table: table, untabled: untabled, bits: child.bits, isSimple: true}
		if g := p.guardOf(child); g != nil {
			g.handsOver = n.open && !n.slow && i < len(n.children)-1 && (g.isOnlyGate || !g.lower)
			g.cursor = q.cursor
			g.branch = int32(i)
		}
	}
}

// passGuard enters a simple guard that has just been seen to hold.
func (r run) passGuard(n *node) {
	b := r.bitsOf(n)
	*b = *b&^cutShort | running | passed
	if r.mode&(traced|counting) != 0 {
		r.noteEntry(n)
	}
}

// handOver is abortOwnBranch or takeOver for a simple guard whose answer has
// flipped. It goes on to enter the next branch and reports true, unless the
// halt has changed keys, which calls for the guards to be checked first.
func (r run) handOver(g *guard, dirty uint32) bool {
	b := r.mem.bits(g.bits)
	*b ^= passed
	takesOver := *b&passed != 0
	selector := g.node.parent
	cursor := r.mem.count(g.cursor)
	old := g.node.children[0]
	kind := GuardAborted
	if takesOver {
		old = selector.children[*cursor]
		kind = GuardTookOver
	}
	if r.mode&traced != 0 {
		g.emitFired(r.state, dirty, kind)
	}
	r.haltBranch(old)
	switch {
	case takesOver:
		*cursor = g.branch
		r.at = selector
		if r.dirty != 0 {
			return false
		}
		r.startBranch(g.node, true)
	case r.dirty != 0:
		*b |= pending
		r.at = g.node
		return false
	default:
		*b = *b&^transient | cutShort
		*r.bitsOf(selector) |= sawAnswer
		r.at = selector
		if r.mode&traced != 0 {
			r.emitEnded(g.node, Failure)
		}
		heads := selector.sequence.heads
		// The last child is left to the Selector, which may have to end.
		heads = heads[:len(heads)-1]
		next := r.skipRefusals(selector, heads, int(g.branch)+1)
		*cursor = int32(next)
		r.startBranch(selector.children[next], next < len(heads) && heads[next].isSimple)
	}
	return true
}

// skipRefusals returns the first child from the given one on that is not a
// simple guard whose test is false. It leaves those as entering them would have.
func (r run) skipRefusals(selector *node, heads []head, from int) int {
	i := skipFalseTables(heads, from, r.mem)
	for i < len(heads) && heads[i].untabled != nil && !r.holds(selector.children[i], heads[i].untabled) {
		*r.mem.bits(heads[i].bits) &^= passed | cutShort
		i = skipFalseTables(heads, i+1, r.mem)
	}
	r.work += int32(i - from)
	if i > from && r.mode&(traced|counting) != 0 {
		r.noteRefusals(selector.children[from:i])
	}
	return i
}

// skipFalseTables is the part of skipRefusals that needs no calls.
func skipFalseTables(heads []head, from int, mem block) int {
	for i := from; uint(i) < uint(len(heads)); i++ {
		h := &heads[i]
		if h.table.Holds(mem.base) {
			return i
		}
		*mem.bits(h.bits) &^= passed | cutShort
	}
	return len(heads)
}

// startBranch enters the child n of r.at if it is a guard that has just been seen
// to hold, and then a task if one comes next. The tick then only has to resume that.
func (r run) startBranch(n *node, isPassedGuard bool) {
	if isPassedGuard {
		// This is passGuard, written out to save a call.
		b := r.bitsOf(n)
		*b = *b&^cutShort | running | passed
		if r.mode&(traced|counting) != 0 {
			r.noteEntry(n)
		}
		r.at = n
		n = n.children[0]
	}
	// After a pause the tick may have to yield instead.
	if n.resumeTask == nil || r.mode&paused != 0 || r.work > r.env.workLimit {
		return
	}
	*r.bitsOf(n) |= running
	r.at = n
	if r.mode&(traced|counting) != 0 {
		r.noteEntry(n)
	}
	r.mem.zero(n.task.locals)
	if start := n.task.start; start != nil {
		start(r.agent, r.context(n))
	}
}

// noteRefusals counts and traces the simple guards that were found false.
func (r run) noteRefusals(guards []*node) {
	for _, n := range guards {
		if r.mode&traced == 0 {
			r.env.countEntry(n)
			continue
		}
		*r.bitsOf(n) |= running
		r.noteEntry(n)
		r.leave(n, Failure)
	}
}
