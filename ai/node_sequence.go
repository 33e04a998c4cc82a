package ai

// sequence is Sequence, Selector and their standard variants. Each goes on to
// its next child after one kind of answer, and ends with the other.
type sequence struct {
	cursor offset // the child that runs
	onward Status // the answer after which it goes on
	// yields means that it answers Running after a child that started and went
	// onward in one tick. It then keeps the tick on which the child started.
	yields       bool
	childStarted offset
	// remembers means that its place survives a failure and a halt.
	remembers bool
	// heads has an item for each child.
	heads []head
}

const (
	sawAnswer = spareA // some child of this run was not skipped
	sawSkip   = spareB // some child of this run was, and may be lingering
)

func (r *registry) addSequences() {
	add := func(t NodeType, variant sequence) {
		t.Traits.UntilSuccess = variant.onward == Failure
		t.Traits.UntilFailure = variant.onward == Success
		r.add(t, func(s *Setup) behaviour { return newSequence(s, variant) })
	}
	basic := Traits{Basic: true}
	add(thicketType(KindComposite, "Selector", "selector",
		"Tries children left to right until one succeeds. A guard on a child may take over from later children.").
		withTraits(basic), sequence{onward: Failure})
	add(standardType(KindComposite, "Sequence", "sequence", "Runs children left to right until one fails.").
		withTraits(basic), sequence{onward: Success})
	add(standardType(KindComposite, "Fallback", "selector", "The standard's name for Selector."),
		sequence{onward: Failure})
	add(standardType(KindComposite, "SequenceWithMemory", "sequence",
		"A Sequence that yields between children, and after a failure or halt goes on from the same child."),
		sequence{onward: Success, yields: true, remembers: true})
	add(standardType(KindComposite, "AsyncSequence", "sequence", "A Sequence that yields between children."),
		sequence{onward: Success, yields: true})
	add(standardType(KindComposite, "AsyncFallback", "selector", "A Fallback that yields between children."),
		sequence{onward: Failure, yields: true})
}

func newSequence(s *Setup, variant sequence) *sequence {
	variant.cursor = s.reserveCursor()
	if variant.onward == Failure && !variant.yields {
		s.node.ranking = &ranking{variant.cursor}
	}
	if variant.yields {
		variant.childStarted = s.reserveTime("child started")
	}
	return &variant
}

func (q *sequence) tick(r run, n *node, entering bool) Status { return r.tickRouter(q, n, entering) }

func (q *sequence) down(r run, n *node, entering bool) (*node, Status) {
	cursor := r.mem.count(q.cursor)
	b := r.bitsOf(n)
	if entering {
		*b &^= sawAnswer | sawSkip
		if *cursor > 0 || len(n.children) == 0 {
			*b |= sawAnswer
		}
		return q.nextChild(r, n)
	}
	if *b&pending != 0 && (!r.finishSlowAbort(n) || r.pause(n)) {
		return nil, Running
	}
	if child := n.children[*cursor]; *r.bitsOf(child)&running != 0 || r.childAnswer != 0 {
		return child, 0
	}
	return q.nextChild(r, n)
}

func (q *sequence) up(r run, n, child *node, result Status) (*node, Status) {
	yield := false
	switch b := r.bitsOf(n); result {
	case q.onward:
		*b |= sawAnswer
		yield = q.yields && *r.mem.time(q.childStarted) == r.passStamp()
	case Skipped:
		*b |= sawSkip
	default:
		q.stop(r, n)
		return nil, result
	}
	cursor := r.mem.count(q.cursor)
	r.startWatching(child)
	*cursor++
	if int(*cursor) < len(n.children) && (yield || r.pause(n)) {
		return nil, Running
	}
	return q.nextChild(r, n)
}

// nextChild returns the node to tick next, or the sequence's answer if no child is left.
func (q *sequence) nextChild(r run, n *node) (*node, Status) {
	cursor := r.mem.count(q.cursor)
	i := int(*cursor)
	// If keys have changed, the guards must be checked between tries.
	testsGuards := i < len(q.heads) && q.heads[i].isSimple && r.dirty == 0
	if testsGuards {
		i = r.skipRefusals(n, q.heads, i)
		if i > int(*cursor) {
			*cursor = int32(i)
			*r.bitsOf(n) |= sawAnswer
		}
	}
	if i >= len(n.children) {
		return nil, q.finish(r, n)
	}
	child := n.children[i]
	if q.yields {
		*r.mem.time(q.childStarted) = r.passStamp()
	}
	if testsGuards && q.heads[i].isSimple {
		r.passGuard(child)
		return child.children[0], 0
	}
	return child, 0
}

// finish ends a run that has gone past the last child.
func (q *sequence) finish(r run, n *node) Status {
	b := r.bitsOf(n)
	*r.mem.count(q.cursor) = 0
	if q.remembers || *b&sawSkip != 0 {
		r.resetChildren(n)
	}
	if *b&sawAnswer == 0 {
		return Skipped
	}
	return q.onward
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
