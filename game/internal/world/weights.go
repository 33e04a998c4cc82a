package world

import (
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai"
)

// WeightStep is how many points of share one press of a hotkey moves.
const WeightStep = 5

// A Share is one child of a weighted node.
type Share struct {
	// Percent is its part of all the node's weights.
	Percent float64
	// Draws counts the times that it was drawn since the weights last changed.
	Draws int
	// Tuned marks a weight that is not the tree file's.
	Tuned bool
	// Key is the blackboard key that gives the weight unless it is tuned.
	Key string
}

// Shares describes a weighted node as one member's mind sees it.
func (s *Species) Shares(n WeightedNode, mind ai.View) []Share {
	outline := s.Program.Outline()
	shares := make([]Share, len(n.Tunables))
	var total float64
	for _, tunable := range n.Tunables {
		total += mind.Tunable(tunable)
	}
	for i, tunable := range n.Tunables {
		child := outline.Nodes[n.Node].Children[i]
		_, tuned := s.tuning.Get(tunable)
		shares[i] = Share{
			Draws: s.Entered(child) - s.enteredBefore[child],
			Tuned: tuned,
			Key:   outline.Tunables[tunable].Key,
		}
		if total > 0 {
			shares[i].Percent = 100 * mind.Tunable(tunable) / total
		}
	}
	return shares
}

// Nudged returns the weights that move one child's share by some points. The
// others make up the rest of 100, in their present proportions.
func Nudged(shares []Share, child int, points float64) []float64 {
	weights := make([]float64, len(shares))
	weights[child] = min(max(math.Round(shares[child].Percent)+points, 0), 100)
	var others float64
	for i, share := range shares {
		if i != child {
			others += share.Percent
		}
	}
	for i, share := range shares {
		switch rest := 100 - weights[child]; {
		case i == child:
		case others > 0:
			weights[i] = rest * share.Percent / others
		default:
			weights[i] = rest / float64(len(shares)-1)
		}
	}
	return weights
}

// Tuned returns a node's weights if they have been set, and otherwise nil.
func (s *Species) Tuned(n WeightedNode) []float64 {
	var weights []float64
	for _, tunable := range n.Tunables {
		weight, tuned := s.tuning.Get(tunable)
		if !tuned {
			return nil
		}
		weights = append(weights, weight)
	}
	return weights
}

// SetWeights sets all the weights of a node for every enemy of a kind. Nil
// gives them back to the tree file.
func SetWeights(kind string, node int, weights []float64) Command {
	return func(w *World) error {
		s, err := w.species(kind)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(s.WeightedNodes, func(n WeightedNode) bool { return n.Node == node })
		if i < 0 || (weights != nil && len(weights) != len(s.WeightedNodes[i].Tunables)) {
			return fmt.Errorf("node %d of %s does not take %d weights", node, kind, len(weights))
		}
		for child, tunable := range s.WeightedNodes[i].Tunables {
			if weights == nil {
				s.tuning.Reset(tunable)
			} else if err := s.tuning.Set(tunable, weights[child]); err != nil {
				return err
			}
		}
		for _, child := range s.Program.Outline().Nodes[node].Children {
			s.enteredBefore[child] = s.Entered(child)
		}
		return nil
	}
}
