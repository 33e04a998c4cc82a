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
	// Cast are the enemies of a Lesson.
	Cast []Actor
}

// Check reports kinds whose shared keys disagree, and waves that name no kind.
func (r *Rules) Check() error {
	group := &ai.Group{}
	for _, k := range r.Kinds {
		if err := addSharedKeys(k, group); err != nil {
			return err
		}
	}
	for i, wave := range r.Waves {
		for _, id := range slices.Concat(wave.Groups...) {
			if !slices.ContainsFunc(r.Kinds, func(k *Kind) bool { return k.ID == id }) {
				return fmt.Errorf("wave %d needs the enemy %s, but no %[2]s.xml has an %s element", i+1, id, StatsElement)
			}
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
