package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func TestEachAbortMode(t *testing.T) {
	for aborts, want := range map[string][2]string{
		"none":  {"x", "y"},
		"self":  {"-x:a +y y", "y"},
		"lower": {"x", "-y:a +x x"},
		"both":  {"-x:a +y y", "-y:a +x x"},
	} {
		// The first test is reduced to a range check, and the second is evaluated.
		for _, test := range []string{"a", "a || n == 9"} {
			tree := fmt.Sprintf(`<Selector><When test="%s" aborts="%s"><Do name="x"/></When><Do name="y"/></Selector>`, test, aborts)
			for i, holds := range []bool{true, false} {
				r := newRig(t, tree)
				r.set(fmt.Sprint("a=", holds))
				r.run(1)
				r.set(fmt.Sprint("a=", !holds))
				r.tick(ai.Running, want[i])
			}
		}
	}
}

func TestAGuardTakesOverOnlyWhenItsTestTurnsTrue(t *testing.T) {
	r := newRig(t, `<Selector><When test="n > 0" aborts="lower"><Do name="x" says="F"/></When><Do name="y"/></Selector>`)
	r.set("n=1")
	r.tick(ai.Running, "+x x -x:f +y y")
	r.set("n=2")
	r.tick(ai.Running, "y")
	r.set("n=0")
	r.tick(ai.Running, "y")
	r.set("n=1")
	r.tick(ai.Running, "-y:a +x x -x:f +y y")
}

func TestATakeoverNeedsEveryOtherDecoratorToPass(t *testing.T) {
	const guard = `<When test="a" aborts="lower">%s</When>`
	for _, other := range []string{
		`<When test="b">%s</When>`, `<Precondition if="b">%s</Precondition>`, `<Again allow="{b}">%s</Again>`,
		`<Chance probability="{n}">%s</Chance>`, `<Inverter _skipIf="!b">%s</Inverter>`,
	} {
		for _, branch := range []string{fmt.Sprintf(guard, other), fmt.Sprintf(other, guard)} {
			r := newRig(t, `<Selector>`+fmt.Sprintf(branch, `<Do name="x"/>`)+`<Do name="y"/></Selector>`)
			r.run(1)
			r.set("a=true")
			r.tick(ai.Running, "y")
			r.set("a=false b=true n=1")
			r.tick(ai.Running, "y")
			r.set("a=true")
			r.tick(ai.Running, "-y:a +x x")
		}
	}
}

func TestATakeoverRollsAChanceOnce(t *testing.T) {
	program := spyProgram(t, `<Selector>
		<When test="a" aborts="lower"><Chance probability="0.5"><Do name="x"/></Chance></When><Do name="y"/></Selector>`)
	outcomes := map[string]int{}
	for seed := range uint64(1000) {
		r := rigOn(t, program, ai.Options{Seed: seed})
		r.run(1)
		r.set("a=true")
		outcomes[r.run(1)]++
	}
	if won := outcomes["-y:a +x x"]; won < 450 || won > 550 || won+outcomes["y"] != 1000 {
		t.Error(outcomes)
	}
}

func TestAGuardObservesOnlyWhileItsCompositeIsActive(t *testing.T) {
	r := newRig(t, `<Selector>
		<Selector><When test="a" aborts="lower"><Do name="x"/></When><Do name="y" says="F"/></Selector><Do name="z"/></Selector>`)
	r.run(1)
	r.set("a=true")
	r.tick(ai.Running, "z")
}

func TestNotifyOnValueRestartsTheBranch(t *testing.T) {
	const tree = `<When test="n > 0" aborts="self" notify="%s"><Do name="x"/></When>`
	for notify, want := range map[string]string{"result": "x", "value": "-x:a +x x"} {
		r := newRig(t, fmt.Sprintf(tree, notify))
		r.set("n=1")
		r.tick(ai.Running, "+x x")
		r.set("n=1")
		r.tick(ai.Running, "x")
		r.set("n=2")
		r.tick(ai.Running, want)
		r.set("n=0")
		r.tick(ai.Failure, "-x:a")
	}
}

func TestNotifyOnValueTakesOverAgain(t *testing.T) {
	r := newRig(t, `<Selector><When test="n > 0" aborts="lower" notify="value"><Do name="x" says="F"/></When><Do name="y"/></Selector>`)
	r.set("n=1")
	r.run(1)
	r.set("n=2")
	r.tick(ai.Running, "-y:a +x x -x:f +y y")
	r.tick(ai.Running, "y")
}

func TestNotifyOnValueWithNoAbortsIsWarnedOf(t *testing.T) {
	expectMessage(t, spyProgram(t, `<When test="a" notify="value"><Do/></When>`).Warnings(), "notify", "aborts")
}

func TestMoreObservedKeysThanDirtyBits(t *testing.T) {
	var keys, branches string
	for i := range 70 {
		keys += fmt.Sprintf(`<Key name="k%d" type="int" default="0"/>`, i)
		branches += fmt.Sprintf(`<When test="k%d >= 1" aborts="both" notify="value"><Do name="%d"/></When>`, i, i)
	}
	r := newRig(t, `<Selector>`+branches+`<Do name="70"/></Selector>`, `<Blackboard>`+keys+`</Blackboard>`)
	r.run(1)
	for i := 69; i >= 0; i-- {
		r.set(fmt.Sprintf("k%d=1", i))
		r.tick(ai.Running, fmt.Sprintf("-%d:a +%d %d", i+1, i, i))
	}
	r.set("k31=2 k62=2")
	r.tick(ai.Running, "0")
}

