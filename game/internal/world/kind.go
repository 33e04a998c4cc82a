package world

import "example.com/thicket/ai"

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

// behaviourNamed returns the behaviour with a name, or Other.
func behaviourNamed(name string) Behaviour {
	for b := range Other {
		if b.String() == name {
			return b
		}
	}
	return Other
}

// A Kind is one tree file, compiled. It never changes, so worlds may share one.
type Kind struct {
	// ID is the file's name without its extension.
	ID string
	Stats
	// Side is the one that it usually fights for.
	Side          Side
	Program       *ai.Program[Body]
	WeightedNodes []WeightedNode

	tuning     *ai.Tuning  // with which each world starts
	behaviours []Behaviour // by node
	coneEdge   float64     // the cosine of half the cone
	file       string      // that its tree is in
	mindBytes  int         // the size of a new instance
	skills     [skillSlots]*Skill
	// scoringNodes are those that choose a child by score.
	scoringNodes []int
	// touchesOthers means that a node of its tree has that trait.
	touchesOthers bool
}

// A WeightedNode is a node that has a weight for each child.
type WeightedNode struct {
	Node     int
	Tunables []int // by child
}

// NewKind returns the kind that runs a program.
func NewKind(id string, stats Stats, program *ai.Program[Body]) *Kind {
	outline := program.Outline()
	k := &Kind{
		ID:            id,
		Stats:         stats,
		Program:       program,
		WeightedNodes: weightedNodes(outline),
		tuning:        program.NewTuning(),
		skills:        SkillsOf(stats.Sprite),
		coneEdge:      Heading(stats.Cone / 2).X,
	}
	if k.Name == "" {
		k.Name = id
	}
	for i, node := range outline.Nodes {
		if node.Traits.Scores {
			k.scoringNodes = append(k.scoringNodes, i)
		}
		k.behaviours = append(k.behaviours, behaviourNamed(node.Behaviour))
		k.touchesOthers = k.touchesOthers || node.Traits.TouchesOthers
		if k.file == "" && node.Source != nil {
			k.file = node.Source.Pos.File
		}
	}
	mind, err := program.NewInstance(ai.Options{})
	mustFit(err)
	k.mindBytes = mind.Size()
	return k
}

// weightedNodes finds the nodes whose traits say that they draw by weight.
func weightedNodes(outline *ai.Outline) []WeightedNode {
	var nodes []WeightedNode
	for i, t := range outline.Tunables {
		if t.Child < 0 || t.Param != outline.Nodes[t.Node].Traits.Weights {
			continue
		}
		if t.Child == 0 {
			nodes = append(nodes, WeightedNode{Node: t.Node})
		}
		last := &nodes[len(nodes)-1]
		last.Tunables = append(last.Tunables, i)
	}
	return nodes
}

// WithStat returns a copy of the kind with one stat changed: an index into StatNames.
func (k *Kind) WithStat(stat int, value float64) (*Kind, error) {
	stats := k.Stats
	if err := stats.numbers()[stat].set(value); err != nil {
		return nil, err
	}
	changed := NewKind(k.ID, stats, k.Program)
	changed.tuning = k.tuning
	changed.Side = k.Side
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
