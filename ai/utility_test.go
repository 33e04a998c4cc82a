package ai_test

import (
	"slices"
	"testing"

	"example.com/thicket/ai"
)

func TestUtilityTriesItsChildrenFromTheBestScoreDown(t *testing.T) {
	r := newRig(t, `<Utility><Do name="low" says="F" _score="1"/><Do name="tie1" says="F" _score="5"/><Do name="zero" _score="n"/>
		<Do name="tie2" says="F" _score="2 + 3"/><Do name="minus" _score="-1"/><Do name="unset" _score="u + 9"/></Utility>`)
	r.tick(ai.Failure, "+tie1 tie1 -tie1:f +tie2 tie2 -tie2:f +low low -low:f")
	if len(r.Problems()) > 0 {
		t.Error(r.Problems())
	}
}

func TestAChildTakesOverWhenItBeatsTheRunningOneByMoreThanTheMargin(t *testing.T) {
	r := newRig(t, `<Utility margin="10"><Do name="eat" _score="n * 2"/><Do name="work" _score="50"/></Utility>`)
	var events eventList
	r.SetTracer(&events)
	r.tick(ai.Running, "+work work")
	r.set("n=30")
	r.tick(ai.Running, "work")
	r.set("n=31")
	r.tick(ai.Running, "-work:a +eat eat")
	r.set("n=20")
	r.tick(ai.Running, "eat")
	r.set("n=19")
	r.tick(ai.Running, "-eat:a +work work")

	const why = "eat scores 62 against 50 for work, by more than the margin of 10"
	if !slices.ContainsFunc(events, func(e ai.Event) bool { return e.Kind == ai.Explained && e.Text == why }) {
		t.Errorf("no event says %q", why)
	}
	if score, ok := r.View().Score(r.node("eat")); score != 38 || !ok {
		t.Errorf("the view gives the score %v (%v)", score, ok)
	}
}

func TestAChildWhoseScoreFallsToZeroStops(t *testing.T) {
	r := newRig(t, `<Utility margin="99"><Do name="x" abort="2" _score="a ? 0 : 5"/><Do name="y" _score="n"/></Utility>`)
	r.run(1)
	r.set("a=true n=1")
	r.tick(ai.Running, "~x")
	r.tick(ai.Running, "~x -x:a +y y")
	r.set("n=0")
	r.tick(ai.Failure, "-y:a")
}

func TestUtilityLooksAgainAfterASlowAbort(t *testing.T) {
	r := newRig(t, `<Utility><Do name="x" abort="2" _score="5"/><Do name="y" _score="n"/><Do name="z" _score="u"/></Utility>`)
	r.run(1)
	r.set("n=6")
	r.tick(ai.Running, "~x")
	r.set("u=7")
	r.tick(ai.Running, "~x -x:a +z z")
}

func TestAChildThatFailedDoesNotKeepInterrupting(t *testing.T) {
	r := newRig(t, `<Utility><Do name="eat" says="F" _score="n"/><Do name="work" _score="5"/></Utility>`)
	r.set("n=6")
	r.tick(ai.Running, "+eat eat -eat:f +work work")
	r.set("n=7")
	r.tick(ai.Running, "work")
	r.set("n=1")
	r.tick(ai.Running, "work")
	r.set("n=8")
	r.tick(ai.Running, "-work:a +eat eat -eat:f +work work")
}

func TestAChildThatItsDecoratorsWouldRefuseDoesNotTakeOver(t *testing.T) {
	r := newRig(t, `<Utility><When test="a"><Do name="eat" _score="n"/></When><Do name="work" _score="5"/></Utility>`)
	r.run(1)
	r.set("n=6")
	r.tick(ai.Running, "work")
	r.set("a=true n=7")
	r.tick(ai.Running, "-work:a +eat eat")
}

func TestFaultyScoresAreReported(t *testing.T) {
	expectMessage(t, refusal(`<Utility><Do name="x"/></Utility>`), `Do "x" has no score`)
	expectMessage(t, refusal(`<Utility><Do _score="nn"/></Utility>`), "unknown key nn")
	expectMessage(t, refusal(`<Utility><Do _score="n = 1"/></Utility>`), "cannot assign")
	expectMessage(t, refusal(`<Utility><Do _score="'high'"/></Utility>`), "not a number")
	expectMessage(t, refusal(`<Utility><When test="a" aborts="lower" _score="1"><Do/></When></Utility>`), "cannot abort lower priority")
	expectMessage(t, spyProgram(t, `<Selector><Do _score="1"/></Selector>`).Warnings(), "_score does nothing here")
	if warnings := spyProgram(t, `<Utility><Inverter _disabled="true" _score="1"><Do/></Inverter><Do _disabled="true"/></Utility>`).Warnings(); len(warnings) > 0 {
		t.Error(warnings)
	}
	r := newRig(t, `<Utility><Do name="x" _score="1 / n"/><Do name="y" _score="1"/></Utility>`)
	r.tick(ai.Running, "+y y")
	r.oneProblem(`_score of Do "x"`, "division by zero")
}

