package main

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treeset"
)

const (
	// A settler who is further than this from the wolf is ticked only on every few steps.
	farAway, stepsWhenFar = 12 * cell, 6
	wolfSpeed             = 2 // pixels a step
	hungerAStep           = 0.03
	stepsToBurnALog       = 300
)

// A colony is the world. Its exported fields are what a save holds, beside the minds.
type colony struct {
	Steps      int64
	Wolf       spot
	Food, Wood int
	Settlers   []settler

	trees *treeset.Set[settler]
	// shared holds the alert level.
	shared *ai.Group
}

// A settler is a worker or a guard.
type settler struct {
	Kind     string
	At       spot
	Hunger   float64
	Carries  goods
	InReach  bool  // of the wolf, which bites once each time that it comes near
	LastPass int64 // the step in which its mind was last ticked

	colony *colony
	mind   *ai.Instance[settler]
}

func newColony(trees *treeset.Set[settler]) (*colony, error) {
	c := &colony{Wolf: spotsOf('D')[0], Food: 4, trees: trees, shared: &ai.Group{}}
	routes := [][]spot{
		{centreOf(3, 6), centreOf(16, 1), centreOf(29, 6), centreOf(16, 6)},
		{centreOf(29, 12), centreOf(16, 12), centreOf(3, 12)},
	}
	for _, route := range routes {
		if err := c.add(settler{Kind: "guard", At: route[0]}, route); err != nil {
			return nil, err
		}
	}
	for n := range 6 {
		if err := c.add(settler{Kind: "worker", At: centreOf(13+n%3*2, 8+n/3*2), Hunger: float64(n * 8)}, nil); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *colony) add(s settler, route []spot) (err error) {
	s.colony = c
	s.mind, err = c.trees.NewInstance(s.Kind, ai.Options{Seed: uint64(len(c.Settlers)), Group: c.shared})
	if err != nil {
		return err
	}
	if route != nil {
		key, err := ai.HostKeyOf[[]spot](s.mind.Program(), "route")
		if err != nil {
			return fmt.Errorf("%s: %w", s.Kind, err)
		}
		key.Set(s.mind.Context(), route)
	}
	c.Settlers = append(c.Settlers, s)
	return nil
}

func (c *colony) step(push spot) {
	c.Steps++
	if c.Steps%stepsToBurnALog == 0 {
		c.Wood = max(0, c.Wood-1)
	}
	c.moveWolf(push)
	c.trees.Update()
	for i := range c.Settlers {
		s := &c.Settlers[i]
		s.Hunger += hungerAStep
		c.trees.Sync(s, s.mind)
		wasInReach := s.InReach
		s.InReach = s.At.distanceTo(c.Wolf) < cell
		if s.InReach && !wasInReach {
			_ = s.mind.Send("bitten", ai.Value{}) // a tree may well ignore bites
		}
		if s.At.distanceTo(c.Wolf) < farAway || (c.Steps+int64(i))%stepsWhenFar == 0 {
			s.mind.TickBy(s, int(c.Steps-s.LastPass))
			s.LastPass = c.Steps
		}
	}
}

// moveWolf tries each direction apart, so that the wolf slides along walls.
func (c *colony) moveWolf(push spot) {
	for _, way := range []spot{{X: push.X}, {Y: push.Y}} {
		if to := (spot{c.Wolf.X + way.X*wolfSpeed, c.Wolf.Y + way.Y*wolfSpeed}); !to.isWall() {
			c.Wolf = to
		}
	}
}

// Tick and AppendAgents are what the inspector needs of a world, and clone what rewinding does.
func (c *colony) Tick() int64 { return c.Steps }

func (c *colony) AppendAgents(agents []trace.Agent) []trace.Agent {
	for i, s := range c.Settlers {
		agents = append(agents, trace.Agent{ID: ai.Entity(i + 1), Kind: s.Kind, Position: ai.Vector(s.At), View: s.mind.View()})
	}
	return append(agents, trace.Agent{Kind: "wolf", Position: ai.Vector(c.Wolf)})
}

func (c colony) clone() colony {
	c.Settlers = slices.Clone(c.Settlers)
	return c
}
