package trace_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

func heapBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func (f *fight) recorded(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := f.history.Record(&file).Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnyDamageIsNoticed(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	f.skirmish(70)
	whole := f.recorded(t)
	expectNoticed := func(what string, at int, damaged []byte) {
		rec, err := trace.Read(bytes.NewReader(damaged))
		if err != nil {
			return
		}
		if rec.Cut == "" {
			t.Fatalf("with %s at byte %d it opens as whole", what, at)
		}
		// What is shown is true.
		_, last := rec.History.Range()
		got := rec.History.Moment(1, last-1, trace.AllEvents)
		if want := f.history.Moment(1, last-1, trace.AllEvents); got != nil && got.Keys[1] != want.Keys[1] {
			t.Fatalf("with %s at byte %d it shows %v, not %v", what, at, got.Keys[1], want.Keys[1])
		}
	}
	for at := range whole {
		damaged := bytes.Clone(whole)
		damaged[at] ^= 1 << (at % 8)
		expectNoticed("a flipped bit", at, damaged)
		expectNoticed("a cut", at, whole[:at])
	}
	const header, block = len("THICKET RECORDING\n") + 1, 2 + 1024 + 4
	for at := header; at+block < len(whole); at += block {
		expectNoticed("a block missing", at, append(whole[:at:at], whole[at+block:]...))
	}
	whole[header-1] = 1
	expectNoticed("the older version", header-1, whole)
}

func TestVersion1DoesNotEndAtAStrayEndMark(t *testing.T) {
	data := fixture(t)
	data = append(data[:len(data)-2], "E\x00t\x02\xb0\x07E\x00"...)
	if rec, err := trace.Read(bytes.NewReader(data)); err != nil || !strings.Contains(rec.Cut, "damaged") {
		t.Errorf("got %v, %v", rec, err)
	}
}

// Recordings start at any time, and the world goes back as far as it likes.
func TestWhateverIsWrittenCanBeRead(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := newFight(t, grunt, 3, trace.Limits{Ticks: 40, Agents: 2})
		recorders := map[*bytes.Buffer]*trace.Recorder{}
		rewinds := []func(){f.keyframe()}
		for range 30 {
			switch random.IntN(7) {
			case 0:
				file := &bytes.Buffer{}
				recorders[file] = f.history.Record(file)
			case 1:
				rewinds = append(rewinds, f.keyframe())
			case 2:
				rewinds = rewinds[:1+random.IntN(len(rewinds))]
				rewinds[len(rewinds)-1]()
			case 3:
				f.history.Watch(ai.Entity(1 + random.IntN(3)))
			case 4:
				if random.IntN(3) == 0 {
					f.history.Reset()
				}
			}
			f.skirmish(1 + random.IntN(30))
		}
		f.history.Watch(1)
		f.skirmish(1)
		for file, r := range recorders {
			h := readBack(t, r, file).History
			_, last := h.Range()
			if got := h.Moment(1, last, trace.AllEvents); got == nil || got.Current() != f.now().Current() || got.Keys[1].Value != f.now().Keys[1].Value {
				t.Fatalf("seed %d: the recording ends with %+v", seed, got)
			}
		}
	}
}

func TestARewindDoesNotReachIntoAnEarlierGame(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	var file bytes.Buffer
	r := f.history.Record(&file)
	rewind := f.keyframe()
	f.skirmish(30)
	f.history.Reset()
	f.skirmish(5)
	rewind()
	f.skirmish(5)
	h := readBack(t, r, &file).History
	if _, last := h.Range(); last != 436 || h.Moment(1, 430, trace.AllEvents) == nil {
		t.Errorf("it ends at %d", last)
	}
}

func TestAFullRecordingEndsWithAWholeTick(t *testing.T) {
	for size := 4000; size < 6000; size += 97 {
		f := newFight(t, grunt, 3, trace.Limits{})
		var file bytes.Buffer
		r := f.history.Record(&file)
		r.LimitSize(size)
		f.skirmish(100)
		if err := r.Close(); !errors.Is(err, trace.ErrFull) || file.Len() > size {
			t.Fatalf("%d bytes of %d: %v", file.Len(), size, err)
		}
		rec, err := trace.Read(&file)
		if err != nil || rec.Cut != "" {
			t.Fatal(err, rec)
		}
		_, last := rec.History.Range()
		if got, want := rec.History.Steps(3, last), f.history.Steps(3, last); len(got) != len(want) {
			t.Errorf("the last tick has %d steps, not %d", len(got), len(want))
		}
	}
}

func wide(children int) string {
	return `<Selector><Idle/>` + strings.Repeat(`<AlwaysFailure/>`, children) + `</Selector>`
}

