package ai_test

import (
	"fmt"

	"example.com/thicket/ai"
)

// tickWolf runs a tree with no keys for some ticks.
func tickWolf(registry *ai.Registry[Wolf], wolf *Wolf, ticks int, tree *ai.Node) {
	mind := must(must(registry.Compile(ai.Define("Wolf", nil, tree))).NewInstance(ai.Options{}))
	for range ticks {
		fmt.Println(mind.Tick(wolf))
	}
}

// This task takes two ticks to recover when it is aborted.
func ExampleRegistry_Task() {
	registry := ai.NewRegistry[Wolf]()
	registry.Task(ai.Spec{Name: "Lunge"}, func(s *ai.Setup) ai.Task[Wolf] {
		recovered := ai.Local[int](s)
		return ai.Task[Wolf]{
			Start: func(w *Wolf, _ ai.Context) { fmt.Println(w.Name, "lunges") },
			Tick:  func(*Wolf, ai.Context) ai.Status { return ai.Running },
			WindDown: func(_ *Wolf, c ai.Context) bool {
				*recovered.Of(c)++
				return *recovered.Of(c) == 2
			},
			End: func(w *Wolf, _ ai.Context, how ai.Status) { fmt.Println(w.Name, "is done:", how) },
		}
	})
	tickWolf(registry, &Wolf{Name: "Ash"}, 3, ai.Use("TimeLimit", ai.Use("Lunge")).With("ticks", "1"))
	// Output:
	// Ash lunges
	// running
	// running
	// Ash is done: aborted
	// failure
}

func ExampleRegistry_Condition() {
	registry := ai.NewRegistry[Wolf]()
	registry.Condition(ai.Spec{Name: "Rested"}, func(s *ai.Setup) func(*Wolf, ai.Context) bool {
		least := ai.Input[int](s, ai.Port{Name: "least", Default: "50", Max: 100})
		return func(w *Wolf, c ai.Context) bool { return w.Stamina >= least.Get(c) }
	})
	tickWolf(registry, &Wolf{Stamina: 30}, 1, ai.Use("Rested"))
	tickWolf(registry, &Wolf{Stamina: 30}, 1, ai.Use("Rested").With("least", "20"))
	// Output:
	// failure
	// success
}

func ExampleRegistry_Service() {
	registry := wolves()
	registry.Service(ai.Spec{Name: "Pant"}, func(*ai.Setup) ai.Service[Wolf] {
		return ai.Service[Wolf]{
			Run:  func(_ *Wolf, c ai.Context) { fmt.Println("pants on tick", c.Now()) },
			Stop: func(*Wolf, ai.Context) { fmt.Println("stops panting") },
		}
	})
	tickWolf(registry, &Wolf{Name: "Ash"}, 3, ai.Use("Pant", ai.Use("Walk").With("to", "2")).With("interval", "2"))
	// Output:
	// pants on tick 1
	// running
	// running
	// pants on tick 3
	// Ash walked 2 steps: success
	// stops panting
	// success
}

// This decorator charges for each run of its branch.
func ExampleRegistry_Decorator() {
	registry := wolves()
	registry.Decorator(ai.Spec{Name: "Costs"}, func(s *ai.Setup) ai.Decorator[Wolf] {
		stamina := ai.Input[int](s, ai.Port{Name: "stamina"})
		return ai.Decorator[Wolf]{
			Allow: func(w *Wolf, c ai.Context) bool { return w.Stamina >= stamina.Get(c) },
			After: func(w *Wolf, c ai.Context, result ai.Status) ai.Status {
				w.Stamina -= stamina.Get(c)
				return result
			},
		}
	})
	tickWolf(registry, &Wolf{Name: "Ash", Stamina: 15}, 2, ai.Use("Costs", ai.Use("Howl").With("line", "Awoo!")).With("stamina", "10"))
	// Output:
	// Ash: Awoo!
	// success
	// failure
}

// This composite runs a different child each time that it is entered.
func ExampleRegistry_Composite() {
	registry := wolves()
	registry.Composite(ai.Spec{Name: "InTurn"}, func(s *ai.Setup) ai.Composite[Wolf] {
		children, turns := s.Children(), ai.Kept[int](s)
		return ai.Composite[Wolf]{Next: func(_ *Wolf, c ai.Context, previous int, result ai.Status) ai.Step {
			if previous >= 0 || children == 0 {
				return ai.Finish(result)
			}
			*turns.Of(c)++
			return ai.RunChild((*turns.Of(c) - 1) % children)
		}}
	})
	tickWolf(registry, &Wolf{Name: "Ash"}, 2, ai.Use("InTurn", ai.Use("Howl").With("line", "Awoo!"), ai.Use("Howl").With("line", "Grr.")))
	// Output:
	// Ash: Awoo!
	// success
	// Ash: Grr.
	// success
}
