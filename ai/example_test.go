package ai_test

import (
	"fmt"
	"log"
	"os"
	"sync"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
)

// must keeps the examples short. A game would show the error.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A Wolf is the game's own type of agent.
type Wolf struct {
	Name    string
	At      int
	Stamina int
	Prey    int // where the prey is, or 0 if there is none
}

// howl is a task that says its line and succeeds.
func howl(s *ai.Setup) ai.Task[Wolf] {
	line := ai.Input[string](s, ai.Port{Name: "line", Doc: "What to say."})
	return ai.Task[Wolf]{Tick: func(w *Wolf, c ai.Context) ai.Status {
		fmt.Println(w.Name+":", line.Get(c))
		return ai.Success
	}}
}

// walk is a task that takes a step in each tick until it arrives.
func walk(s *ai.Setup) ai.Task[Wolf] {
	to := ai.Input[int](s, ai.Port{Name: "to", Doc: "Where to go."})
	steps := ai.Local[int](s)
	return ai.Task[Wolf]{
		Tick: func(w *Wolf, c ai.Context) ai.Status {
			if w.At == to.Get(c) {
				return ai.Success
			}
			w.At += max(-1, min(1, to.Get(c)-w.At))
			*steps.Of(c)++
			return ai.Running
		},
		End: func(w *Wolf, c ai.Context, how ai.Status) {
			fmt.Printf("%s walked %d steps: %s\n", w.Name, *steps.Of(c), how)
		},
	}
}

// sniff is a service that keeps a key on where the prey is.
func sniff(s *ai.Setup) ai.Service[Wolf] {
	prey := ai.Output[int](s, ai.Port{Name: "prey", Doc: "Unset while there is none."})
	return ai.Service[Wolf]{Run: func(w *Wolf, c ai.Context) {
		if w.Prey == 0 {
			prey.Unset(c)
		} else {
			prey.Set(c, w.Prey)
		}
	}}
}

func wolves() *ai.Registry[Wolf] {
	registry := ai.NewRegistry[Wolf]()
	registry.Task(ai.Spec{Name: "Howl", Doc: "Says a line."}, howl)
	registry.Task(ai.Spec{Name: "Walk", Doc: "Walks to a place."}, walk)
	registry.Service(ai.Spec{Name: "Sniff", Doc: "Looks for prey."}, sniff)
	return registry
}

const wolfFile = `<root BTCPP_format="4">
  <Blackboard><Key name="prey" type="int"/></Blackboard>
  <BehaviorTree ID="Wolf">
    <Sniff prey="{prey}" interval="2">
      <Selector>
        <When test="isset(prey)" aborts="both">
          <Sequence><Walk to="{prey}"/><Howl line="Got you."/></Sequence>
        </When>
        <Walk name="Roam" to="-50"/>
      </Selector>
    </Sniff>
  </BehaviorTree>
</root>`

