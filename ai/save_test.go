package ai_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

// load expects nothing to be lost.
func (r rig) load(data []byte) {
	r.t.Helper()
	if dropped, err := r.Load(data); err != nil || dropped != nil {
		r.t.Fatal(dropped, err)
	}
}

func expectDropped(t *testing.T, dropped []string, want ...string) {
	t.Helper()
	if len(dropped) != len(want) {
		t.Fatalf("dropped %q, want %d things", dropped, len(want))
	}
	for i, part := range want {
		if !strings.Contains(dropped[i], part) {
			t.Errorf("got %q, want it to say %q", dropped[i], part)
		}
	}
}

func TestASaveOfAnEditedTreeCarriesOverAndSaysWhatWasDropped(t *testing.T) {
	r := newRig(t, `<Sequence><RunOnce><Script code="n = 4; gone := 'x'; word := 'w'"/></RunOnce>
		<Cooldown ticks="5"><Do name="x" says="S"/></Cooldown><Cooldown ticks="5" tag="old"><AlwaysSuccess/></Cooldown>
		<Selector><On event="hit"><Do/></On><Do name="walk"/></Selector></Sequence>`)
	r.run(2)
	r.hit()
	r.View().Pin(r.key("n"), true)
	data := must(r.MarshalBinary())

	edited := newRig(t, `<Selector><Cooldown ticks="9"><Do name="x"/></Cooldown><Do name="new" says="S"/></Selector>`,
		`<Blackboard><Key name="word" type="int" default="3"/></Blackboard>`)
	expectDropped(t, must(edited.Load(data)),
		`the key gone, which held "x": the tree no longer has it`, `the key word, which held "w"`, "tag old", "the event hit",
		"its place in the tree, at walk", "what the node RunOnce remembered")
	edited.holds("n=4 word=3")
	if !edited.View().Pinned(edited.key("n")) {
		t.Error("the pin was lost")
	}
	edited.tickBy(3, ai.Success, "+new new -new:s")
	edited.tick(ai.Running, "+x x")
}

func TestCommentsAndTheOrderOfAttributesAreNoEdit(t *testing.T) {
	r := newRig(t, `<Do name="x" says="RRS" abort="0"/>`)
	r.run(2)
	same := newRig(t, "\n<!-- new -->"+`<Do abort="0" _description="new" says="RRS" name="x"/>`)
	same.load(must(r.MarshalBinary()))
	same.tick(ai.Success, "x -x:s")
}

func memoryProgram[T any](change func(*T)) (*ai.Instance[T], *T) {
	registry := ai.NewRegistry[T]()
	registry.Task(ai.Spec{Name: "Remember"}, func(s *ai.Setup) ai.Task[T] {
		memory := ai.Kept[T](s)
		return ai.Task[T]{Tick: func(seen *T, c ai.Context) ai.Status {
			*seen = *memory.Of(c)
			change(memory.Of(c))
			return ai.Running
		}}
	})
	return must(must(registry.Compile(ai.Define("T", nil, ai.Use("Remember")))).NewInstance(ai.Options{})), new(T)
}

func TestMemoryOfAnyShapeIsSavedAndAChangedShapeIsNoticed(t *testing.T) {
	type all struct {
		b     bool
		small [3]int8
		u     uint64
		inner struct{ f float32 }
		z     complex128
	}
	want := all{b: true, small: [3]int8{-128, 0, 127}, u: 1<<64 - 1, inner: struct{ f float32 }{0.1}, z: complex(1, -2)}
	mind, seen := memoryProgram(func(m *all) { *m = want })
	mind.Tick(seen)
	data := must(mind.MarshalBinary())
	loaded, seen := memoryProgram(func(*all) {})
	expectDropped(t, must(loaded.Load(data)))
	loaded.Tick(seen)
	if *seen != want {
		t.Errorf("got %+v", *seen)
	}
	patched, _ := memoryProgram(func(*struct{ b, c bool }) {})
	expectDropped(t, must(patched.Load(data)), "its place", "what the node Remember remembered")
}

