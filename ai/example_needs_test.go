package ai_test

import (
	"context"
	"fmt"
	"log"
	"runtime"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/build"
	"example.com/thicket/ai/treefile"
)

// wolfOn starts a wolf's mind on some trees, of which the first runs.
func wolfOn(registry *ai.Registry[Wolf], trees string) *ai.Instance[Wolf] {
	file := must(treefile.Parse("wolf.xml", []byte(`<root BTCPP_format="4">`+trees+`</root>`)))
	return must(must(registry.Compile(&file.Definition)).NewInstance(ai.Options{}))
}

func wolfTree(nodes string) string { return `<BehaviorTree ID="Wolf">` + nodes + `</BehaviorTree>` }

// The shortest program that works.
func Example_shortest() {
	type Dog struct{ Name string }

	registry := ai.NewRegistry[Dog]()
	registry.Action("Bark", func(d *Dog, _ ai.Context) ai.Status {
		fmt.Println(d.Name, "barks")
		return ai.Success
	})
	program, err := registry.Compile(ai.Define("Dog", nil, ai.Use("Bark")))
	if err != nil {
		log.Fatal(err)
	}
	mind, err := program.NewInstance(ai.Options{})
	if err != nil {
		log.Fatal(err)
	}
	mind.Tick(&Dog{Name: "Rex"})
	// Output: Rex barks
}

// With package build, the Go compiler checks abort modes, times and the values of keys.
func Example_builder() {
	tree := build.NewTree(wolves(), "Wolf")
	moon := build.NewKey[bool](tree, "moon").Default(false)
	program := must(tree.Compile(build.Selector(
		build.When(moon.Is(true), ai.AbortsLower,
			build.Cooldown(build.Seconds(2), ai.AbortsNone, ai.Use("Howl").With("line", "Awoo!"))),
		build.Sleep(build.Seconds(10)),
	)))

	wolf, mind := &Wolf{Name: "Ash"}, must(program.NewInstance(ai.Options{}))
	mind.Tick(wolf)
	moon.Set(mind.Context(), true)
	mind.Tick(wolf)
	// Output: Ash: Awoo!
}

// Two seconds are two seconds, however often the agent is ticked.
func ExampleInstance_Advance() {
	wolf, mind := &Wolf{}, wolfOn(wolves(), wolfTree(`<Sleep msec="2000"/>`))
	mind.Tick(wolf)
	mind.TickBy(wolf, 6)                      // this agent was last ticked six steps ago
	mind.Advance(wolf, 1850*time.Millisecond) // or this long ago
	fmt.Println(mind.Advance(wolf, 49*time.Millisecond), mind.Advance(wolf, time.Millisecond))
	// Output: running success
}

// One hit gives one flinch.
func ExampleInstance_Send() {
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(wolves(), wolfTree(`
		<Selector>
		  <On event="hit" payload="{cry}" aborts="lower"><Howl line="{cry}"/></On>
		  <Sleep msec="9000"/>
		</Selector>`))
	mind.Tick(wolf)
	if err := mind.Send("hit", ai.ValueOf("Ow!")); err != nil {
		log.Fatal(err)
	}
	for range 5 {
		mind.Tick(wolf)
	}
	// Output: Ash: Ow!
}

// A wolf that is hungry enough stops roaming.
func Example_utility() {
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(wolves(), `<Blackboard><Key name="hunger" type="int" default="0"/></Blackboard>`+wolfTree(`
		<Utility margin="10">
		  <Howl _score="hunger * 2" line="Time to eat."/>
		  <Walk _score="50" name="Roam" to="-50"/>
		</Utility>`))
	for _, hunger := range []int{20, 30, 31} {
		must(ai.KeyOf[int](mind.Program(), "hunger")).Set(mind.Context(), hunger)
		mind.Tick(wolf)
	}
	// Output:
	// Ash walked 2 steps: aborted
	// Ash: Time to eat.
}

// The game chooses a job for each agent.
func ExampleInstance_Plug() {
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(wolves(), `
		<BehaviorTree ID="Wolf"><Selector><Slot slot="job"/><Howl line="Nothing to do."/></Selector></BehaviorTree>
		<BehaviorTree ID="Guard"><Howl line="Keep out!"/></BehaviorTree>`)
	mind.Tick(wolf)
	if err := mind.Plug(wolf, "job", "Guard"); err != nil {
		log.Fatal(err)
	}
	mind.Tick(wolf)
	// Output:
	// Ash: Nothing to do.
	// Ash: Keep out!
}

func searchFrom(ctx context.Context, from int) (int, error) { return from + 3, ctx.Err() }

