package sim_test

import (
	"fmt"
	"os"
	"strconv"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

func shipped(t testing.TB) *world.Rules {
	rules, warnings, err := content.Load(content.Trees{})
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return rules
}

// seeds is a quick slice unless THICKET_SEEDS asks for more.
func seeds() uint64 {
	if n, err := strconv.ParseUint(os.Getenv("THICKET_SEEDS"), 10, 64); err == nil {
		return n
	}
	return 10
}

// A warden fails the test if an enemy is in a wall, on top of another, or
// walking without getting anywhere.
type warden struct {
	t       *testing.T
	seed    uint64
	walkers map[ai.Entity]walker
	stacked map[[2]ai.Entity]int
}

type walker struct {
	from  world.Vec
	since int
}

func newWarden(t *testing.T, seed uint64) *warden {
	return &warden{t, seed, map[ai.Entity]walker{}, map[[2]ai.Entity]int{}}
}

func (g *warden) observe(w *world.World) {
	const stuckTicks, stackedTicks, longestWave = 240, 120, 5 * 60 * world.TicksPerSecond
	if w.Tick-w.BeganAt > longestWave {
		g.t.Fatalf("seed %d: wave %d never ends", g.seed, w.WaveNumber)
	}
	for i := range w.Bodies {
		b := &w.Bodies[i]
		fail := func(what string) {
			g.t.Fatalf("seed %d, tick %d: %s %d at %v %s", g.seed, w.Tick, b.Species.Name, b.ID, b.At, what)
		}
		for _, edge := range []world.Vec{{X: 7}, {X: -7}, {Y: 7}, {Y: -7}} {
			if p := b.At.Add(edge); w.Arena.Wall(int(p.X)/world.Tile, int(p.Y)/world.Tile) {
				fail("is in a wall")
			}
		}
		if last, known := g.walkers[b.ID]; !known || b.Step.Len() < 0.5 || !b.At.Within(last.from, 8) {
			g.walkers[b.ID] = walker{b.At, w.Tick}
		} else if w.Tick-last.since > stuckTicks {
			fail(fmt.Sprintf("is stuck in %s: %+v", b.Species.Program.Outline().Nodes[b.Node].Label(), b.Intent))
		}
		for _, other := range w.Bodies[:i] {
			pair := [2]ai.Entity{b.ID, other.ID}
			if !b.At.Within(other.At, 8) {
				delete(g.stacked, pair)
				continue
			}
			g.stacked[pair]++
			if g.stacked[pair] > stackedTicks {
				fail("is on top of another")
			}
		}
		if problems := b.Mind.Problems(); len(problems) > 0 {
			fail(problems.Error())
		}
	}
}

func TestTheBotWinsSomeRunsAndLosesSome(t *testing.T) {
	rules := shipped(t)
	outcomes, ran, wonTicks := map[string]int{}, map[*ai.Node]bool{}, 0
	lostIn := make([]int, len(rules.Waves)+1)
	for seed := range seeds() {
		var last *world.World
		guard := newWarden(t, seed+1)
		report := sim.Play(rules, sim.Options{Seed: seed + 1, Observe: func(w *world.World) { last = w; guard.observe(w) }})
		outcomes[report.Outcome]++
		if last.Outcome == world.Won {
			wonTicks += report.Ticks
		} else {
			lostIn[report.Wave]++
		}
		for _, s := range append(last.Species, last.Player.Species) {
			for node, info := range s.Program.Outline().Nodes {
				if info.Kind == ai.KindTask {
					ran[info.Source] = ran[info.Source] || s.Entered(node) > 0
				}
			}
		}
	}
	t.Logf("%v; a win takes %d seconds; losses by wave %v", outcomes, wonTicks/max(1, outcomes["won"])/world.TicksPerSecond, lostIn[1:])
	if outcomes["won"] == 0 || outcomes["lost"] == 0 || outcomes["playing"] > 0 {
		t.Errorf("the outcomes are %v", outcomes)
	}
	for task, did := range ran {
		if !did {
			t.Errorf("%s:%d: %s never ran", task.Pos.File, task.Pos.Line, task.Type)
		}
	}
}

func TestAPlayerWhoStandsStillLosesInEveryWave(t *testing.T) {
	rules := shipped(t)
	for seed := range seeds() {
		for wave := range rules.Waves {
			w, guard := world.New(rules, world.Setup{Seed: seed + 1, Wave: wave + 1}), newWarden(t, seed+1)
			for w.Outcome == world.Playing {
				w.Step(world.Controls{})
				guard.observe(w)
			}
			if w.Outcome != world.Lost || w.WaveNumber != wave+1 {
				t.Errorf("seed %d, from wave %d: %s in wave %d", seed+1, wave+1, w.Outcome, w.WaveNumber)
			}
		}
	}
}
