package ai_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/thicket/ai"
)

func holdingRegistry(released *[]string) *ai.Registry[spy] {
	r := spyRegistry()
	r.Task(ai.Spec{Name: "Keep"}, func(s *ai.Setup) ai.Task[spy] {
		name := s.Name()
		path := ai.Hold(s, func(path []string) { *released = append(*released, name+fmt.Sprint(path)) })
		return ai.Task[spy]{
			Resume: func(a *spy, c ai.Context) { a.note(fmt.Sprint("resume", *path.Of(c))) },
			Tick: func(a *spy, c ai.Context) ai.Status {
				*path.Of(c) = append(*path.Of(c), "step")
				a.note(fmt.Sprint(name, len(*path.Of(c))))
				return ai.Running
			},
		}
	})
	return r
}

func TestAHeldValueIsOneAgentsAndIsDroppedByARestoreOrALoad(t *testing.T) {
	var released []string
	program := must(holdingRegistry(&released).Compile(spyDefinition(`<Selector><Keep name="k"/><Keep name="idle"/></Selector>`)))
	r := rigOn(t, program, ai.Options{})
	other := rigOn(t, program, ai.Options{})
	r.tick(ai.Running, "k1")
	r.tick(ai.Running, "k2")
	other.tick(ai.Running, "k1")

	var snapshot ai.Snapshot
	r.Save(&snapshot)
	if err := r.Restore(&snapshot); err != nil {
		t.Fatal(err)
	}
	r.tick(ai.Running, "resume[] k1")
	r.tick(ai.Running, "k2")
	must(other.Load(must(r.MarshalBinary())))
	other.tick(ai.Running, "resume[] k1")
	r.swap(program)
	r.tick(ai.Running, "k1")
	if got := strings.Join(released, " "); got != "k[step step] k[step] k[step step]" {
		t.Error(got)
	}
}

func TestPluggingDropsOnlyWhatTheSlotHolds(t *testing.T) {
	var released []string
	r := rigOn(t, must(holdingRegistry(&released).Compile(spyDefinition(`<Parallel><Slot slot="job"/><Keep name="out"/></Parallel>`,
		`<BehaviorTree ID="A"><Keep name="in"/></BehaviorTree><BehaviorTree ID="B"><Do/><Keep name="in"/></BehaviorTree>`))), ai.Options{})
	r.plug("job", "A")
	r.tick(ai.Running, "in1 out1")
	r.plug("job", "A")
	r.tick(ai.Running, "in1 out2")
	if got := strings.Join(released, " "); got != "in[step]" {
		t.Error(got)
	}
}

// asyncRig runs work that sees the key n as it was at the start, and whose result goes to the key u.
func asyncRig(t *testing.T, work func(ctx context.Context, n int) (int, error)) rig {
	t.Helper()
	registry := spyRegistry()
	registry.Task(ai.Spec{Name: "Think"}, func(s *ai.Setup) ai.Task[spy] {
		from := ai.Input[int](s, ai.Port{Name: "n", Default: "{=}"})
		to := ai.Output[int](s, ai.Port{Name: "u", Default: "{=}"})
		start := func(a *spy, c ai.Context) func(context.Context) (int, error) {
			a.note("start")
			n := from.Get(c)
			return func(ctx context.Context) (int, error) { return work(ctx, n) }
		}
		return ai.Async(s, start, func(_ *spy, c ai.Context, result int) { to.Set(c, result) })
	})
	return rigOn(t, must(registry.Compile(spyDefinition(`<When test="!a" aborts="self"><Think/></When>`))), ai.Options{})
}

// A bubble fails if one of its goroutines is left waiting, so these also show that none leaks.
func TestAsyncHandsItsResultOverInATick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		finish := make(chan error)
		r := asyncRig(t, func(_ context.Context, n int) (int, error) { return n * 2, <-finish })
		r.set("n=21")
		r.tick(ai.Running, "start")
		r.tick(ai.Running, "")
		finish <- nil
		synctest.Wait()
		r.holds("u=unset")
		r.tick(ai.Success, "")
		r.holds("u=42")

		r.set("n=1")
		r.tick(ai.Running, "start")
		finish <- errors.New("no path")
		synctest.Wait()
		r.tick(ai.Failure, "")
		r.holds("u=42")
	})
}

func TestAsyncNeverEndsInThePassThatStartsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		registry := ai.NewRegistry[spy]()
		registry.Task(ai.Spec{Name: "Quick"}, func(s *ai.Setup) ai.Task[spy] {
			task := ai.Async(s, func(*spy, ai.Context) func(context.Context) (int, error) {
				return func(ctx context.Context) (int, error) { return 0, ctx.Err() }
			}, nil)
			start := task.Start
			task.Start = func(a *spy, c ai.Context) {
				start(a, c)
				synctest.Wait()
			}
			return task
		})
		r := rigOn(t, must(registry.Compile(ai.Define("T", nil, ai.Use("Quick")))), ai.Options{})
		r.tick(ai.Running, "")
		r.tick(ai.Success, "")
	})
}

func TestAsyncIsCancelledAndStartedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cancelled := make(chan int, 9)
		r := asyncRig(t, func(ctx context.Context, n int) (int, error) {
			<-ctx.Done()
			cancelled <- n
			return n, nil
		})
		r.tick(ai.Running, "start")
		must(r.Load(must(r.MarshalBinary())))
		synctest.Wait()
		r.set("n=1")
		r.tick(ai.Running, "start")
		r.set("a=true")
		r.tick(ai.Failure, "")
		if first, second := <-cancelled, <-cancelled; first != 0 || second != 1 {
			t.Errorf("cancelled %d and %d", first, second)
		}
		r.holds("u=unset")
	})
}

func TestAsyncWorkThatPanicsOrExitsDoesNotHangTheTree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		proceed := make(chan bool)
		r := asyncRig(t, func(context.Context, int) (int, error) {
			if <-proceed {
				panic("lost")
			}
			runtime.Goexit()
			return 0, nil
		})
		r.tick(ai.Running, "start")
		proceed <- false
		synctest.Wait()
		r.tick(ai.Failure, "")
		r.tick(ai.Running, "start")
		proceed <- true
		synctest.Wait()
		defer func() { expectMessage(t, fmt.Errorf("%v", recover()), "panicked: lost", "held_test.go") }()
		r.Tick(r.agent)
	})
}