// A task's work runs on a goroutine, and its result arrives in a tick.
func ExampleAsync() {
	registry := wolves()
	registry.Task(ai.Spec{Name: "FindDen"}, func(s *ai.Setup) ai.Task[Wolf] {
		den := ai.Output[int](s, ai.Port{Name: "den"})
		start := func(w *Wolf, _ ai.Context) func(context.Context) (int, error) {
			from := w.At // the work must not touch the agent
			return func(ctx context.Context) (int, error) { return searchFrom(ctx, from) }
		}
		return ai.Async(s, start, func(_ *Wolf, c ai.Context, found int) { den.Set(c, found) })
	})
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(registry, `<Blackboard><Key name="den" type="int"/></Blackboard>`+
		wolfTree(`<Sequence><FindDen den="{den}"/><Walk to="{den}"/></Sequence>`))
	for mind.Tick(wolf) == ai.Running {
		runtime.Gosched()
	}
	// Output: Ash walked 3 steps: success
}

// This decorator observes a key, and aborts as a When does.
func ExampleSetup_Observe() {
	registry := wolves()
	registry.Decorator(ai.Spec{Name: "Near"}, func(s *ai.Setup) ai.Decorator[Wolf] {
		gap := ai.Input[int](s, ai.Port{Name: "gap"})
		s.Observe(gap)
		return ai.Decorator[Wolf]{
			Aborts: s.Aborts(),
			Allow:  func(_ *Wolf, c ai.Context) bool { return gap.Get(c) < 5 },
		}
	})
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(registry, `<Blackboard><Key name="gap" type="int" default="9"/></Blackboard>`+
		wolfTree(`<Selector><Near gap="{gap}" aborts="lower"><Howl line="Grr."/></Near><Sleep msec="9000"/></Selector>`))
	mind.Tick(wolf)
	must(ai.KeyOf[int](mind.Program(), "gap")).Set(mind.Context(), 2)
	mind.Tick(wolf)
	// Output: Ash: Grr.
}

// An agent is saved as bytes, and goes on in another process.
func ExampleInstance_Load() {
	wolf, mind := &Wolf{Name: "Ash"}, wolfOn(wolves(), wolfTree(`<Walk to="2"/>`))
	mind.Tick(wolf)
	data, err := mind.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	mind = wolfOn(wolves(), wolfTree(`<Walk to="2"/>`))
	dropped, err := mind.Load(data)
	if err != nil {
		log.Fatal(err)
	}
	for _, lost := range dropped {
		log.Print("the tree has changed, so the wolf loses ", lost)
	}
	mind.Tick(wolf)
	mind.Tick(wolf)
	// Output: Ash walked 2 steps: success
}

type Temper int

const (
	Meek Temper = iota
	Fierce
)

type Place struct{ X, Y, Z float64 }

// Trees use the game's own enums, types and functions.
func ExampleAddType() {
	registry := wolves()
	ai.AddEnum(registry, "Temper", map[Temper]string{Meek: "Meek", Fierce: "Fierce"})
	ai.AddType(registry, ai.HostType[Place]{Name: "Place"})
	ai.AddFunction1(registry, ai.Function{Name: "sheltered", Pure: true},
		func(_ *Wolf, p Place) bool { return p.Z < 0 })

	registry.Task(ai.Spec{Name: "ListDens"}, func(s *ai.Setup) ai.Task[Wolf] {
		dens := ai.HostOutput[[]Place](s, ai.Port{Name: "into"})
		return ai.Task[Wolf]{Tick: func(_ *Wolf, c ai.Context) ai.Status {
			dens.Set(c, []Place{{1, 0, 2}, {5, 0, -1}, {9, 0, -3}})
			return ai.Success
		}}
	})
	mind := wolfOn(registry, `
		<Blackboard>
		  <Enum name="Alert" values="Calm;Wary;Combat"/>
		  <Key name="alert" type="Alert" default="Calm"/>
		  <Key name="me" type="Place" default="0;0;0"/>
		  <Key name="dens" type="Place[]"/>
		  <Key name="den" type="Place"/>
		</Blackboard>
		<BehaviorTree ID="Wolf">
		  <Sequence>
		    <ListDens into="{dens}"/>
		    <PickBest from="{dens}" where="sheltered(it)" score="-distance(it, me)" into="{den}"/>
		  </Sequence>
		</BehaviorTree>`)
	mind.Tick(&Wolf{})
	fmt.Println(must(ai.HostKeyOf[Place](mind.Program(), "den")).Get(mind.Context()))
	// Output: {5 0 -1}
}