func TestAUsersTypeOutranksANewBuiltIn(t *testing.T) {
	for _, name := range []string{"Utility", "On", "Slot", "ResetCooldown"} {
		registry := spyRegistry()
		registry.Task(ai.Spec{Name: name}, spyTask)
		r := rigOn(t, must(registry.Compile(spyDefinition(`<`+name+` name="x"/>`))), ai.Options{})
		r.tick(ai.Running, "+x x")
	}
}

// guardRegistry has a guard and a time limit written as a user would.
func guardRegistry() *ai.Registry[spy] {
	r := spyRegistry()
	r.Decorator(ai.Spec{Name: "If", Traits: ai.Traits{Test: "test"}}, func(s *ai.Setup) ai.Decorator[spy] {
		test := ai.Expression(s, ai.Port{Name: "test"})
		s.Observe(test)
		return ai.Decorator[spy]{
			Aborts: s.Aborts(),
			Allow:  func(_ *spy, c ai.Context) bool { return test.Holds(c) },
			After: func(a *spy, _ ai.Context, result ai.Status) ai.Status {
				a.note("after:" + result.String()[:1])
				return result
			},
		}
	})
	r.Decorator(ai.Spec{Name: "Rest", Traits: ai.Traits{Cooldown: true}}, func(s *ai.Setup) ai.Decorator[spy] {
		alarm := s.Alarm()
		return ai.Decorator[spy]{
			Aborts: ai.AbortsLower,
			Allow:  func(_ *spy, c ai.Context) bool { return !alarm.Counting(c) },
			After: func(_ *spy, c ai.Context, result ai.Status) ai.Status {
				alarm.Set(c, 3)
				return result
			},
		}
	})
	r.Decorator(ai.Spec{Name: "Patience"}, func(s *ai.Setup) ai.Decorator[spy] {
		alarm := s.Alarm()
		started := ai.Local[bool](s)
		return ai.Decorator[spy]{
			Aborts: ai.AbortsSelf,
			Start: func(_ *spy, c ai.Context) {
				*started.Of(c) = true
				alarm.Set(c, 2)
			},
			Allow: func(_ *spy, c ai.Context) bool { return !*started.Of(c) || alarm.Counting(c) },
		}
	})
	return r
}

func guardRig(t *testing.T, body string) rig {
	t.Helper()
	return rigOn(t, must(guardRegistry().Compile(spyDefinition(body))), ai.Options{})
}

func TestAUsersDecoratorObservesKeysAndAborts(t *testing.T) {
	r := guardRig(t, `<Selector><If test="n > 1" aborts="both"><Do name="x" abort="2"/></If><Do name="idle"/></Selector>`)
	r.tick(ai.Running, "+idle idle")
	r.set("n=1")
	r.tick(ai.Running, "idle")
	r.set("n=2")
	r.tick(ai.Running, "-idle:a +x x")
	r.set("n=0")
	r.tick(ai.Running, "~x")
	r.tick(ai.Running, "~x -x:a after:a +idle idle")
	node := r.node("If")
	if info := r.View().Guard(node); info.Test != "n > 1" || !info.Self || len(info.Lower) != 1 || !slices.Equal(info.Keys, []int{r.key("n")}) {
		t.Errorf("%+v", info)
	}
	if holds, ok := r.View().Holds(node); holds || !ok {
		t.Errorf("the view says %v, %v", holds, ok)
	}
}

func TestAUsersDecoratorHasAlarms(t *testing.T) {
	r := guardRig(t, `<Selector><Rest><Patience><Do name="x"/></Patience></Rest><Do name="idle"/></Selector>`)
	r.tick(ai.Running, "+x x")
	r.tick(ai.Running, "x")
	r.tick(ai.Running, "-x:a +idle idle")
	if due, length, ok := r.View().Timer(r.node("Rest")); due != 6 || length != 3 || !ok {
		t.Errorf("its timer is due at %d, of %d (%v)", due, length, ok)
	}
	r.tickBy(2, ai.Running, "idle")
	r.tickBy(9, ai.Running, "-idle:a +x x")
}
