package session

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

// A Request is a change to a key, a pin or a tunable that the user has asked for.
type Request struct {
	trace.Change
	// Tree is the one whose tunable a Tune names.
	Tree *trace.Tree
}

// A tracked request is one that the world does not have yet, or that a rewind could take from it.
type tracked struct {
	Request
	stage stage
	// after is the tick at which it was made, or last sent.
	after int64
}

type stage uint8

const (
	// held is made in the past, or left behind by a seek. It is sent when play resumes.
	held stage = iota
	// sent is with the game, and counts from the next step.
	sent
	// inEffect is a Tune that the world has stepped with. A key's value is a
	// part of the past, but a tuning is the user's work, and outlasts a rewind.
	inEffect
	// rewound is a Tune that was in effect at a later tick. It too is sent when play resumes.
	rewound
)

func (t tracked) waits() bool { return t.stage == held || t.stage == rewound }

// changes are the user's requests, oldest first, and what they mean for the timeline.
type changes struct {
	list []tracked
	// changedHere is set if the user has changed or edited something since the world last moved.
	changedHere bool
	// lastTick is the end of the timeline, as last seen.
	lastTick int64
}

// replaces reports whether a request leaves nothing of an older one.
func (r Request) replaces(old Request) bool {
	if r.Action == trace.Tune || old.Action == trace.Tune {
		return r.Action == old.Action && r.Kind == old.Kind && r.Tunable == old.Tunable
	}
	// A pin and an unpin replace each other.
	return r.Agent == old.Agent && r.Key == old.Key && (r.Action == trace.SetKey) == (old.Action == trace.SetKey)
}

func (c *changes) add(t tracked) {
	c.drop(func(old tracked) bool { return t.replaces(old.Request) })
	c.list = append(c.list, t)
}

func (c *changes) drop(unwanted func(tracked) bool) { c.list = slices.DeleteFunc(c.list, unwanted) }

// changedAt reports whether something changed at the tick where the world
// stands, so that the ticks that came after no longer follow from it.
func (c *changes) changedAt(tick int64) bool {
	return c.changedHere || slices.ContainsFunc(c.list, func(t tracked) bool { return t.stage == held && t.after == tick })
}

// stepped notes that the world has stepped to a tick.
func (c *changes) stepped(tick int64) {
	c.drop(func(t tracked) bool { return t.stage == sent && t.Action != trace.Tune })
	for i, t := range c.list {
		if t.stage == sent {
			c.list[i].stage = inEffect
		}
	}
	c.changedHere = false
	c.lastTick = tick
}

// rewound notes that the world has been put at a tick.
func (c *changes) rewound(tick int64) {
	for i, t := range c.list {
		switch {
		case t.stage == sent:
			c.list[i].stage = held
		case t.stage == inEffect && tick <= t.after:
			c.list[i].stage = rewound
		case t.stage == rewound && tick > t.after:
			c.list[i].stage = inEffect
		}
	}
	c.changedHere = false
}

// swapped notes that an edit has given a kind a new tree, which has numbers of its own.
func (c *changes) swapped(kind string) {
	c.drop(func(t tracked) bool { return t.Action == trace.Tune && t.Kind == kind })
	c.changedHere = true
}

// Request asks for a change. In the past it is held until play resumes, since
// the game would drop the future to make it, and a click must not cost that.
func (s *Session) Request(r Request) {
	t := s.Time()
	if t.CanChange && t.InPast() {
		s.changes.add(tracked{Request: r, stage: held, after: t.Tick})
	} else {
		s.send(r)
	}
}

// DropHeld forgets the requests that wait for play to resume.
func (s *Session) DropHeld() { s.changes.drop(tracked.waits) }

func (s *Session) send(r Request) (ok bool) {
	err := s.source.Send(r.Change)
	if errors.Is(err, source.ErrGone) {
		err = fmt.Errorf("%s %w", AgentName(r.Kind, r.Agent), err)
	}
	if !s.Report(err) {
		return false
	}
	s.changes.add(tracked{Request: r, stage: sent, after: s.clock.tick})
	s.changes.changedHere = true
	_, s.changes.lastTick = s.source.Reach() // the user has been told what resuming drops
	return true
}

// sendHeld sends the requests that wait for play to resume.
func (s *Session) sendHeld() {
	if !slices.ContainsFunc(s.changes.list, tracked.waits) || !s.source.StandsAt(s.clock.tick) {
		return
	}
	for _, t := range slices.Clone(s.changes.list) {
		if !t.waits() {
			continue
		}
		agent, tree := s.agentFor(t.Request)
		if tree == nil && t.Action == trace.Tune {
			continue // until there is an agent of its kind
		}
		s.changes.drop(func(old tracked) bool { return t.replaces(old.Request) })
		t.Agent = agent
		switch {
		case tree == nil:
			s.Complain(fmt.Errorf("%s was left out: %s is not here at this tick", t.Describe(), AgentName(t.Kind, t.Agent)))
		case t.Action == trace.Tune && tree.Outline != t.Tree.Outline:
			s.Complain(fmt.Errorf("%s was left out: %s runs another tree at this tick", t.Describe(), KindName(t.Kind)))
		case s.send(t.Request) && t.after != s.clock.tick:
			s.Notify(Sentence(t.Describe()) + " counts from here.")
		}
	}
}

// agentFor returns the agent that is to take a request now, and its tree, which
// is nil if it is not there. Any agent of the kind can take a Tune.
func (s *Session) agentFor(r Request) (ai.Entity, *trace.Tree) {
	candidates := []ai.Entity{r.Agent}
	if r.Action == trace.Tune {
		for _, lane := range s.Lanes() {
			if lane.Kind == r.Kind {
				candidates = append(candidates, lane.ID)
			}
		}
	}
	for _, id := range candidates {
		if m := s.source.Look(id, s.clock.tick, trace.AllEvents).Moment; m != nil && m.Kind == r.Kind {
			return id, m.Tree
		}
	}
	return r.Agent, nil
}

// Describe names a request for the middle of a sentence.
func (r Request) Describe() string {
	switch r.Action {
	case trace.Tune:
		t := r.Tree.Tunables[r.Tunable]
		return fmt.Sprintf("your change to the %s of %s", t.Param, r.Tree.Nodes[t.Node].Label())
	case trace.PinKey:
		return "your pin on " + r.Key
	case trace.UnpinKey:
		return "your unpinning of " + r.Key
	default:
		return "your change to " + r.Key
	}
}
