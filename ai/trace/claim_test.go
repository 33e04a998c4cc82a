package trace

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

var claimTrees = flag.Uint64("trees", 400, "how many random trees to check the claims on") //nolint:gochecknoglobals // a flag

// A verdict is how a claim has fared.
type verdict uint8

const (
	// untested means that something came between, of which the claim says nothing.
	untested verdict = iota
	upheld
	refuted
)

func verdictOf(holds bool) verdict {
	if holds {
		return upheld
	}
	return refuted
}

// Each sentence that is said of a random tree is checked: by the log for the past, by
// playing on for the future, and for a cause by playing again without it.
func TestEveryClaimComesTrue(t *testing.T) {
	const ticks, ticksPerQuestion = 48, 8
	upheldOf := map[string]int{}
	for seed := range *claimTrees {
		s, err := randomScript(seed, ticks)
		if err != nil {
			t.Fatal(seed, err)
		}
		p, h := s.start(), NewHistory(Limits{})
		for h.Observe(p); p.tick < ticks; {
			p.step()
			h.Observe(p)
			m := h.Moment(1, p.tick, AllEvents)
			isAsked := (p.tick+int64(seed))%ticksPerQuestion == 0 || slices.ContainsFunc(m.Nodes, isInTransit)
			// It takes two passes to know an agent's pace.
			if isAsked && p.tick >= 2*s.every {
				newTrial(p, m).checkAll(t, upheldOf)
			}
		}
	}
	for _, c := range []claim{
		startedAfresh{}, startedAfterEnd{}, tookOver{}, startedAfterAbort{}, startedByParent{}, windsDown{}, wasDrawn{}, testHolds{},
		falseButStays{}, abortsNext{}, testFails{}, coolsDown{}, lostRoll{}, refusedLastTime{}, weightless{}, lostDraw{}, drawnInVain{},
		triedInVain{}, abortedItsBranch{}, wasAborted{}, lastEnded{}, neverRan{}, treeRests{}, notReached{}, notHandedOver{}, underAbort{},
		awaitsWindDown{}, windsDownFirst{}, outranked{}, waitsItsTurn{}, hadItsTurn{}, runsInstead{}, triedEveryPass{}, takesOverOnceOpen{},
		takesOverNext{}, wouldStillWait{}, awaitsRestart{}, triedAfter{}, lacksEvent{}, eventWaits{}, tookEvent{}, holdsByScore{},
		scoreless{}, outscored{}, outscoresNext{}, outscoresInVain{}, said{}, askedAgain{}, testsWhatIsGiven{}, picked{}, slotHolds{},
	} {
		if name := fmt.Sprintf("%T", c); upheldOf[name] == 0 {
			t.Errorf("no %s was put to the test", name)
		}
	}
	t.Log(upheldOf)
}

// isInTransit marks the moments that are too brief to be met often by chance.
func isInTransit(n NodeState) bool { return n.hasNews || n.Running && n.stoppedBy != nil }

// A trial checks what is said at one moment of a play.
type trial struct {
	explainer
	script script // with no inputs after the moment
	view   ai.View
	past   happenings
	// onward is what happens if the game does nothing more. In held, no task ends either.
	onward, held happenings
	nextPass     int64
}

// lookAhead is how many ticks a trial plays on for.
const lookAhead = 40

func newTrial(p *play, m *Moment) trial {
	s := p.until(m.Tick)
	s.pinsFrom = m.Tick
	return trial{
		explainer: explainer{m}, script: s, view: p.mind.View(), past: p.log, nextPass: s.passAfter(m.Tick),
		onward: s.playTo(m.Tick + lookAhead).log.after(m.Tick),
		held:   s.heldAfter(m.Tick).playTo(m.Tick + lookAhead).log.after(m.Tick),
	}
}

func (tr trial) checkAll(t *testing.T, upheldOf map[string]int) {
	t.Helper()
	checked := map[claim]bool{}
	for node := range tr.Nodes {
		for _, c := range tr.claims(node) {
			if checked[c] {
				continue
			}
			checked[c] = true
			switch tr.check(c) {
			case upheld:
				upheldOf[fmt.Sprintf("%T", c)]++
			case refuted:
				t.Fatalf("seed %d, tick %d, node %d: %T%+[4]v is false: %s\n%s", tr.script.seed, tr.Tick, node, c, c.reason(tr.explainer).Text, tr)
			default:
			}
		}
	}
}

func (tr trial) String() string {
	var out strings.Builder
	for node, info := range tr.Tree.Nodes {
		fmt.Fprintln(&out, strings.Repeat("  ", info.Depth), node, info.Type, info.Attrs, map[bool]string{true: "RUNNING"}[tr.Nodes[node].Running])
	}
	fmt.Fprintf(&out, "a pass every %d, inputs %v\n", tr.script.every, tr.script.inputs)
	text := NewText(&out, tr.view)
	for _, e := range slices.Concat(tr.past.after(tr.Tick-5), tr.onward) {
		if e.Tick < tr.Tick+5 {
			text.Trace(e)
		}
	}
	return out.String()
}

