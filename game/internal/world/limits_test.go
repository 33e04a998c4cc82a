package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// withTree returns the shipped rules with another tree for one kind.
func withTree(t *testing.T, kind, nodes string, keys ...string) *world.Rules {
	t.Helper()
	file := `<root BTCPP_format="4"><Blackboard>` + strings.Join(keys, "") + `</Blackboard>` +
		`<BehaviorTree ID="Main">` + nodes + `</BehaviorTree></root>`
	rules, _, err := content.Load(content.Trees{}.With(kind+".xml", []byte(file)))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func forEver(nodes string) string {
	return `<LoopWhile test="true"><Sequence>` + nodes + `</Sequence></LoopWhile>`
}

// doubled is a script that leaves the key s with 8 bytes, doubled so many times.
func doubled(times int) string {
	return `<Script code="s := 'xxxxxxxx'` + strings.Repeat("; s := s..s", times) + `"/>`
}

// problemsIn plays some ticks, and returns what the world told of.
func problemsIn(w *world.World, ticks int) []world.Problem {
	var told []world.Problem
	for range ticks {
		w.Step(world.Controls{})
		told = append(told, w.NewProblems...)
	}
	return told
}

func crowdOf(rules *world.Rules, enemies int) *world.World {
	return world.New(rules, world.Setup{Mode: world.Crowd, Enemies: enemies, Autopilot: true})
}

func TestAKindThatKeepsGoingOverALimitIsStopped(t *testing.T) {
	const cheap = `<AlwaysSuccess/>`
	for name, test := range map[string]struct {
		tree    string
		enemies int
		want    string
	}{
		"nodes":          {forEver(strings.Repeat(cheap, 500)), 2, "the limit on its work"},
		"text":           {doubled(16) + `<Script code="a := s..'a'; b := s..'b'"/>`, 2, "or its text"},
		"blows":          {forEver(`<Hit ticks="0"/>`), 2, "256 blows"},
		"shots":          {forEver(`<Shoot ticks="0" count="64"/>`), 2, "256 blows"},
		"summons":        {forEver(`<Summon count="12"/>`), 2, "256 blows"},
		"calls":          {forEver(`<Call ticks="0"/>`), 2, "256 blows"},
		"rays":           {forEver(strings.Repeat(`<ForceSuccess><MoveTo to="0;0" within="2000"/></ForceSuccess>`, 8)), 2, "its rays"},
		"searches":       {`<WindUp ticks="0" shape="ring" reach="2000"/>` + strings.Repeat(`<Hit ticks="0" scatter="1"/>`, 100), 1000, "searches"},
		"crowd's work":   {forEver(cheap + cheap), 5000, "the work of one step"},
		"a large tree":   {strings.Repeat(cheap, 6000), 100, "the work of one step"},
		"crowd's text":   {doubled(14) + `<Wait ticks="3000"/>`, 1000, "limit on memory"},
		"crowd's faults": {`<Script code="n := -1"/>` + strings.Repeat(`<Wait ticks="{n}"/>`, 100), 8000, "limit on memory"},
	} {
		t.Run(name, func(t *testing.T) {
			w := crowdOf(withTree(t, "grunt", test.tree), test.enemies)
			told := problemsIn(w, 20)
			last := told[len(told)-1]
			if !w.SpeciesOf("grunt").Stopped || !last.Stopped || !strings.Contains(last.String(), test.want) {
				t.Fatalf("got %v", told)
			}
			if !strings.HasPrefix(last.String(), "grunt.xml: warning: grunt is stopped") || len(told) > 101 {
				t.Errorf("got %d problems, and last %s", len(told), last)
			}
			for i := range w.Bodies {
				if b := &w.Bodies[i]; b.Intent != (world.Intent{}) || b.Mind.View().Current() >= 0 {
					t.Fatalf("enemy %d still runs", b.ID)
				}
			}
		})
	}
}

func TestAStepIsBoundedHoweverManyAreCostly(t *testing.T) {
	w := crowdOf(withTree(t, "grunt", strings.Repeat(`<Hit ticks="0"/>`, 100)+`<Wait/>`), 20_000)
	w.Step(world.Controls{})
	// Unbounded, it would be two million.
	if len(w.Events) > 100_000 {
		t.Errorf("one step has %d events", len(w.Events))
	}
}

func TestOneOverrunNowAndThenStopsNothing(t *testing.T) {
	w := crowdOf(withTree(t, "grunt", strings.Repeat(`<Call ticks="0"/>`, 300)+`<Wait ticks="700"/>`), 1)
	w.Autopilot = false
	told := problemsIn(w, 5000)
	if len(told) != 1 || !strings.Contains(told[0].Message, "grunt was held back") || w.SpeciesOf("grunt").Stopped {
		t.Errorf("got %v", told)
	}
}

func TestASmallLoopThatSpinsOnlyYields(t *testing.T) {
	w := crowdOf(withTree(t, "grunt", forEver(`<AlwaysSuccess/>`)), 3)
	told := problemsIn(w, 50)
	if len(told) != 1 || !strings.Contains(told[0].Message, "went round") || w.SpeciesOf("grunt").Stopped {
		t.Errorf("got %v", told)
	}
}

func TestAStoppedKindSparesTheOthersAndRunsAgainWithANewTree(t *testing.T) {
	rules := withTree(t, "grunt", forEver(`<Hit ticks="0" damage="0"/>`))
	w := world.New(rules, world.Setup{Mode: world.Sandbox})
	beside := w.Player.At.Add(world.Vec{X: 100})
	do(t, w, world.Spawn("grunt", beside), world.Spawn("archer", beside))
	wait(w, 100)
	if grunt, archer := w.Bodies[0], w.Bodies[1]; grunt.Mind.View().Now() > 5 || archer.Mind.View().Now() != 100 {
		t.Fatalf("they have ticked %d and %d times", grunt.Mind.View().Now(), archer.Mind.View().Now())
	}
	do(t, w, world.SetKind(shipped().Kinds[0]))
	until(t, w, "a blow", func() bool { return w.Bodies[0].Pose == world.Striking })
	if grunt := w.SpeciesOf("grunt"); grunt.Stopped || len(grunt.Problems) > 0 {
		t.Errorf("it still has %v", grunt.Problems)
	}
}

func TestACostlyBotIsStoppedToo(t *testing.T) {
	w := world.New(withTree(t, "bot", forEver(`<Call ticks="0"/>`)), world.Setup{Autopilot: true})
	wait(w, 10)
	if !w.Player.Species.Stopped {
		t.Errorf("it has only %v", w.Player.Species.Problems)
	}
}

func TestAReplayStopsAKindAtTheSameTick(t *testing.T) {
	w := crowdOf(withTree(t, "grunt", `<Wait ticks="3"/>`+forEver(`<Hit ticks="0"/>`)), 4)
	saved := make([]world.Snapshot, 12)
	for i := range saved {
		w.Save(&saved[i])
		wait(w, 1)
	}
	for i := range saved {
		replay := saved[i].Restore()
		wait(replay, len(saved)-i)
		if replay.Hash() != w.Hash() || !replay.SpeciesOf("grunt").Stopped {
			t.Errorf("the replay from tick %d differs", i)
		}
	}
}

func TestACrowdOfHugeTreesIsCutDownOrRefused(t *testing.T) {
	const nodes = 10_000
	huge := withTree(t, "grunt", strings.Repeat(`<Wait/>`, nodes))
	w := crowdOf(huge, 3000)
	want := fmt.Sprintf("the limit is %d of them", len(w.Bodies))
	if told := problemsIn(w, 2); len(w.Bodies) > 2000 || len(told) != 1 || !strings.Contains(told[0].Message, want) {
		t.Errorf("there are %d, and it told of %v", len(w.Bodies), told)
	}
	if err := world.Spawn("grunt", world.Vec{})(w); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("one more gave %v", err)
	}
	if err := world.SetKind(huge.Kinds[0])(crowdOf(shipped(), 3000)); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("a change of tree gave %v", err)
	}
}

func TestThornsPastTheLimitAreToldOfAndStopNothing(t *testing.T) {
	w := crowdOf(withTree(t, "grunt", `<Shoot count="64" speed="1"/>`), 40)
	told := problemsIn(w, 100)
	if len(told) != 1 || !strings.Contains(told[0].Message, "2000 in flight") || len(w.Shots) > 2000 {
		t.Errorf("%d are in flight, and it told of %v", len(w.Shots), told)
	}
}

func TestACrowdOfAnyShippedKindIsWithinTheLimits(t *testing.T) {
	for _, kind := range shipped().Kinds {
		rules := shipped()
		rules.Waves = []world.Wave{{Groups: [][]string{{kind.ID}}}}
		told := problemsIn(crowdOf(rules, 2100), 120)
		told = slices.DeleteFunc(told, func(p world.Problem) bool { return strings.Contains(p.Message, "thorns") })
		if len(told) > 0 {
			t.Errorf("%s: %v", kind.ID, told)
		}
	}
}
