package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// whyNot walks down from the last running node above one that is not running.
// What refuses the branch comes first, then what runs in its place, then how it
// last ended.
func (m *Moment) whyNot(node int) []claim {
	t := m.Tree
	var path []int
	for at := node; at >= 0 && !m.Nodes[at].Running; at = t.Nodes[at].Parent {
		path = append(path, at)
	}
	slices.Reverse(path)
	path = append(path, t.chain(node)[1:]...)
	claims := m.refusals(path)
	refused := len(claims) > 0
	for _, at := range path {
		if t.takesEvents(at) && m.hasEventFor(at) {
			claims = append(claims, eventWaits{at})
		}
	}
	claims = append(claims, m.occupant(path, refused)...)
	for _, at := range path[1:] {
		if t.draws(t.Nodes[at].Parent) {
			claims = append(claims, m.lastDraw(at)...)
		}
	}
	if last := m.lastRun(node); !slices.Contains(claims, last) {
		claims = append(claims, last)
	}
	return m.appendLastChoices(claims, path)
}

// appendLastChoices adds the picks and remarks behind the last run of a branch, where nothing else has given them.
func (m *Moment) appendLastChoices(claims []claim, path []int) []claim {
	nodes := path[len(path)-1:]
	if first := &m.Nodes[path[0]]; first.Result == ai.Failure {
		nodes = []int{int(first.culprit), nodes[0]}
	}
	for _, node := range nodes {
		var more []claim
		if m.Nodes[node].pick != nil {
			more = append(more, picked{node})
		}
		// What a composite said as it chose a child has no bearing on why it is not running.
		isStale := m.Tree.Nodes[node].Kind == ai.KindComposite && m.Nodes[node].Result != ai.Failure
		if r := m.remarkOfRun(node); r != nil && !isStale && !slices.Contains(claims, claim(refusedLastTime{node})) {
			more = append(more, said{node: node, remark: r})
		}
		if m.Tree.isEmptySlot(node) {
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
func (m *Moment) refusals(nodes []int) (claims []claim) {
	t := m.Tree
	for _, node := range nodes {
		n := &m.Nodes[node]
		switch {
		case m.isShut(node):
			claims = append(claims, m.whyShut(node))
		case t.isEmptySlot(node):
			claims = append(claims, slotHolds{node})
		case n.refused && n.Result != ai.Failure && t.wraps(node) && m.remarkOfRun(node) != nil:
			claims = append(claims, said{node: node, remark: n.remark})
		case !n.refused || n.Result != ai.Failure: // it let the last try in
		case t.Nodes[node].Traits.Chance && !t.hasPreconditions(node):
			claims = append(claims, lostRoll{node})
		case t.wraps(node) && !m.isPlainGate(node):
			claims = append(claims, refusedLastTime{node})
		}
		if _, counting := m.Waiting(node); counting && t.Guards[node].Alarm && !m.isCooldown(node) && !n.Running {
			claims = append(claims, alarmCounts{node})
		}
		if m.isWeightless(node) {
			claims = append(claims, weightless{node})
		}
		if t.bestWins(node) && n.score <= 0 {
			claims = append(claims, scoreless{node})
		}
	}
	return claims
}

// isShut reports whether a node is sure to refuse a try now.
func (m *Moment) isShut(node int) bool {
	if m.Tree.takesEvents(node) {
		return !m.hasEventFor(node)
	}
	_, counting := m.Waiting(node)
	return counting && m.isCooldown(node) || m.Nodes[node].Truth == False && !m.Tree.Nodes[node].Traits.Loops
}

// staysShut is isShut for the next pass, by which a cooldown may have run out.
func (m *Moment) staysShut(node int) bool {
	isNearlyReady := m.isCooldown(node) && m.Nodes[node].Truth != False && m.ownTicksLeft(node) <= m.clock.ticksOfPass()
	return m.isShut(node) && !isNearlyReady
}

func (m *Moment) whyShut(node int) claim {
	if m.Tree.takesEvents(node) {
		return lacksEvent{node}
	}
	if m.Nodes[node].Truth == False {
		return testFails{node}
	}
	return coolsDown{node}
}

// isPlainGate reports whether a node lets a try in exactly when it is not shut.
func (m *Moment) isPlainGate(node int) bool {
	tests := m.Nodes[node].Truth != Untested && !m.Tree.Nodes[node].Traits.Loops
	return (tests || m.isCooldown(node) || m.Tree.takesEvents(node)) && !m.Tree.hasPreconditions(node)
}

// mayRefuse reports whether a node could turn a try away for a reason that cannot be known beforehand.
func (m *Moment) mayRefuse(node int) bool {
	info := &m.Tree.Nodes[node]
	letsAllIn := info.Kind != ai.KindDecorator || info.Traits.Loops
	return m.Tree.hasPreconditions(node) || !letsAllIn && !m.isPlainGate(node)
}

// lastDraw says how a child fared in its parent's last draw, unless it won.
func (m *Moment) lastDraw(child int) []claim {
	winner := int(m.Nodes[m.Tree.Nodes[child].Parent].draw.picked)
	switch {
	case winner == noChild || winner == child || m.isWeightless(child):
		return nil
	case m.hasRunInParent(child):
		return []claim{drawnInVain{child: child, winner: winner}}
	}
	return []claim{lostDraw{child: child, winner: winner}}
}

// occupant says why the composite at the top of the path runs another child.
// refused is set if something on the path has been said to refuse.
func (m *Moment) occupant(path []int, refused bool) []claim {
	t := m.Tree
	branch := path[0]
	parent := t.Nodes[branch].Parent
	if parent == none {
		return []claim{treeRests{}}
	}
	other := m.runningChild(parent)
	if a := m.abortOver(parent); a != nil {
		return []claim{underAbort{branch: branch, abort: a}}
	}
	if other == none {
		return []claim{notHandedOver{branch}}
	}
	switch a := m.Nodes[other].stoppedBy; {
	case a == nil:
	case a.winner == branch:
		return []claim{awaitsWindDown{abort: a}}
	case a.isTakeover() && t.Nodes[parent].Traits.UntilSuccess:
		other = a.winner
	}
	rivalry := rivalry{branch: branch, other: other}
	switch traits := &t.Nodes[parent].Traits; {
	case t.draws(parent):
		return m.lastDraw(branch)
	case traits.Scores:
		return m.byScore(rivalry)
	case traits.UntilSuccess && other < branch:
		return []claim{outranked(rivalry)}
	case traits.UntilSuccess:
		return m.passedOver(rivalry, path, refused)
	case traits.UntilFailure && other < branch:
		return []claim{waitsItsTurn(rivalry)}
	case traits.UntilFailure, traits.Parallel && m.hasRunInParent(branch):
		return []claim{hadItsTurn(rivalry)}
	}
	return []claim{runsInstead(rivalry)}
}

// A rivalry is a branch that is not running, and its sibling that is.
type rivalry struct{ branch, other int }

// byScore says why a branch is behind the one that its parent chose by score.
func (m *Moment) byScore(r rivalry) []claim {
	t, n := m.Tree, &m.Nodes[r.branch]
	parent := t.Nodes[r.branch].Parent
	if a := m.Nodes[r.other].stoppedBy; a != nil && a.guard == parent {
		return []claim{windsDownFirst{abort: a}, holdsByScore{r.branch}}
	}
	if !t.bestWins(r.branch) || n.score <= m.toBeat(r.other) {
		return []claim{outscored(r)}
	}
	chain := t.chain(r.branch)
	failed := m.hasRunInParent(r.branch) && n.Result != ai.Aborted
	if m.hasNews(parent) && !slices.ContainsFunc(chain, m.staysShut) {
		sure := !failed && m.bestRival(r.other) == r.branch && !slices.ContainsFunc(chain, m.mayRefuse)
		return []claim{outscoresNext{rivalry: r, sure: sure}}
	}
	return []claim{outscoresInVain{rivalry: r, failed: failed}}
}

// passedOver says why a branch is behind a later one, and what would bring it back.
func (m *Moment) passedOver(r rivalry, path []int, refused bool) []claim {
	t := m.Tree
	chain := t.chain(r.branch)
	shut := slices.DeleteFunc(slices.Clone(chain), func(node int) bool { return !m.isShut(node) })
	sure := !slices.ContainsFunc(chain, m.mayRefuse)
	aborts := func(gate int) bool { return slices.Contains(t.Guards[gate].Lower, r.other) }
	var past []claim
	if !refused {
		past = []claim{m.lastTry(r)}
	}
	if t.Nodes[t.Nodes[r.branch].Parent].Traits.Reactive {
		return append(past, triedEveryPass(r))
	}
	// An event that waits is offered again in each pass, and a game's own guard may change its answer at any time.
	for _, gate := range chain {
		switch {
		case !aborts(gate):
		case t.takesEvents(gate) && !m.isShut(gate) && len(shut) > 0:
			return []claim{takesOverOnceOpen{rivalry: r, gate: shut[0], alone: len(shut) == 1}}
		case !m.isShut(gate) && m.isOwnGuard(gate) && len(shut) == 0:
			return append(past, askedAgain{rivalry: r, gate: gate})
		}
	}
	for _, gate := range shut {
		if !aborts(gate) {
			mayFire := func(other int) bool { return aborts(other) && m.hasNews(other) }
			return []claim{wouldStillWait{rivalry: r, gate: gate, alone: len(shut) == 1 && !slices.ContainsFunc(chain, mayFire)}}
		}
	}
	if len(shut) > 0 {
		return []claim{takesOverOnceOpen{rivalry: r, gate: shut[0], alone: len(shut) == 1, sure: sure}}
	}
	for _, gate := range chain {
		if aborts(gate) && m.isPlainGate(gate) && m.hasNews(gate) {
			return []claim{takesOverNext{rivalry: r, gate: gate, sure: sure}}
		}
	}
	waits := []claim{awaitsRestart{rivalry: r, gate: none}}
	if culprit := m.reopenedGate(r.branch); !refused && slices.Contains(path, culprit) {
		past = nil
		waits[0] = awaitsRestart{rivalry: r, gate: culprit}
	}
	if first := m.firstOpenBefore(r.branch); first != none {
		waits = append(waits, triedAfter{branch: r.branch, other: first})
	}
	return append(past, waits...)
}

// isOwnGuard reports whether a node decides by code of the game's own, so that its answer cannot be known.
func (m *Moment) isOwnGuard(node int) bool {
	return m.Nodes[node].Truth == Untested && !m.isCooldown(node) && !m.Tree.takesEvents(node)
}

// hasNews reports whether a guard has yet to act on a change. A clock that jumps
// has yet to be told of a cooldown that has run out since its last pass.
func (m *Moment) hasNews(guard int) bool {
	if m.Tree.takesEvents(guard) {
		return m.hasEventFor(guard)
	}
	return m.Nodes[guard].hasNews || m.isCooldown(guard) && m.ownTicksLeft(guard) > 0
}

// reopenedGate returns the gate at which a branch last failed, if that would not happen now, and otherwise none.
func (m *Moment) reopenedGate(branch int) int {
	culprit := int(m.Nodes[branch].culprit)
	c := &m.Nodes[culprit]
	keptOut := c.refused || c.stoppedBy != nil
	if m.Nodes[branch].Result != ai.Failure || !keptOut || !m.isPlainGate(culprit) || m.isShut(culprit) {
		return none
	}
	return culprit
}

// firstOpenBefore returns the first earlier sibling of a branch that nothing is sure to refuse, or none.
func (m *Moment) firstOpenBefore(branch int) int {
	t := m.Tree
	for _, sibling := range t.Nodes[t.Nodes[branch].Parent].Children {
		if sibling < branch && !slices.ContainsFunc(t.chain(sibling), m.isShut) {
			return sibling
		}
	}
	return none
}

// lastTry says how a branch came to be left behind.
func (m *Moment) lastTry(r rivalry) claim {
	n := &m.Nodes[r.branch]
	if !m.hasRunInParent(r.branch) || n.Result != ai.Failure && n.Result != ai.Skipped {
		return passedUnseen(r)
	}
	if a := m.Nodes[n.culprit].stoppedBy; a != nil {
		return abortedItsBranch{abort: a}
	}
	return triedInVain{r.branch}
}

func (m *Moment) lastRun(node int) claim {
	switch n := &m.Nodes[node]; {
	case n.interrupted:
		return lostSightOf{node}
	case n.Result == 0:
		return neverRan{node}
	case n.stoppedBy != nil:
		return wasAborted{node: node, abort: n.stoppedBy}
	}
	return lastEnded{node}
}