// Each change of kind makes a reader build the state of a large tree.
func TestARecorderStopsWhereAReaderWould(t *testing.T) {
	f := newFight(t, wide(2000), 1, trace.Limits{})
	var file bytes.Buffer
	r := f.history.Record(&file)
	for kind := 0; r.Err() == nil; kind++ {
		f.tick++
		f.history.Observe(renamed{f, strconv.Itoa(kind)})
	}
	if err := r.Close(); !errors.Is(err, trace.ErrFull) || !strings.Contains(err.Error(), "once unpacked") {
		t.Fatal(err)
	}
	if rec, err := trace.Read(&file); err != nil || rec.Cut != "" {
		t.Error(err, rec)
	}
}

// renamed is a fight whose first fighter is of another kind, and so is taken up afresh.
type renamed struct {
	fight *fight
	kind  string
}

func (w renamed) Tick() int64 { return w.fight.tick }

func (w renamed) AppendAgents(agents []trace.Agent) []trace.Agent {
	a := w.fight.fighters[0].agent()
	a.Kind = w.kind
	return append(agents, a)
}

func TestLongTextsDoNotFillTheHistory(t *testing.T) {
	f := newFight(t, `<Sequence><Script code="note := ''"/><Idle/></Sequence>`, 1, trace.Limits{})
	f.run(1)
	r := f.history.Record(io.Discard)
	view := f.fighters[0].mind.View()
	const note = 3
	long := strings.Repeat("é", 3000)
	before := heapBytes()
	for range 10 {
		for i := range 10_000 {
			if err := view.Set(note, ai.ValueOf(strconv.Itoa(i%10)+long)); err != nil {
				t.Fatal(err)
			}
		}
		f.run(1)
	}
	if grown := heapBytes() - before; grown > 6<<20 {
		t.Errorf("600 MB of writes left %d bytes", grown)
	}
	if kept := f.now().Keys[note].Value.String(); !strings.HasPrefix(kept, "9é") || !utf8.ValidString(kept) {
		t.Errorf("the last value is kept as %q", kept)
	}
	if rec, err := trace.Read(bytes.NewReader(f.recorded(t))); r.Close() != nil || err != nil || rec.Cut != "" {
		t.Error(r.Err(), err, rec)
	}
}

func TestFewerAgentsOfAHugeTreeAreWatched(t *testing.T) {
	f := newFight(t, grunt, 8, trace.Limits{Agents: 8})
	huge := compile(t, wide(20_000))
	for _, one := range f.fighters {
		if err := one.mind.Swap(one, huge, nil); err != nil {
			t.Fatal(err)
		}
	}
	for _, asked := range []ai.Entity{8, 7, 6} {
		f.history.Watch(asked)
		f.run(2)
		watched := 0
		for _, lane := range f.history.AppendLanes(nil) {
			if lane.At(f.tick).Present {
				watched++
			}
		}
		if watched != 2 || f.history.Moment(asked, f.tick, trace.AllEvents) == nil {
			t.Errorf("after asking for %d, %d are watched", asked, watched)
		}
	}
}

func TestABadIndexGivesZeroValues(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	f.run(2)
	view := f.fighters[0].mind.View()
	var out strings.Builder
	text := trace.NewText(&out, view)
	for _, m := range []*trace.Moment{f.now(), f.history.Glance(trace.Agent{ID: 5}, f.tick)} {
		for _, bad := range []int{-2, 1000} {
			_, counting := m.Waiting(bad)
			_, drawn := m.Odds(bad)
			if counting || drawn || m.LeftOut(bad) || m.Why(bad) != nil || m.Usage(bad) != (trace.Usage{}) || m.Tree.Within(0, bad) {
				t.Errorf("node %d is there", bad)
			}
			if said := m.Describe(bad) + m.Writer(bad) + m.Tree.Place(bad); said != "" {
				t.Errorf("of %d it says %q", bad, said)
			}
		}
	}
	text.Trace(ai.Event{Kind: ai.Entered, Node: 1000, Key: -1})
	text.Trace(ai.Event{Kind: ai.Wrote, Node: -1, Key: 1000})
	text.Trace(ai.Event{Kind: 200})
	if text.Flush() != nil || out.Len() > 0 || f.history.Usage(nil, f.tick) != nil || trace.Trigger(9).String() != "invalid" {
		t.Errorf("the text is %q", &out)
	}
	for _, c := range []trace.Change{{Key: "sees"}, {Action: 9, Key: "sees"}, {Action: trace.Tune, Tunable: 1000}} {
		if c.Apply(view) == nil || c.Apply(ai.View{}) == nil {
			t.Errorf("%+v was applied", c)
		}
	}
}
