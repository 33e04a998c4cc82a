package ai_test

import (
	"errors"
	"testing"

	"example.com/thicket/ai"
)

func TestBuiltInTraitsReachTheOutline(t *testing.T) {
	r := newRig(t, `<Selector><When test="a"><Cooldown ticks="1"><Chance probability="1"/></Cooldown></When>`+
		`<LoopWhile test="a"><Precondition if="a"><ReactiveSequence><Do/><Script code="a = true"/></ReactiveSequence></Precondition></LoopWhile>`+
		`<WeightedRandom><AsyncFallback><Do/></AsyncFallback></WeightedRandom></Selector>`)
	for label, want := range map[string]ai.Traits{
		"Main":             {UntilFailure: true},
		"Selector":         {UntilSuccess: true, Basic: true},
		"When":             {Test: "test", ShownAsTest: true},
		"Cooldown":         {Cooldown: true},
		"Chance":           {Chance: true},
		"LoopWhile":        {Test: "test", Loops: true},
		"Precondition":     {Test: "if"},
		"ReactiveSequence": {UntilFailure: true, Reactive: true},
		"WeightedRandom":   {Weights: "weights"},
		"AsyncFallback":    {UntilSuccess: true},
		"Script":           {Script: "code"},
		"Do":               {},
	} {
		if got := r.View().Outline().Nodes[r.node(label)].Traits; got != want {
			t.Errorf("%s has %+v, want %+v", label, got, want)
		}
	}
}

func TestAUsersTypeDeclaresTraitsAndATimer(t *testing.T) {
	registry := spyRegistry()
	registry.Decorator(ai.Spec{Name: "Reload", Traits: ai.Traits{Cooldown: true}}, func(s *ai.Setup) ai.Decorator[spy] {
		s.DescribeTimer(func(c ai.Context) (due, length int64) { return c.Now() + 3, 5 })
		return ai.Decorator[spy]{Allow: func(*spy, ai.Context) bool { return true }}
	})
	view := rigOn(t, must(registry.Compile(spyDefinition(`<Reload><Do/></Reload>`))), ai.Options{}).View()
	if !view.Outline().Nodes[1].Traits.Cooldown {
		t.Error("the trait did not reach the outline")
	}
	if due, length, ok := view.Timer(1); due != 3 || length != 5 || !ok {
		t.Errorf("the timer is %d, %d, %t", due, length, ok)
	}
}

func TestTraitsMustNameRealPorts(t *testing.T) {
	registry := spyRegistry()
	registry.Task(ai.Spec{Name: "Odd", Traits: ai.Traits{Weights: "says", Test: "if"}}, spyTask)
	_, err := registry.Compile(spyDefinition(`<Odd/>`))
	expectMessage(t, err, "weights from says, which is not a PerChild port", "a test from if, which is not a port")
}

func TestADiagnosticGivesItsReasonApart(t *testing.T) {
	faults, _ := errors.AsType[ai.Diagnostics](refusal(`<Sleep name="a: b"/>`))
	if len(faults) != 1 || faults[0].Reason != "missing parameter msec" {
		t.Errorf("got %#v", faults)
	}
}
