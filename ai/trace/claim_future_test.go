package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// These checks play on from the moment of a claim.

func (tr trial) checkGate(c claim) (v verdict, isOfKind bool) {
	switch c := c.(type) {
	case testHolds:
		holds, _ := tr.view.Holds(c.gate)
		return verdictOf(holds), true
	case testFails:
		return verdictOf(!tr.onward.from(ai.Entered, c.gate).has(ai.Entered, tr.child(c.gate))), true
	case testsWhatIsGiven:
		return tr.checkGiven(c), true
	case lacksEvent:
		return verdictOf(!tr.onward.has(ai.Took, c.gate)), true
	case weightless:
		return verdictOf(!tr.onward.has(ai.Entered, c.child)), true
	case coolsDown:
		return tr.checkCooldown(c.gate), true
	case eventWaits:
		return tr.checkEventWaits(c.gate), true
	case falseButStays:
		return verdictOf(!tr.onward.has(ai.GuardAborted, c.gate)), true
	case abortsNext:
		return tr.firesNext(tr.held, c.gate, c.gate), true
	case takesOverNext:
		if !c.sure {
			return untested, true
		}
		return tr.firesNext(tr.held, c.gate, c.branch), true
	case takesOverOnceOpen:
		return tr.checkOpening(c), true
	case wouldStillWait:
		opened, _, ok := tr.open(c.gate, c.branch)
		if !ok || !c.alone {
			return untested, true
		}
		return tr.staysBehind(opened, c.branch), true
	case askedAgain:
		return tr.checkAskedAgain(c), true
	}
	return untested, false
}

// checkGiven expects the gate's next try to go the same way whatever the key holds now.
func (tr trial) checkGiven(c testsWhatIsGiven) verdict {
	key := tr.Tree.Guards[c.giver].Gives[0]
	result := untested
	for value := range 3 {
		future := tr.script.until(tr.Tick, input{key: key, value: value}).playTo(tr.Tick + lookAhead).log.after(tr.Tick)
		tries := future.index(ai.Entered, c.gate)
		if tries < 0 || tries != tr.onward.index(ai.Entered, c.gate) || future[tries].Tick != tr.onward[tries].Tick {
			continue
		}
		if future.letsInNext(c.gate) != tr.onward.letsInNext(c.gate) {
			return refuted
		}
		result = upheld
	}
	return result
}

// letsInNext reports whether the first try at a gate gets to its child.
func (h happenings) letsInNext(gate int) bool {
	return h.from(ai.Entered, gate).before(ai.Ended, gate).has(ai.Entered, gate+1)
}

// checkCooldown expects the gate to be ready in the first pass from the tick that was promised, and in none before.
func (tr trial) checkCooldown(gate int) verdict {
	left, _ := tr.Waiting(gate)
	readyIn := tr.script.passAfter(tr.Tick + left - 1)
	due, _, _ := tr.view.Timer(gate)
	clockAt := func(tick int64) int64 { return tr.script.playTo(tick).mind.View().Now() }
	return verdictOf(clockAt(readyIn) >= due && clockAt(readyIn-1) < due)
}

func (tr trial) checkEventWaits(gate int) verdict {
	next := tr.onward.at(tr.nextPass)
	if !next.has(ai.Entered, gate) {
		return untested
	}
	takers := tr.Tree.Events[tr.Tree.inboxOf[gate]].Nodes
	return verdictOf(slices.ContainsFunc(takers, func(taker int) bool { return next.has(ai.Took, taker) || next.fires(taker) }))
}

// firesNext expects a guard on a branch to fire in the next pass, unless an earlier one does.
func (tr trial) firesNext(future happenings, guard, branch int) verdict {
	return tr.firesAt(future, tr.nextPass, guard, branch)
}

func (tr trial) firesAt(future happenings, tick int64, guard, branch int) verdict {
	first := future.firstToFire()
	hasFired := future.at(tick).fires(guard) || slices.ContainsFunc(tr.Tree.chain(branch), future.at(tick).fires)
	switch {
	case hasFired:
		return upheld
	case first != none && first < guard && future[slices.IndexFunc(future, isFiring)].Tick <= tick:
		return untested
	case slices.ContainsFunc(future, func(e ai.Event) bool {
		return e.Tick <= tick && e.Kind == ai.Ended && tr.Tree.Within(branch, e.Node)
	}):
		return untested // something above it has ended first
	}
	return refuted
}

