package trace_test

import (
	"bytes"
	"fmt"
	"log"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// napper returns an agent that sleeps for as long as it is tired.
func napper() *ai.Instance[struct{}] {
	keys := []ai.KeyDecl{{Name: "tired", Type: ai.TypeBool, Default: "false"}}
	program, err := ai.NewRegistry[struct{}]().Compile(ai.Define("Cat", keys, ai.Use("Selector",
		ai.Use("When", ai.Use("Sleep").Named("Nap").With("msec", "9000")).With("test", "tired").With("aborts", "both"),
		ai.Use("Sleep").Named("Stare").With("msec", "9000"),
	)))
	if err != nil {
		log.Fatal(err)
	}
	mind, err := program.NewInstance(ai.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return mind
}

// A history says why each node was running, or was not, at any tick that it holds.
func ExampleMoment_Why() {
	mind, history := napper(), trace.NewHistory(trace.Limits{})
	world := trace.Lone("Cat", mind.View())
	history.Observe(world)
	mind.Tick(&struct{}{})
	history.Observe(world)

	moment := history.Moment(1, 1, trace.AllEvents)
	for node, info := range moment.Tree.Nodes {
		if info.Name == "Nap" {
			fmt.Println(moment.Why(node)[0].Text)
		}
	}
	// Output: When “tired” is false: tired is false
}

func ExampleHistory_Record() {
	mind, file := napper(), &bytes.Buffer{}
	world := trace.Lone("Cat", mind.View())
	step := func() { mind.Tick(&struct{}{}) }

	history := trace.NewHistory(trace.Limits{}) // or the inspector's History()
	recorder := history.Record(file)
	for history.Observe(world); world.Tick() < 600; history.Observe(world) {
		step()
	}
	if err := recorder.Close(); err != nil {
		log.Fatal(err)
	}

	recording, err := trace.Read(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(recording.History.Range())
	// Output: 0 600
}
