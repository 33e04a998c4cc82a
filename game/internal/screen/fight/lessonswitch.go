package fight

import (
	"errors"

	"example.com/thicket/ai"
)

// This file is what a lesson's Switch button does.

// disabledIn returns the disabled nodes of a kind's main tree.
func disabledIn(trees treeSource, kind string) (disabled []*ai.Node) {
	var search func(nodes []*ai.Node)
	search = func(nodes []*ai.Node) {
		for _, n := range nodes {
			search(n.Children)
			if n.Presence == ai.Disabled {
				disabled = append(disabled, n)
			}
		}
	}
	search(trees.Editor(kind).Definition().MainTree().Children)
	return disabled
}

func hasDisabled(trees treeSource) bool {
	for _, kind := range trees.Kinds() {
		if len(disabledIn(trees, kind)) > 0 {
			return true
		}
	}
	return false
}

func enableAll(trees treeSource) (err error) {
	for _, kind := range trees.Kinds() {
		for _, n := range disabledIn(trees, kind) {
			err = errors.Join(err, trees.Editor(kind).SetDisabled(n, false))
		}
		err = errors.Join(err, trees.Apply(kind).Err())
	}
	return err
}