func (tr trial) check(c claim) verdict {
	if rival, isOfRival := c.(rivalKeptOut); isOfRival {
		c = rival.refusal
	}
	for _, checkKind := range []func(claim) (verdict, bool){tr.checkCause, tr.checkPast, tr.checkGate, tr.checkWait, tr.checkScore} {
		if v, isOfKind := checkKind(c); isOfKind {
			return v
		}
	}
	return refuted // it has no check
}

func (tr trial) parent(node int) int { return tr.Tree.Nodes[node].Parent }

func (tr trial) child(node int) int { return tr.Tree.Nodes[node].Children[0] }

func (tr trial) checkCause(c claim) (v verdict, isOfKind bool) {
	switch c := c.(type) {
	case tookOver:
		return tr.undoAbort(c.abort), true
	case startedAfterAbort:
		return tr.undoAbort(c.abort), true
	case abortedItsBranch:
		return tr.undoAbort(c.abort), true
	case wasAborted:
		if end := tr.past.last(ai.Ended, c.node); end.Tick < c.abort.tick || end.Status == ai.Success {
			return refuted, true
		}
		return tr.undoAbort(c.abort), true
	case startedAfterEnd:
		return tr.undoEnd(c), true
	case startedAfresh:
		return verdictOf(tr.past.last(ai.Entered, c.node).Tick == tr.past.last(ai.Entered, 0).Tick), true
	case startedByParent:
		return verdictOf(tr.Tree.Within(c.node, c.parent) && tr.view.Running(c.parent)), true
	}
	return untested, false
}

// undoAbort plays again without the write or event that fired a guard, and any later one before the same pass.
func (tr trial) undoAbort(a *abort) verdict {
	if tr.Tree.Nodes[a.guard].Traits.Parallel {
		return verdictOf(tr.past.at(a.tick).has(ai.Ended, tr.child(a.guard)))
	}
	if !tr.past.at(a.tick).fires(a.guard) {
		return refuted
	}
	s := tr.script.until(a.tick - 1)
	event, isForEvent := tr.Tree.inboxOf[a.guard]
	switch {
	case isForEvent:
		s.inputs = slices.DeleteFunc(s.inputs, func(in input) bool { return in.event == tr.Tree.Events[event].Name })
	case a.key == none:
		return verdictOf(tr.Nodes[a.guard].Length > 0 || tr.Tree.Nodes[a.guard].Traits.Scores)
	case a.writer >= 0:
		return tr.undoNodesWrite(a)
	case tr.Tree.Nodes[a.guard].Traits.Scores:
		s = tr.script.until(a.tick - s.every - 1)
	default:
		write := slices.IndexFunc(s.inputs, func(in input) bool {
			return in.event == "" && in.plug == "" && in.key == a.key && in.tick >= a.tick-s.every
		})
		if write < 0 || tr.past[:tr.indexOfFiring(a)].lastWrite(a.key) != a.value {
			return tr.untestedIfWindingDown(a)
		}
		s.inputs = s.inputs[:write]
	}
	if !s.playTo(a.tick).log.at(a.tick).fires(a.guard) {
		return upheld
	}
	return tr.untestedIfWindingDown(a)
}

// undoNodesWrite expects the write to have been the node's, and the guard not to fire in a play in which the keys stay as they were.
func (tr trial) undoNodesWrite(a *abort) verdict {
	var write ai.Event
	for _, e := range tr.past[:tr.indexOfFiring(a)] {
		if e.Kind == ai.Wrote && e.Key == a.key {
			write = e
		}
	}
	if write.Node != a.writer || write.Value != a.value {
		return refuted
	}
	s := tr.script.until(write.Tick - 1)
	s.pinsFrom = write.Tick - 1
	if s.playTo(a.tick).log.at(a.tick).fires(a.guard) {
		return untested // it had another cause as well, or the key is one that is given
	}
	return upheld
}

func (tr trial) indexOfFiring(a *abort) int {
	return slices.IndexFunc(tr.past, func(e ai.Event) bool { return e.Tick == a.tick && e.Node == a.guard && isFiring(e) })
}

// untestedIfWindingDown allows for a guard that acts on an older write, since it was not asked during a slow abort.
func (tr trial) untestedIfWindingDown(a *abort) verdict {
	if slices.ContainsFunc(tr.past[:tr.indexOfFiring(a)].at(a.tick), isAbortedEnd) {
		return untested
	}
	return refuted
}

func isAbortedEnd(e ai.Event) bool { return e.Kind == ai.Ended && e.Status == ai.Aborted }

