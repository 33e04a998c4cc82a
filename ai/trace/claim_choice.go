package trace

import (
	"fmt"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// These are the claims about scores, picks, slots and what nodes say for themselves.

// holdsByScore: the child runs with that score. Under Utility's rules no other takes over unless it scores more than is said.
type holdsByScore struct{ child int }

func (c holdsByScore) reason(x explainer) Reason {
	t := x.Tree
	r := because(t.Nodes[c.child].Parent, "%s scores %s", t.branchTitle(c.child), x.scoreOf(c.child))
	if rival := x.bestRival(c.child); rival != none {
		r.Text += x.against(rival)
		if t.bestWins(c.child) && x.toBeat(c.child) > x.Nodes[c.child].score {
			r.Text += ". Another takes over above " + x.threshold(c.child)
		}
	}
	return r
}

func (x explainer) against(rival int) string {
	return fmt.Sprintf(", against %s for %s", readable.Number(x.Nodes[rival].score), x.Tree.branchTitle(rival))
}

// threshold spells the score that a running child's rivals must beat.
func (x explainer) threshold(running int) string {
	text := readable.Number(x.toBeat(running))
	if margin := x.margin(x.Tree.Nodes[running].Parent); margin > 0 && x.Nodes[running].score > 0 {
		text += ", with the margin of " + readable.Number(margin)
	}
	return text
}

// scoreless: it is not chosen while its score stays at 0 or less.
type scoreless struct{ child int }

func (c scoreless) reason(x explainer) Reason {
	t := x.Tree
	return because(t.Nodes[c.child].Parent, "%s scores %s, and a score of 0 or less never runs", t.branchTitle(c.child), x.scoreOf(c.child))
}

// outscored: the branch does not take over from the other until it scores more than is said.
type outscored rivalry

func (c outscored) reason(x explainer) Reason {
	r := x.compareScores(rivalry(c))
	if x.Tree.bestWins(c.branch) {
		r.Text += ", and must score above " + x.threshold(c.other)
	}
	return r
}

func (x explainer) compareScores(r rivalry) Reason {
	t := x.Tree
	return because(t.Nodes[r.branch].Parent, "%s scores %s%s", t.branchTitle(r.branch), x.scoreOf(r.branch), x.against(r.other))
}

// outscoresNext: the other is aborted in the next pass, for certain if sure is set.
type outscoresNext struct {
	rivalry
	sure bool
}

func (c outscoresNext) reason(x explainer) Reason {
	r := x.compareScores(c.rivalry)
	r.Text += fmt.Sprintf(", and %s over %s", takes(c.sure), x.nextPass())
	return r
}

// outscoresInVain: the branch does not take over while the keys stay as they are.
type outscoresInVain struct {
	rivalry
	failed bool
}

func (c outscoresInVain) reason(x explainer) Reason {
	r := x.compareScores(c.rivalry)
	if c.failed {
		r.Text += fmt.Sprintf(", but failed at tick %d. It gets another try once it has fallen behind and come ahead again", x.Nodes[c.branch].Ended)
	} else {
		r.Text += fmt.Sprintf(", but has not been let in. %s looks again when a key of a score changes", x.parentTitle(c.branch))
	}
	return r
}

// picked: its last pick went so.
type picked struct{ node int }

func (c picked) reason(x explainer) Reason {
	p := x.Nodes[c.node].pick
	return because(c.node, "At tick %d, %s %s", p.Tick, x.Tree.title(c.node), p.outcome(x.spell))
}

// outcome says how a pick went, with no subject.
func (p *Pick) outcome(spell func(ai.Value) string) string {
	switch {
	case p.Tried == 0:
		return "had no items to pick from"
	case p.Winner == none && p.Tried == 1:
		return "refused its only item"
	case p.Winner == none:
		return fmt.Sprintf("refused all %d items", p.Tried)
	}
	winner := p.Candidates[p.Winner]
	text := fmt.Sprintf("picked %s with a score of %s", spell(winner.Item), readable.Number(winner.Score))
	if next := p.runnerUp(); next != none && p.Tried == len(p.Candidates) {
		text += fmt.Sprintf(", against %s for %s", readable.Number(p.Candidates[next].Score), spell(p.Candidates[next].Item))
	}
	if p.Refused > 0 {
		text += fmt.Sprintf(", and refused %d of %d", p.Refused, p.Tried)
	}
	return text
}

// slotHolds: the slot has that tree, or fails for want of one.
type slotHolds struct{ slot int }

func (c slotHolds) reason(x explainer) Reason {
	info, n := &x.Tree.Nodes[c.slot], &x.Nodes[c.slot]
	name := attrOf(info, info.Traits.Slot)
	var since string
	if n.wasPlugged {
		since = fmt.Sprintf(" since tick %d", n.pluggedAt)
	}
	switch {
	case info.Plugged == "" && since == "":
		return because(c.slot, "The slot %s is empty, and fails until the game plugs a tree in", name)
	case info.Plugged == "":
		return because(c.slot, "The slot %s has been empty%s, and fails until the game plugs a tree in", name, since)
	}
	return because(c.slot, "The game has had %s in the slot %s%s", info.Plugged, name, since)
}

// said: the node gave that explanation.
type said struct {
	node   int
	remark *remark
}

func (c said) reason(x explainer) Reason {
	return because(c.node, "%s said at tick %d: %s", x.Tree.title(c.node), c.remark.tick, c.remark.text)
}

// alarmCounts: its alarm runs out in that many of the world's ticks.
type alarmCounts struct{ node int }

func (c alarmCounts) reason(x explainer) Reason {
	left, _ := x.Waiting(c.node)
	return because(c.node, "The timer of %s has %s left, of %d", x.Tree.title(c.node), ticks(left), x.Nodes[c.node].Length)
}

// askedAgain: the gate, whose answer cannot be known beforehand, takes over if that turns to yes.
type askedAgain struct {
	rivalry
	gate int
}

func (c askedAgain) reason(x explainer) Reason {
	t := x.Tree
	var occasions []string
	for _, key := range t.Guards[c.gate].Keys {
		occasions = append(occasions, t.Keys[key].Name+" changes")
	}
	if t.Guards[c.gate].Alarm || len(occasions) == 0 {
		occasions = append(occasions, "its timer runs out")
	}
	when := "when " + strings.Join(occasions, " or ")
	if x.hasNews(c.gate) {
		when = x.nextPass()
	}
	return because(c.gate, "%s is asked again %s, and may take over from %s if its answer turns to yes", t.title(c.gate), when, t.branchTitle(c.other))
}
