package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func TestAfterTheRootFinishesTheNextTickStartsItAgain(t *testing.T) {
	r := newRig(t, `<Do name="x" says="RS"/>`)
	for range 2 {
		r.tick(ai.Running, "+x x")
		r.tick(ai.Success, "x -x:s")
	}
}

func TestSkippedInOurNodes(t *testing.T) {
	const skipped = `<Do name="x" _skipIf="true"/>`
	for _, name := range []string{"When", "Cooldown", "TimeLimit", "LoopWhile", "Chance"} {
		newRig(t, fmt.Sprintf(wrappers()[name], skipped)).tick(ai.Skipped, "")
	}
	newRig(t, `<Watch name="w"><Again>`+skipped+`</Again></Watch>`).tick(ai.Skipped, "+w w after:s -w")
	newRig(t, `<WeightedRandom>`+skipped+`</WeightedRandom>`).tick(ai.Failure, "")
	newRig(t, `<SimpleParallel>`+skipped+`<Do/></SimpleParallel>`).tick(ai.Failure, "")
	newRig(t, `<Each>`+skipped+`</Each>`).tick(ai.Failure, "next(-1:n) next(0:f)")
	newRig(t, `<Selector>`+skipped+`</Selector>`).tick(ai.Skipped, "")
}

func TestTheBackgroundRestartsAtMostOnceATick(t *testing.T) {
	r := newRig(t, `<SimpleParallel><Do name="m" says="RRS"/><Do name="bg" says="F"/></SimpleParallel>`)
	r.tick(ai.Running, "+m m +bg bg -bg:f")
	r.tick(ai.Running, "m +bg bg -bg:f")
	r.tick(ai.Success, "m -m:s")

	r = newRig(t, `<SimpleParallel><Do name="m" says="RRS"/><Do name="bg" says="RS" abort="2"/></SimpleParallel>`)
	r.run(1)
	r.tick(ai.Running, "m bg -bg:s +bg bg")
	r.tick(ai.Running, "m -m:s ~bg")
	r.tick(ai.Success, "~bg -bg:a")
}

func TestWeightedRandomRedrawsAmongTheUntried(t *testing.T) {
	const children = `<Do name="x" says="F"/><Do name="y" says="F"/><Do name="z" says="F"/></WeightedRandom>`
	once := newRig(t, `<WeightedRandom weights="1;9;0">`+children)
	again := newRig(t, `<WeightedRandom weights="1;9;0" on_failure="redraw">`+children)
	for range 50 {
		if log := once.run(1); strings.Count(log, "+") != 1 {
			t.Fatal(log)
		}
		if log := again.run(1); log != "+x x -x:f +y y -y:f" && log != "+y y -y:f +x x -x:f" {
			t.Fatal(log)
		}
	}
}

func TestWeightedRandomDescribesItself(t *testing.T) {
	if got := newRig(t, weighted("3;1", 2)).View().Describe(1); got != "75% / 25%" {
		t.Error(got)
	}
	program := spyProgram(t, weighted("1;2;3", 2))
	expectMessage(t, program.Warnings(), `"Pick"`, "3 entries for 2 children")
	r := rigOn(t, program, ai.Options{})
	r.tick(ai.Failure, "")
	if !strings.HasPrefix(r.View().Describe(1), "warning") {
		t.Error(r.View().Describe(1))
	}
}

func TestTuningOverridesAWeightForThoseThatShareIt(t *testing.T) {
	program := spyProgram(t, weighted("1;0", 2))
	tuning := program.NewTuning()
	tuned, plain := rigOn(t, program, ai.Options{Tuning: tuning}), rigOn(t, program, ai.Options{})
	for i, weight := range []float64{0, 5} {
		if err := tuning.Set(i, weight); err != nil {
			t.Fatal(err)
		}
	}
	expectMessage(t, tuning.Set(0, -1), `"Pick"`, "weights: -1 is below")
	tuned.tick(ai.Success, "+1 1 -1:s")
	plain.tick(ai.Success, "+0 0 -0:s")
	clone := tuning.Clone()
	tuning.Reset(1)
	tuned.tick(ai.Failure, "")
	if weight, overridden := clone.Get(1); weight != 5 || !overridden {
		t.Errorf("the clone has %v", weight)
	}
	_, err := spyProgram(t, `<Do/>`).NewInstance(ai.Options{Tuning: tuning})
	expectMessage(t, err, "another program")
}

func TestACustomCompositeIsToldHowEachChildEnded(t *testing.T) {
	r := newRig(t, `<Each><Do name="x" says="S"/><When test="a"><Do/></When>
		<TimeLimit ticks="1"><Do name="y"/></TimeLimit><When test="!b" aborts="self"><Do name="z"/></When></Each>`)
	r.tick(ai.Running, "next(-1:n) +x x -x:s next(0:s) next(1:f) +y y")
	r.tick(ai.Running, "-y:a next(2:a) +z z")
	r.set("b=true")
	r.tick(ai.Failure, "-z:a next(3:a)")
	r.run(1)
	r.tick(ai.Failure, "-y:a next(2:a) next(3:f)")
}

