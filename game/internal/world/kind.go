package world

import (
	"slices"

	"example.com/thicket/ai"
)

// Behaviour is the broad thing that a body is doing: the label of its running task.
type Behaviour uint8

// The behaviours, and how many there are.
const (
	Idle Behaviour = iota
	Move
	Attack
	HyperAttack
	Other
	Behaviours
)

func (b Behaviour) String() string {
	return [...]string{"idle", "move", "attack", "hyper-attack", "other"}[b]
}

// A Kind is one tree file, compiled. It never changes, so worlds may share one.
type Kind struct {
	// ID is the file's name without its extension.
	ID string
	Stats
	Program       *ai.Program[Body]
	WeightedNodes []WeightedNode

	tuning     *ai.Tuning  // with which each world starts
	behaviours []Behaviour // by node
	coneEdge   float64     // the cosine of half the cone
}

// A WeightedNode is a node that has a weight for each child.
type WeightedNode struct {
	Node     int
	Tunables []int // by child
}

// NewKind returns the kind that runs a program.
func NewKind(id string, stats Stats, program *ai.Program[Body]) *Kind {
	k := &Kind{ID: id, Stats: stats, Program: program, tuning: program.NewTuning(), coneEdge: Heading(stats.Cone / 2).X}
	if k.Name == "" {
		k.Name = id
	}
	for _, node := range program.Outline().Nodes {
		b := Idle
		for b < Other && b.String() != node.Behaviour {
			b++
		}
		k.behaviours = append(k.behaviours, b)
	}
	for i, t := range program.Outline().Tunables {
		if t.Child == 0 {
			k.WeightedNodes = append(k.WeightedNodes, WeightedNode{Node: t.Node})
		}
		if t.Child >= 0 {
			last := &k.WeightedNodes[len(k.WeightedNodes)-1]
			last.Tunables = append(last.Tunables, i)
		}
	}
	return k
}

// WithStat returns a copy of the kind with one stat changed: an index into StatNames.
func (k *Kind) WithStat(stat int, value float64) (*Kind, error) {
	stats := k.Stats
	if err := stats.numbers()[stat].set(value); err != nil {
		return nil, err
	}
	changed := NewKind(k.ID, stats, k.Program)
	changed.tuning = k.tuning
	return changed, nil
}

// WithTunable returns a copy of the kind with one of its program's tunables changed.
func (k *Kind) WithTunable(tunable int, value float64) (*Kind, error) {
	changed := *k
	changed.tuning = k.tuning.Clone()
	if err := changed.tuning.Set(tunable, value); err != nil {
		return nil, err
	}
	return &changed, nil
}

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
	since  []int // Entered, when the weights above each node last changed
}

func newSpecies(k *Kind, index int) *Species {
	nodes := len(k.behaviours)
	return &Species{Kind: k, index: index, tuning: k.tuning.Clone(), Entered: make([]int, nodes), since: make([]int, nodes)}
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
	c.tuning, c.Entered, c.since = s.tuning.Clone(), slices.Clone(s.Entered), slices.Clone(s.since)
	return &c
}
