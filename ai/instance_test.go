package ai_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"example.com/thicket/ai"
)

const (
	sharedAlarm = `<Blackboard><Key name="alarm" type="int" default="0" shared="true"/></Blackboard>`
	alarmTree   = `<Selector><When test="alarm > 0" aborts="both" notify="value"><Do name="x"/></When><Do name="y"/></Selector>`
)

func TestASharedKeyReachesEveryGuardOfItsGroup(t *testing.T) {
	program, options := spyProgram(t, alarmTree, sharedAlarm), ai.Options{Group: &ai.Group{}}
	writer, stranger := rigOn(t, program, options), rigOn(t, program, ai.Options{})
	mate := rigOn(t, spyProgram(t, alarmTree, sharedAlarm), options)
	for _, r := range []rig{writer, mate, stranger} {
		r.tick(ai.Running, "+y y")
	}
	writer.set("alarm=1")
	stranger.tick(ai.Running, "y")
	rigOn(t, program, options).tick(ai.Running, "+x x")
	for _, step := range [][2]string{{"alarm=1", "-y:a +x x"}, {"alarm=1", "x"}, {"alarm=2", "-x:a +x x"}, {"alarm=", "-x:a +y y"}} {
		writer.set(step[0])
		writer.tick(ai.Running, step[1])
		mate.tick(ai.Running, step[1])
	}
}

func TestASharedKeyHasOneTypeInAGroup(t *testing.T) {
	r := rigOn(t, spyProgram(t, alarmTree, sharedAlarm), ai.Options{Group: &ai.Group{}})
	r.run(1)
	other := spyProgram(t, `<Do/>`, strings.Replace(sharedAlarm, "int", "float", 1))
	expectMessage(t, r.Swap(r.agent, other, nil), "alarm is float here, but int in the group")
	r.tick(ai.Running, "y")
}

func TestASnapshotContinuesInACloneOfItsGroup(t *testing.T) {
	program, group := spyProgram(t, alarmTree, sharedAlarm), &ai.Group{}
	r, writer := rigOn(t, program, ai.Options{Group: group}), rigOn(t, program, ai.Options{Group: group})
	r.run(1)
	writer.set("alarm=1")
	var snapshot ai.Snapshot
	r.Save(&snapshot)
	rewound := rigOn(t, program, ai.Options{Group: group.Clone()})
	writer.set("alarm=0")
	if err := rewound.Restore(&snapshot); err != nil {
		t.Fatal(err)
	}
	rewound.tick(ai.Running, "-y:a +x x")
	r.tick(ai.Running, "y")
}

func TestRestoreRefusesWhatItCannotContinue(t *testing.T) {
	r := newRig(t, `<Do name="x"/>`)
	var snapshot ai.Snapshot
	expectMessage(t, r.Restore(&snapshot), "empty")
	r.agent.on["x"] = func() { r.Save(&snapshot) }
	r.run(1)
	expectMessage(t, r.Restore(&snapshot), "during a tick")
	expectMessage(t, newRig(t, `<Do/>`).Restore(&snapshot), "another program")
}

func TestSwapKeepsTheKeysWhoseTypesAgree(t *testing.T) {
	const keys = `<Blackboard><Key name="word" type="string" default="oak"/><Key name="at" type="%s" default="%s"/></Blackboard>`
	old := spyProgram(t, `<Script code="made := 3"/>`, fmt.Sprintf(keys, "vector", "1;2"))
	r, word := rigOn(t, old, ai.Options{}), must(ai.KeyOf[string](old, "word"))
	r.set("a=true n= word=elm")
	r.run(1)
	r.swap(spyProgram(t, `<Script code="made := 4; fresh := 1"/>`, fmt.Sprintf(keys, "int", "9")))
	r.holds("a=true n=unset word=elm made=3 at=9 fresh=unset")
	word.Set(r.Context(), "ash")
	r.holds("word=ash")
}

func TestSwapTakesASubtreesEditedLiteral(t *testing.T) {
	const sub = `<BehaviorTree ID="Sub"><Script code="pace += 10; reach += 10"/></BehaviorTree>`
	r := newRig(t, `<SubTree ID="Sub" pace="1" reach="1"/>`, sub)
	r.run(1)
	r.swap(spyProgram(t, `<SubTree ID="Sub" pace="2" reach="1"/>`, sub))
	r.holds("Sub/pace=2 Sub/reach=11")
}

func TestSwapKeepsTheCooldownsOfSurvivingNodes(t *testing.T) {
	cooled := func(attrs, name string) string {
		return `<Cooldown ticks="4" aborts="lower" ` + attrs + `><Do name="` + name + `" says="F"/></Cooldown>`
	}
	r := newRig(t, `<Selector>`+cooled("", "x")+cooled(`tag="arm"`, "y")+`</Selector>`)
	r.run(1)
	r.swap(spyProgram(t, `<Selector>`+cooled(`tag="arm"`, "z")+cooled("", "new")+cooled("", "x")+`<Do name="idle"/></Selector>`))
	r.tick(ai.Running, "+new new -new:f +idle idle")
	r.run(2)
	r.tick(ai.Running, "-idle:a +z z -z:f +x x -x:f +idle idle")
}

