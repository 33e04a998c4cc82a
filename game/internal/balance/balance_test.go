package balance_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/balance"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

func load(t *testing.T, trees content.Trees) *world.Rules {
	rules, _, err := content.Load(trees)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func set(t *testing.T, rules *world.Rules, name string, values ...float64) *world.Rules {
	t.Helper()
	param, err := balance.Find(balance.Params(rules), name)
	if err == nil {
		rules, err = param.Set(rules, values...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestNamesFollowTheNamedNodes(t *testing.T) {
	rules := load(t, content.Trees{}.With("Big Crab.xml", []byte(`<root><Enemy/><BehaviorTree ID="Crab"><Sequence>
		<WeightedRandom name="Go. Now!" weights="2;{w}"><Strafe/><Strafe/></WeightedRandom>
		<Track name="敵"/></Sequence></BehaviorTree><Blackboard><Key name="w" type="int"/></Blackboard></root>`)))
	params := balance.Params(rules)
	var got []string
	for _, p := range params {
		if rest, ok := strings.CutPrefix(p.Name, "big-crab."); ok && strings.Contains(rest, ".") {
			got = append(got, rest+"="+p.Value)
		}
		if found, err := balance.Find(params, p.Name); err != nil || !reflect.DeepEqual(found, p) {
			t.Errorf("%s finds %v, %v", p.Name, found, err)
		}
	}
	want := strings.Fields(`go-now.weights=2;{w} go-now.strafe.weight=2 go-now.strafe-2.weight={w} go-now.strafe.ticks=50
		go-now.strafe.pace=0.7 go-now.strafe-2.ticks=50 go-now.strafe-2.pace=0.7 敵.pace=1`)
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFindTakesShortNamesAndSuggestsNearOnes(t *testing.T) {
	params := balance.Params(load(t, content.Trees{}))
	for typed, want := range map[string]string{
		"charger.speed":             "charger.speed",
		"charger.rush.speed":        "charger.fight.charge.rush.speed",
		"Grunt.Hyper Attack.weight": "grunt.fight.strike.hyper-attack.weight",
		"grunt.attack.damage":       "grunt.fight.strike.attack.hit.damage",
		"grunt.helth":               "? grunt.health",
		"grunt.hyper":               "? grunt.fight.strike.hyper-attack.weight",
		"grunt.damage":              "? grunt.fight.strike.attack.hit.damage",
		"zzz":                       "?",
		"":                          "?",
	} {
		p, err := balance.Find(params, typed)
		got := p.Name
		if wrong, ok := errors.AsType[*balance.NameError](err); ok {
			got = "?"
			if len(wrong.Near) > 0 {
				got += " " + wrong.Near[0].Name
			}
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestParseRange(t *testing.T) {
	for text, want := range map[string][]float64{
		"0:100": {0, 25, 50, 75, 100}, "0:0.3:0.1": {0, 0.1, 0.2, 0.3}, "9:2:3": {9, 6, 3}, "5:5": {5}, "3, 1": {3, 1},
		"1:2:0": nil, "1:2:3:4": nil, "1:": nil, "NaN": nil, "0:1e9:1": nil, "-1e308:1e308:1": nil, "": nil,
	} {
		if got, err := balance.ParseRange(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestWilsonAgreesWithPublishedIntervals(t *testing.T) {
	for counts, want := range map[[2]int]balance.Interval{
		{81, 263}: {0.308, 0.2553, 0.3662}, {0, 20}: {0, 0, 0.1611}, {29, 29}: {1, 0.883, 1}, {0, 0}: {0, 0, 1},
	} {
		if got := balance.Wilson(counts[0], counts[1]); got != want {
			t.Errorf("%v gives %v", counts, got)
		}
	}
}

func TestResultsDoNotDependOnTheCores(t *testing.T) {
	rules := load(t, content.Trees{})
	batch := balance.Batch{Options: sim.Options{Seed: 7, Wave: 9}, Variants: []*world.Rules{rules, set(t, rules, "archer.power", 3.3)}, Runs: 5, LastWave: 9}
	one := batch.Play()
	batch.Cores = 7
	if !reflect.DeepEqual(one, batch.Play()) || reflect.DeepEqual(one[0], one[1]) || one[1].Runs != 5 {
		t.Errorf("one core gives %+v", one)
	}
}

func TestABatchOfOneIsTheRunWithItsSeed(t *testing.T) {
	rules, options := load(t, content.Trees{}), sim.Options{Seed: 3, Wave: 9}
	alone, s := sim.Play(rules, options), balance.Batch{Options: options, Variants: []*world.Rules{rules}, Runs: 1}.Play()[0]
	var byWave float64
	for _, w := range s.Waves {
		byWave += w.Damage
	}
	if int(s.Seconds.Mean*60+0.5) != alone.Ticks || (s.Won == 1) != (alone.Outcome == "won") || byWave == 0 || int(byWave*10+0.5) != int(s.TotalDamage()*10+0.5) {
		t.Errorf("alone it is %+v, and in a batch %+v", alone, s)
	}
}

func TestSettingsChangeTheGameAndLeaveTheRulesAlone(t *testing.T) {
	rules := load(t, content.Trees{})
	gentle := set(t, set(t, rules, "grunt.strike.weights", 1, 0), "grunt.power", 0)
	deadly := set(t, set(t, rules, "bot.speed", 0), "bot.power", 0)
	s := balance.Batch{Variants: []*world.Rules{rules, gentle, deadly}, Runs: 4, LastWave: 2, Options: sim.Options{Cores: 2}}.Play()
	unrun := func(s balance.Summary) bool {
		return slices.ContainsFunc(s.NeverRan, func(n balance.Node) bool { return n.Name == "grunt.fight.strike.hyper-attack" })
	}
	if unrun(s[0]) || s[0].Won != 4 || len(s[0].Waves) != 2 || !slices.Contains(s[0].Absent, "boss") {
		t.Errorf("as shipped: %+v", s[0])
	}
	if !unrun(s[1]) || s[1].Behaviours["hyper-attack"] != 0 || len(s[1].Damage) != 0 {
		t.Errorf("gentle: %+v", s[1])
	}
	if s[2].Lost != 4 || s[2].Waves[0].Lost != 4 || s[2].TotalDamage() < 100 {
		t.Errorf("deadly: %+v", s[2])
	}
}

func TestAStopKeepsTheRunsThatHadFinished(t *testing.T) {
	rules, stop := load(t, content.Trees{}), make(chan struct{})
	whole := balance.Batch{Variants: []*world.Rules{rules, rules}, Runs: 2, LastWave: 1}
	stopped := whole
	stopped.Runs, stopped.Stop, stopped.Progress = 1000, stop, func(done int) {
		if done == 4 {
			close(stop)
		}
	}
	if got := stopped.Play(); !reflect.DeepEqual(got, whole.Play()) {
		t.Errorf("got %+v", got)
	}
}

func TestDifficultyRisesThroughTheRun(t *testing.T) {
	s := balance.Batch{Options: sim.Options{Seed: 1, Cores: 2}, Variants: []*world.Rules{load(t, content.Trees{})}, Runs: 16}.Play()[0]
	// So few runs can tell apart only waves that are three apart.
	for i, w := range s.Waves[3:] {
		if w.Damage <= s.Waves[i].Damage {
			t.Errorf("wave %d does %v, and wave %d %v", i+1, s.Waves[i].Damage, w.Number, w.Damage)
		}
	}
	if s.Seconds.MeanWon < 9*60 || s.Seconds.MeanWon > 11*60 || s.Waves[0].Damage+s.Waves[1].Damage > 15 {
		t.Errorf("a win takes %v seconds, and the waves are %+v", s.Seconds.MeanWon, s.Waves)
	}
}
