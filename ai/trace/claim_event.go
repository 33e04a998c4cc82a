package trace

import "fmt"

// These are the claims about the events that are sent to an agent.

// lacksEvent: it lets nothing in until another event of its name is sent.
type lacksEvent struct{ gate int }

func (c lacksEvent) reason(x explainer) Reason {
	box := &x.inboxes[x.Tree.inboxOf[c.gate]]
	var last string
	switch holder := x.holderOf(x.Tree.inboxOf[c.gate]); {
	case holder != none:
		last = "the last is held for " + x.Tree.title(holder)
	case box.stage == noEvent:
		last = "none has come since watching began"
	case box.stage == taken && box.taker == c.gate:
		last = fmt.Sprintf("it used up the last at tick %d", box.at)
	case box.stage == taken:
		last = fmt.Sprintf("%s used up the last at tick %d", x.Tree.title(box.taker), box.at)
	default:
		last = fmt.Sprintf("the last was heard at tick %d, and it did not take that in time", box.at)
	}
	return because(c.gate, "%s has no event to take: %s", x.Tree.title(c.gate), last)
}

// eventWaits: it would take an event, if it were tried in the next pass.
type eventWaits struct{ gate int }

func (c eventWaits) reason(x explainer) Reason {
	event := x.Tree.inboxOf[c.gate]
	box := &x.inboxes[event]
	what := "The event " + x.Tree.Events[event].Name
	switch {
	case box.stage == sent:
		return because(c.gate, "%s has been sent%s, and is heard %s", what, withPayload(box.payload), x.nextPass())
	case x.awaitsAbort(c.gate):
		return because(c.gate, "%s was heard at tick %d, and is held for it", what, box.at)
	case box.isKept:
		left := x.clock.worldTicksUntil(x.Tick, x.clock.nowAt(x.Tick)+x.keptFor(c.gate))
		return because(c.gate, "%s was heard at tick %d, and is kept for %s more", what, box.at, ticks(left))
	}
	return because(c.gate, "%s has just been heard, and has yet to be taken", what)
}

// tookEvent: it was let in by that event.
type tookEvent struct{ gate int }

func (c tookEvent) reason(x explainer) Reason {
	event := x.Tree.inboxOf[c.gate]
	title, name := x.Tree.title(c.gate), x.Tree.Events[event].Name
	if box := &x.inboxes[event]; box.stage == taken && box.taker == c.gate {
		return because(c.gate, "%s took the event %s%s at tick %d", title, name, withPayload(box.payload), box.at)
	}
	return because(c.gate, "%s let it in for an earlier event %s", title, name)
}
