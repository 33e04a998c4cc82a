package world

import (
	"slices"

	"example.com/thicket/ai"
)

// A Score is how one child of a node that chooses by score stands, for drawing.
type Score struct {
	Node int
	// Formula is its _score, as written.
	Formula string
	// Value is 0 if the score cannot be worked out. Part is its size beside the best, from 0 to 1.
	Value, Part float64
	Running     bool
	Behaviour   Behaviour
}

// Scores returns those of the innermost such node that is running in a mind of
// the kind, or else of the first in its tree. A tree that has none gives nil.
func (k *Kind) Scores(mind ai.View) []Score {
	if len(k.scoringNodes) == 0 {
		return nil
	}
	chooser := k.scoringNodes[0]
	for _, node := range k.scoringNodes {
		if mind.Running(node) {
			chooser = node
		}
	}
	var scores []Score
	best := 0.0
	for _, child := range mind.Outline().Nodes[chooser].Children {
		value, _ := mind.Score(child)
		best = max(best, value)
		scores = append(scores, Score{
			Node:      child,
			Formula:   formulaOf(mind.Outline(), child),
			Value:     value,
			Running:   mind.Running(child),
			Behaviour: k.BehaviourOf(child),
		})
	}
	for i, score := range scores {
		if score.Value > 0 {
			scores[i].Part = clamp(score.Value/best, 0, 1)
		}
	}
	return scores
}

// formulaOf finds a node's _score, which may stand on what it decorates.
func formulaOf(outline *ai.Outline, node int) string {
	info := outline.Nodes[node]
	if i := slices.IndexFunc(info.Attrs, func(a ai.Attr) bool { return a.Name == "_score" }); i >= 0 {
		return info.Attrs[i].Value
	}
	if len(info.Children) != 1 {
		return ""
	}
	return formulaOf(outline, info.Children[0])
}

// BehaviourOf returns that of the last task in a branch.
func (k *Kind) BehaviourOf(branch int) Behaviour {
	nodes := k.Program.Outline().Nodes
	last := branch
	for len(nodes[last].Children) > 0 {
		children := nodes[last].Children
		last = children[len(children)-1]
	}
	return k.behaviours[last]
}
