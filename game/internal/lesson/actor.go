package lesson

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// ActorOf returns the enemy that runs a tree, or nil.
func ActorOf(w *world.World, tree string) *world.Body {
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Species.ID == tree {
			return b
		}
	}
	return nil
}

// FirstPicker returns the first node of a tree that picks from a list, or -1.
func FirstPicker(outline *ai.Outline) int {
	return slices.IndexFunc(outline.Nodes, func(n ai.NodeInfo) bool { return n.Traits.Picks })
}

// LastPick returns that of an actor's first PickBest. If it has made none, nothing was tried.
func LastPick(actor *world.Body, history *trace.History) trace.Pick {
	m := history.Moment(actor.ID, int64(actor.World.Tick), trace.AllEvents)
	if m == nil {
		return trace.Pick{}
	}
	pick, _ := m.Pick(FirstPicker(actor.Mind.View().Outline()))
	return pick
}

// IsSet reports whether a mind has a key of a name, with a value other than false.
func IsSet(mind ai.View, name string) bool {
	key, declared := mind.Outline().FindKey(name)
	if !declared {
		return false
	}
	value := mind.Value(key)
	if value.Type() != ai.TypeBool {
		return value.IsSet()
	}
	on, _ := ai.As[bool](value)
	return on
}
