package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// whyNot walks down from the last running node above one that is not running.
// What refuses the branch comes first, then what runs in its place, then how it
// last ended.
func (x explainer) whyNot(node int) []claim {
	t := x.Tree
	var path []int
	for at := node; at >= 0 && !x.Nodes[at].Running; at = t.Nodes[at].Parent {
		path = append(path, at)
	}
	slices.Reverse(path)
	path = append(path, t.chain(node)[1:]...)
	claims := x.refusals(path)
	refused := len(claims) > 0
	for _, at := range path {
		if t.takesEvents(at) && x.hasEventFor(at) {
			claims = append(claims, eventWaits{at})
		}
	}
	for _, at := range path {
		if giver := x.giverTo(at); giver != none {
			claims = append(claims, testsWhatIsGiven{gate: at, giver: giver})
		}
	}
	claims = append(claims, x.occupant(path, refused)...)
	for _, at := range path[1:] {
		if t.draws(t.Nodes[at].Parent) {
			claims = append(claims, x.lastDraw(at)...)
		}
	}
	if last := x.lastRun(node); !slices.Contains(claims, last) {
		claims = append(claims, last)
	}
	return x.appendLastChoices(claims, path)
}

// appendLastChoices adds the picks and remarks behind the last run of a branch, where nothing else has given them.
func (x explainer) appendLastChoices(claims []claim, path []int) []claim {
	nodes := path[len(path)-1:]
	if first := &x.Nodes[path[0]]; first.Result == ai.Failure {
		nodes = []int{int(first.culprit), nodes[0]}
	}
	for _, node := range nodes {
		var more []claim
		if x.Nodes[node].pick != nil {
			more = append(more, picked{node})
		}
		// What a composite said as it chose a child has no bearing on why it is not running.
		isStale := x.Tree.Nodes[node].Kind == ai.KindComposite && x.Nodes[node].Result != ai.Failure
		if r := x.remarkOfRun(node); r != nil && !isStale && !slices.Contains(claims, claim(refusedLastTime{node})) {
			more = append(more, said{node: node, remark: r})
		}
		if x.Tree.isEmptySlot(node) {
			more = append(more, slotHolds{node})
		}
		claims = append(claims, slices.DeleteFunc(more, func(c claim) bool { return slices.Contains(claims, c) })...)
	}
	return claims
}

func (t *Tree) isEmptySlot(node int) bool {
	return t.Nodes[node].Traits.Slot != "" && t.Nodes[node].Plugged == ""
}

// refusals says what would turn a try at each node away now, or did last time.
func (x explainer) refusals(nodes []int) (claims []claim) {
	t := x.Tree
	for _, node := range nodes {
		n := &x.Nodes[node]
		switch {
		case x.isShut(node):
			claims = append(claims, x.whyShut(node))
		case t.isEmptySlot(node):
			claims = append(claims, slotHolds{node})
		case n.refused && n.Result != ai.Failure && t.wraps(node) && x.remarkOfRun(node) != nil:
			claims = append(claims, said{node: node, remark: n.remark})
		case !n.refused || n.Result != ai.Failure: // it let the last try in
		case t.Nodes[node].Traits.Chance && !t.hasPreconditions(node):
			claims = append(claims, lostRoll{node})
		case t.wraps(node) && !x.isPlainGate(node):
			claims = append(claims, refusedLastTime{node})
		}
		if _, counting := x.Waiting(node); counting && t.Guards[node].Alarm && !x.isCooldown(node) && !n.Running {
			claims = append(claims, alarmCounts{node})
		}
		if x.isWeightless(node) {
			claims = append(claims, weightless{node})
		}
		if t.bestWins(node) && n.score <= 0 {
			claims = append(claims, scoreless{node})
		}
	}
	return claims
}

// isShut reports whether a node is sure to refuse a try now.
func (x explainer) isShut(node int) bool {
	if x.Tree.takesEvents(node) {
		return !x.hasEventFor(node)
	}
	_, counting := x.Waiting(node)
	return counting && x.isCooldown(node) || x.truthOnTry(node) == False && !x.Tree.Nodes[node].Traits.Loops
}

// staysShut is isShut for the next pass, by which a cooldown may have run out.
func (x explainer) staysShut(node int) bool {
	isNearlyReady := x.isCooldown(node) && x.truthOnTry(node) != False && x.ownTicksLeft(node) <= x.clock.ticksOfPass()
	return x.isShut(node) && !isNearlyReady
}

func (x explainer) whyShut(node int) claim {
	if x.Tree.takesEvents(node) {
		return lacksEvent{node}
	}
	if x.truthOnTry(node) == False {
		return testFails{node}
	}
	return coolsDown{node}
}

