package ai

import (
	"cmp"
	"fmt"
	"math"
)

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
	ownA           // these two mean what the node's own file says
	ownB

	engaged = running | lingering
	// transient are the bits that end with the node.
	transient = running | lingering | aborting | pending
)

// maxSpins bounds the times in one tick that a tree may go round again.
const maxSpins = 1000

const never = math.MaxInt64

// A run is an instance with its agent, for the length of one tick or halt.
type run struct {
	*state
	agent address
}

func (r run) bitsOf(n *node) *bits { return r.mem.bits(n.bits) }

func (r run) context(n *node) Context { return Context{r.state, n} }

// tickTree does the three steps of a tick.
func (r run) tickTree() Status {
	if r.mode&grouped != 0 {
		r.hearGroup()
	}
	if r.now >= r.wake {
		r.runTimers()
	}
	for r.dirty != 0 {
		r.look()
	}
	n := r.at
	if n.fast != nil {
		if s := n.fast(r.agent, r.context(n)); s != Running {
			return r.afterFastTask(n, s)
		}
		return Running
	}
	r.spins, n = 0, r.shortcut(n)
	s := r.step(n)
	if s == Running && r.mode&paused == 0 {
		return s
	}
	return r.carryOn(n, s)
}

// carryOn takes the answer of the node at which the tick started up the tree,
// until something is running.
func (r run) carryOn(n *node, s Status) Status {
	for {
		for s != Running && n.parent != nil {
			n = n.parent
			r.at, r.held = n, s
			s = r.step(n)
		}
		if r.mode&paused == 0 {
			return s
		}
		r.mode &^= paused
		var fired *node
		for r.dirty != 0 {
			fired = cmp.Or(r.look(), fired)
		}
		if fired != nil && !r.spin(fired) {
			return Running
		}
		n = r.at
		s = r.step(n)
	}
}

// tick ticks a child. If the tick started below the caller, the child has
// already answered, and that answer is handed over.
func (r run) tick(n *node) Status {
	if s := r.held; s != 0 {
		r.held = 0
		return s
	}
	return r.step(n)
}

func (r run) step(n *node) Status {
	b := r.bitsOf(n)
	entering := *b&running == 0
	if entering {
		*b |= running
		if n.stamped {
			r.stamp(n)
		}
		if r.mode&traced != 0 {
			r.emit(Event{Kind: Entered, Node: int(n.index), Key: -1})
		}
	}
	s := n.behaviour.tick(r, n, entering)
	if s != Running {
		r.leave(n, s)
	} else if n.direct && n.index > r.at.index {
		r.at = n
	}
	return s
}

func (r run) leave(n *node, s Status) {
	b := r.bitsOf(n)
	wasRunning := *b&running != 0
	if s == Skipped {
		*b &^= transient &^ lingering
	} else {
		*b &^= transient
	}
	if r.mode&traced != 0 && wasRunning {
		r.emit(Event{Kind: Ended, Node: int(n.index), Key: -1, Status: s})
	}
}

// idle reports whether ticking the child n would enter it afresh.
func (r run) idle(n *node) bool { return *r.bitsOf(n)&engaged == 0 && r.held == 0 }

// stampEntries has agents note the tick on which they last entered n. A node
// with script attributes does that itself, once they have let it run.
func (p *program) stampEntries(n *node) {
	if n.entered == 0 {
		_, hooks := n.behaviour.(*hooked)
		n.entered, n.stamped = p.layout.reserveTime(), !hooks
	}
}

func (r run) stamp(n *node) { *r.mem.time(n.entered) = r.now }

func (r run) enteredNow(n *node) bool { return *r.mem.time(n.entered) == r.now }

// fresh is the standard's "idle just before this call". A pause splits a call
// in two, and must not make the child look as if it had been running.
func (r run) fresh(n *node) bool { return r.idle(n) || r.enteredNow(n) }

// pause is asked by a node about to start another child. If keys have changed
// it says yes, and the node answers Running: the guards are looked at, and the
// tick goes on. So no task starts under a guard that is already false.
func (r run) pause(n *node) bool {
	if r.dirty == 0 || !n.open {
		return false
	}
	r.mode |= paused
	return true
}

// spin is asked by a node about to go round again. If it says no, the node
// answers Running, and goes on in the next tick.
func (r run) spin(n *node) bool {
	if r.spins < maxSpins {
		r.spins++
		return true
	}
	if !r.hasComplained(spinning) {
		r.complainOnce(spinning, n, fmt.Sprintf("the tree went round %d times in one tick, and was made to yield", maxSpins))
	}
	return false
}
