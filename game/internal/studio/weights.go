package studio

import (
	"fmt"
	"slices"

	"example.com/thicket/game/internal/world"
)

// A DialName finds a dial again in another version of its tree, for as long as
// its weights as written, and its children, are the same.
type DialName string

func dialNames(k *world.Kind) []DialName {
	var names []DialName
	nodes, seen := k.Program.Outline().Nodes, map[string]int{}
	for _, d := range k.WeightedNodes {
		text := fmt.Sprint(nodes[d.Node].Type, nodes[d.Node].Attrs)
		for _, child := range nodes[d.Node].Children {
			text += " " + nodes[child].Label()
		}
		seen[text]++
		names = append(names, DialName(fmt.Sprint(text, " ", seen[text])))
	}
	return names
}

// NameOf returns the name of one of a kind's dials.
func NameOf(k *world.Kind, d world.WeightedNode) DialName {
	return dialNames(k)[slices.IndexFunc(k.WeightedNodes, func(other world.WeightedNode) bool { return other.Node == d.Node })]
}

// SetWeights is world.SetWeights for a dial that may have moved. If it has gone, nothing happens.
func SetWeights(kind string, dial DialName, weights []float64) world.Command {
	return func(w *world.World) error {
		s := w.SpeciesOf(kind)
		if s == nil {
			return nil
		}
		if at := slices.Index(dialNames(s.Kind), dial); at >= 0 {
			return world.SetWeights(kind, s.WeightedNodes[at].Node, weights)(w)
		}
		return nil
	}
}

// Replace is world.SetKind, but keeps the tuned weights of the dials that have not changed.
func Replace(k *world.Kind) world.Command {
	return func(w *world.World) error {
		commands := []world.Command{world.SetKind(k)}
		if old := w.SpeciesOf(k.ID); old != nil {
			for i, name := range dialNames(old.Kind) {
				if weights := old.Tuned(old.WeightedNodes[i]); weights != nil {
					commands = append(commands, SetWeights(k.ID, name, weights))
				}
			}
		}
		for _, command := range commands {
			if err := command(w); err != nil {
				return err
			}
		}
		return nil
	}
}
