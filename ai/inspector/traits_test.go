package inspector_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/trace"
)

// ownNodes has a game's own types, which the inspector can know only by their traits.
func ownNodes() *ai.Registry[struct{}] {
	r := ai.NewRegistry[struct{}]()
	for name, noRepeats := range map[string]bool{"Lottery": false, "Shuffle": true} {
		spec := ai.Spec{Name: name, Traits: ai.Traits{Weights: "tickets", NoRepeats: noRepeats}}
		r.Composite(spec, func(s *ai.Setup) ai.Composite[struct{}] {
			ai.PerChild(s, ai.Port{Name: "tickets", Max: 1000})
			return ai.Composite[struct{}]{Next: func(_ *struct{}, _ ai.Context, previous int, result ai.Status) ai.Step {
				if previous < 0 {
					return ai.RunChild(0)
				}
				return ai.Finish(result)
			}}
		})
	}
	r.Decorator(ai.Spec{Name: "Provided", Traits: ai.Traits{Test: "that", ShownAsTest: true}}, func(s *ai.Setup) ai.Decorator[struct{}] {
		ai.Setting[string](s, ai.Port{Name: "that"})
		return ai.Decorator[struct{}]{Allow: func(*struct{}, ai.Context) bool { return true }}
	})
	return r
}

// showOwn shows a tree of those types, as compiled or as a draft.
func showOwn(t *testing.T, top *ai.Node, asDraft bool) *uitest.User {
	registry, def := ownNodes(), ai.Define("Own", nil, top)
	program, err := registry.Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	mind, err := program.NewInstance(ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var options inspector.Options
	if asDraft {
		options.Workshop = inspector.NewWorkshop(registry, map[string]*ai.Definition{"Own": def}, nil)
	}
	u := uitest.New(t, inspector.New(trace.Lone("Own", mind.View()), options), func() { mind.Tick(nil) })
	u.Wait(20)
	return u
}

func percentages(u *uitest.User) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Values(u.Texts)), func(text string) bool { return !strings.HasSuffix(text, "%") })
}

func TestAnyNodeThatDrawsGetsOdds(t *testing.T) {
	for nodeType, want := range map[string][]string{"Lottery": {"10%", "30%", "60%"}, "Shuffle": {"0%", "25%", "75%"}} {
		for _, asDraft := range []bool{false, true} {
			draw := ai.Use(nodeType, nap("First", 20), nap("Second", 20), nap("Third", 20)).With("tickets", "6;1;3")
			u := showOwn(t, ai.Use("Sequence", draw, nap("Rest", 9000)), asDraft)
			if got := percentages(u); !slices.Equal(got, want) {
				t.Errorf("%s, as a draft: %v, has the odds %q", nodeType, asDraft, got)
			}
		}
	}
}

func TestATestOrAScriptIsShownBare(t *testing.T) {
	leaf := ai.Use("Sequence", ai.Use("Script").With("code", "a := 1"), nap("Rest", 9000))
	u := showOwn(t, ai.Use("Provided", ai.Use("Precondition", leaf).With("if", "2 > 1").With("else", "FAILURE")).With("that", "it rains"), false)
	u.Click("node:Script")
	texts := slices.Collect(maps.Values(u.Texts))
	if !slices.Contains(texts, "it rains") || !u.Sees("2 > 1") || u.Sees("else FAILURE") {
		t.Errorf("it shows %q", texts)
	}
	u = showOwn(t, ai.Use("Sequence", ai.Use("Script").With("code", "a := 1"), nap("Rest", 9000)), true)
	u.Click("node:Script")
	u.Click("param:code")
	u.Enter("a := (")
	u.Click("Search")
	if u.Sees("code a") || !u.Sees("a := (") {
		t.Errorf("it shows %q", slices.Collect(maps.Values(u.Texts)))
	}
}