func TestAGroupIsSavedBeforeOrAfterItsInstancesAreMade(t *testing.T) {
	const tree = `<Selector><When test="alarm > 1" aborts="lower"><Do name="run"/></When><Do name="idle"/></Selector>`
	const keys = `<Blackboard><Key name="alarm" type="int" default="0" shared="true"/></Blackboard>`
	var group ai.Group
	r := rigOn(t, spyProgram(t, tree, keys), ai.Options{Group: &group})
	r.run(1)
	rigOn(t, r.Program(), ai.Options{Group: &group}).set("alarm=2")
	savedGroup, savedMind := must(group.MarshalBinary()), must(r.MarshalBinary())

	for _, groupFirst := range []bool{true, false} {
		var loaded ai.Group
		if groupFirst {
			must(loaded.Load(savedGroup))
		}
		twin := rigOn(t, spyProgram(t, tree, keys), ai.Options{Group: &loaded})
		twin.load(savedMind)
		if !groupFirst {
			must(loaded.Load(savedGroup))
		}
		twin.tick(ai.Running, "-idle:a +run run")
	}

	var retyped ai.Group
	other := rigOn(t, spyProgram(t, `<Do/>`, `<Blackboard><Key name="alarm" type="vector" default="1;1" shared="true"/></Blackboard>`), ai.Options{Group: &retyped})
	expectDropped(t, must(retyped.Load(savedGroup)), "the shared key alarm, which held 2")
	other.holds("alarm=1;1")

	lone := newRig(t, tree, keys)
	lone.set("alarm=7")
	twin := newRig(t, tree, keys)
	twin.load(must(lone.MarshalBinary()))
	twin.holds("alarm=7")
}

func TestATuningFollowsItsNodesIntoAnEditedTree(t *testing.T) {
	set := func(p *ai.Program[spy], tuning *ai.Tuning, label, param string, value float64) {
		tunable, _ := p.Outline().FindTunable(label, param)
		if err := tuning.Set(tunable, value); err != nil {
			t.Fatal(err)
		}
	}
	old := spyProgram(t, `<Sequence><WeightedRandom><Do name="x"/><Do name="y"/></WeightedRandom><Sleep name="nap" msec="5"/></Sequence>`)
	tuning := old.NewTuning()
	set(old, tuning, "y", "weights", 7)
	set(old, tuning, "nap", "msec", 9)

	edited := spyProgram(t, `<Sequence><Sleep name="new" msec="5"/><Inverter><WeightedRandom><Do name="y"/><Do name="x"/></WeightedRandom></Inverter></Sequence>`)
	loaded := edited.NewTuning()
	set(edited, loaded, "new", "msec", 1)
	expectDropped(t, must(loaded.Load(must(tuning.MarshalBinary()))), `the msec of Sleep "nap", which was 9`)
	for tunable, want := range []float64{0, 7, 0} {
		if got, _ := loaded.Get(tunable); got != want {
			t.Errorf("tunable %d is %v, want %v", tunable, got, want)
		}
	}
}

func TestEveryDamagedSaveIsRefusedAndChangesNothing(t *testing.T) {
	r := newRig(t, `<Watch interval="3"><Cooldown ticks="4"><Do name="x"/></Cooldown></Watch>`)
	r.run(2)
	data := must(r.MarshalBinary())
	r.run(1)
	before := r.AppendState(nil)
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		for _, damaged := range [][]byte{data[:i], flipped} {
			if _, err := r.Load(damaged); err == nil || !bytes.Equal(before, r.AppendState(nil)) {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
	_, err := r.Load(must(new(ai.Group).MarshalBinary()))
	expectMessage(t, err, "the save is of a group, not of an instance")
	newer := bytes.Clone(data)
	newer[5] = 2
	_, err = r.Load(withRightChecksum(newer))
	expectMessage(t, err, "version 2")
}

func TestSavingAtABadMomentIsAnError(t *testing.T) {
	r := newRig(t, `<Do name="x"/>`)
	data := must(r.MarshalBinary())
	r.agent.on["x"] = func() {
		_, err := r.MarshalBinary()
		expectMessage(t, err, "cannot be saved during a tick")
		_, err = r.Load(data)
		expectMessage(t, err, "cannot be loaded during a tick")
		panic("fails")
	}
	func() {
		defer func() { _ = recover() }()
		r.Tick(r.agent)
	}()
	twin := newRig(t, `<Do name="x"/>`)
	expectDropped(t, must(twin.Load(must(r.MarshalBinary()))), "its place in the tree")
	twin.tick(ai.Running, "+x x")
	_, err := new(ai.Instance[spy]).Load(data)
	expectMessage(t, err, "NewInstance")
}
