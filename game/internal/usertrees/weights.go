package usertrees

import (
	"fmt"
	"maps"
	"slices"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A NodeName finds a weighted node again in another version of its tree, for
// as long as its weights as written, and its children, are the same.
type NodeName struct {
	kind string
	// text tells the node from others of the kind.
	text string
}

// NodeNames names each of a kind's weighted nodes, in their order.
func NodeNames(k *world.Kind) []NodeName {
	var names []NodeName
	nodes := k.Program.Outline().Nodes
	alike := map[string]int{}
	for _, weighted := range k.WeightedNodes {
		node := nodes[weighted.Node]
		text := fmt.Sprint(node.Type, node.Attrs)
		for _, child := range node.Children {
			text += " " + nodes[child].Label()
		}
		alike[text]++
		names = append(names, NodeName{kind: k.ID, text: fmt.Sprint(text, " ", alike[text])})
	}
	return names
}

// Weights are those that the hotkeys have tuned. They belong to no one fight,
// so they outlast a rewind and a restart. The zero Weights has none.
type Weights struct {
	// tuned has nil for a node that was tuned and then reset.
	tuned    map[NodeName][]float64
	revision int
}

// Revision grows with each change.
func (w *Weights) Revision() int { return w.revision }

// Set gives a node's children their weights. Nil gives them back to the tree file.
func (w *Weights) Set(node NodeName, weights []float64) {
	if w.tuned == nil {
		w.tuned = map[NodeName][]float64{}
	}
	w.tuned[node] = weights
	w.revision++
}

// Get returns what Set was last given for a node.
func (w *Weights) Get(node NodeName) []float64 { return w.tuned[node] }

// Any reports whether any weight is tuned.
func (w *Weights) Any() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(w.tuned)), func(weights []float64) bool { return weights != nil })
}

// MissingFrom returns the commands that give a world those of the weights that it does not have.
func (w *Weights) MissingFrom(fight *world.World) []world.Command {
	if len(w.tuned) == 0 {
		return nil
	}
	var commands []world.Command
	for _, s := range fight.Species {
		for i, name := range NodeNames(s.Kind) {
			node := s.WeightedNodes[i]
			if weights, known := w.tuned[name]; known && !slices.Equal(weights, s.Tuned(node)) {
				commands = append(commands, world.SetWeights(s.ID, node.Node, weights))
			}
		}
	}
	return commands
}

// of returns a kind's tuned weights, by the index of the weighted node.
func (w *Weights) of(k *world.Kind) map[int][]float64 {
	found := map[int][]float64{}
	if k == nil || len(w.tuned) == 0 {
		return found
	}
	for i, name := range NodeNames(k) {
		if weights := w.tuned[name]; weights != nil {
			found[i] = weights
		}
	}
	return found
}

func (w *Weights) forget(gone func(NodeName) bool) {
	before := len(w.tuned)
	maps.DeleteFunc(w.tuned, func(name NodeName, _ []float64) bool { return gone(name) })
	if len(w.tuned) != before {
		w.revision++
	}
}

// forgetGone drops the weights of the nodes that a new version of a kind does not have.
func (w *Weights) forgetGone(k *world.Kind) {
	names := NodeNames(k)
	w.forget(func(name NodeName) bool { return name.kind == k.ID && !slices.Contains(names, name) })
}

func (w *Weights) keepOnly(wanted func(kind string) bool) {
	w.forget(func(name NodeName) bool { return !wanted(name.kind) })
}

// isTuned reports whether a kind runs with weights that are not its file's.
func (r *roster) isTuned(kind string) bool {
	return len(r.weights.of(content.KindIn(r.rules, kind))) > 0
}
