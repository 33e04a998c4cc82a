package fight

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// Trials is what a fight needs of the trials.
type Trials interface {
	// HasCompanion reports whether one is chosen, and OpenCompanion returns it, or nil.
	HasCompanion() bool
	OpenCompanion() *companion.Companion
	// CompanionItems are for a menu, in which they show and change the choice.
	CompanionItems() []kit.Item
	// ForLesson returns the item that leads to the trial that uses a lesson, if any does.
	ForLesson(id string) (item kit.Item, found bool)
}

// withCompanion adds a companion's tree to those of a fight.
type withCompanion struct {
	treeSource
	companion *companion.Companion
}

// Kinds lists the enemies, and then the companion.
func (w withCompanion) Kinds() []string {
	return append(slices.Clip(w.treeSource.Kinds()), companion.KindID)
}

// Editor returns a kind's editor, or nil.
func (w withCompanion) Editor(kind string) *edit.Editor {
	if kind == companion.KindID {
		return w.companion.Editor
	}
	return w.treeSource.Editor(kind)
}

// Types gives the companion only the fair nodes.
func (w withCompanion) Types(kind string) []ai.NodeType {
	if kind == companion.KindID {
		return companion.Types()
	}
	return w.treeSource.Types(kind)
}

// Check returns a kind's faults and warnings.
func (w withCompanion) Check(kind string) ai.Diagnostics {
	if kind == companion.KindID {
		return w.companion.Check()
	}
	return w.treeSource.Check(kind)
}

// Apply keeps a kind's edits, and runs them if they are valid.
func (w withCompanion) Apply(kind string) ai.Diagnostics {
	if kind == companion.KindID {
		return w.companion.Apply()
	}
	return w.treeSource.Apply(kind)
}

// bringCompanion adds the chosen one, if the mode takes any, to a fight that has no world yet.
func (g *Fight) bringCompanion() {
	if g.mode.takesCompanion {
		g.companion = g.needs.Trials.OpenCompanion()
	}
	if g.companion != nil {
		g.trees = withCompanion{g.trees, g.companion}
	}
}

// companionKind is nil if the fight began with none.
func (g *Fight) companionKind() *world.Kind {
	if g.companion == nil {
		return nil
	}
	return g.companion.Kind
}

// followCompanionChoice sends the companion home once the player has chosen to go alone.
func (g *Fight) followCompanionChoice() {
	if g.stage.World.Companion() != nil && !g.needs.Trials.HasCompanion() {
		g.do(world.DismissCompanion())
	}
}
