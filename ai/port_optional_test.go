package ai_test

import (
	"testing"

	"example.com/thicket/ai"
)

func TestAnOptionalOutputWritesItsDefaultKeyOnlyIfTheTreeHasIt(t *testing.T) {
	r := ai.NewRegistry[struct{}]()
	r.Task(ai.Spec{Name: "Count"}, func(s *ai.Setup) ai.Task[struct{}] {
		total := ai.Output[int](s, ai.Port{Name: "total", Default: "{=}", Optional: true})
		return ai.Task[struct{}]{Tick: func(_ *struct{}, c ai.Context) ai.Status {
			total.Set(c, 7)
			return ai.Success
		}}
	})
	for _, keys := range [][]ai.KeyDecl{nil, {{Name: "total", Type: ai.TypeInt}}} {
		program, err := r.Compile(ai.Define("Main", keys, ai.Use("Count")))
		if err != nil {
			t.Fatal(err)
		}
		mind, err := program.NewInstance(ai.Options{})
		if err != nil {
			t.Fatal(err)
		}
		mind.Tick(&struct{}{})
		if got := len(program.Outline().Keys); got != len(keys) {
			t.Fatalf("the program has %d keys, of %d declared", got, len(keys))
		}
		if len(keys) > 0 && mind.View().Value(0) != ai.ValueOf(7) {
			t.Errorf("total is %v", mind.View().Value(0))
		}
	}
	if _, err := r.Compile(ai.Define("Main", nil, ai.Use("Count").With("total", "{totl}"))); err == nil {
		t.Error("a key that the node names need not be declared")
	}
}
