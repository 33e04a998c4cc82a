package ai

// checkGuards asks the active guards whose keys or timers have changed, leftmost
// first, and starts the aborts that they want. It returns the last that did. If
// an aborted task writes keys as it ends, it starts again, while the tick has work to spare.
func (r run) checkGuards() (fired *node) {
	for {
		dirty := r.dirty
		r.dirty = 0
		r.work += r.at.guardWork
		end := r.at.pastGuards
		for g := r.at.firstGuard.firstWithNews(r.mem, dirty, end); g != nil; g = g.firstWithNews(r.mem, dirty, end) {
			b := r.mem.bits(g.bits)
			isRunning := *b&running != 0
			switch {
			case isRunning && (!g.self || *b&(aborting|pending) != 0), !isRunning && !g.lower:
				g = g.next
				continue
			case !isRunning && *r.mem.count(g.cursor) <= g.branch:
				g = g.pastOwner
				continue
			case g.untabled != nil && r.holds(g.node, g.untabled) == (*b&passed != 0):
				g = g.next
				continue
			case g.handsOver && isRunning == (*b&passed != 0):
				fired = g.node
				if r.handOver(g, dirty) {
					return fired
				}
			case isRunning && g.wantsOut(r, b):
				fired = g.node
				r.abortOwnBranch(g, dirty)
			case !isRunning && g.wantsIn(r, b) && r.mayTakeOver(g):
				fired = g.node
				r.takeOver(g, dirty)
			default:
				g = g.next
				continue
			}
			if r.dirty != 0 {
				r.dirty |= dirty
				break
			}
			if isRunning {
				g = g.pastBranch
			} else {
				g = g.pastOwner
			}
		}
		if r.dirty == 0 || !r.withinWork(r.at) {
			return fired
		}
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

// wantsOut is that of the observer. An answerOnly guard is asked once its answer has flipped.
func (g *guard) wantsOut(r run, b *bits) bool {
	if !g.answerOnly {
		return g.observer.wantsOut(r, g.node)
	}
	*b ^= passed
	return *b&passed == 0
}

// wantsIn is like wantsOut.
func (g *guard) wantsIn(r run, b *bits) bool {
	if !g.answerOnly {
		return g.observer.wantsIn(r, g.node)
	}
	*b ^= passed
	return *b&passed != 0
}

// mayTakeOver asks the other gates on g's branch. Chance goes last, so that it
// rolls only for a try that is otherwise let in.
func (r run) mayTakeOver(g *guard) bool {
	if *r.bitsOf(g.owner)&aborting != 0 {
		return false
	}
	if g.isOnlyGate {
		return true
	}
	head := g.owner.children[g.branch]
	return r.chainAdmits(head, g.node, false) && r.chainAdmits(head, g.node, true)
}

// chainAdmits asks either the Chances of a chain, or all its other gates but one.
func (r run) chainAdmits(head, except *node, dice bool) bool {
	for n := head; n != nil; n = n.wrapped(r.env.program) {
		r.work++
		if h, ok := n.behaviour.(*hooked); ok && !dice && !h.wouldRun(r, n) {
			return false
		}
		if _, rolls := n.gate.(*chance); n != except && n.gate != nil && rolls == dice && !n.gate.admits(r, n) {
			return false
		}
		if g, gives := unhooked(n.behaviour).(giver); gives {
			return r.admitsBelow(g, n, except, dice)
		}
	}
	return true
}

func (r run) abortOwnBranch(g *guard, dirty uint32) {
	if r.mode&traced != 0 {
		g.emitFired(r.state, dirty, GuardAborted)
	}
	n := g.node
	child := r.branchOf(n)
	if child.slow {
		r.beginAbort(child)
	} else {
		r.haltBranch(child)
	}
	*r.bitsOf(n) |= pending
	r.resumeFrom(n)
}

// branchOf returns the child of a guard, or the one that a composite was running when it reconsidered.
func (r run) branchOf(n *node) *node {
	for _, child := range n.children[1:] {
		if *r.bitsOf(child)&running != 0 {
			return child
		}
	}
	return n.children[0]
}

func (r run) takeOver(g *guard, dirty uint32) {
	if r.mode&traced != 0 {
		g.emitFired(r.state, dirty, GuardTookOver)
	}
	for _, n := range g.claimers {
		*r.bitsOf(n) |= hasClaimed
	}
	cursor := r.mem.count(g.cursor)
	if old := g.owner.children[*cursor]; !old.slow {
		r.haltBranch(old)
	} else if !r.beginAbort(old) {
		*r.bitsOf(g.owner) |= pending
	}
	*cursor = g.branch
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