func TestARankedCompositeLetsAGuardTakeOver(t *testing.T) {
	r := newRig(t, `<Each ranked="true"><When test="a" aborts="lower"><Do name="x" says="S"/></When><Do name="y"/></Each>`)
	r.run(1)
	r.set("a=true")
	r.tick(ai.Running, "-y:a +x x -x:s next(0:s) +y y")
	r.tick(ai.Running, "y")
}

func TestACustomDecoratorRunsItsChildAgainWithFreshMemory(t *testing.T) {
	r := newRig(t, `<Again allow="{a}"><Do name="x" says="F"/></Again>`)
	r.tick(ai.Failure, "")
	r.set("a=true")
	for range 2 {
		r.tick(ai.Failure, "+x x -x:f after:f +x x -x:f after:f")
	}
}

func TestCooldownsWithATagShareATimer(t *testing.T) {
	r := newRig(t, `<Selector>
		<Cooldown ticks="2" tag="arm"><Do name="x" says="S"/></Cooldown>
		<Cooldown ticks="9" tag="arm"><Do name="y" says="S"/></Cooldown>
		<Cooldown ticks="9" tag="leg"><Do name="z" says="S"/></Cooldown></Selector>`)
	r.tick(ai.Success, "+x x -x:s")
	r.tick(ai.Success, "+z z -z:s")
	r.tick(ai.Success, "+x x -x:s")
}

func TestACooldownTakesOverWhenItExpires(t *testing.T) {
	for aborts, want := range map[string]string{"lower": "-y:a +x x -x:f +y y", "none": "y"} {
		r := newRig(t, `<Selector><Cooldown ticks="3" aborts="`+aborts+`"><Do name="x" says="F"/></Cooldown><Do name="y"/></Selector>`)
		r.run(1)
		for range 2 {
			r.tick(ai.Running, "y")
			r.tick(ai.Running, "y")
			r.tick(ai.Running, want)
		}
	}
}