func TestSwapDoesNotGiveASurvivorsCooldownToANewNodeLikeIt(t *testing.T) {
	def := spyDefinition(`<Selector><Cooldown ticks="9"><Do name="x" says="F"/></Cooldown></Selector>`)
	r, selector := rigOn(t, must(spyRegistry().Compile(def)), ai.Options{}), def.Trees[0].Children[0]
	r.run(1)
	selector.Children = []*ai.Node{ai.Use("Cooldown", ai.Use("Do").Named("x").With("says", "S")).With("ticks", "9"), selector.Children[0]}
	r.swap(must(spyRegistry().Compile(def)))
	r.tick(ai.Success, "+x x -x:s")
	r.tick(ai.Failure, "")
}

// Under -race, this shows that ticking writes nothing that instances share.
func TestInstancesOfOneProgramTickOnManyGoroutines(t *testing.T) {
	registry := spyRegistry()
	def := spyDefinition(`<Watch name="w" interval="2" deviation="1"><Selector>
		<When test="n == 1" aborts="both"><Cooldown ticks="5"><Do name="x" abort="2"/></Cooldown></When>
		<Script code="1/0"/>` + weighted("1;2", 2) + `</Selector></Watch>`)
	program := must(registry.Compile(def))
	tuning := program.NewTuning()
	play := func(options ai.Options) string {
		r := rigOn(t, program, options)
		r.agent.on["w"] = func() { r.set(fmt.Sprint("n=", r.Context().IntN(3))) }
		log := r.run(200)
		r.swap(must(registry.Compile(def)))
		return log + r.run(200)
	}
	want := play(ai.Options{})
	var all sync.WaitGroup
	for i := range 8 {
		all.Go(func() {
			if play(ai.Options{Tuning: []*ai.Tuning{nil, tuning}[i%2]}) != want {
				t.Errorf("run %d differs", i)
			}
		})
	}
	all.Wait()
}

func keyRoundTrip[T ai.Data](t *testing.T, kind ai.Type, value T) {
	t.Helper()
	for _, shared := range []bool{false, true} {
		program := must(spyRegistry().Compile(ai.Define("T", []ai.KeyDecl{{Name: "k", Type: kind, Shared: shared}}, ai.Use("Do"))))
		r, key := rigOn(t, program, ai.Options{}), must(ai.KeyOf[T](program, "k"))
		var events eventList
		r.SetTracer(&events)
		key.Set(r.Context(), value)
		key.Set(r.Context(), value)
		if got, ok := key.Lookup(r.Context()); got != value || !ok || key.Get(r.Context()) != value || len(events) != 1 {
			t.Errorf("%s: got %v, with %d events", kind, got, len(events))
		}
		key.Unset(r.Context())
		if got, ok := key.Lookup(r.Context()); ok || key.Get(r.Context()) != got || got != *new(T) {
			t.Errorf("%s: %v is left", kind, got)
		}
	}
}

func TestKeysOfEachTypeAreSetAndUnset(t *testing.T) {
	keyRoundTrip(t, ai.TypeBool, false)
	keyRoundTrip(t, ai.TypeInt, -3)
	keyRoundTrip(t, ai.TypeFloat, 0.25)
	keyRoundTrip(t, ai.TypeString, "oak")
	keyRoundTrip(t, ai.TypeVector, ai.Vector{X: 1, Y: -2})
	keyRoundTrip(t, ai.TypeEntity, ai.Entity(1<<40))
}

func TestInstancesWithTheSameOptionsShareNothingThatChanges(t *testing.T) {
	program := spyProgram(t, `<Script code="n = 1 / n" _skipIf="!a"/>`)
	options := ai.Options{Group: &ai.Group{}, Tuning: program.NewTuning(), Counts: program.NewCounts()}
	busy := rigOn(t, program, options)
	quiet := rigOn(t, program, options)
	size := quiet.Size()
	var events eventList
	busy.SetTracer(&events)
	busy.set("a=true")
	busy.View().Pin(busy.key("a"), true)
	busy.run(1)
	busy.oneProblem("division by zero")

	events = nil
	quiet.run(1)
	if len(events) > 0 || len(quiet.Problems()) > 0 || quiet.View().Pinned(quiet.key("a")) || quiet.Size() != size {
		t.Errorf("one instance changed another: %v, %v", events, quiet.Problems())
	}
	if got := options.Counts.Entered(0); got != 2 {
		t.Errorf("counted %d entries of the root", got)
	}
	other := spyProgram(t, `<Do/>`)
	expectMessage(t, quiet.SetCounts(other.NewCounts()), "another program")
	quiet.swap(other)
	quiet.run(1)
	if got := options.Counts.Entered(0); got != 2 {
		t.Errorf("after a swap the old counts went on to %d", got)
	}
}
