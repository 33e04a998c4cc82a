package ai

import "example.com/thicket/ai/internal/script"

// sequence is Sequence, Selector and their standard variants: it goes on to
// the next child while they answer onward.
type sequence struct {
	cursor offset
	onward Status
	// yields means that it answers Running after a child that started and went
	// onward in one tick. It then keeps the tick on which the child started.
	yields       bool
	childStarted offset
	// remembers means that its place survives a failure and a halt.
	remembers bool
	// simpleGuards has, for each child, its table if it is a simple guard: see isSimpleGuard.
	simpleGuards []*script.Table
}

const (
	sawAnswer = ownA // some child of this run was not skipped
	sawSkip   = ownB // some child of this run was, and may be lingering
)

func (r *registry) addSequences() {
	add := func(t NodeType, variant sequence) {
		t.Traits.UntilSuccess = variant.onward == Failure
		t.Traits.UntilFailure = variant.onward == Success
		r.add(t, func(s *Setup) behaviour { return newSequence(s, variant) })
	}
	add(ours(KindComposite, "Selector", "selector",
		"Runs its children left to right until one succeeds. A guard on a child may take over from later children.").with(Traits{Basic: true}),
		sequence{onward: Failure})
	add(standard(KindComposite, "Sequence", "sequence", "Runs its children left to right until one fails.").with(Traits{Basic: true}),
		sequence{onward: Success})
	add(standard(KindComposite, "Fallback", "selector", "The standard's name for Selector."),
		sequence{onward: Failure})
	add(standard(KindComposite, "SequenceWithMemory", "sequence",
		"A Sequence that yields between children, and after a failure or halt goes on from the same child."),
		sequence{onward: Success, yields: true, remembers: true})
	add(standard(KindComposite, "AsyncSequence", "sequence", "A Sequence that yields between children."),
		sequence{onward: Success, yields: true})
	add(standard(KindComposite, "AsyncFallback", "selector", "A Fallback that yields between children."),
		sequence{onward: Failure, yields: true})
}

func newSequence(s *Setup, variant sequence) *sequence {
	variant.cursor = s.program.layout.reserveCount()
	if variant.onward == Failure && !variant.yields {
		s.node.ranking = &ranking{variant.cursor}
	}
	if variant.yields {
		variant.childStarted = s.program.layout.reserveTime()
	}
	return &variant
}

// isSimpleGuard reports whether the child of a Selector is a When that has a
// table, and no other guard below it to start watching if it refuses.
func isSimpleGuard(child *node) bool {
	if child.when == nil || child.when.table == nil {
		return false
	}
	return len(child.watchers) == 0 || len(child.watchers) == 1 && child.watchers[0].node == child
}

func (q *sequence) link(_ *program, n *node) {
	q.simpleGuards = make([]*script.Table, len(n.children))
	for i, child := range n.children {
		if n.ranking != nil && isSimpleGuard(child) {
			q.simpleGuards[i] = child.when.table
		}
	}
}

func (q *sequence) tick(r run, n *node, entering bool) Status { return r.tickRouter(q, n, entering) }

func (q *sequence) down(r run, n *node, entering bool) (*node, Status) {
	cursor, b := r.mem.count(q.cursor), r.bitsOf(n)
	if entering {
		*b &^= sawAnswer | sawSkip
		if *cursor > 0 || len(n.children) == 0 {
			*b |= sawAnswer
		}
		return q.nextChild(r, n)
	}
	if *b&pending != 0 && (!r.drained(n) || r.pause(n)) {
		return nil, Running
	}
	return q.start(r, n.children[*cursor])
}

func (q *sequence) up(r run, n, child *node, result Status) (*node, Status) {
	yield := false
	switch b := r.bitsOf(n); result {
	case q.onward:
		*b |= sawAnswer
		yield = q.yields && *r.mem.time(q.childStarted) == r.now
	case Skipped:
		*b |= sawSkip
	default:
		q.stop(r, n)
		return nil, result
	}
	r.passOver(child)
	cursor := r.mem.count(q.cursor)
	*cursor++
	if int(*cursor) < len(n.children) && (yield || r.pause(n)) {
		return nil, Running
	}
	return q.nextChild(r, n)
}

// nextChild returns the child to try next, or the node's answer if none is left.
func (q *sequence) nextChild(r run, n *node) (*node, Status) {
	cursor, b := r.mem.count(q.cursor), r.bitsOf(n)
	for int(*cursor) < len(n.children) {
		child, table := n.children[*cursor], q.simpleGuards[*cursor]
		// Changed keys call for the guards to be checked between tries.
		if table == nil || r.dirty != 0 || table.Holds(r.mem.base) {
			return q.start(r, child)
		}
		r.refuse(child)
		*b |= sawAnswer
		*cursor++
	}
	*cursor = 0
	if q.remembers || *b&sawSkip != 0 {
		r.resetChildren(n)
	}
	if *b&sawAnswer == 0 {
		return nil, Skipped
	}
	return nil, q.onward
}

// start hands the tick to a child.
func (q *sequence) start(r run, child *node) (*node, Status) {
	if q.yields && r.held == 0 && *r.bitsOf(child)&running == 0 {
		*r.mem.time(q.childStarted) = r.now
	}
	return child, 0
}

// refuse is all that entering a simple guard does when its test is false.
func (r run) refuse(guard *node) {
	r.work++
	b := r.bitsOf(guard)
	*b &^= passed | cutShort
	if r.mode&(traced|counting) != 0 {
		*b |= running
		r.noteEntry(guard)
		r.leave(guard, Failure)
	}
}

// stop ends a run at the child under the cursor. With memory, the children
// before it stay as they are.
func (q *sequence) stop(r run, n *node) {
	if q.remembers {
		return
	}
	if *r.bitsOf(n)&sawSkip != 0 {
		r.resetChildren(n)
	}
	*r.mem.count(q.cursor) = 0
}

func (q *sequence) halt(r run, n *node) {
	cursor := r.mem.count(q.cursor)
	if q.remembers || *r.bitsOf(n)&(sawSkip|pending) != 0 {
		r.resetChildren(n)
	} else if int(*cursor) < len(n.children) {
		r.reset(n.children[*cursor])
	}
	if !q.remembers {
		*cursor = 0
	}
}
