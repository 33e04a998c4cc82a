package world_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/world"
)

// large is enough enemies for several chunks, bands and ranges of discs.
const large = 4500

// expectSameOnAnyCores plays a large crowd on one core and on several, and returns the first.
func expectSameOnAnyCores(t *testing.T, rules *world.Rules, ticks int) *world.World {
	t.Helper()
	var worlds []*world.World
	for _, cores := range []int{1, 2, 5} {
		worlds = append(worlds, world.New(rules, world.Setup{Mode: world.Crowd, Enemies: large, Autopilot: true, Cores: cores}))
	}
	one := worlds[0]
	for range ticks {
		for _, w := range worlds {
			w.Step(world.Controls{})
			if !slices.Equal(w.Events, one.Events) || !slices.Equal(w.NewProblems, one.NewProblems) {
				t.Fatalf("tick %d has other events or problems on %d cores", w.Tick, w.Cores)
			}
		}
	}
	want := one.Hash()
	for _, w := range worlds[1:] {
		if w.Hash() != want {
			t.Errorf("the hash differs on %d cores", w.Cores)
		}
	}
	return one
}

func TestACrowdIsTheSameOnAnyNumberOfCores(t *testing.T) {
	expectSameOnAnyCores(t, shipped(), 60)
}

// Under the race detector, this is what finds a node that touches others without saying so.
func TestEveryNodeIsTheSameOnAnyNumberOfCores(t *testing.T) {
	for _, kind := range shipped().Kinds[1:] {
		rules := shipped()
		rules.Waves = []world.Wave{{Groups: [][]string{{kind.ID}}}}
		expectSameOnAnyCores(t, rules, 6)
	}
	busy := `<Script code="who := 1; bad := -1"/><Wait ticks="3" vary="3"/><Wait ticks="{bad}"/>` +
		`<WindUp ticks="1" shape="ring" reach="90" braced="true"/><Hit ticks="0" scatter="5"/><Shoot ticks="0"/>` +
		`<ForceSuccess><Mend patient="1" range="2000" ticks="0"/></ForceSuccess><Summon/><Call ticks="0"/><Wait/>`
	w := expectSameOnAnyCores(t, withTree(t, "grunt", busy), 10)
	if grunt := w.SpeciesOf("grunt"); len(w.Shots) == 0 || len(grunt.Problems) == 0 || grunt.Stopped {
		t.Errorf("there are %d shots, and the problems %v", len(w.Shots), grunt.Problems)
	}
}

func TestPicksAmongOthersAreTheSameOnAnyNumberOfCores(t *testing.T) {
	var hashes []string
	for _, cores := range []int{1, 2} {
		w := crowdOf(shipped(), 2500)
		w.Cores = cores
		for i := range w.Bodies {
			w.Bodies[i].Health = float64(1 + i%60)
		}
		for i := range 45 {
			kind := []string{"healer", "archer", "toad"}[i%3]
			do(t, w, world.Spawn(kind, w.Player.At.Add(world.Heading(float64(8*i)).Scale(200))))
		}
		wait(w, 260)
		hashes = append(hashes, w.Hash())
		for _, s := range []*world.Species{w.SpeciesOf("healer"), w.SpeciesOf("archer")} {
			if pick, _ := s.Program.Outline().FindNode("PickBest"); s.Entered(pick) == 0 || len(s.Problems) > 0 {
				t.Errorf("the %s picked %d times, with the problems %v", s.ID, s.Entered(pick), s.Problems)
			}
		}
	}
	if hashes[0] != hashes[1] {
		t.Errorf("got %v", hashes)
	}
}

func TestAStopIsTheSameOnAnyNumberOfCores(t *testing.T) {
	w := expectSameOnAnyCores(t, withTree(t, "grunt", strings.Repeat(`<Hit ticks="0"/>`, 20)), 7)
	if !w.SpeciesOf("grunt").Stopped {
		t.Error("it was not stopped")
	}
}

func TestOnlyOneOfALargeCrowdHoldsAClaim(t *testing.T) {
	const key = `<Key name="turn" type="entity" shared="true"/>`
	tree := `<Selector><When test="!isset(turn)"><Claim key="{turn}"><Call ticks="99"/></Claim></When><Wait/></Selector>`
	w := expectSameOnAnyCores(t, withTree(t, "grunt", tree, key), 2)
	if w.Doing[world.Other] != 1 {
		t.Errorf("%d are calling", w.Doing[world.Other])
	}
}

func TestACrowdThatTicksTogetherPlaysAsOneThatTicksInTurn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays until the crowd has packed")
	}
	inTurn := shipped()
	inTurn.Kinds[0].TickInTurn()
	var hashes []string
	for _, rules := range []*world.Rules{shipped(), inTurn} {
		w := crowdOf(rules, 2500)
		wait(w, 1200)
		hashes = append(hashes, w.Hash())
	}
	if hashes[0] != hashes[1] {
		t.Errorf("got %v", hashes)
	}
}

func TestAPileOfBodiesIsComparedWithOnlySoManyEach(t *testing.T) {
	w := crowdOf(shipped(), large)
	for i := range w.Bodies {
		w.Bodies[i].At = w.Player.At
	}
	do(t, w, world.Spawn("grunt", w.Player.At))
	wait(w, 1)
	for i := range w.Bodies {
		if touching := w.Bodies[i].Touching; touching < 100 || touching > 300 {
			t.Fatalf("enemy %d touches %d", i, touching)
		}
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for _, enemies := range []int{100, 2500} {
		w := crowdOf(shipped(), enemies)
		w.Cores = 2
		wait(w, 100)
		// The mean is rounded down, which forgives a list that grows now and then.
		if mean := testing.AllocsPerRun(100, func() { wait(w, 1) }); mean > 0 {
			t.Errorf("a step of %d enemies allocates %v times", enemies, mean)
		}
	}
}