// undoEnd plays again with the branch's tasks going on, in the pass in which one of them ended it.
func (tr trial) undoEnd(c startedAfterEnd) verdict {
	started := tr.Nodes[c.node].Entered
	before := slices.Clone(tr.past)
	for before.has(ai.Entered, c.node) && before[len(before)-1] != tr.past.last(ai.Entered, c.node) {
		before = before[:len(before)-1]
	}
	var end, task ai.Event
	for _, e := range before {
		if e.Kind == ai.Ended && e.Node == c.cause.ended.node && e.Status == c.cause.ended.result {
			end = e
		}
		if e.Kind == ai.Ended && tr.Tree.Nodes[e.Node].Type == "Act" && tr.Tree.Within(e.Node, c.cause.branch) {
			task = e
		}
	}
	switch {
	case end.Kind == 0:
		return refuted
	case task.Tick != end.Tick || task.Status == ai.Aborted:
		return untested
	}
	s, tasks := tr.script, tasksIn(tr.Tree, c.cause.branch)
	s.holds = func(tick int64, task int) bool { return tick >= end.Tick && slices.Contains(tasks, task) }
	instead := s.playTo(started).log.after(end.Tick - 1)
	if instead.firstToFire() != none || tr.Tree.Within(c.node, c.cause.branch) {
		return untested
	}
	return verdictOf(!instead.from(ai.Ended, c.cause.branch).at(started).has(ai.Entered, c.node) || instead.has(ai.Ended, c.cause.branch))
}

func (tr trial) checkPast(c claim) (v verdict, isOfKind bool) {
	endedAsSaid := func(node int) bool {
		end := tr.past.last(ai.Ended, node)
		return end.Tick == tr.Nodes[node].Ended && end.Status == tr.Nodes[node].Result
	}
	refused := func(gate int) bool {
		return endedAsSaid(gate) && !tr.lastRunOf(gate).has(ai.Entered, tr.child(gate))
	}
	ranInParent := func(node int) bool { return tr.lastRunOf(tr.parent(node)).has(ai.Entered, node) }
	var holds bool
	switch c := c.(type) {
	case lastEnded:
		holds = endedAsSaid(c.node)
	case neverRan:
		holds = !tr.past.has(ai.Entered, c.node)
	case lostRoll:
		holds = refused(c.gate)
	case refusedLastTime:
		holds = refused(c.gate)
	case triedInVain:
		holds = endedAsSaid(c.branch) && ranInParent(c.branch) && tr.Nodes[c.branch].Result != ai.Success
	case passedUnseen:
		holds = !ranInParent(c.branch) || tr.Nodes[c.branch].Result == ai.Aborted
	case notReached:
		holds = ranInParent(c.other) && endedAsSaid(c.other) && !ranInParent(c.branch)
	case hadItsTurn:
		holds = ranInParent(c.branch)
	case runsInstead:
		holds = tr.view.Running(c.other)
	case notHandedOver:
		holds = !slices.ContainsFunc(tr.Tree.Nodes[tr.parent(c.branch)].Children, tr.view.Running)
	case wasDrawn:
		holds = ranInParent(c.child) && tr.Nodes[c.child].draw.odds > 0
	case lostDraw:
		holds = ranInParent(c.winner) && !ranInParent(c.child)
	case drawnInVain:
		holds = ranInParent(c.winner) && ranInParent(c.child) && endedAsSaid(c.child)
	case tookEvent:
		holds = tr.lastRunOf(c.gate).has(ai.Took, c.gate)
	case said:
		holds = tr.past.last(ai.Explained, c.node).Text == c.remark.text
	case picked:
		holds = tr.pickedAsSaid(c.node)
	case slotHolds:
		holds = tr.past.has(ai.Plugged, c.slot) == (tr.Tree.Nodes[c.slot].Plugged != "")
	case hadProblem:
		holds = tr.past.has(ai.Complained, c.node)
	default:
		return untested, false
	}
	return verdictOf(holds), true
}

// lastRunOf returns all since a node was last entered.
func (tr trial) lastRunOf(node int) happenings {
	run := tr.past.from(ai.Entered, node)
	for len(run) > 0 && run[1:].has(ai.Entered, node) {
		run = run[1:].from(ai.Entered, node)
	}
	return run
}

// pickedAsSaid expects a pick to be of the node's last run, and its winner to be what the key then held.
func (tr trial) pickedAsSaid(node int) bool {
	pick, end := tr.Nodes[node].pick, tr.past.last(ai.Ended, node)
	if pick.Tick != end.Tick || pick.Winner == none {
		return pick.Tick == end.Tick && end.Status == ai.Failure
	}
	run := tr.lastRunOf(node).before(ai.Ended, node)
	return !run.has(ai.Wrote, node) || run.last(ai.Wrote, node).Value == pick.Candidates[pick.Winner].Item
}
