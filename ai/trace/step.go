package trace

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// step puts an event that is about to apply into words.
func (x explainer) step(e *entry) Step {
	s := Step{Node: e.node, Key: e.key, Tree: x.Tree}
	var title string
	if e.node != none {
		title = x.Tree.title(e.node)
	}
	switch e.op {
	case opEntered:
		s.Kind = ai.Entered
		s.Text = title + " started"
	case opEnded:
		s.Kind = ai.Ended
		s.Status = ai.Status(e.a)
		s.Text = title + " " + verb(s.Status)
	case opWrote:
		s.Kind = ai.Wrote
		s.Text = x.describeWrite(e.writer(), e.key, e.value)
	case opServed:
		s.Kind = ai.Served
		s.Text = title + " ran"
	case opAborted:
		s.Kind = ai.GuardAborted
		s.Text = title + " aborted its branch: " + x.firedBy(e)
		if x.Tree.Nodes[e.node].Kind == ai.KindComposite {
			s.Text = title + " aborted its running child: " + x.firedBy(e)
		}
	case opTookOver:
		s.Kind = ai.GuardTookOver
		s.Text = title + " took over: " + x.firedBy(e)
	case opHeard:
		s.Kind = ai.Heard
		s.Text = x.eventOf(e) + " was heard" + withPayload(e.value)
	case opTook:
		s.Kind = ai.Took
		s.Text = title + " used up the event"
	case opDropped:
		s.Kind = ai.Dropped
		s.Text = x.eventOf(e) + " was dropped, since nothing took it"
	case opExplained:
		s.Kind = ai.Explained
		s.Text = title + " said: " + e.text
	case opPlugged:
		s.Kind = ai.Plugged
		s.Text = plugText(&x.Tree.Nodes[e.node], e.text)
	case opPicked:
		s.Kind = ai.Scored
		s.Text = title + " " + x.pickOf(e).outcome(readable.Value)
	default:
		s.Kind = ai.Complained
		s.Text = title + " had a problem: " + e.text
	}
	return s
}

func (x explainer) eventOf(e *entry) string { return "The event " + x.Tree.Events[e.a].Name }

func plugText(slot *ai.NodeInfo, tree string) string {
	if tree == "" {
		return "the game emptied the slot " + attrOf(slot, slot.Traits.Slot)
	}
	return "the game plugged " + tree + " into the slot " + attrOf(slot, slot.Traits.Slot)
}

func (x explainer) firedBy(e *entry) string {
	if event, takes := x.Tree.inboxOf[e.node]; takes {
		return "the event " + x.Tree.Events[event].Name + " came"
	}
	if key, value := x.writeBehind(e); key != none {
		return x.Tree.Keys[key].Name + " is " + readable.Value(value)
	}
	return "the time is up"
}