func TestNoTaskStartsUnderAGuardThatIsAlreadyFalse(t *testing.T) {
	const task = `<Do name="x"/>`
	for _, c := range []struct{ branch, writer, log string }{
		{`<Sequence><Do name="w" says="S"/>` + task + `</Sequence>`, "w", "+w w -w:s"},
		{`<IfThenElse><Do name="w" says="S"/>` + task + `</IfThenElse>`, "w", "+w w -w:s"},
		{`<LoopWhile test="true"><Do name="w" says="S"/></LoopWhile>`, "w", "+w w -w:s"},
		{`<Again><Do name="w" says="S"/></Again>`, "w", "+w w -w:s after:s after:a"},
		{`<Watch name="w">` + task + `</Watch>`, "w", "+w w -w"},
		{`<Each>` + task + `</Each>`, "next(-1:n)", "next(-1:n)"},
	} {
		r := newRig(t, `<When test="!a" aborts="self">`+c.branch+`</When>`)
		r.setOn(c.writer, "a=true")
		r.tick(ai.Failure, c.log)
	}
}

func TestKeysWrittenByAnAbortAreLookedAtBeforeTheNextTask(t *testing.T) {
	for _, branch := range []string{
		`<Selector><When test="b" aborts="lower"><Do name="new"/></When>%s</Selector>`,
		`<Each ranked="true"><When test="b" aborts="lower"><Do name="new"/></When>%s</Each>`,
		`<When test="isset(b)" aborts="self" notify="value">%s</When>`,
	} {
		for takes, log := range []string{"-old:a", "~old -old:a"} {
			old := fmt.Sprintf(`<Do name="old" abort="%d"/>`, takes)
			r := newRig(t, `<When test="!a" aborts="self">`+fmt.Sprintf(branch, old)+`</When>`)
			r.setOn("-old:a", "a=true")
			r.run(1)
			r.set("b=true")
			r.tick(ai.Failure, log)
		}
	}
}

func TestUnderAPolledNodeWritesAreLookedAtInTheNextTick(t *testing.T) {
	r := newRig(t, `<When test="!a" aborts="self"><Parallel><Sequence><Script code="a = true"/><Do name="x"/></Sequence></Parallel></When>`)
	r.tick(ai.Running, "+x x")
	r.tick(ai.Failure, "-x:a")
}

func TestObservingAKeyDoesNotChangeWhenAStandardNodeYields(t *testing.T) {
	const child = `<Sequence><Script code="n += 1"/><Do name="x" says="S"/></Sequence>`
	for _, node := range []string{
		`<Repeat num_cycles="-1">` + child + `</Repeat>`,
		`<AsyncSequence>` + child + child + child + `</AsyncSequence>`,
		`<SequenceWithMemory>` + child + child + child + `</SequenceWithMemory>`,
	} {
		r := newRig(t, `<When test="n >= 0" aborts="self">`+node+`</When>`)
		r.tick(ai.Running, "+x x -x:s")
		r.tick(ai.Running, "+x x -x:s")
	}
}

func TestAGuardInAParallelAbortsOnlyItsOwnBranch(t *testing.T) {
	r := newRig(t, `<SimpleParallel><Do name="m"/>
		<Selector><When test="a" aborts="both"><Do name="x"/></When><Do name="y" abort="2"/></Selector></SimpleParallel>`)
	r.tick(ai.Running, "+m m +y y")
	r.set("a=true")
	r.tick(ai.Running, "m ~y")
	r.tick(ai.Running, "m ~y -y:a +x x")
	r.set("a=false")
	r.tick(ai.Running, "-x:a m +y y")
}

const slowBranch = `<Selector>
	<When test="b" aborts="lower"><Do name="top"/></When>
	<When test="!a" aborts="both"><Watch name="w"><Do name="x" abort="2"/></Watch></When><Do name="y"/></Selector>`

func TestDuringASlowAbort(t *testing.T) {
	for writes, want := range map[string]string{
		"":        "w ~x -x:a -w +y y",
		"a=false": "w ~x -x:a -w +w w +x x",
		"b=true":  "w ~x -x:a -w +top top",
	} {
		r := newRig(t, slowBranch)
		r.run(1)
		r.set("a=true")
		r.tick(ai.Running, "w ~x")
		r.set(writes)
		r.tick(ai.Running, want)
	}
}

func TestAGuardInsideABranchThatIsBeingAbortedStaysQuiet(t *testing.T) {
	r := newRig(t, `<TimeLimit ticks="1">`+slowBranch+`</TimeLimit>`)
	r.run(2)
	var events eventList
	r.SetTracer(&events)
	r.set("a=true b=true")
	r.tick(ai.Failure, "w ~x -x:a -w")
	for _, e := range events {
		if e.Kind == ai.GuardTookOver || e.Kind == ai.GuardAborted {
			t.Errorf("%+v", e)
		}
	}
}

func TestAHaltCutsASlowAbortShort(t *testing.T) {
	r := newRig(t, slowBranch)
	r.run(1)
	r.set("a=true")
	r.run(1)
	r.Halt(r.agent)
	r.logged("-x:a -w")

	r = newRig(t, `<ReactiveSequence><ScriptCondition code="!c"/>`+slowBranch+`</ReactiveSequence>`)
	r.run(1)
	r.set("b=true")
	r.tick(ai.Running, "w ~x")
	r.set("c=true")
	r.tick(ai.Failure, "w -x:a -w")
}

func TestASlowAbortHasALimit(t *testing.T) {
	r := newRig(t, `<TimeLimit ticks="1"><Do name="x" abort="9999"/></TimeLimit>`)
	r.run(1)
	if log := r.run(600); log != strings.TrimSpace(strings.Repeat("~x ", 600)) {
		t.Fatal(log)
	}
	r.tick(ai.Failure, "-x:a")
	r.oneProblem(`Do "x"`, "limit of 600 ticks")
}
