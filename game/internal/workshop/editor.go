package workshop

import (
	_ "embed" // for the game's ghosts
	"errors"
	"math"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/world"
)

const ghostsFile = "ghosts.ini"

//go:embed ghosts.ini
var gameGhosts []byte

// Ghosts returns the game's ghosts as the user's ghosts.ini changes them, and
// a warning for each line of that which could not be applied.
func (w *Workshop) Ghosts() (*edit.Ghosts, ai.Diagnostics) {
	ghosts, types := edit.DefaultGhosts(), brains.NewRegistry().Types()
	faults := ghosts.Apply(ghostsFile, gameGhosts, types)
	if own, err := w.config.Read(ghostsFile); err == nil {
		faults = append(faults, ghosts.Apply(w.config.Where(ghostsFile), own, types)...)
	}
	return ghosts, faults
}

// NewEditor returns an editor with the game's nodes and [Workshop.Ghosts]. The history may be nil.
func (w *Workshop) NewEditor(def *ai.Definition, history *edit.History) (*edit.Editor, ai.Diagnostics) {
	ghosts, faults := w.Ghosts()
	return edit.New(def, edit.Options{Types: brains.NewRegistry().Types(), Ghosts: ghosts, History: history}), faults
}

// KeepWeights writes a species' tuned weights into its definition, as one step.
func KeepWeights(e *edit.Editor, s *world.Species) error {
	// The species may have been compiled from another reading of the file, with other nodes.
	program, err := brains.NewRegistry().Compile(e.Definition())
	if err != nil {
		return err
	}
	outline := program.Outline()
	if !slices.EqualFunc(outline.Nodes, s.Program.Outline().Nodes, func(a, b ai.NodeInfo) bool { return a.Type == b.Type && a.Parent == b.Parent }) {
		return errors.New("the tree has changed since its weights were tuned")
	}
	e.History().Begin()
	defer e.History().End()
	for _, dial := range s.WeightedNodes {
		for child, weight := range s.Tuned(dial) {
			node, param := outline.Nodes[outline.Nodes[dial.Node].Children[child]], s.Program.Outline().Tunables[dial.Tunables[child]].Param
			if err := e.SetEntry(node.Source, param, strconv.FormatFloat(math.Round(weight*100)/100, 'f', -1, 64)); err != nil {
				return err
			}
		}
	}
	return nil
}
