package ai

// reset halts n if it is running or holds progress. It takes effect at once,
// and cuts a slow abort short.
func (r run) reset(n *node) {
	if *r.bitsOf(n)&engaged != 0 {
		r.halt(n)
	}
}

func (r run) halt(n *node) {
	n.behaviour.halt(r, n)
	r.leave(n, Aborted)
}

// haltBranch is reset for a child of a running node, with no slow task below it.
// It works up from the end of the running branch, which is quicker than recursion.
func (r run) haltBranch(top *node) {
	n := r.at
	if n.index < top.index {
		r.reset(top)
		return
	}
	for ; n != top.parent; n = n.parent {
		if !n.haltsSilently {
			n.behaviour.halt(r, n)
		}
		*r.bitsOf(n) &^= transient
		if r.mode&traced != 0 {
			r.emitEnded(n, Aborted)
		}
	}
}

func (r run) resetChildren(n *node) {
	r.work += int32(len(n.children))
	for _, child := range n.children {
		r.reset(child)
	}
}

// beginAbort aborts the branch n, and reports whether it has ended. If not,
// the caller calls continueAbort in each tick, this one included, until it has.
func (r run) beginAbort(n *node) bool { return r.abort(n, false) }

func (r run) continueAbort(n *node) bool { return r.abort(n, true) }

func (r run) abort(n *node, advance bool) bool {
	b := r.bitsOf(n)
	if n.slow && *b&running != 0 {
		r.work += int32(len(n.children))
		ended := true
		if t, ok := unhooked(n.behaviour).(*task); ok {
			ended = t.windDown(r, n, advance)
		}
		for _, child := range n.children {
			ended = r.abort(child, advance) && ended
		}
		if !ended {
			*b |= aborting
			return false
		}
	}
	r.reset(n)
	return true
}

// tickOnlyChild ticks the child of one of our decorators or services. They end when
// their child is skipped, so the child must not linger.
func (r run) tickOnlyChild(n *node) Status {
	child := n.children[0]
	s := r.tick(child)
	if s == Skipped {
		r.reset(child)
	}
	return s
}

// tickUnskipped ticks a child of one of our composites, which take Skipped as failure.
func (r run) tickUnskipped(child *node) Status {
	s := r.tick(child)
	if s == Skipped {
		r.reset(child)
		return Failure
	}
	return s
}

// linger marks a standard node that passes Skipped up: the standard has it
// still running, with its progress, until it is reset.
func (r run) linger(n *node, s Status) Status {
	if s == Skipped {
		*r.bitsOf(n) |= lingering
	}
	return s
}

// stateless is embedded by the nodes that have no progress to clear.
type stateless struct{}

func (stateless) halt(r run, n *node) { r.resetChildren(n) }
