package fight

import (
	"fmt"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/content"
)

// usesOwnTrees is false in a mode that brings its own, which cannot be saved.
func (g *Fight) usesOwnTrees() bool { return g.mode.prepare == nil }

// inspectorActions are the game's buttons in the inspector, for the kind on show.
func (g *Fight) inspectorActions(kind string) []inspector.Action {
	// A companion's edits are kept as they are made.
	if !g.usesOwnTrees() || kind == companion.KindID {
		return nil
	}
	trees := g.needs.Trees
	name := kind
	if k := content.KindIn(trees.Rules(), kind); k != nil {
		name = k.Name
	}
	return []inspector.Action{
		{
			Label:    "Spawn",
			Tip:      "Put one more " + name + " in the arena",
			Disabled: !g.canSpawn(kind),
			Do:       func() { g.spawn(kind) },
		},
		{
			Label: "Save",
			Tip:   "Write the edits and tuned weights to the tree files  (Ctrl S)",
			Lit:   trees.HasUnsaved() || trees.IsBorrowed(kind),
			Do:    g.save,
		},
		{
			Label: "Share",
			Tip:   "Make a link that carries your trees and this seed",
			Do:    func() { g.needs.TreeActions.Share(g.seed) },
		},
		{
			Label: "More",
			Tip:   "My trees, a new enemy, the shipped tree, a recording",
			Do:    func() { g.Inspector().Ask(g.moreMenu(kind, name)) },
		},
	}
}

func (g *Fight) moreMenu(kind, name string) inspector.Prompt {
	actions := g.needs.TreeActions
	file := g.needs.Trees.Files().Entry(g.needs.Trees.FileName(kind))
	return inspector.Prompt{Title: "Trees and recordings", Choices: []inspector.Action{
		{
			Label: "My trees", Icon: "save", Tip: "All of yours, with their earlier versions",
			Do: g.needs.OpenMyTrees,
		},
		{
			Label: "New enemy", Icon: "plus", Tip: "Start a kind from nothing, in the sandbox",
			Do: g.askForNewEnemy,
		},
		{
			Label: "Keep it or give it back", Icon: "check", Tip: "This " + name + " is borrowed",
			Disabled: !file.Borrowed,
			Do:       func() { actions.AskToKeep(file.Name) },
		},
		{
			Label: "Drop unsaved edits", Icon: "undo", Tip: "Of " + name + "; they go to My trees",
			Disabled: !file.Edited || file.Borrowed,
			Do:       func() { actions.DropEdits(file.Name) },
		},
		{
			Label: "Restore the shipped tree", Icon: "loop", Tip: "Of " + name + "; yours goes to My trees",
			Disabled: !file.Shipped,
			Do:       func() { actions.Delete(file.Name, nil) },
		},
		{
			Label: "Save a recording", Icon: "clock", Tip: "The last minute (F9)",
			Do: g.saveRecording,
		},
	}}
}

func (g *Fight) save() {
	if !g.usesOwnTrees() {
		return
	}
	if err := g.Inspector().FinishTyping(); err != nil {
		g.needs.Notices.Fault(fmt.Errorf("nothing is saved, since what you are typing has a fault: %w", err))
		return
	}
	g.needs.TreeActions.SaveAll(g.needs.Trees.FileName(g.Inspector().State().Kind))
}
