package ai

// sequence is Sequence, Selector and their standard variants: it goes on to
// the next child while they answer onward.
type sequence struct {
	cursor offset
	onward Status
	// yields: it answers Running after a child that went onward in one tick.
	yields bool
	// remembers: its place survives a failure and a halt.
	remembers bool
	// entries has, for each child that is a plain When, what refusing it takes.
	entries []quickEntry
}

type quickEntry struct {
	test quickTest
	bits offset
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
	return &variant
}

// isQuick reports whether the child of a Selector is a guard whose refusal
// has no other effect.
func (q *sequence) isQuick(n, child *node) bool {
	w, ok := child.behaviour.(*when)
	if !ok || n.ranking == nil || !w.quick.valid || w.onValue {
		return false
	}
	return len(child.watchers) == 0 || len(child.watchers) == 1 && child.watchers[0].node == child
}

// link lets a Selector pass over false guards without entering them.
func (q *sequence) link(p *program, n *node) {
	q.entries = make([]quickEntry, len(n.children))
	for i, child := range n.children {
		if q.yields {
			p.stampEntries(child)
		}
		if w, ok := child.behaviour.(*when); ok && q.isQuick(n, child) {
			q.entries[i] = quickEntry{w.quick, child.bits}
			if !child.slow {
				child.selector = q
			}
		}
	}
}

func (q *sequence) tick(r run, n *node, entering bool) Status {
	cursor, b := r.mem.count(q.cursor), r.bitsOf(n)
	if entering {
		*b &^= sawAnswer | sawSkip
		if *cursor > 0 || len(n.children) == 0 {
			*b |= sawAnswer
		}
	} else if *b&pending != 0 && (!r.drained(n) || r.pause(n)) {
		return Running
	}
	for int(*cursor) < len(n.children) {
		child := n.children[*cursor]
		yield := q.yields && r.fresh(child)
		switch s := r.tick(child); s {
		case Running:
			return s
		case q.onward:
			*b |= sawAnswer
		case Skipped:
			*b |= sawSkip
			yield = false
		default:
			q.stop(r, n)
			return s
		}
		r.passOver(child)
		*cursor++
		if int(*cursor) < len(n.children) && (yield || r.pause(n)) {
			return Running
		}
		q.passRefused(r, cursor, b)
	}
	*cursor = 0
	if q.remembers || *b&sawSkip != 0 {
		r.resetChildren(n)
	}
	if *b&sawAnswer == 0 {
		return Skipped
	}
	return q.onward
}

// passRefused moves the cursor past children that would only refuse. A tracer
// is shown each try, and changed keys call for a look between tries.
func (q *sequence) passRefused(r run, cursor *int32, b *bits) {
	if r.mode&traced != 0 || r.dirty != 0 {
		return
	}
	i := int(*cursor)
	for ; i < len(q.entries); i++ {
		e := &q.entries[i]
		if !e.test.valid || e.test.holds(r.mem) {
			break
		}
		*r.mem.bits(e.bits) &^= passed | cutShort
		*b |= sawAnswer
	}
	*cursor = int32(i)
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
