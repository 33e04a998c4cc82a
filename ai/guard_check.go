package ai

// checkGuards asks the active guards whose keys or timers have changed, leftmost
// first, and starts the aborts that they want. It returns the last that did. If
// an aborted task writes keys as it ends, it stops, for the caller to check again.
func (r run) checkGuards() (fired *node) {
	dirty := r.dirty
	at := r.at
	r.dirty = 0
	r.work += at.guardWork
	for g := at.firstGuard; ; {
		g = g.firstWithNews(r.mem, dirty, at.pastGuards)
		if g == nil {
			return fired
		}
		next := g.next
		switch b := r.mem.bits(g.bits); {
		case *b&running != 0:
			if g.self && *b&(aborting|pending) == 0 && g.wantsOut(r, b) {
				r.abortOwnBranch(g, dirty)
				fired = g.node
				next = g.pastBranch
			}
		case !g.lower:
		case *r.mem.count(g.cursor) <= g.branch:
			next = g.pastOwner
		case g.wantsIn(r, b) && *r.bitsOf(g.owner)&aborting == 0 && (g.isOnlyGate || r.mayTakeOver(g)):
			r.takeOver(g, dirty)
			fired = g.node
			next = g.pastOwner
		}
		if fired == g.node && r.dirty != 0 {
			r.dirty |= dirty
			return fired
		}
		if next.index >= at.pastGuards {
			return fired
		}
		g = next
	}
}

// firstWithNews finds, from g to the index end, a guard that is worth asking:
// its keys are dirty and, if it has a table, that no longer gives what it last did.
func (g *guard) firstWithNews(mem block, dirty uint32, end int32) *guard {
	for ; g.index < end; g = g.next {
		if g.mask&dirty != 0 && g.table.Differs(mem.base, uint8(*mem.bits(g.bits)/passed&1)) {
			return g
		}
	}
	return nil
}

// wantsOut is that of the observer. The answer of a table is known to have just flipped.
func (g *guard) wantsOut(r run, b *bits) bool {
	if !g.hasTable {
		return g.observer.wantsOut(r, g.node)
	}
	*b ^= passed
	return *b&passed == 0
}

// wantsIn is like wantsOut.
func (g *guard) wantsIn(r run, b *bits) bool {
	if !g.hasTable {
		return g.observer.wantsIn(r, g.node)
	}
	*b ^= passed
	return *b&passed != 0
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
	n := g.node
	child := n.children[0]
	if child.slow {
		r.beginAbort(child)
	} else {
		r.haltBranch(child)
	}
	if g.handsOver && r.dirty == 0 && !child.slow {
		r.at = n.parent
		n.parent.sequence.moveOnFrom(r, n)
		return
	}
	*r.bitsOf(n) |= pending
	r.resumeFrom(n)
}

func (r run) takeOver(g *guard, dirty uint32) {
	if r.mode&traced != 0 {
		r.emitFired(g, dirty, GuardTookOver)
	}
	cursor := r.mem.count(g.cursor)
	ownerBits := r.bitsOf(g.owner)
	if old := g.owner.children[*cursor]; !old.slow {
		r.haltBranch(old)
	} else if !r.beginAbort(old) {
		*ownerBits |= pending
	}
	*cursor = g.branch
	if g.handsOver && r.dirty == 0 && *ownerBits&pending == 0 {
		r.at = g.node
		r.passGuard(g.node)
		return
	}
	r.resumeFrom(g.owner)
}

// resumeFrom makes the tick go on from n, or from above it.
func (r run) resumeFrom(n *node) {
	if n.resume.index < r.at.index {
		r.at = n.resume
	}
}

// finishSlowAbort finishes the slow abort, if any, that a takeover under the composite
// n waits for.
func (r run) finishSlowAbort(n *node) bool {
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

// startWatching starts the watch of the guards on a branch that its composite has left behind.
func (r run) startWatching(head *node) {
	for _, g := range head.watchers {
		g.observer.startWatching(r, g.node)
	}
}

// cutShort is set on an observer whose last failure was its own abort.
const cutShort = spareA

// failPending is how an observer ends once it has aborted its own branch.
func (r run) failPending(n *node) Status {
	*r.bitsOf(n) |= cutShort
	return Failure
}