// A wolf roams until it smells prey. Its tree is read from a file.
func Example() {
	file, err := treefile.Parse("wolf.xml", []byte(wolfFile))
	if err != nil {
		log.Fatal(err)
	}
	program, err := wolves().Compile(&file.Definition)
	if err != nil {
		log.Fatal(err)
	}
	mind, err := program.NewInstance(ai.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	wolf := &Wolf{Name: "Ash"}
	mind.Tick(wolf)
	wolf.Prey = 3
	for range 7 {
		mind.Tick(wolf)
	}
	// Output:
	// Ash walked 2 steps: aborted
	// Ash walked 5 steps: success
	// Ash: Got you.
}

// The text trace shows each step, indented by its node's depth.
func ExampleInstance_SetTracer() {
	file := must(treefile.Parse("wolf.xml", []byte(wolfFile)))
	mind := must(must(wolves().Compile(&file.Definition)).NewInstance(ai.Options{}))

	text := trace.NewText(os.Stdout, mind.View())
	mind.SetTracer(text)
	mind.Tick(&Wolf{Name: "Ash"})
	if err := text.Flush(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// tick 1
	//   Wolf
	//     Sniff
	//       Sniff runs
	//       Selector
	//         When (isset(prey)): failure
	//         Roam
}

// A tree can be built in Go, with the names that a file would use.
func ExampleDefine() {
	tree := ai.Define("Wolf", []ai.KeyDecl{{Name: "moon", Type: ai.TypeBool, Default: "false"}},
		ai.Use("Selector",
			ai.Use("When", ai.Use("Howl").With("line", "Awoo!")).With("test", "moon").With("aborts", "lower"),
			ai.Use("Walk").Named("Roam").With("to", "50")))
	program := must(wolves().Compile(tree))
	moon := must(ai.KeyOf[bool](program, "moon"))

	wolf, mind := &Wolf{Name: "Ash"}, must(program.NewInstance(ai.Options{}))
	mind.Tick(wolf)
	mind.Tick(wolf)
	moon.Set(mind.Context(), true)
	mind.Tick(wolf)
	// Output:
	// Ash walked 2 steps: aborted
	// Ash: Awoo!
}

// A mistake is found when the tree is compiled, and names its node.
func ExampleRegistry_Compile() {
	_, err := wolves().Compile(ai.Define("Wolf", nil, ai.Use("Selecter", ai.Use("Walk").Named("Roam").With("to", "far"))))
	fmt.Println(err)
	// Output:
	// unknown node Selecter: did you mean Selector?
	// tree Wolf, Walk "Roam": to: "far" is not a whole number
}

// A tuning changes numbers for all its agents, with no recompile.
func ExampleTuning() {
	program := must(wolves().Compile(ai.Define("Wolf", nil,
		ai.Use("WeightedRandom", ai.Use("Howl").With("line", "Awoo!"), ai.Use("Howl").With("line", "Grr.")).With("weights", "70;30"))))
	tuning := program.NewTuning()
	mind := must(program.NewInstance(ai.Options{Tuning: tuning}))

	for i, tunable := range program.Outline().Tunables {
		if tunable.Param == "weights" && tunable.Child == 0 {
			if err := tuning.Set(i, 0); err != nil {
				log.Fatal(err)
			}
			fmt.Println(mind.View().Describe(tunable.Node))
		}
	}
	mind.Tick(&Wolf{Name: "Ash"})
	// Output:
	// 0% / 100%
	// Ash: Grr.
}

// A snapshot rewinds the tree. The game rewinds its own agent.
func ExampleSnapshot() {
	program := must(wolves().Compile(ai.Define("Wolf", nil, ai.Use("Walk").With("to", "2"))))
	wolf, mind := Wolf{Name: "Ash"}, must(program.NewInstance(ai.Options{}))
	mind.Tick(&wolf)

	var snapshot ai.Snapshot
	mind.Save(&snapshot)
	saved := wolf
	mind.Tick(&wolf)
	mind.Tick(&wolf)

	if err := mind.Restore(&snapshot); err != nil {
		log.Fatal(err)
	}
	wolf = saved
	mind.Tick(&wolf)
	mind.Tick(&wolf)
	// Output:
	// Ash walked 2 steps: success
	// Ash walked 2 steps: success
}

// A shared key has one value for a whole pack.
func ExampleGroup() {
	program := must(wolves().Compile(ai.Define("Wolf", []ai.KeyDecl{{Name: "alarm", Type: ai.TypeBool, Shared: true}},
		ai.Use("When", ai.Use("Howl").With("line", "Coming!")).With("test", "alarm"))))
	var pack ai.Group
	ash := must(program.NewInstance(ai.Options{Group: &pack}))
	elm := must(program.NewInstance(ai.Options{Group: &pack}))

	must(ai.KeyOf[bool](program, "alarm")).Set(ash.Context(), true)
	elm.Tick(&Wolf{Name: "Elm"})
	// Output: Elm: Coming!
}

// A swap moves a living agent to an edited tree.
func ExampleInstance_Swap() {
	registry, tree := wolves(), ai.Define("Wolf", nil, ai.Use("Walk").With("to", "50"))
	wolf, mind := &Wolf{Name: "Ash"}, must(must(registry.Compile(tree)).NewInstance(ai.Options{}))
	mind.Tick(wolf)
	mind.Tick(wolf)

	tree.Trees[0].Children[0] = ai.Use("Howl").With("line", "A new mind.")
	if err := mind.Swap(wolf, must(registry.Compile(tree)), nil); err != nil {
		log.Fatal(err)
	}
	mind.Tick(wolf)
	// Output:
	// Ash walked 2 steps: aborted
	// Ash: A new mind.
}

// Inside Concurrently, a group's agents may tick on any goroutines.
func ExampleGroup_Concurrently() {
	program := must(wolves().Compile(ai.Define("Wolf", []ai.KeyDecl{{Name: "prey", Type: ai.TypeInt, Shared: true}},
		ai.Use("Sniff", ai.Use("Sleep").With("msec", "1000")).With("prey", "{prey}"))))
	var pack ai.Group
	members := []Wolf{{Prey: 3}, {Prey: 5}, {Prey: 8}}
	var minds []*ai.Instance[Wolf]
	for range members {
		minds = append(minds, must(program.NewInstance(ai.Options{Group: &pack})))
	}

	pack.Concurrently(func() {
		var ticking sync.WaitGroup
		for i, mind := range minds {
			ticking.Go(func() { mind.Tick(&members[i]) })
		}
		ticking.Wait()
	})
	fmt.Println(must(ai.KeyOf[int](program, "prey")).Get(minds[0].Context()))
	// Output: 8
}
