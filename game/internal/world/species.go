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
	// Damage is what its members have done to the player, by behaviour.
	Damage [Behaviours]float64
	// Problems are what has gone wrong in their trees, each once. The caller must not change them.
	Problems []Problem
	// Stopped means that they kept going over a limit, and now stand still. Problems says which.
	Stopped bool

	// aliveOn is Alive by side.
	aliveOn [sides]int
	index   int // among the world's species
	tuning  *ai.Tuning
	counts  *ai.Counts
	// overruns counts the recent times that they went over a limit. The last was at overranAt.
	overruns, overranAt int
	// enteredBefore is what Entered gave when the weights above each node last changed.
	enteredBefore []int
}

func newSpecies(k *Kind, index int) *Species {
	nodes := len(k.behaviours)
	return &Species{
		Kind:          k,
		counts:        k.Program.NewCounts(),
		index:         index,
		tuning:        k.tuning.Clone(),
		enteredBefore: make([]int, nodes),
	}
}

// Entered returns how many times its members have entered a node.
func (s *Species) Entered(node int) int { return s.counts.Entered(node) }

// Specimen returns a mind that has the species' weights and never runs, to show when no member lives.
func (s *Species) Specimen() ai.View {
	mind, err := s.Program.NewInstance(ai.Options{Tuning: s.tuning})
	mustFit(err)
	return mind.View()
}

func (s *Species) clone() *Species {
	c := *s
	c.tuning = s.tuning.Clone()
	c.counts = s.counts.Clone()
	c.Problems = slices.Clip(s.Problems) // so that each copy appends to its own
	c.enteredBefore = slices.Clone(s.enteredBefore)
	return &c
}
