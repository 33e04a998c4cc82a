package ai_test

import (
	"bytes"
	"slices"
	"testing"

	"example.com/thicket/ai"
)

// A viewed agent's service writes heat and mood in every run.
type viewed struct{ heat int }

func viewedProgram(shared bool) *ai.Program[viewed] {
	r := ai.NewRegistry[viewed]()
	r.Service(ai.Spec{Name: "Feel"}, func(s *ai.Setup) ai.Service[viewed] {
		heat := ai.Output[int](s, ai.Port{Name: "heat", Default: "{=}"})
		mood := ai.Output[string](s, ai.Port{Name: "mood", Default: "{=}"})
		return ai.Service[viewed]{Run: func(a *viewed, c ai.Context) {
			heat.Set(c, a.heat)
			mood.Set(c, "calm")
		}}
	})
	sleep := func() *ai.Node { return ai.Use("Sleep").With("msec", "1000") }
	keys := []ai.KeyDecl{{Name: "heat", Type: ai.TypeInt, Shared: shared}, {Name: "mood", Type: ai.TypeString}}
	return must(r.Compile(ai.Define("T", keys,
		ai.Use("Feel", ai.Use("Selector", // 1, 2
			ai.Use("When", // 3
				ai.Use("Cooldown", ai.Use("TimeLimit", sleep()).With("ticks", "5")).With("ticks", "20"), // 4, 5, 6
			).With("test", "heat > 3 && heat < 99 && isset(mood)").With("aborts", "both"),
			sleep(), sleep(), // 7, 8
		)).With("interval", "2"))))
}

func tickViewed(in *ai.Instance[viewed], a *viewed, ticks int) {
	for range ticks {
		in.Tick(a)
	}
}

func TestViewShowsGuardsAndTimers(t *testing.T) {
	in, a := must(viewedProgram(false).NewInstance(ai.Options{})), &viewed{}
	v := in.View()
	if g := v.Guard(3); !g.Self || !slices.Equal(g.Lower, []int{7, 8}) || !slices.Equal(g.Keys, []int{0, 1}) || g.Test == "" {
		t.Errorf("the guard is %+v", g)
	}
	tickViewed(in, a, 2)
	if holds, ok := v.Holds(3); holds || !ok {
		t.Errorf("when cold, Holds = %v, %v", holds, ok)
	}
	if _, ok := v.Holds(2); ok {
		t.Error("a Selector has a test")
	}
	a.heat = 5
	tickViewed(in, a, 7)
	if holds, _ := v.Holds(3); !holds {
		t.Error("when hot, the test does not hold")
	}
	for node, want := range map[int][2]int64{1: {11, 2}, 4: {28, 20}, 5: {8, 5}, 7: {68, 60}} {
		if due, length, ok := v.Timer(node); !ok || [2]int64{due, length} != want {
			t.Errorf("node %d is due at %d after %d, want %v", node, due, length, want)
		}
	}
}

func TestPinnedKeysIgnoreServices(t *testing.T) {
	for _, shared := range []bool{false, true} {
		in, a := must(viewedProgram(shared).NewInstance(ai.Options{})), &viewed{}
		v := in.View()
		tickViewed(in, a, 1)
		loose := in.AppendState(nil)
		v.Pin(0, true)
		if bytes.Equal(loose, in.AppendState(nil)) {
			t.Error("a pin is not part of the state")
		}
		v.Pin(1, true)
		if v.Set(0, ai.ValueOf(7)) != nil || v.Set(1, ai.ValueOf("cross")) != nil {
			t.Fatal("cannot set pinned keys")
		}
		tickViewed(in, a, 4)
		if v.Value(0) != ai.ValueOf(7) || v.Value(1) != ai.ValueOf("cross") || v.Current() != 6 {
			t.Errorf("shared %v: %v and %v, at node %d", shared, v.Value(0), v.Value(1), v.Current())
		}
		v.Pin(0, false)
		tickViewed(in, a, 2)
		if v.Value(0) != ai.ValueOf(0) || !v.Pinned(1) {
			t.Errorf("shared %v: let go, heat is %v", shared, v.Value(0))
		}
	}
}

func TestPinsRewindAndOutlastASwap(t *testing.T) {
	p := viewedProgram(false)
	in, other := must(p.NewInstance(ai.Options{})), must(p.NewInstance(ai.Options{}))
	var loose, pinned ai.Snapshot
	in.Save(&loose)
	in.View().Pin(0, true)
	in.Save(&pinned)
	if other.Restore(&pinned) != nil || !other.View().Pinned(0) || !bytes.Equal(in.AppendState(nil), other.AppendState(nil)) {
		t.Error("the pin was not restored")
	}
	if other.Restore(&loose) != nil || other.View().Pinned(0) {
		t.Error("the pin outlasted a rewind")
	}
	if in.Swap(&viewed{}, viewedProgram(false), nil) != nil || !in.View().Pinned(0) || in.View().Pinned(1) {
		t.Error("a swap changed the pins")
	}
}

func TestViewRefusesWhatDoesNotFit(t *testing.T) {
	v := must(viewedProgram(false).NewInstance(ai.Options{})).View()
	if v.Set(0, ai.ValueOf(0.5)) == nil || v.Set(9, ai.ValueOf(1)) == nil || v.Tune(0, -1) == nil {
		t.Error("a bad value was taken")
	}
	if v.Tune(0, 9) != nil || v.Tunable(0) != 9 {
		t.Errorf("tuned to %v", v.Tunable(0))
	}
}

type eventCount int

func (c *eventCount) Trace(ai.Event) { *c++ }

func TestAWatcherAndATracerAreApart(t *testing.T) {
	in, a := must(viewedProgram(false).NewInstance(ai.Options{})), &viewed{}
	var own, watcher eventCount
	in.View().Watch(&watcher)
	in.SetTracer(&own)
	tickViewed(in, a, 3)
	both := own
	if own == 0 || own != watcher {
		t.Fatalf("%d and %d events", own, watcher)
	}
	in.View().Watch(nil)
	tickViewed(in, a, 3)
	if own == both || watcher != both {
		t.Errorf("with no watcher: %d and %d events, from %d", own, watcher, both)
	}
}
