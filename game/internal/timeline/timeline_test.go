package timeline_test

import (
	"strings"
	"testing"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

func start(t *testing.T) (*timeline.Timeline, *world.Rules) {
	rules, _, err := content.Load(content.Trees{})
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(rules, world.Setup{Seed: 3, Wave: 9})
	w.Invulnerable = true
	return timeline.New(w), rules
}

// playTo plays with input and commands that depend on the tick alone.
func playTo(t *testing.T, line *timeline.Timeline, rules *world.Rules, tick int, each func()) {
	commands := map[int]world.Command{
		120: world.SetWeights("grunt", rules.Kinds[0].WeightedNodes[0].Node, []float64{10, 90}),
		301: world.Spawn("hunter", world.Vec{}),
		455: world.SetKind(rules.Kinds[0]),
		700: world.SetAutopilot(true),
	}
	for line.World.Tick < tick {
		line.Step(world.Controls{Move: world.Heading(float64(line.World.Tick)), Slash: true, Dash: line.World.Tick%90 == 0})
		if command := commands[line.World.Tick]; command != nil {
			if err := line.Do(command); err != nil {
				t.Fatal(err)
			}
		}
		each()
	}
}

func TestSeekingAndResumingReachTheSameHashes(t *testing.T) {
	line, rules := start(t)
	hashes := []string{line.World.Hash()}
	playTo(t, line, rules, 1500, func() { hashes = append(hashes, line.World.Hash()) })
	for _, tick := range []int{1499, 0, 120, 119, 121, 900, 455, 456, 1500, 250} {
		line.Seek(tick)
		if line.World.Hash() != hashes[tick] {
			t.Fatalf("tick %d differs after a seek", tick)
		}
	}
	playTo(t, line, rules, 1500, func() {})
	if line.World.Hash() != hashes[1500] {
		t.Error("resuming with no change went another way")
	}
}

func TestAChangeInThePastDropsTheFuture(t *testing.T) {
	line, rules := start(t)
	playTo(t, line, rules, 1000, func() {})
	before := line.World.Hash()
	line.Seek(130)
	if err := line.Do(world.Spawn("charger", world.Vec{})); err != nil {
		t.Fatal(err)
	}
	if _, last := line.Range(); last != 130 {
		t.Errorf("the timeline still reaches %d", last)
	}
	playTo(t, line, rules, 1000, func() {})
	after := line.World.Hash()
	line.Seek(5)
	line.Seek(1000)
	if after == before || line.World.Hash() != after {
		t.Error("the new future is not the one kept")
	}
}

func TestThePastIsBounded(t *testing.T) {
	line, rules := start(t)
	playTo(t, line, rules, 3*timeline.Span, func() {})
	first, last := line.Range()
	line.Seek(0)
	if last-first < timeline.Span || last-first > timeline.Span+120 || line.World.Tick != first {
		t.Errorf("the range is %d to %d, and a seek to 0 shows %d", first, last, line.World.Tick)
	}
}

func TestACrowdStepsBackTickByTick(t *testing.T) {
	_, rules := start(t)
	line := timeline.New(world.New(rules, world.Setup{Mode: world.Crowd, Enemies: 510}))
	hashes := map[int]string{}
	playTo(t, line, rules, 460, func() {
		if tick := line.World.Tick; tick >= 110 && tick <= 150 || tick >= 455 {
			hashes[tick] = line.World.Hash()
		}
	})
	// The seek to 150 leaves its cached snapshot at 120, a tick that has a command.
	for _, tick := range []int{459, 456, 455, 150, 149, 121, 120, 119, 140, 460} {
		line.Seek(tick)
		if line.World.Hash() != hashes[tick] {
			t.Fatalf("tick %d differs after a seek", tick)
		}
	}
}

func TestAHeavyCrowdKeepsAShorterPast(t *testing.T) {
	// Each enemy holds 128 KiB of text, so that a snapshot counts for 50 MiB.
	tree := `<Script code="s := 'xxxxxxxx'` + strings.Repeat("; s := s..s", 14) + `"/><Wait ticks="3000"/>`
	file := `<root BTCPP_format="4"><BehaviorTree ID="Grunt">` + tree + `</BehaviorTree></root>`
	rules, _, err := content.Load(content.Trees{}.With("grunt.xml", []byte(file)))
	if err != nil {
		t.Fatal(err)
	}
	line := timeline.New(world.New(rules, world.Setup{Mode: world.Crowd, Enemies: 400}))
	for range 900 {
		line.Step(world.Controls{})
	}
	end := line.World.Hash()
	first, last := line.Range()
	line.Seek(first)
	line.Seek(last)
	if last-first != 5*60 || line.World.Hash() != end {
		t.Errorf("the range is %d to %d, or the replay differs: %v", first, last, line.World.Species[0].Problems)
	}
}
