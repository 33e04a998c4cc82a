//go:build !js

package usertrees

import (
	"math/rand/v2"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

func nodesOf(nodes []*ai.Node) (all []*ai.Node) {
	for _, n := range nodes {
		all = append(append(all, n), nodesOf(n.Children)...)
	}
	return all
}

func editAtRandom(rng *rand.Rand, e *edit.Editor, types []ai.NodeType) {
	nodes := nodesOf(e.Definition().MainTree().Children)
	if len(nodes) == 0 {
		return
	}
	n, place := nodes[rng.IntN(len(nodes))], edit.Place{Parent: nodes[rng.IntN(len(nodes))]}
	// The editor refuses what makes no sense, which is part of what is tried.
	switch nodeType := types[rng.IntN(len(types))].Name; rng.IntN(6) {
	case 0:
		_, _ = e.Add(place, nodeType)
	case 1:
		_ = e.Delete(n)
	case 2:
		_ = e.Move(n, place)
	case 3:
		_, _ = e.Wrap(n, nodeType)
	case 4:
		_, _ = e.Duplicate(n)
	default:
		_ = e.SetDisabled(n, n.Presence == ai.Enabled)
	}
}

// openTasks counts the nodes that have started and not ended.
type openTasks struct{ open int }

func (o *openTasks) Trace(e ai.Event) {
	switch e.Kind {
	case ai.Entered:
		o.open++
	case ai.Ended:
		o.open--
	default:
	}
}

// A fight has one enemy of every kind.
type fight struct{ *timeline.Timeline }

func newFight(rules *world.Rules) fight {
	f := fight{timeline.New(world.New(rules, world.Setup{Mode: world.Sandbox, Autopilot: true}))}
	must(0, f.Do(world.SetInvulnerable(true)))
	for _, k := range rules.Kinds {
		must(0, f.Do(world.Spawn(k.ID, world.Vec{})))
	}
	return f
}

func (f fight) catchUp(rules *world.Rules) {
	for _, k := range rules.Kinds {
		if f.World.SpeciesOf(k.ID).Kind != k {
			must(0, f.Do(world.SetKind(k)))
		}
	}
}

func TestRandomEditsDuringAFightRewindAndUndo(t *testing.T) {
	for seed := range uint64(6) {
		b := newBench(t)
		f := newFight(b.Rules())
		rng := rand.New(rand.NewPCG(seed, 0))
		kind := b.Rules().Kinds[seed].ID
		tasks := &openTasks{}
		for i := range f.World.Bodies {
			f.World.Bodies[i].Mind.SetTracer(tasks)
		}
		var earlier string
		for round := range 30 {
			editAtRandom(rng, b.Editor(kind), b.Types(kind))
			if b.Apply(kind).Err() != nil {
				b.roster.undo.Undo()
				must(0, b.Apply(kind).Err())
			}
			f.catchUp(b.Rules())
			if round == 10 {
				earlier = f.World.Hash()
			}
			for range 20 {
				f.Step(world.Controls{})
			}
		}
		must(0, f.Do(world.Clear()))
		if tasks.open != 0 {
			t.Errorf("%s: %d nodes started and never ended", kind, tasks.open)
		}
		f.Seek(200)
		if f.World.Hash() != earlier {
			t.Errorf("%s: a rewind across the edits differs", kind)
		}
		for _, more := b.roster.undo.Undo(); more; _, more = b.roster.undo.Undo() {
			must(0, b.Apply(kind).Err())
		}
		if b.HasUnsaved() {
			t.Errorf("%s: after undoing all, %v differ", kind, b.Files().Edited())
		}
	}
}
