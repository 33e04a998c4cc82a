package ai

// A behaviour is what one type of node does. The runner owns the rest of the
// lifecycle: the running bit, the trace, and where the next tick starts.
type behaviour interface {
	// tick is called with entering set unless the node answered Running last time.
	tick(r run, n *node, entering bool) Status
	// halt ends the node at once: it resets its children and clears its progress.
	halt(r run, n *node)
}

// bits is the state that every node has for every agent.
type bits uint8

const (
	running   bits = 1 << iota
	lingering      // answered Skipped but kept its progress, which a reset clears
	aborting       // a slow abort is under way at or below it
	pending        // it has aborted its child, and acts on that when next ticked
	passed         // a When's test held when last seen
	done           // it has finished in this run of the Parallel above it
	// Spare bits, named by each node that uses them: see cutShort.
	spareA
	spareB

	engaged = running | lingering
	// transient are the bits that end with the node.
	transient = running | lingering | aborting | pending
)

// A run is an instance with its agent, for the length of one tick or halt.
type run struct {
	*state
	agent address
}

func (r run) bitsOf(n *node) *bits { return r.mem.bits(n.bits) }

func (r run) context(n *node) Context { return Context{r.state, n} }

// pause is asked by a node about to start another child. If keys have changed
// it says yes, and the node answers Running: the guards are checked, and the
// tick goes on. So no task starts under a guard that is already false.
func (r run) pause(n *node) bool {
	if r.dirty == 0 || !n.open {
		return false
	}
	r.mode |= paused
	return true
}

// afterPause checks the guards and goes on, for as long as nodes pause.
func (r run) afterPause() (s Status) {
	for r.mode&paused != 0 {
		if !r.withinWork(r.at) {
			r.mode &^= paused
			return Running
		}
		fired := r.checkGuards()
		r.mode &^= paused
		if r.dirty != 0 || fired != nil && !r.mayGoRound(fired) {
			return Running
		}
		s = r.walk(r.at, 0, nil)
	}
	return s
}

// tick ticks a child. If the tick started below the caller, the child has
// already answered, and that answer is handed over.
func (r run) tick(n *node) Status {
	if s := r.childAnswer; s != 0 {
		r.childAnswer = 0
		return s
	}
	return r.walk(n, 0, n)
}

// noteEntry does what few entries need.
func (r run) noteEntry(n *node) {
	if n.stamped {
		r.stamp(n)
	}
	if r.mode&counting != 0 {
		r.env.countEntry(n)
	}
	if r.mode&traced != 0 {
		r.emit(Event{Kind: Entered, Node: int(n.index), Key: -1})
	}
}

// leave ends a node that has answered s, or has been halted.
func (r run) leave(n *node, s Status) {
	b := r.bitsOf(n)
	wasRunning := *b&running != 0
	*b &^= endedBits(s)
	if r.mode&traced != 0 && wasRunning {
		r.emitEnded(n, s)
	}
}

// endedBits are the bits that a node loses when it ends with s.
func endedBits(s Status) bits {
	if s == Skipped {
		return transient &^ lingering
	}
	return transient
}

// idle reports whether ticking the child n would enter it afresh.
func (r run) idle(n *node) bool { return *r.bitsOf(n)&engaged == 0 && r.childAnswer == 0 }

// stampEntries has agents note the pass in which they last entered n. A node
// with script attributes does that itself, once they have let it run.
func (p *program) stampEntries(n *node) {
	if n.entered == 0 {
		_, hooks := n.behaviour.(*hooked)
		n.entered = p.reserveTime(n, "entered")
		n.stamped = !hooks
	}
}

// passStamp is never 0, which stands for no pass.
func (r run) passStamp() int64 { return r.instant() + 1 }

func (r run) stamp(n *node) { *r.mem.time(n.entered) = r.passStamp() }

func (r run) enteredNow(n *node) bool { return *r.mem.time(n.entered) == r.passStamp() }

// startsThisTick is the standard's "idle just before this call". A pause splits a call
// in two, and must not make the child look as if it had been running.
func (r run) startsThisTick(n *node) bool { return r.idle(n) || r.enteredNow(n) }