func (tr trial) checkOpening(c takesOverOnceOpen) verdict {
	opened, tick, ok := tr.open(c.gate, c.branch)
	if !ok || !c.alone || !c.sure {
		return untested
	}
	if first := opened.firstToFire(); first != none && !tr.Tree.Within(first, c.branch) && tick > tr.nextPass {
		return untested
	}
	return tr.firesAt(opened, tick, c.gate, c.branch)
}

// open makes a gate let its branch in, with every task held and no other test of the branch
// changing its answer. It returns what follows, and the pass in which the gate is first open.
func (tr trial) open(gate, branch int) (future happenings, tick int64, ok bool) {
	var inputs []input
	event, takesEvents := tr.Tree.inboxOf[gate]
	switch left, counting := tr.Waiting(gate); {
	case counting:
		return tr.held, tr.script.passAfter(tr.Tick + left - 1), left < lookAhead-tr.script.every
	case takesEvents:
		inputs = []input{{event: tr.Tree.Events[event].Name}}
	default:
		inputs = tr.keysThatOpen(gate, branch)
	}
	return tr.heldWith(inputs...), tr.nextPass, inputs != nil
}

func (tr trial) heldWith(inputs ...input) happenings {
	return tr.script.until(tr.Tick, inputs...).heldAfter(tr.Tick).playTo(tr.Tick + lookAhead).log.after(tr.Tick)
}

func (tr trial) keysThatOpen(gate, branch int) []input {
	if tr.Nodes[gate].flippedBy != none && tr.Keys[tr.Nodes[gate].flippedBy].At >= tr.nextPass-tr.script.every {
		return nil // the agent would never see that it had been shut
	}
	for _, key := range tr.Tree.Guards[gate].Keys {
		for value := range 3 {
			in := input{key: key, value: value}
			view := tr.script.until(tr.Tick, in).playTo(tr.Tick).mind.View()
			upsets := func(node int) bool {
				holds, tested := view.Holds(node)
				return tested && !holds || !tested && slices.Contains(tr.Tree.Guards[node].Keys, key)
			}
			if !slices.ContainsFunc(tr.Tree.chain(branch), upsets) {
				return []input{in}
			}
		}
	}
	return nil
}

// checkAskedAgain turns the answer of a Wary that stands alone on its branch to yes.
func (tr trial) checkAskedAgain(c askedAgain) verdict {
	key := tr.Tree.Guards[c.gate].Keys[0]
	if len(tr.Tree.chain(c.branch)) > 2 || tr.hasNews(c.gate) || as[int](tr.Keys[key].Value) > 0 {
		return untested
	}
	return tr.firesNext(tr.heldWith(input{key: key, value: 1}), c.gate, c.branch)
}

func (tr trial) checkWait(c claim) (v verdict, isOfKind bool) {
	switch c := c.(type) {
	case treeRests:
		return verdictOf(tr.onward.at(tr.nextPass).has(ai.Entered, 0)), true
	case windsDown:
		return verdictOf(tr.held.has(ai.Ended, c.node)), true
	case underAbort:
		return verdictOf(!tr.restOfRun(c.branch).has(ai.Entered, c.branch)), true
	case windsDownFirst:
		isRival := func(e ai.Event) bool { return e.Kind == ai.Entered && tr.parent(e.Node) == c.abort.guard }
		return verdictOf(!slices.ContainsFunc(tr.onward.before(ai.Ended, c.abort.victim), isRival)), true
	case awaitsWindDown:
		return tr.startsOnceEnded(c.abort.winner, c.abort.victim, ai.Aborted), true
	case outranked:
		return tr.waitsFor(rivalry(c), ai.Failure), true
	case waitsItsTurn:
		return tr.waitsFor(rivalry(c), ai.Success), true
	case triedEveryPass:
		next := tr.held.at(tr.nextPass)
		if next.has(ai.Entered, c.branch) {
			return upheld, true
		}
		return verdictOf(slices.ContainsFunc(next, func(e ai.Event) bool { return isFiring(e) || isAbortedEnd(e) })).orUntested(), true
	case awaitsRestart:
		return tr.checkRestart(c), true
	case triedAfter:
		again := tr.onward.from(ai.Entered, tr.parent(c.branch))
		if len(again) == 0 {
			return untested, true
		}
		return verdictOf(again.before(ai.Entered, c.branch).has(ai.Entered, c.other) || !again.has(ai.Entered, c.branch)), true
	}
	return untested, false
}

// orUntested is for an excuse, which cannot uphold a claim.
func (v verdict) orUntested() verdict {
	if v == upheld {
		return untested
	}
	return v
}

// restOfRun is what happens until a branch's parent ends.
func (tr trial) restOfRun(branch int) happenings {
	return tr.onward.before(ai.Ended, tr.parent(branch))
}

