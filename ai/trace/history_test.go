package trace_test

import (
	"bytes"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// shown is what a tool can see of an agent, from a view or from a moment.
type shown struct {
	running, holds []bool
	values         []ai.Value
}

func shownByView(v ai.View) (s shown) {
	for node := range v.Outline().Nodes {
		holds, _ := v.Holds(node)
		s.running, s.holds = append(s.running, v.Running(node)), append(s.holds, holds)
	}
	for key := range v.Outline().Keys {
		s.values = append(s.values, v.Value(key))
	}
	return s
}

func shownByMoment(m *trace.Moment) (s shown) {
	for _, n := range m.Nodes {
		s.running, s.holds = append(s.running, n.Running), append(s.holds, n.Truth == trace.True)
	}
	for _, k := range m.Keys {
		s.values = append(s.values, k.Value)
	}
	return s
}

func TestEveryPastMomentIsWhatTheAgentWas(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{})
	was := map[int64]shown{}
	for i := range 1500 {
		if one := f.fighters[1]; i%400 == 399 {
			_ = one.mind.Swap(one, compile(t, grunt), nil)
		}
		f.skirmish(1)
		was[f.tick] = shownByView(f.fighters[1].mind.View())
	}
	for tick, want := range was {
		if got := shownByMoment(f.history.Moment(2, tick, trace.AllEvents)); !reflect.DeepEqual(got, want) {
			t.Fatalf("tick %d: got %v, want %v", tick, got, want)
		}
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	watched, alone := newFight(t, grunt, 2, trace.Limits{}), newFight(t, grunt, 2, trace.Limits{Agents: 1})
	watched.skirmish(500)
	alone.skirmish(500)
	if alone.history.Moment(2, alone.tick, trace.AllEvents) != nil {
		t.Fatal("the second agent was watched")
	}
	if !bytes.Equal(watched.fighters[1].mind.AppendState(nil), alone.fighters[1].mind.AppendState(nil)) {
		t.Error("the states differ")
	}
}

func TestWatchedAgentsMayTickAtOnce(t *testing.T) {
	f := newFight(t, grunt, 8, trace.Limits{})
	next := compile(t, `<Move/>`)
	for _, one := range f.fighters {
		if err := one.mind.Swap(one, next, nil); err != nil {
			t.Fatal(err)
		}
	}
	var ticking sync.WaitGroup
	for _, one := range f.fighters {
		ticking.Go(func() { one.mind.Tick(one) })
	}
	ticking.Wait()
	f.tick++
	f.history.Observe(f)
	if other := f.history.Moment(8, f.tick, trace.AllEvents); other.Tree != f.now().Tree || other.Current() != nodeOf(other, "Move") {
		t.Errorf("the agents do not share the new tree")
	}
}

func TestStepsWithinATick(t *testing.T) {
	f := newFight(t, `<Selector><When test="sees" aborts="both"><Move/></When><Idle/></Selector>`, 1, trace.Limits{})
	f.run(3)
	f.fighters[0].sees = true
	f.run(2)
	var got []string
	for _, step := range f.history.Steps(1, 404) {
		got = append(got, step.Text)
	}
	want := []string{
		"Sense ran", "Sense set sees to true", "When “sees” took over: sees is true", "Idle was aborted", "When “sees” started", "Move started",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	m := f.history.Moment(1, 404, 2)
	if m.Current() != nodeOf(m, "Idle") || m.Nodes[nodeOf(m, "When")].Truth != trace.True || m.Writer(0) != "Sense" || m.Keys[0].At != 404 {
		t.Errorf("after the write: at node %d, key %+v", m.Current(), m.Keys[0])
	}
	before, _ := f.history.Eventful(1, 404, false)
	after, _ := f.history.Eventful(1, 404, true)
	if _, more := f.history.Eventful(1, 405, true); before != 403 || after != 405 || more {
		t.Errorf("events at %d and %d, and later %v", before, after, more)
	}
}

func TestLanesAndUsage(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{Ticks: 50})
	f.run(10)
	f.fighters[0].sees = true
	f.run(5)
	f.fighters = f.fighters[:1]
	f.run(5)
	lanes := f.history.AppendLanes(nil)
	if want := []trace.Span{{400, true, ""}, {401, true, "idle"}, {411, true, "move"}}; !slices.Equal(lanes[0].Spans, want) {
		t.Errorf("got %v", lanes[0].Spans)
	}
	if !lanes[1].At(415).Present || lanes[1].At(416).Present || f.history.Moment(2, 416, trace.AllEvents) != nil {
		t.Errorf("the dead agent's lane is %v", lanes[1].Spans)
	}
	f.run(100)
	m := f.now()
	idle, kind := nodeOf(m, "Idle"), f.history.Usage(m.Tree, f.tick)
	if len(f.history.AppendLanes(nil)) != 1 || m.Usage(idle) != (trace.Usage{Ticks: 10, Runs: 1}) ||
		kind[idle] != (trace.Usage{Ticks: 25, Runs: 2}) || kind[nodeOf(m, "Attack")].Runs != 0 {
		t.Errorf("alone %v, as a kind %v", m.Usage(idle), kind)
	}
}

func TestBreakpoints(t *testing.T) {
	for _, c := range []struct {
		on     trace.Trigger
		target string
		tick   int64
		step   string
	}{
		{trace.OnStart, "Grunt/Selector/Move", 404, "Move started"},
		{trace.OnAbort, "Grunt/Selector/Idle", 404, "Idle was aborted"},
		{trace.OnEnd, "Grunt/Selector/Move", 404, "Move succeeded"},
		{trace.OnChange, "sees", 404, "Sense set sees to true"},
	} {
		f := newFight(t, grunt, 3, trace.Limits{})
		b := trace.Breakpoint{Kind: "Grunt", On: c.on, Target: c.target, Alone: true, Agent: 2}
		f.history.SetBreakpoints([]trace.Breakpoint{{Kind: "Other", On: c.on, Target: c.target}, b})
		f.fighters[0].sees = true
		if hit, ok := f.run(3); ok {
			t.Fatalf("early: %+v", hit)
		}
		f.fighters[1].sees, f.fighters[1].results["Move"] = true, ai.Success
		hit, ok := f.run(5)
		if !ok || hit.Breakpoint != b || hit.Agent != 2 || hit.Tick != c.tick || f.history.Steps(2, hit.Tick)[hit.Events-1].Text != c.step {
			t.Errorf("on %s: %+v", c.on, hit)
		}
	}
}

// keyframe returns a function that puts the fight back, with new instances.
func (f *fight) keyframe() func() {
	tick, saved, minds := f.tick, make([]fighter, len(f.fighters)), make([]ai.Snapshot, len(f.fighters))
	for i, one := range f.fighters {
		saved[i] = *one
		saved[i].results = maps.Clone(one.results)
		one.mind.Save(&minds[i])
	}
	return func() {
		f.tick, f.fighters = tick, nil
		for i, was := range saved {
			one := f.spawn(was.id)
			was.mind, was.results = one.mind, maps.Clone(was.results)
			*one = was
			if one.mind.Restore(&minds[i]) != nil {
				f.Fatal("cannot restore")
			}
		}
		f.history.Rewound(f)
	}
}

// sameHistory compares all that can be asked of two histories, from a tick on.
func sameHistory(t *testing.T, got, want *trace.History, from int64) {
	t.Helper()
	_, last := want.Range()
	if _, end := got.Range(); end != last {
		t.Fatalf("it ends at %d, want %d", end, last)
	}
	tell := func(h *trace.History, id ai.Entity, tick int64) (words []string) {
		m := h.Moment(id, tick, trace.AllEvents)
		if m == nil {
			return nil
		}
		for node := range m.Nodes {
			words = append(words, m.Describe(node), m.Why(node)[0].Text)
		}
		for _, step := range h.Steps(id, tick) {
			words = append(words, step.Text)
		}
		return append(words, ai.ValueOf(m.Position).String(), m.Writer(0))
	}
	for _, lane := range want.AppendLanes(nil) {
		for tick := from; tick <= last; tick++ {
			if a, b := tell(got, lane.ID, tick), tell(want, lane.ID, tick); !slices.Equal(a, b) {
				t.Fatalf("agent %d at tick %d:\ngot  %q\nwant %q", lane.ID, tick, a, b)
			}
		}
	}
}

func TestResumingFromThePastDropsTheFuture(t *testing.T) {
	straight, f := newFight(t, grunt, 2, trace.Limits{}), newFight(t, grunt, 2, trace.Limits{})
	var file bytes.Buffer
	recorder := f.history.Record(&file)
	straight.skirmish(200)
	f.skirmish(100)
	rewind := f.keyframe()
	f.fighters = f.fighters[:1]
	f.spawn(9)
	f.run(300)
	rewind()
	if f.history.Moment(9, 700, trace.AllEvents) == nil {
		t.Error("looking at the past dropped the future")
	}
	f.skirmish(100)
	if lanes := f.history.AppendLanes(nil); !reflect.DeepEqual(lanes, straight.history.AppendLanes(nil)) {
		t.Errorf("the lanes are %v", lanes)
	}
	sameHistory(t, f.history, straight.history, 400)
	sameHistory(t, readBack(t, recorder, &file).History, straight.history, 400)
}

func TestACrowdCostsOnlyItsWatchedAgents(t *testing.T) {
	f := newFight(t, grunt, 2000, trace.Limits{Agents: 8})
	f.listings = 0
	f.history.Watch(1500)
	f.skirmish(20)
	present := 0
	for _, lane := range f.history.AppendLanes(nil) {
		if lane.At(f.tick).Present {
			present++
		}
	}
	if present != 8 || f.listings != 0 || f.history.Moment(1500, f.tick, trace.AllEvents) == nil {
		t.Errorf("%d watched, and the crowd was listed %d times", present, f.listings)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	f := newFight(t, grunt, 4, trace.Limits{Ticks: 300, Agents: 4})
	heapAfter := func(rounds int) uint64 {
		for range rounds {
			f.skirmish(50)
			f.spawn(f.fighters[3].id + 1)
			f.fighters = slices.Delete(f.fighters, 1, 2)
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	early, late := heapAfter(20), heapAfter(200)
	if first, last := f.history.Range(); late > early+200<<10 || last-first != 300 || f.history.Moment(1, first, 0) == nil {
		t.Errorf("the heap went from %d to %d bytes, over ticks %d to %d", early, late, first, last)
	}
}

func BenchmarkObserve(b *testing.B) {
	for name, crowd := range map[string]int{"48": 48, "10000": 10000} {
		b.Run(name, func(b *testing.B) {
			f := newFight(b, grunt, crowd, trace.Limits{})
			for b.Loop() {
				f.tick++
				for _, one := range f.fighters[:48] {
					one.sees = f.tick%60 > 30
					one.mind.Tick(one)
				}
				f.history.Observe(f)
			}
		})
	}
}
