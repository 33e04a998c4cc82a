package world_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped() *world.Rules {
	rules, _, err := content.Load(content.Trees{})
	return must(rules, err)
}

func do(t testing.TB, w *world.World, commands ...world.Command) {
	t.Helper()
	for _, command := range commands {
		if err := command(w); err != nil {
			t.Fatal(err)
		}
	}
}

// duel puts enemies of a kind beside a player who cannot die.
func duel(t testing.TB, kind string, count int, gap float64) *world.World {
	w := world.New(shipped(), world.Setup{Mode: world.Sandbox, Seed: 1})
	do(t, w, world.SetInvulnerable(true))
	for i := range count {
		do(t, w, world.Spawn(kind, w.Player.At.Add(world.Heading(float64(360*i/count)).Scale(gap))))
	}
	return w
}

func wait(w *world.World, ticks int) {
	for range ticks {
		w.Step(world.Controls{})
	}
}

func until(t testing.TB, w *world.World, what string, holds func() bool) {
	t.Helper()
	for start := w.Tick; !holds(); w.Step(world.Controls{}) {
		if w.Tick-start > 3000 {
			t.Fatal("never happened: " + what)
		}
	}
}

func TestHeadingAgreesWithTheStandardLibrary(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 7.5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := world.Heading(degrees); got.Dist(world.Vec{X: cos, Y: sin}) > 1e-7 {
			t.Errorf("%v degrees: got %v", degrees, got)
		}
	}
}

func TestParseArenaExplainsFaults(t *testing.T) {
	for text, want := range map[string]string{
		"#### #@+#":      "three rows",
		"#### #@+# ###":  "row 3 has 3 tiles",
		"#### #@+. ####": "gap in the outer wall",
		"#### #@x# ####": `has 'x'`,
		"#### #@.# ####": "needs a start (@) and a gate (+)",
	} {
		if _, err := world.ParseArena("test", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestWallsBlockSightAndPathsGoRoundThem(t *testing.T) {
	arena := must(world.ParseArena("test", "####### #@.#.+# #..#..# #.....# #######"))
	w := world.New(shipped(), world.Setup{Mode: world.Sandbox, Arena: arena})
	from, goal := arena.Gates[0], arena.Start
	if arena.Sees(from, goal) || w.Player.WalkingDistance(from, goal) < 1.4*from.Dist(goal) {
		t.Fatal("the wall is not in the way")
	}
	for hops := 0; from != goal; hops++ {
		next := w.Waypoint(from, goal, 15)
		if hops > 6 || !arena.Sees(from, next) {
			t.Fatalf("hop %d, from %v to %v", hops, from, next)
		}
		from = next
	}
}

func TestNoInputTakesThePlayerIntoAWall(t *testing.T) {
	rules := shipped()
	for seed := range 20 {
		w := world.New(rules, world.Setup{Seed: uint64(seed), Wave: 1 + seed%10})
		do(t, w, world.SetInvulnerable(true))
		for _, turn := range rapid.SliceOfN(rapid.IntRange(0, 359), 40, 40).Example(seed) {
			for range 30 {
				w.Step(world.Controls{Move: world.Heading(float64(turn)).Scale(5), Dash: true, Slash: true})
				for side := range 8 {
					if p := w.Player.At.Add(world.Heading(float64(45 * side)).Scale(w.Player.Species.Radius - 0.5)); w.Arena.Wall(int(p.X)/world.Tile, int(p.Y)/world.Tile) {
						t.Fatalf("seed %d, tick %d: the player is at %v", seed, w.Tick, w.Player.At)
					}
				}
			}
		}
	}
}

func TestABlowCoversWhatItsShapeSays(t *testing.T) {
	right := world.Vec{X: 1}
	arc := world.Blow{Shape: world.Arc, Direction: right, Reach: 50, Width: 90}
	lane := world.Blow{Shape: world.Lane, Direction: right, Reach: 100, Width: 20}
	ring := world.Blow{Shape: world.Ring, Reach: 50}
	for i, test := range []struct {
		blow world.Blow
		x, y float64
		want bool
	}{
		{arc, 59, 0, true}, {arc, 61, 0, false}, {arc, 25, -35, true}, {arc, 15, -35, false}, {arc, -9, 0, true}, {arc, -11, 0, false},
		{lane, 109, 19, true}, {lane, 111, 0, false}, {lane, 50, -21, false}, {lane, -11, 0, false},
		{ring, -59, 0, true}, {ring, 0, 61, false},
	} {
		if got := test.blow.Covers(world.Vec{X: test.x, Y: test.y}, 10); got != test.want {
			t.Errorf("case %d: got %v", i, got)
		}
	}
}

func TestACounterDoesDoubleAndABracedEnemyTakesHalf(t *testing.T) {
	w := duel(t, "grunt", 1, 40)
	grunt := &w.Bodies[0]
	do(t, w, world.SetWeights("grunt", grunt.Species.WeightedNodes[0].Node, []float64{0, 1}))
	for _, test := range []struct {
		pose world.Pose
		want float64
	}{{world.Warning, 5}, {world.Exposed, 20}} {
		until(t, w, "the pose", func() bool { return grunt.Pose == test.pose })
		w.Player.At = grunt.At.Add(world.Vec{X: 40})
		before := grunt.Health
		w.Step(world.Controls{Slash: true})
		if before-grunt.Health != test.want {
			t.Errorf("pose %d: took %v, want %v", test.pose, before-grunt.Health, test.want)
		}
	}
}

func TestADashGoesThroughAHyperAttack(t *testing.T) {
	for _, dash := range []bool{false, true} {
		w := duel(t, "grunt", 1, 40)
		grunt := &w.Bodies[0]
		do(t, w, world.SetInvulnerable(false), world.SetWeights("grunt", grunt.Species.WeightedNodes[0].Node, []float64{0, 1}))
		until(t, w, "the last moment", func() bool { return grunt.Pose == world.Warning && grunt.Left == 2 })
		w.Step(world.Controls{Dash: dash, Move: w.Player.At.Toward(grunt.At)})
		wait(w, 10)
		if (w.Player.Health == 100) != dash {
			t.Errorf("dash %v: health is %v", dash, w.Player.Health)
		}
	}
}

func TestTheSeedFixesTheRun(t *testing.T) {
	hash := func(seed uint64) string {
		w := world.New(shipped(), world.Setup{Seed: seed, Autopilot: true, Wave: 9})
		wait(w, 1500)
		return w.Hash()
	}
	if first, again, other := hash(1), hash(1), hash(2); first != again || first == other {
		t.Errorf("seed 1 gives %s and %s, and seed 2 %s", first, again, other)
	}
}

func TestLateEndlessWavesHurtMoreAndAreNoLarger(t *testing.T) {
	firstBlow := func(wave int) (damage float64, enemies int) {
		w := world.New(shipped(), world.Setup{Mode: world.Endless, Wave: wave})
		do(t, w, world.Spawn("grunt", w.Player.At.Add(world.Vec{X: 40})), world.SetWeights("grunt", w.Species[0].WeightedNodes[0].Node, []float64{1, 0}))
		until(t, w, "a blow", func() bool { return w.Player.Health < 100 })
		return 100 - w.Player.Health, len(w.Wave.Groups[0])
	}
	usual, _ := firstBlow(12)
	if late, enemies := firstBlow(52); late != 5*usual || enemies > 12 {
		t.Errorf("a blow does %v, then %v, with %d in a group", usual, late, enemies)
	}
}
