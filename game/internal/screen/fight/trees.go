package fight

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/usertrees"
	"example.com/thicket/game/internal/world"
)

// This file keeps the world running the trees and weights that their owner has.

// A treeSource owns a fight's trees: the user's, or a lesson's.
type treeSource interface {
	inspector.Workshop
	Extras(kind string) []*ai.Node
	// Rules is replaced by each change.
	Rules() *world.Rules
	Weights() *usertrees.Weights
}

// treesGiven is what the world was last brought into line with.
type treesGiven struct {
	rules           *world.Rules
	companion       *world.Kind
	weightsRevision int
	// refused has the kinds that cannot join this fight.
	refused []*world.Kind
	// rewound means that the world has since gone to another tick, and weightsRewound that it has other weights there.
	rewound, weightsRewound bool
}

// followTrees gives the world whatever has changed.
func (g *Fight) followTrees() {
	if g.given.rules == g.trees.Rules() && g.given.companion == g.companionKind() && g.given.weightsRevision == g.trees.Weights().Revision() {
		return
	}
	g.changeWorld(g.catchUp)
}

// changeWorld does something between steps, and says so if that drops the ticks that came after.
func (g *Fight) changeWorld(change func()) {
	_, lastBefore := g.stage.Range()
	change()
	// The open inspector says this itself.
	if _, last := g.stage.Range(); last < lastBefore && !g.Inspector().IsOpen() {
		g.needs.Notices.Tell("The change counts from this tick, so what came after it is gone.")
	}
}

// noteRewind comes after the world has gone to another tick.
func (g *Fight) noteRewind() {
	g.given.rewound = true
	g.given.weightsRewound = len(g.trees.Weights().MissingFrom(g.stage.World)) > 0
}

// catchUpAfterRewind comes before a step, which drops the changes that were made later.
func (g *Fight) catchUpAfterRewind() {
	if g.given.rewound {
		g.catchUp()
	}
}

func (g *Fight) catchUp() {
	rules := g.trees.Rules()
	weights := g.trees.Weights()
	g.given = treesGiven{rules: rules, companion: g.companionKind(), weightsRevision: weights.Revision(), refused: g.given.refused}
	for _, kind := range append(slices.Clip(rules.Kinds), rules.Bot, g.companionKind()) {
		if kind == nil || kind == runningKind(g.stage.World, kind.ID) || slices.Contains(g.given.refused, kind) {
			continue
		}
		if err := g.stage.Do(world.SetKind(kind)); err != nil {
			g.given.refused = append(g.given.refused, kind)
			g.needs.Notices.Fault(fmt.Errorf("%w. The change counts from the next fight", err))
		}
	}
	for _, command := range weights.MissingFrom(g.stage.World) {
		g.do(command)
	}
}

func runningKind(w *world.World, id string) *world.Kind {
	if id == content.BotID {
		return w.Player.Species.Kind
	}
	if s := w.SpeciesOf(id); s != nil {
		return s.Kind
	}
	return nil
}

// tune sets the weights of a node, as one step of the editor's undo. Nil gives them back to the file.
func (g *Fight) tune(m mind, row weightRow, to []float64) {
	if m.species == g.stage.World.Player.Species {
		g.needs.Notices.Tell("The bot's weights are changed in the inspector.")
		return
	}
	if m.species.ID == companion.KindID {
		g.needs.Notices.Tell("Your companion's weights are changed in the inspector.")
		return
	}
	weights := g.trees.Weights()
	node := usertrees.NodeNames(m.species.Kind)[row.weighted]
	from := weights.Get(node)
	// With no change, as at either end of the scale, the count of draws goes on.
	if slices.Equal(from, to) && slices.Equal(m.species.Tuned(m.species.WeightedNodes[row.weighted]), to) {
		return
	}
	weights.Set(node, to)
	if g.usesOwnTrees() && !g.needs.Trees.CanWriteWeights(m.species.ID) {
		g.needs.Notices.Tell("These odds cannot be saved, or autosaved, until this enemy's file is mended.")
	}
	// The keys must go on meaning the same weight.
	g.stage.Pinned = true
	if editor := g.trees.Editor(m.species.ID); editor != nil {
		kind := m.species.ID
		setAndShow := func(odds []float64) func() {
			return func() {
				weights.Set(node, odds)
				g.Inspector().SelectKind(kind)
			}
		}
		editor.History().Push(edit.Action{
			Label: "change the odds of " + row.name(m),
			Undo:  setAndShow(from),
			Redo:  setAndShow(to),
		})
	}
}