// isPlainGate reports whether a node lets a try in exactly when it is not shut.
func (x explainer) isPlainGate(node int) bool {
	tests := x.truthOnTry(node) != Untested && !x.Tree.Nodes[node].Traits.Loops
	return (tests || x.isCooldown(node) || x.Tree.takesEvents(node)) && !x.Tree.hasPreconditions(node)
}

// mayRefuse reports whether a node could turn a try away for a reason that cannot be known beforehand.
func (x explainer) mayRefuse(node int) bool {
	info := &x.Tree.Nodes[node]
	letsAllIn := info.Kind != ai.KindDecorator || info.Traits.Loops
	return x.Tree.hasPreconditions(node) || !letsAllIn && !x.isPlainGate(node)
}

// lastDraw says how a child fared in its parent's last draw, unless it won.
func (x explainer) lastDraw(child int) []claim {
	winner := int(x.Nodes[x.Tree.Nodes[child].Parent].draw.picked)
	switch {
	case winner == noChild || winner == child || x.isWeightless(child):
		return nil
	case x.hasRunInParent(child):
		return []claim{drawnInVain{child: child, winner: winner}}
	}
	return []claim{lostDraw{child: child, winner: winner}}
}

// occupant says why the composite at the top of the path runs another child.
// refused is set if something on the path has been said to refuse.
func (x explainer) occupant(path []int, refused bool) []claim {
	t := x.Tree
	branch := path[0]
	parent := t.Nodes[branch].Parent
	if parent == none {
		return append(x.unreached(path), treeRests{})
	}
	other := x.runningChild(parent)
	if a := x.abortOver(parent); a != nil {
		return []claim{underAbort{branch: branch, abort: a}}
	}
	if other == none {
		if x.hasRunInParent(branch) {
			return append(x.unreached(path), notHandedOver{branch})
		}
		return []claim{notHandedOver{branch}}
	}
	switch a := x.Nodes[other].stoppedBy; {
	case a == nil:
	case a.winner == branch:
		return []claim{awaitsWindDown{abort: a}}
	case a.isTakeover() && t.Nodes[parent].Traits.UntilSuccess:
		other = a.winner
	}
	rivalry := rivalry{branch: branch, other: other}
	switch traits := &t.Nodes[parent].Traits; {
	case t.draws(parent):
		return x.lastDraw(branch)
	case traits.Scores:
		return x.byScore(rivalry)
	case traits.UntilSuccess && other < branch:
		return []claim{outranked(rivalry)}
	case traits.UntilSuccess:
		return x.passedOver(rivalry, path, refused)
	case traits.UntilFailure && other < branch:
		return []claim{waitsItsTurn(rivalry)}
	case traits.UntilFailure, traits.Parallel && x.hasRunInParent(branch):
		return []claim{hadItsTurn(rivalry)}
	}
	return []claim{runsInstead(rivalry)}
}

// unreached says which sibling ended the last run of a path before it got to the bottom, if one did.
// A tree that ends in every tick has nothing running to blame.
func (x explainer) unreached(path []int) []claim {
	at := slices.IndexFunc(path[1:], func(node int) bool { return !x.hasRunInParent(node) })
	if at < 0 {
		return nil
	}
	parent, branch := path[at], path[at+1]
	traits, result := &x.Tree.Nodes[parent].Traits, x.Nodes[parent].Result
	if stopsThere := traits.UntilSuccess && result == ai.Success || traits.UntilFailure && result == ai.Failure; !stopsThere {
		return nil
	}
	for _, sibling := range x.Tree.Nodes[parent].Children {
		if sibling < branch && x.hasRunInParent(sibling) && x.Nodes[sibling].Result == result {
			return []claim{notReached{branch: branch, other: sibling}}
		}
	}
	return nil
}

// A rivalry is a branch that is not running, and its sibling that is.
type rivalry struct{ branch, other int }

// byScore says why a branch is behind the one that its parent chose by score.
func (x explainer) byScore(r rivalry) []claim {
	t, n := x.Tree, &x.Nodes[r.branch]
	parent := t.Nodes[r.branch].Parent
	if a := x.Nodes[r.other].stoppedBy; a != nil && a.guard == parent {
		return []claim{windsDownFirst{abort: a}, holdsByScore{r.branch}}
	}
	if !t.bestWins(r.branch) || n.score <= x.toBeat(r.other) {
		return []claim{outscored(r)}
	}
	chain := t.chain(r.branch)
	failed := x.hasRunInParent(r.branch) && n.Result != ai.Aborted
	if x.hasNews(parent) && !slices.ContainsFunc(chain, x.staysShut) {
		sure := !failed && x.bestRival(r.other) == r.branch && !slices.ContainsFunc(chain, x.mayRefuse)
		return []claim{outscoresNext{rivalry: r, sure: sure}}
	}
	return []claim{outscoresInVain{rivalry: r, failed: failed}}
}

