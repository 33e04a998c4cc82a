package world

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// Rules are what a world is made from. They never change, so worlds may share them.
type Rules struct {
	Kinds []*Kind
	// Bot gives the player's stats, and the tree that plays on autopilot.
	Bot    *Kind
	Arenas []*Arena
	Waves  []Wave
	// Cast are those in a Lesson or a Bout.
	Cast []Actor
	// Flag is the place that a Bout is about, or zero.
	Flag Vec
	// Referee is asked after each step of a Bout. It must change and remember nothing, so that the bout can be rewound.
	Referee func(*World) Verdict
}

// An Actor is one of a cast. A Lesson heeds only Kind and At.
type Actor struct {
	Kind string
	At   Vec
	Side Side
	// Facing is any way unless set.
	Facing Vec
	// Spread is the most by which the seed moves it from At.
	Spread float64
	// Delay is the tick at which it arrives. One that arrives late faces any way, and is no ward.
	Delay int
	// Ward marks the one that its side is to protect.
	Ward bool
}

// Check reports kinds on one side whose shared keys disagree, and waves and actors that name no kind.
func (r *Rules) Check() error {
	groups := newGroups()
	for _, k := range r.Kinds {
		if err := addSharedKeys(k, groups[k.Side]); err != nil {
			return err
		}
	}
	for _, actor := range r.Cast {
		k := r.kind(actor.Kind)
		if k == nil {
			return fmt.Errorf("there is no enemy called %s", actor.Kind)
		}
		if err := addSharedKeys(k, groups[actor.Side]); err != nil {
			return err
		}
	}
	for i, wave := range r.Waves {
		for _, id := range slices.Concat(wave.Groups...) {
			if r.kind(id) == nil {
				return fmt.Errorf("wave %d needs the enemy %s, but no %[2]s.xml has an %s element", i+1, id, StatsElement)
			}
		}
	}
	return nil
}

func (r *Rules) kind(id string) *Kind {
	for _, k := range r.Kinds {
		if k.ID == id {
			return k
		}
	}
	return nil
}

// addSharedKeys adds a kind's shared keys to a group, so that making its instances cannot fail.
func addSharedKeys(k *Kind, group *ai.Group) error {
	if _, err := k.Program.NewInstance(ai.Options{Group: group}); err != nil {
		return fmt.Errorf("%s: %w", k.ID, err)
	}
	return nil
}

// mustFit is for errors that addSharedKeys has already ruled out.
func mustFit(err error) {
	if err != nil {
		panic("world: " + err.Error())
	}
}
