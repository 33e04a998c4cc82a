package session

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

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
	source source.Source
	notice *notice

	list []tracked
	// changedHere is set if the user has changed or edited something since the world last moved.
	changedHere bool
	// lastTick is the end of the timeline, as last seen.
	lastTick int64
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
	if t := s.Time(); t.CanChange && t.InPast() {
		s.changes.add(tracked{Request: r, stage: held, after: t.Tick})
	} else {
		s.changes.send(r, t.Tick)
	}
}

// DropHeld forgets the requests that wait for play to resume.
func (s *Session) DropHeld() { s.changes.drop(tracked.waits) }

func (c *changes) send(r Request, tick int64) (ok bool) {
	err := c.source.Send(r.Change)
	if errors.Is(err, source.ErrGone) {
		err = fmt.Errorf("%s %w", agentName(c.source, r.Kind, r.Agent), err)
	}
	if !c.notice.report(err) {
		return false
	}
	c.add(tracked{Request: r, stage: sent, after: tick})
	c.changedHere = true
	c.watchFuture(false) // the user has been told what resuming drops
	return true
}

// sendHeld sends the requests that wait for play to resume, which it is about to do from a tick.
func (c *changes) sendHeld(tick int64) {
	if !slices.ContainsFunc(c.list, tracked.waits) || !c.source.StandsAt(tick) {
		return
	}
	for _, t := range slices.Clone(c.list) {
		if !t.waits() {
			continue
		}
		agent, tree := c.agentFor(t.Request, tick)
		if tree == nil && t.Action == trace.Tune {
			continue // until there is an agent of its kind
		}
		c.drop(func(old tracked) bool { return t.replaces(old.Request) })
		t.Agent = agent
		what := Sentence(t.Describe())
		switch {
		case tree == nil:
			c.notice.report(fmt.Errorf("%s was left out: %s is not here at this tick", what, agentName(c.source, t.Kind, t.Agent)))
		case t.Action == trace.Tune && tree.Outline != t.Tree.Outline:
			c.notice.report(fmt.Errorf("%s was left out: %s runs another tree at this tick", what, KindName(t.Kind)))
		case c.send(t.Request, tick) && t.after != tick:
			c.notice.say(what + " counts from here.")
		}
	}
}

// agentFor returns the agent that is to take a request at a tick, and its tree,
// which is nil if it is not there. Any agent of the kind can take a Tune.
func (c *changes) agentFor(r Request, tick int64) (ai.Entity, *trace.Tree) {
	candidates := []ai.Entity{r.Agent}
	if r.Action == trace.Tune {
		for _, lane := range c.source.AppendLanes(nil) {
			if lane.Kind == r.Kind {
				candidates = append(candidates, lane.ID)
			}
		}
	}
	for _, id := range candidates {
		if m := c.source.Look(id, tick, trace.AllEvents).Moment; m != nil && m.Kind == r.Kind {
			return id, m.Tree
		}
	}
	return r.Agent, nil
}

// watchFuture notes the end of the timeline, and may tell the user if the game has cut
// it short. An edit in the past can make it do so, and so can the game's own keys.
func (c *changes) watchFuture(tell bool) {
	_, last := c.source.Reach()
	if lost := c.lastTick - last; lost > 0 && tell {
		c.notice.say(fmt.Sprintf("That changed the past, and dropped the %s after tick %d.", Ticks(lost), last))
	}
	c.lastTick = last
}
