package ai_test

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"testing"

	"example.com/thicket/ai"
)

// sharing compiles a tree in which the keys a and n are shared.
func sharing(body string) *ai.Program[spy] {
	def := spyDefinition(body)
	def.Trees[0].Keys[0].Shared = true
	def.Trees[0].Keys[3].Shared = true
	return must(spyRegistry().Compile(def))
}

func TestConcurrentWritesAreHeldAndTheLastMemberWins(t *testing.T) {
	var group ai.Group
	options := ai.Options{Group: &group}
	first := rigOn(t, sharing(`<Script code="n = 1; u = n"/>`), options)
	last := rigOn(t, sharing(`<Script code="n += 2; n += 2"/>`), options)
	reader := rigOn(t, sharing(`<Selector><When test="n == 4" aborts="lower"><Do name="y"/></When><Do name="x"/></Selector>`), options)
	group.Concurrently(func() {
		last.run(1)
		first.run(1)
		reader.tick(ai.Running, "+x x")
		first.holds("n=1 u=1")
		last.holds("n=4")
		reader.holds("n=0")
	})
	first.holds("n=4")
	reader.tick(ai.Running, "-x:a +y y")
}

func TestAMemberDoesNotHearItsOwnConcurrentWriteTwice(t *testing.T) {
	var group ai.Group
	r := rigOn(t, sharing(`<When test="n >= 0" aborts="self" notify="value"><Do name="x"/></When>`), ai.Options{Group: &group})
	r.run(1)
	group.Concurrently(func() {
		r.set("n=1")
		r.tick(ai.Running, "-x:a +x x")
	})
	r.tick(ai.Running, "x")
}

func TestAConcurrentWriteOfTheSameValueIsStillAnUpdate(t *testing.T) {
	var group ai.Group
	writer := rigOn(t, sharing(`<Script code="n = 0"/>`), ai.Options{Group: &group})
	reader := rigOn(t, sharing(`<WasEntryUpdated entry="{n}"/>`), ai.Options{Group: &group})
	reader.run(1)
	group.Concurrently(func() {
		writer.run(1)
		reader.tick(ai.Failure, "")
	})
	reader.tick(ai.Success, "")
}

func TestNoInstanceJoinsAGroupWhileItTicksConcurrently(t *testing.T) {
	var group ai.Group
	program := sharing(`<Do/>`)
	r := rigOn(t, program, ai.Options{Group: &group})
	cause := panicked(func() {
		group.Concurrently(func() {
			_, err := program.NewInstance(ai.Options{Group: &group})
			expectMessage(t, err, "concurrently")
			expectMessage(t, r.Swap(r.agent, program, nil), "concurrently")
			r.set("n=3")
			panic("the host's fault")
		})
	})
	expectMessage(t, cause, "the host's fault")
	rigOn(t, program, ai.Options{Group: &group}).holds("n=3")
}

// playTogether ticks a group in the order and on the goroutines that schedule
// chooses, and returns all of its state.
func playTogether(program *ai.Program[fidget], seed uint64, schedule func(plays []*play)) []byte {
	group := &ai.Group{}
	counts := program.NewCounts()
	plays := make([]*play, 6)
	for i := range plays {
		plays[i] = newPlay(program, seed+uint64(i), group)
		if err := plays[i].SetCounts(counts); err != nil {
			panic(err)
		}
	}
	var state []byte
	for range propertyTicks / 2 {
		group.Concurrently(func() { schedule(plays) })
		for _, p := range plays {
			state = fmt.Append(p.AppendState(state), p.agent.log)
		}
	}
	for node := range program.Outline().Nodes {
		state = fmt.Append(state, counts.Entered(node))
	}
	return state
}

func TestAConcurrentGroupRepeatsHoweverItIsScheduled(t *testing.T) {
	backwards := func(plays []*play) {
		for _, p := range slices.Backward(plays) {
			p.turn()
		}
	}
	allAtOnce := func(plays []*play) {
		var all sync.WaitGroup
		for _, p := range plays {
			all.Go(func() { p.turn() })
		}
		all.Wait()
	}
	forSeeds(t, 90, true, func(tree *randomTree, program *ai.Program[fidget], seed uint64) error {
		shares := tree.def.Trees[0].Keys[2].Shared
		if shares && !bytes.Equal(playTogether(program, seed, backwards), playTogether(program, seed, allAtOnce)) {
			return fmt.Errorf("the runs of seed %d differ", seed)
		}
		return nil
	})
}

func TestRestoreBringsBackTheSharedKeysOfAnInstanceWithNoGroup(t *testing.T) {
	program := sharing(`<Script code="n += 1"/>`)
	r := rigOn(t, program, ai.Options{})
	var snapshot ai.Snapshot
	for range 2 {
		r.run(1)
		r.Save(&snapshot)
	}
	r.run(5)
	for _, restored := range []rig{r, rigOn(t, program, ai.Options{})} {
		if err := restored.Restore(&snapshot); err != nil {
			t.Fatal(err)
		}
		restored.run(1)
		restored.holds("n=3")
	}
}

func TestAGroupGoesBackToItsClone(t *testing.T) {
	var group ai.Group
	r := rigOn(t, sharing(`<When test="n == 1" aborts="self" notify="value"><Do name="x"/></When>`), ai.Options{Group: &group})
	r.set("n=1")
	r.run(1)
	var snapshot ai.Snapshot
	r.Save(&snapshot)
	clone := group.Clone()
	before := r.AppendState(nil)

	r.set("n=2")
	r.View().Pin(r.key("n"), true)
	r.run(1)
	later := ai.Define("Later", []ai.KeyDecl{{Name: "z", Type: ai.TypeInt, Default: "7", Shared: true}}, ai.Use("Do"))
	newcomer := rigOn(t, must(spyRegistry().Compile(later)), ai.Options{Group: &group})
	newcomer.set("z=8")

	group.Restore(clone)
	if err := r.Restore(&snapshot); err != nil || !bytes.Equal(r.AppendState(nil), before) {
		t.Errorf("the state differs, or %v", err)
	}
	r.tick(ai.Running, "x")
	newcomer.holds("z=7")
}