func TestACooldownStartsOnlyIfItsBranchWasEntered(t *testing.T) {
	const task = `<Do name="x" says="S"/>`
	for _, branch := range []string{
		`<When test="a">` + task + `</When>`,
		`<Watch name="w"><When test="a">` + task + `</When></Watch>`,
		`<Do name="x" says="S" _skipIf="!a"/>`,
		`<Do name="x" says="S" _failureIf="!a"/>`,
		`<Sequence><Do name="x" says="S" _skipIf="!a"/></Sequence>`,
		`<LoopWhile test="n == 2 &amp;&amp; !b"><When test="a &amp;&amp; n != 2" _onFailure="b = a">` + task + `</When></LoopWhile>`,
	} {
		r := newRig(t, `<When test="n >= 0" aborts="self"><Cooldown ticks="9">`+branch+`</Cooldown></When>`)
		r.setOn("w", "n=1")
		r.setOn("x", "n=2")
		r.run(1)
		r.set("a=true")
		first := r.run(1)
		r.set("n=0")
		if later := r.run(5); timesLogged(first, "x") != 1 || later != "" {
			t.Errorf("%s: %q, then %q", branch, first, later)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	r := newRig(t, `<TimeLimit ticks="2"><Do name="x"/></TimeLimit>`)
	for range 2 {
		r.tick(ai.Running, "+x x")
		r.tick(ai.Running, "x")
		r.tick(ai.Failure, "-x:a")
	}
	r = newRig(t, `<TimeLimit ticks="2"><Do name="x" says="RS"/></TimeLimit><Do name="y"/>`)
	r.run(2)
	r.tick(ai.Running, "y")
}

func TestLoopWhile(t *testing.T) {
	r := newRig(t, `<LoopWhile test="2 > n"><Do name="x" says="F" _post="n += 1"/></LoopWhile>`)
	r.tick(ai.Failure, "+x x -x:f +x x -x:f")
	r.tick(ai.Failure, "+x x -x:f")

	r = newRig(t, `<LoopWhile name="L" test="!a"><Script code="n += 1"/></LoopWhile>`)
	r.tick(ai.Running, "")
	r.tick(ai.Running, "")
	r.holds("n=2002")
	r.oneProblem(`LoopWhile "L"`, "made to yield")
}

func TestChanceAsALeaf(t *testing.T) {
	r, successes := newRig(t, `<Chance probability="0.3"/>`), 0
	for range 10_000 {
		if r.Tick(r.agent) == ai.Success {
			successes++
		}
	}
	if successes < 2850 || successes > 3150 {
		t.Errorf("%d successes", successes)
	}
}

func TestServicesRunOutermostFirstAndBeforeGuards(t *testing.T) {
	r := newRig(t, `<Watch name="out" interval="2"><When test="a" aborts="self"><Watch name="in"><Do name="x"/></Watch></When></Watch>`)
	r.setOn("out", "a=true")
	r.tick(ai.Running, "+out out +in in +x x")
	r.tick(ai.Running, "in x")
	r.setOn("out", "a=false")
	r.tick(ai.Failure, "out in -x:a -in -out")
}

func TestAServiceOnATaskEndsWithIt(t *testing.T) {
	r := newRig(t, `<Watch name="w"><Do name="x" says="RS"/></Watch><Do name="y"/>`)
	r.tick(ai.Running, "+w w +x x")
	r.tick(ai.Running, "w x -x:s -w +y y")
	r.tick(ai.Running, "y")
}

func TestAServiceDeviatesBySeed(t *testing.T) {
	program := spyProgram(t, `<Watch name="w" interval="6" deviation="2"><Do/></Watch>`)
	gaps := func(seed uint64) (gaps []int64) {
		r, last := rigOn(t, program, ai.Options{Seed: seed}), int64(0)
		r.agent.on["w"] = func() { gaps, last = append(gaps, r.Context().Now()-last), r.Context().Now() }
		r.run(600)
		return gaps[1:]
	}
	if !slices.Equal(gaps(1), gaps(1)) || slices.Equal(gaps(1), gaps(2)) {
		t.Error("the gaps do not follow the seed")
	}
	if seen := slices.Compact(slices.Sorted(slices.Values(gaps(1)))); !slices.Equal(seen, []int64{4, 5, 6, 7, 8}) {
		t.Errorf("the gaps are %v", seen)
	}
}

func TestDisabledAndGhostNodesAreAbsent(t *testing.T) {
	for _, off := range []string{` _disabled="true"`, ` _disabled="ghost"`} {
		for _, tree := range []string{
			`<Sequence%s><Nonsense/></Sequence><Do name="x"/>`,
			`<When%s test="a"><Do name="x"/></When>`,
			`<Watch%s><Do name="x"/></Watch>`,
			`<Inverter><Watch><Do%s/></Watch></Inverter><Do name="x"/>`,
			`<WeightedRandom weights="0;1000;1"><Do/><Do%s/><Do name="x"/></WeightedRandom>`,
			`<WeightedRandom weights="1;0"><Inverter%s><Do name="x"/></Inverter><Do/></WeightedRandom>`,
		} {
			newRig(t, fmt.Sprintf(tree, off)).tick(ai.Running, "+x x")
		}
	}
	program := spyProgram(t, `<Selector><Do _disabled="true"/></Selector>`)
	expectMessage(t, program.Warnings(), "all of its children are disabled")
	rigOn(t, program, ai.Options{}).tick(ai.Failure, "")
	expectMessage(t, refusal(`<SimpleParallel><Do/><Do _disabled="true"/></SimpleParallel>`), "takes 2 children, not 1", "disabled")
}

func TestABehaviourLabelCoversAllBelowIt(t *testing.T) {
	r := newRig(t, `<SimpleParallel><Inverter _behaviour="attack"><Do name="m"/></Inverter><Do _behaviour="move"/></SimpleParallel>`)
	r.run(1)
	if got := r.View().Outline().Nodes[r.View().Current()]; got.Name != "m" || got.Behaviour != "attack" {
		t.Errorf("%+v", got)
	}
}

func TestLocalMemoryIsZeroedOnEntryAndKeptMemoryIsNot(t *testing.T) {
	type tally struct {
		odd    bool
		counts [2]struct {
			small int8
			large int64
		}
	}
	registry := spyRegistry()
	registry.Task(ai.Spec{Name: "Count"}, func(s *ai.Setup) ai.Task[spy] {
		local, small, kept := ai.Local[tally](s), ai.Kept[int8](s), ai.Kept[tally](s)
		return ai.Task[spy]{Tick: func(a *spy, c ai.Context) ai.Status {
			for _, m := range []*tally{local.Of(c), kept.Of(c)} {
				m.odd = !m.odd
				m.counts[1].small--
				m.counts[1].large++
			}
			*small.Of(c)--
			a.note(fmt.Sprint(*local.Of(c), *small.Of(c), *kept.Of(c)))
			return ai.Success
		}}
	})
	r := rigOn(t, must(registry.Compile(spyDefinition(`<Count/>`))), ai.Options{})
	r.run(1)
	r.tick(ai.Success, "{true [{0 0} {-1 1}]} -2 {false [{0 0} {-2 2}]}")
}
