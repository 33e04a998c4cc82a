package world

import (
	"slices"

	"example.com/thicket/ai"
)

// A Species is a kind in one world: its live weights, and counts of what its members did.
type Species struct {
	*Kind
	// Alive is how many members there are.
	Alive int
	// Entered counts the times that each node was entered.
	Entered []int
	// Damage is what its members have done to the player, by behaviour.
	Damage [Behaviours]float64

	index  int // among the world's species
	tuning *ai.Tuning
	// enteredBefore is Entered as it was when the weights above each node last changed.
	enteredBefore []int
}

func newSpecies(k *Kind, index int) *Species {
	nodes := len(k.behaviours)
	return &Species{
		Kind:          k,
		Entered:       make([]int, nodes),
		index:         index,
		tuning:        k.tuning.Clone(),
		enteredBefore: make([]int, nodes),
	}
}

// Trace counts the nodes that members enter.
func (s *Species) Trace(e ai.Event) {
	if e.Kind == ai.Entered {
		s.Entered[e.Node]++
	}
}

// Specimen returns a mind that has the species' weights and never runs, to show when no member lives.
func (s *Species) Specimen() ai.View {
	mind, err := s.Program.NewInstance(ai.Options{Tuning: s.tuning})
	mustFit(err)
	return mind.View()
}

func (s *Species) clone() *Species {
	c := *s
	c.tuning = s.tuning.Clone()
	c.Entered = slices.Clone(s.Entered)
	c.enteredBefore = slices.Clone(s.enteredBefore)
	return &c
}
