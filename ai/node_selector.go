package ai

import "example.com/thicket/ai/internal/script"

// Most of a tree's decisions are made by a Selector with a When on each child.
// So a Selector tests those guards itself where it can, and a guard that fires
// moves its Selector on at once. Both leave the state, the counts and the trace
// that visiting each node would have.

// A head is what a sequence knows of one child.
type head struct {
	table    script.Table
	bits     offset
	isSimple bool
}

// isSimpleGuard reports whether the child of a Selector is a When that has a
// table, and no other guard below it to start watching if it refuses.
func isSimpleGuard(child *node) bool {
	if child.when == nil || child.when.table == nil {
		return false
	}
	return len(child.watchers) == 0 || len(child.watchers) == 1 && child.watchers[0].node == child
}

func (q *sequence) link(p *program, n *node) {
	q.heads = make([]head, len(n.children))
	if n.ranking == nil || n.route != viaSequence {
		return
	}
	for i, child := range n.children {
		if !isSimpleGuard(child) {
			continue
		}
		q.heads[i] = head{table: *child.when.table, bits: child.bits, isSimple: true}
		if g := p.guardOf(child); g != nil {
			g.handsOver = n.open && i < len(n.children)-1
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

// moveOnFrom fails a simple guard that has just halted its own branch, and points to the next child.
func (q *sequence) moveOnFrom(r run, guard *node) {
	b := r.bitsOf(guard)
	*b = *b&^transient | cutShort
	*r.bitsOf(guard.parent) |= sawAnswer
	*r.mem.count(q.cursor)++
	if r.mode&traced != 0 {
		r.emitEnded(guard, Failure)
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
