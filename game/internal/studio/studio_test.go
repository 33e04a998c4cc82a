package studio_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/studio"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/workshop"
	"example.com/thicket/game/internal/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped(name string) string { return string(must(fs.ReadFile(content.Trees{}, name))) }

// A bench is a studio over a folder, with a fight that has one of every kind.
type bench struct {
	*studio.Studio
	*timeline.Timeline
	dir string
}

func newBench(t *testing.T, files ...string) *bench {
	b := &bench{dir: t.TempDir()}
	b.write(files...)
	b.Studio = must(studio.New(workshop.Open(b.dir, store.At(t.TempDir()))))
	b.Timeline = timeline.New(world.New(b.Rules, world.Setup{Mode: world.Sandbox, Autopilot: true}))
	must(0, b.Do(world.SetInvulnerable(true)))
	for _, k := range b.Rules.Kinds {
		must(0, b.Do(world.Spawn(k.ID, world.Vec{})))
	}
	b.OnKind = func(k *world.Kind) { must(0, b.Do(studio.Replace(k))) }
	return b
}

func (b *bench) write(namesAndTexts ...string) {
	for pair := range slices.Chunk(namesAndTexts, 2) {
		must(0, os.WriteFile(filepath.Join(b.dir, pair[0]), []byte(pair[1]), 0o600))
	}
}

func (b *bench) runs(kind, name string) bool {
	return slices.ContainsFunc(b.World.SpeciesOf(kind).Program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Name == name })
}

func TestABrokenFileAtTheStartLeavesTheShippedTreeUntilItIsMended(t *testing.T) {
	b := newBench(t, "grunt.xml", "<root>")
	if faults := b.Faults(); len(faults) != 1 || !b.runs("grunt", "Strike") {
		t.Fatalf("the faults are %v", faults)
	}
	b.write("grunt.xml", strings.Replace(shipped("grunt.xml"), `name="Strike"`, `name="Smite"`, 1))
	if changed := b.Reload(); !slices.Equal(changed, []string{"grunt"}) || b.Faults() != nil || !b.runs("grunt", "Smite") {
		t.Errorf("%v changed, and the faults are %v", changed, b.Faults())
	}
}

func TestASubtreeReachesTheKindsThatIncludeIt(t *testing.T) {
	b := newBench(t)
	editor := b.Editor("archer")
	must(0, editor.Rename(editor.Definition().Trees[1].Children[0], "Hail"))
	if faults := b.Apply("archer"); faults != nil || !b.runs("archer", "Hail") || !b.runs("boss", "Hail") {
		t.Errorf("the faults are %v", faults)
	}
}

func TestAKindComesAndGoesWithItsFile(t *testing.T) {
	b := newBench(t)
	b.write("statue.xml", `<root><Enemy/><BehaviorTree><Wait/></BehaviorTree></root>`)
	b.Reload()
	if b.Do(world.Spawn("statue", world.Vec{})) != nil {
		t.Fatal("the new kind cannot be spawned")
	}
	must(0, os.Remove(filepath.Join(b.dir, "statue.xml")))
	b.Reload()
	if slices.Contains(b.Kinds(), "statue") || world.New(b.Rules, world.Setup{}).SpeciesOf("statue") != nil {
		t.Error("it is still there")
	}
}

func TestTunedWeightsOutlastOtherEditsButNotTheirOwn(t *testing.T) {
	b := newBench(t)
	tuned := func() []float64 { s := b.World.SpeciesOf("grunt"); return s.Tuned(s.WeightedNodes[0]) }
	must(0, b.Do(world.SetWeights("grunt", b.World.SpeciesOf("grunt").WeightedNodes[0].Node, []float64{10, 90})))
	b.write("grunt.xml", strings.Replace(shipped("grunt.xml"), "<Selector>", `<Selector><Chance probability="0"/>`, 1))
	b.Reload()
	if !slices.Equal(tuned(), []float64{10, 90}) {
		t.Errorf("after another edit they are %v", tuned())
	}
	b.write("grunt.xml", strings.Replace(shipped("grunt.xml"), "70;30", "50;50", 1))
	b.Reload()
	if tuned() != nil {
		t.Errorf("after their own edit they are %v", tuned())
	}
}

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

func TestRandomEditsDuringAFightRewindAndUndo(t *testing.T) {
	for seed := range uint64(6) {
		b, rng, tasks := newBench(t), rand.New(rand.NewPCG(seed, 0)), &openTasks{}
		kind := b.Rules.Kinds[seed].ID
		for i := range b.World.Enemies {
			b.World.Enemies[i].Mind.View().Watch(tasks)
		}
		var earlier string
		for round := range 30 {
			editAtRandom(rng, b.Editor(kind), b.Types(kind))
			if b.Apply(kind).Err() != nil {
				b.Undo.Undo()
				must(0, b.Apply(kind).Err())
			}
			if round == 10 {
				earlier = b.World.Hash()
			}
			for range 20 {
				b.Step(world.Controls{})
			}
		}
		must(0, b.Do(world.Clear()))
		if tasks.open != 0 {
			t.Errorf("%s: %d nodes started and never ended", kind, tasks.open)
		}
		b.Seek(200)
		if b.World.Hash() != earlier {
			t.Errorf("%s: a rewind across the edits differs", kind)
		}
		for _, more := b.Undo.Undo(); more; _, more = b.Undo.Undo() {
			must(0, b.Apply(kind).Err())
		}
		if len(b.Unsaved()) > 0 {
			t.Errorf("%s: after undoing all, %v differ", kind, b.Unsaved())
		}
	}
}