// waitsFor expects a branch not to start until the other has ended with a result, and then to if it is the next.
func (tr trial) waitsFor(r rivalry, result ai.Status) verdict {
	run := tr.restOfRun(r.branch)
	hasEndedSo := func(e ai.Event) bool { return e.Kind == ai.Ended && e.Node == r.other && e.Status == result }
	earlier := run.before(ai.Entered, r.branch)
	if len(earlier) < len(run) && !slices.ContainsFunc(earlier, hasEndedSo) && earlier.firstToFire() == none {
		return refuted
	}
	if tr.Tree.ends[r.other] != r.branch {
		return untested
	}
	return tr.startsOnceEnded(r.branch, r.other, result)
}

// startsOnceEnded expects a branch to start in this run of its parent if another ends with a result, and nothing aborts.
func (tr trial) startsOnceEnded(branch, other int, result ai.Status) verdict {
	run := tr.restOfRun(branch)
	after := run.from(ai.Ended, other)
	switch {
	case len(after) == 0 || after[0].Status != result || after[0].Tick > tr.Tick+lookAhead-2*tr.script.every:
		return untested
	case after.has(ai.Entered, branch):
		return upheld
	case run.firstToFire() != none || tr.onward.from(ai.Ended, tr.parent(branch))[0].Status == ai.Aborted:
		return untested
	}
	return refuted
}

// staysBehind expects a branch not to start in this run of its parent. Only an
// earlier branch that takes over, and then fails, leads back to it.
func (tr trial) staysBehind(future happenings, branch int) verdict {
	run := future.before(ai.Ended, tr.parent(branch))
	if !run.has(ai.Entered, branch) {
		return upheld
	}
	isEarlierGuard := func(e ai.Event) bool { return isFiring(e) && e.Node < branch }
	return verdictOf(slices.ContainsFunc(run.before(ai.Entered, branch), isEarlierGuard)).orUntested()
}

func (tr trial) checkRestart(c awaitsRestart) verdict {
	if v := tr.staysBehind(tr.onward, c.branch); v != upheld {
		return v
	}
	parent := tr.parent(c.branch)
	again := tr.onward.from(ai.Entered, parent).before(ai.Ended, parent)
	switch {
	case !again.has(ai.Entered, c.branch):
		return untested
	case c.gate == none:
		return upheld
	case !again.has(ai.Entered, c.gate) || tr.Tree.takesEvents(c.gate):
		return untested
	}
	return verdictOf(again.has(ai.Entered, tr.child(c.gate)))
}

func (tr trial) checkScore(c claim) (v verdict, isOfKind bool) {
	switch c := c.(type) {
	case holdsByScore:
		score, _ := tr.view.Score(c.child)
		return verdictOf(score == tr.Nodes[c.child].score), true
	case scoreless:
		return verdictOf(!tr.onward.has(ai.Entered, c.child)), true
	case outscored:
		return tr.checkThreshold(rivalry(c)), true
	case outscoresNext:
		if !c.sure {
			return untested, true
		}
		return tr.firesNext(tr.held, tr.parent(c.branch), tr.parent(c.branch)), true
	case outscoresInVain:
		return tr.staysOut(tr.held, c.rivalry), true
	}
	return untested, false
}

// staysOut expects a branch not to take over from the other.
func (tr trial) staysOut(future happenings, r rivalry) verdict {
	parent := tr.parent(r.branch)
	for _, e := range future.from(ai.GuardAborted, parent).before(ai.Ended, parent) {
		if e.Kind == ai.Entered && tr.parent(e.Node) == parent && future.before(ai.Ended, r.other).fires(parent) {
			return verdictOf(e.Node != r.branch)
		}
	}
	return upheld
}

// checkThreshold gives a branch the highest score that is said not to be enough, and then the next above.
func (tr trial) checkThreshold(r rivalry) verdict {
	const perStep = 10
	parent := tr.parent(r.branch)
	key := testedKeys + slices.Index(tr.Tree.Nodes[parent].Children, r.branch)
	tooLittle := int(tr.toBeat(r.other)) / perStep
	if tr.staysOut(tr.heldWith(input{key: key, value: tooLittle}), r) == refuted {
		return refuted
	}
	if len(tr.Tree.chain(r.branch)) > 1 || tr.hasNews(parent) || tr.hasRunInParent(r.branch) && tr.Nodes[r.branch].Result == ai.Failure {
		return untested
	}
	return tr.firesNext(tr.heldWith(input{key: key, value: tooLittle + 1}), parent, parent)
}
