package ai_test

import (
	"bytes"
	"testing"

	"example.com/thicket/ai"
)

// The recorded cases show that these nodes do what BehaviorTree.CPP's do. Here
// is what those cannot show: faults, the host, guards, groups and snapshots.

func TestAUsersTypeWinsOverANewerBuiltInOne(t *testing.T) {
	for _, name := range []string{
		"LoopInt", "LoopBool", "LoopDouble", "LoopString", "TryCatch", "WasEntryUpdated", "SkipUnlessUpdated", "WaitValueUpdate",
	} {
		registry := spyRegistry()
		if builtIn, _ := registry.Type(name); !builtIn.Standard || !builtIn.Replaceable {
			t.Errorf("%s is %+v", name, builtIn)
		}
		registry.Task(ai.Spec{Name: name}, spyTask)
		program := must(registry.Compile(spyDefinition(`<` + name + ` name="x" says="S"/>`)))
		rigOn(t, program, ai.Options{}).tick(ai.Success, "+x x -x:s")
	}
}

func TestFaultyLoopsAndCatchesAreRefused(t *testing.T) {
	for body, want := range map[string]string{
		`<LoopInt queue="1;2.5"><Do/></LoopInt>`:                   `queue: "2.5" is not a whole number`,
		`<LoopInt queue="1,2"><Do/></LoopInt>`:                     "ambiguous",
		`<LoopBool queue="true;;false"><Do/></LoopBool>`:           `"" is not true or false`,
		`<LoopInt queue="{n}"><Do/></LoopInt>`:                     "queue needs a value of type string",
		`<LoopInt queue="1" if_empty="DONE"><Do/></LoopInt>`:       "not one of",
		`<LoopInt><Do/></LoopInt>`:                                 "missing parameter queue",
		`<TryCatch><Do/></TryCatch>`:                               "at least",
		`<TryCatch><Do/><Do _disabled="true"/></TryCatch>`:         "at least",
		`<SkipUnlessUpdated><Do/></SkipUnlessUpdated>`:             "missing parameter entry",
		`<SubTree ID="S"/></BehaviorTree>` + loopIntoAVectorsBoard: "value needs a key that can hold",
	} {
		expectMessage(t, refusal(body), want)
	}
}

const loopIntoAVectorsBoard = `<Blackboard tree="S"><Key name="v" type="vector"/></Blackboard>` +
	`<BehaviorTree ID="S"><LoopInt queue="1" value="{v}"><Do/></LoopInt>`

func TestALoopFailsOnAListOrItemThatDoesNotFit(t *testing.T) {
	for body, want := range map[string]string{
		`<Script code="q:='1;x'"/><LoopInt queue="{q}"><Do/></LoopInt>`:                    `"x" is not a whole number`,
		`<Script code="q:='1'" _skipIf="true"/><LoopInt queue="{q}"><Do/></LoopInt>`:       "the key q has no value",
		`<LoopDouble queue="0.5" value="{n}"><Do/></LoopDouble>`:                           "0.5 is not a whole number",
		`<Script code="e:='x'"/><LoopInt queue="" if_empty="{e}" value=""><Do/></LoopInt>`: "not one of",
	} {
		r := newRig(t, body)
		r.tick(ai.Failure, "")
		r.oneProblem(want)
	}
}

func TestGuardsSeeAnItemBeforeTheChildStarts(t *testing.T) {
	r := newRig(t, `<When test="n != 2" aborts="self"><LoopInt queue="1;2;3" value="{n}"><Do name="x" says="S"/></LoopInt></When>`)
	r.tick(ai.Running, "+x x -x:s")
	r.tick(ai.Failure, "")
	r.set("n=0")
	r.tick(ai.Running, "+x x -x:s")
	r.holds("n=1")
}

func TestASnapshotHoldsALoopsList(t *testing.T) {
	r := newRig(t, `<RunOnce><Script code="q:='4;5;6'"/></RunOnce><LoopInt queue="{q}" value="{n}"><Script code="q:='9'"/></LoopInt>`)
	r.run(1)
	var saved ai.Snapshot
	r.Save(&saved)
	r.run(1)
	want := r.AppendState(nil)
	r.run(5)
	r.holds("n=9")
	if err := r.Restore(&saved); err != nil {
		t.Fatal(err)
	}
	r.run(1)
	r.holds("n=5")
	if !bytes.Equal(r.AppendState(nil), want) {
		t.Error("the states differ")
	}
}

func TestAGuardsAbortRunsTheCatchOnce(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><Do name="flee"/></When>
		<TryCatch catch_on_halt="true"><Do name="try" abort="1"/>
			<Sequence><Script code="a=a; b=true"/><Do name="mop" says="S"/><Do name="slow"/></Sequence>
		</TryCatch>
		<When test="b" aborts="both"><Do/></When></Selector>`)
	r.tick(ai.Running, "+try try")
	r.set("a=true")
	r.tick(ai.Running, "~try -try:a +mop mop -mop:s +slow slow -slow:a +flee flee")
	r.tick(ai.Running, "flee")
	r.Halt(r.agent)
	r.logged("-flee:a")
}

func TestAnyWriteIsAnUpdate(t *testing.T) {
	const shared = `<Blackboard><Key name="alarm" type="int" shared="true" default="1"/></Blackboard>`
	for _, key := range []string{"n", "alarm"} {
		program := spyProgram(t, `<WasEntryUpdated entry="{`+key+`}"/>`, shared)
		group := &ai.Group{}
		r := rigOn(t, program, ai.Options{Group: group})
		writer := r
		if key == "alarm" {
			writer = rigOn(t, program, ai.Options{Group: group})
		}
		typed := must(ai.KeyOf[int](program, key))
		r.tick(ai.Success, "") // its default
		for _, write := range []func(){
			func() { writer.set(key + "=1") },
			func() { writer.set(key + "=1") },
			func() { typed.Set(writer.Context(), 1) },
		} {
			r.tick(ai.Failure, "")
			write()
			r.tick(ai.Success, "")
		}
		typed.Unset(writer.Context())
		r.tick(ai.Failure, "")
		typed.Set(writer.Context(), 1)
		r.tick(ai.Success, "")
	}
}

func TestANodeThatComesFirstInTheTreeUpdatesAKeyToo(t *testing.T) {
	registry := spyRegistry()
	registry.Task(ai.Spec{Name: "Zero"}, func(s *ai.Setup) ai.Task[spy] {
		out := ai.Output[int](s, ai.Port{Name: "n", Default: "{=}"})
		return ai.Task[spy]{Tick: func(_ *spy, c ai.Context) ai.Status {
			out.Set(c, 0)
			return ai.Success
		}}
	})
	r := rigOn(t, must(registry.Compile(spyDefinition(`<Zero/><WasEntryUpdated entry="n"/>`))), ai.Options{})
	for range 3 {
		r.tick(ai.Success, "")
	}
}

func TestAGuardDoesNotTakeOverForABranchThatWouldBeSkipped(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><SkipUnlessUpdated entry="u"><Do name="x"/></SkipUnlessUpdated></When><Do name="idle"/></Selector>`)
	r.tick(ai.Running, "+idle idle")
	r.set("a=true")
	r.tick(ai.Running, "idle")
	r.set("a=false u=1")
	r.tick(ai.Running, "idle")
	r.set("a=true")
	r.tick(ai.Running, "-idle:a +x x")
}