// passedOver says why a branch is behind a later one, and what would bring it back.
func (x explainer) passedOver(r rivalry, path []int, refused bool) []claim {
	t := x.Tree
	chain := t.chain(r.branch)
	shut := slices.DeleteFunc(slices.Clone(chain), func(node int) bool { return !x.isShut(node) })
	sure := !slices.ContainsFunc(chain, x.mayRefuse)
	aborts := func(gate int) bool { return slices.Contains(t.Guards[gate].Lower, r.other) }
	var past []claim
	if !refused {
		past = []claim{x.lastTry(r)}
	}
	if t.Nodes[t.Nodes[r.branch].Parent].Traits.Reactive {
		return append(past, triedEveryPass(r))
	}
	// An event that waits is offered again in each pass, and a game's own guard may change its answer at any time.
	for _, gate := range chain {
		switch {
		case !aborts(gate):
		case t.takesEvents(gate) && !x.isShut(gate) && len(shut) > 0:
			return []claim{takesOverOnceOpen{rivalry: r, gate: shut[0], alone: len(shut) == 1}}
		case !x.isShut(gate) && x.isOwnGuard(gate) && len(shut) == 0:
			return append(past, askedAgain{rivalry: r, gate: gate})
		}
	}
	for _, gate := range shut {
		if !aborts(gate) {
			mayFire := func(other int) bool { return aborts(other) && x.hasNews(other) }
			return []claim{wouldStillWait{rivalry: r, gate: gate, alone: len(shut) == 1 && !slices.ContainsFunc(chain, mayFire)}}
		}
	}
	if len(shut) > 0 {
		return []claim{takesOverOnceOpen{rivalry: r, gate: shut[0], alone: len(shut) == 1, sure: sure}}
	}
	for _, gate := range chain {
		if aborts(gate) && x.hasNews(gate) && (x.isPlainGate(gate) || x.giverTo(gate) != none && x.Nodes[gate].Truth == True) {
			return []claim{takesOverNext{rivalry: r, gate: gate, sure: sure}}
		}
	}
	waits := []claim{awaitsRestart{rivalry: r, gate: none}}
	if culprit := x.reopenedGate(r.branch); !refused && slices.Contains(path, culprit) {
		past = nil
		waits[0] = awaitsRestart{rivalry: r, gate: culprit}
	}
	if first := x.firstOpenBefore(r.branch); first != none {
		waits = append(waits, triedAfter{branch: r.branch, other: first})
	}
	return append(past, waits...)
}

// isOwnGuard reports whether a node decides by code of the game's own, so that its answer cannot be known.
func (x explainer) isOwnGuard(node int) bool {
	return x.Nodes[node].Truth == Untested && !x.isCooldown(node) && !x.Tree.takesEvents(node)
}

// hasNews reports whether a guard has yet to act on a change. A clock that jumps
// has yet to be told of a cooldown that has run out since its last pass.
func (x explainer) hasNews(guard int) bool {
	if x.Tree.takesEvents(guard) {
		return x.hasEventFor(guard)
	}
	return x.Nodes[guard].hasNews || x.isCooldown(guard) && x.ownTicksLeft(guard) > 0
}

// reopenedGate returns the gate at which a branch last failed, if that would not happen now, and otherwise none.
func (x explainer) reopenedGate(branch int) int {
	culprit := int(x.Nodes[branch].culprit)
	c := &x.Nodes[culprit]
	keptOut := c.refused || c.stoppedBy != nil
	if x.Nodes[branch].Result != ai.Failure || !keptOut || !x.isPlainGate(culprit) || x.isShut(culprit) {
		return none
	}
	return culprit
}

// firstOpenBefore returns the first earlier sibling of a branch that nothing is sure to refuse, or none.
func (x explainer) firstOpenBefore(branch int) int {
	t := x.Tree
	for _, sibling := range t.Nodes[t.Nodes[branch].Parent].Children {
		if sibling < branch && !slices.ContainsFunc(t.chain(sibling), x.isShut) {
			return sibling
		}
	}
	return none
}

// lastTry says how a branch came to be left behind.
func (x explainer) lastTry(r rivalry) claim {
	n := &x.Nodes[r.branch]
	if !x.hasRunInParent(r.branch) || n.Result != ai.Failure && n.Result != ai.Skipped {
		return passedUnseen(r)
	}
	if a := x.Nodes[n.culprit].stoppedBy; a != nil {
		return abortedItsBranch{abort: a}
	}
	return triedInVain{r.branch}
}

func (x explainer) lastRun(node int) claim {
	switch n := &x.Nodes[node]; {
	case n.interrupted:
		return lostSightOf{node}
	case n.Result == 0:
		return neverRan{node}
	case n.stoppedBy != nil:
		return wasAborted{node: node, abort: n.stoppedBy}
	}
	return lastEnded{node}
}
