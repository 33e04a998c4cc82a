package ai_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// Most of these are faults that users have reported against other engines.

func TestScenario01ARootRunsItsChildrenInOrder(t *testing.T) {
	const tree = `<Selector>
		<Sequence><Do name="A" says="%s"/><Do name="act" says="S"/></Sequence>
		<Sequence><Do name="move" says="S"/></Sequence>
	</Selector><Do name="B" says="%s"/>`
	newRig(t, fmt.Sprintf(tree, "S", "S")).tick(ai.Success, "+A A -A:s +act act -act:s +B B -B:s")
	newRig(t, fmt.Sprintf(tree, "S", "F")).tick(ai.Failure, "+A A -A:s +act act -act:s +B B -B:f")
	r := newRig(t, fmt.Sprintf(tree, "F", "F"))
	var text strings.Builder
	r.SetTracer(trace.NewText(&text, r.View()))
	r.tick(ai.Failure, "+A A -A:f +move move -move:s +B B -B:f")
	for _, line := range []string{"\n    Selector\n", "\n        A: failure\n", "\n    B: failure\n"} {
		if !strings.Contains(text.String(), line) {
			t.Errorf("no %q in\n%s", line, &text)
		}
	}
}

func TestScenario02ASelfGuardAbortsADeepTaskOnce(t *testing.T) {
	r := newRig(t, `<When test="isset(u)" aborts="self"><Sequence><Selector><Inverter><Do name="x"/></Inverter></Selector></Sequence></When>`)
	r.set("u=1")
	r.tick(ai.Running, "+x x")
	r.set("u=")
	r.tick(ai.Failure, "-x:a")
	r.tick(ai.Failure, "")
}

// wrappers gives a use of each decorator and composite that runs the branch %s.
func wrappers() map[string]string {
	uses := map[string]string{
		"SimpleParallel": `>%s<AlwaysSuccess/>`, "When": `test="!b" aborts="self">%s`, "Cooldown": `ticks="0">%s`,
		"TimeLimit": `ticks="99">%s`, "LoopWhile": `test="true">%s`, "Chance": `probability="1">%s`,
		"Repeat": `num_cycles="3">%s`, "RetryUntilSuccessful": `num_attempts="3">%s`, "Precondition": `if="true">%s`,
		"IfThenElse": `><AlwaysSuccess/>%s`, "WhileDoElse": `><AlwaysSuccess/>%s`,
		"Delay": `delay_msec="0">%s`, "Timeout": `msec="9000">%s`,
		"LoopInt": `queue="1">%s`, "LoopBool": `queue="1">%s`, "LoopDouble": `queue="1">%s`, "LoopString": `queue="1">%s`,
		"Utility": `><ForceSuccess _score="1">%s</ForceSuccess>`, "On": `event="go">%s`, "ForEach": `in="1|2">%s`,
		"TryCatch": `catch_on_halt="true">%s<AlwaysSuccess/>`, "SkipUnlessUpdated": `entry="n">%s`, "WaitValueUpdate": `entry="n">%s`,
	}
	for cases := 2; cases <= 6; cases++ {
		uses[fmt.Sprint("Switch", cases)] = `variable="{n}">` + strings.Repeat("<AlwaysSuccess/>", cases) + "%s"
	}
	all := map[string]string{}
	for _, kind := range spyRegistry().Types() {
		if kind.Kind == ai.KindComposite || kind.Kind == ai.KindDecorator {
			all[kind.Name] = uses[kind.Name]
			if uses[kind.Name] == "" {
				all[kind.Name] = ">%s"
			}
			all[kind.Name] = "<" + kind.Name + " " + all[kind.Name] + "</" + kind.Name + ">"
		}
	}
	return all
}

func TestScenario03EveryDecoratorAndCompositePassesAnAbortDown(t *testing.T) {
	aborts := map[string]func(rig){
		"self":     func(r rig) { r.set("a=true") },
		"takeover": func(r rig) { r.set("c=true") },
		"halt":     func(r rig) { r.Halt(r.agent); r.set("a=true") },
	}
	for name, wrapper := range wrappers() {
		for how, abort := range aborts {
			for _, takes := range []int{0, 2} {
				branch := fmt.Sprintf(wrapper, fmt.Sprintf(`<Watch name="in"><Do name="x" abort="%d"/></Watch>`, takes))
				r := newRig(t, `<Selector><When test="c" aborts="lower"><Do name="y"/></When>
					<When test="!a" aborts="self"><Watch name="out">`+branch+`</Watch></When><Do name="y"/></Selector>`)
				_ = r.Send("go", ai.Value{}) // only On wants it
				log := r.run(2)
				abort(r)
				entries := slices.DeleteFunc(strings.Fields(log+" "+r.run(4)), func(e string) bool { return e[0] != '+' && e[0] != '-' })
				if got := strings.Join(entries, " "); got != "+out +in +x -x:a -in -out +y" {
					t.Errorf("%s, %s, an abort of %d ticks: %s", name, how, takes, got)
				}
			}
		}
	}
}

func TestScenario04ATaskThatEndsAsItsGuardFlipsEndsOnce(t *testing.T) {
	const tree = `<When test="!a" aborts="self"><Do name="x" says="RS"/></When><Do name="y"/>`
	r := newRig(t, tree)
	r.tick(ai.Running, "+x x")
	r.setOn("x", "a=true")
	r.tick(ai.Running, "x -x:s +y y")
	r.tick(ai.Running, "y")

	r = newRig(t, tree)
	r.tick(ai.Running, "+x x")
	r.set("a=true")
	r.tick(ai.Failure, "-x:a")
}

func TestScenario05TheNewTaskWaitsForASlowAbort(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><Do name="new"/></When><Do name="old" abort="3"/></Selector>`)
	r.setOn("-old:a", "n=0")
	r.setOn("+new", "n=7")
	r.tick(ai.Running, "+old old")
	r.set("a=true")
	r.tick(ai.Running, "~old")
	r.tick(ai.Running, "~old")
	r.tick(ai.Running, "~old -old:a +new new")
	r.tick(ai.Running, "new")
	r.holds("n=7")
}

func TestScenario06SimpleParallelWhenTheMainChildFails(t *testing.T) {
	const tree = `<SimpleParallel finish="%s"><Do name="m" says="RF"/><Do name="bg" says="RRRS"/></SimpleParallel>`
	r := newRig(t, fmt.Sprintf(tree, "immediate"))
	r.tick(ai.Running, "+m m +bg bg")
	r.tick(ai.Failure, "m -m:f -bg:a")

	r = newRig(t, fmt.Sprintf(tree, "delayed"))
	r.tick(ai.Running, "+m m +bg bg")
	r.tick(ai.Running, "m -m:f bg")
	r.tick(ai.Running, "bg")
	r.tick(ai.Failure, "bg -bg:s")
}

func TestScenario07TheLeftmostBranchWins(t *testing.T) {
	for _, writes := range []string{"a=true b=true", "b=true a=true"} {
		r := newRig(t, `<Selector>
			<When test="a" aborts="lower"><Do name="x"/></When>
			<When test="b" aborts="lower"><Do name="y"/></When><Do name="z"/></Selector>`)
		r.tick(ai.Running, "+z z")
		r.set(writes)
		r.tick(ai.Running, "-z:a +x x")
	}
}

func TestScenario08BranchesThatSwitchEachOtherOnAreBounded(t *testing.T) {
	r := newRig(t, `<Selector>
		<When test="a" aborts="both"><Sequence><Do name="off" says="S"/><Do name="x"/></Sequence></When>
		<Sequence><Do name="on" says="S"/><Do name="y"/></Sequence></Selector>`)
	r.setOn("on", "a=true")
	r.setOn("off", "a=false")
	for range 3 {
		log := r.run(1)
		if rounds := timesLogged(log, "on") + timesLogged(log, "off"); rounds != 1001 {
			t.Errorf("%d rounds in one tick", rounds)
		}
	}
	r.oneProblem("went round 1000 times")
	if !r.Problems()[0].Warning {
		t.Error("it is not a warning")
	}
}

func TestScenario09ACooldownCountsFromLeaving(t *testing.T) {
	for _, says := range []string{"RS", "RF", "R"} {
		r := newRig(t, `<When test="!a" aborts="self"><Cooldown ticks="120"><Do name="x" says="`+says+`"/></Cooldown></When>`)
		r.tick(ai.Running, "+x x")
		leave := func() {
			r.set(fmt.Sprint("a=", says == "R"))
			if log := r.run(1); !strings.Contains(log, "-x:") {
				t.Fatalf("%s did not end: %s", says, log)
			}
		}
		leave()
		r.set("a=false")
		for range 119 {
			r.tick(ai.Failure, "")
		}
		r.tick(ai.Running, "+x x")
		leave()
		r.set("a=true")
		r.run(180)
		r.set("a=false")
		r.tick(ai.Running, "+x x")
	}
}

func TestScenario10AnAbortedBranchStartsAfresh(t *testing.T) {
	r := newRig(t, `<When test="!a" aborts="self"><TimeLimit ticks="4"><Sequence>
		<Do name="x" says="S"/><Repeat num_cycles="3"><Do name="y" says="S"/></Repeat></Sequence></TimeLimit></When>`)
	r.run(2)
	r.set("a=true")
	r.tick(ai.Failure, "")
	r.set("a=false")
	r.tick(ai.Running, "+x x -x:s +y y -y:s")
	r.tick(ai.Running, "+y y -y:s")
	r.tick(ai.Success, "+y y -y:s")
}

func weighted(weights string, children int) string {
	var tree strings.Builder
	for i := range children {
		fmt.Fprintf(&tree, `<Do name="%d" says="S"/>`, i)
	}
	return `<WeightedRandom name="Pick" weights="` + weights + `">` + tree.String() + `</WeightedRandom>`
}

func TestScenario11WeightsAtTheirEdges(t *testing.T) {
	// These seeds make the first roll the lowest there is, and the highest.
	for seed, roll := range map[uint64]float64{0xc5deefb0344c1df5: 0, 0x1fdb84807c8bc327: math.Nextafter(1, 0)} {
		program := spyProgram(t, weighted("0;1;0", 3))
		if got := rigOn(t, program, ai.Options{Seed: seed}).Context().Float64(); got != roll {
			t.Fatalf("the seed rolls %v, not %v", got, roll)
		}
		rigOn(t, program, ai.Options{Seed: seed}).tick(ai.Success, "+1 1 -1:s")
	}
	newRig(t, weighted("0;0;0", 3)).tick(ai.Failure, "")
	expectMessage(t, refusal(weighted("1;-1", 2)), `WeightedRandom "Pick"`, "-1 is below")
	expectMessage(t, refusal(weighted("1;NaN", 2)), `WeightedRandom "Pick"`, `"NaN" is not a number`)
}

func TestScenario12DrawsFollowTheWeights(t *testing.T) {
	for weights, shares := range map[string][]float64{"30;70": {30, 70}, "7;2;1;0": {70, 20, 10, 0}} {
		r, draws := newRig(t, weighted(weights, len(shares))), make([]float64, len(shares))
		for range 100_000 {
			r.Tick(r.agent)
			draws[r.agent.log[1][0]-'0']++
			r.agent.log = r.agent.log[:0]
		}
		for i, share := range shares {
			if got := draws[i] / 1000; math.Abs(got-share) > min(1, share) {
				t.Errorf("%s: child %d has %v%%", weights, i, got)
			}
		}
	}
}

func TestScenario13ChangedWeightsWaitForTheNextDraw(t *testing.T) {
	r := newRig(t, `<WeightedRandom weights="{n};{u}"><Do name="x" says="`+strings.Repeat("R", 100)+`S"/><Do name="y"/></WeightedRandom>`)
	r.set("n=1")
	r.tick(ai.Running, "+x x")
	for i := range 99 {
		r.set(fmt.Sprint("n=0 u=", i+1))
		r.tick(ai.Running, "x")
	}
	r.tick(ai.Success, "x -x:s")
	r.tick(ai.Running, "+y y")
}

func TestScenario14OnlyASelectorLetsChildrenAbortLowerPriority(t *testing.T) {
	for parent, reason := range map[string]string{
		"Sequence": "only a Selector", "SimpleParallel": "only a Selector", "Each": "only a Selector", "WeightedRandom": "bend the odds",
	} {
		for _, guard := range []string{
			`<When name="G" test="a" aborts="lower"><Do/></When>`,
			`<Inverter><When name="G" test="a" aborts="both"><Do/></When></Inverter>`,
			`<Cooldown name="G" ticks="1" aborts="lower"><Do/></Cooldown>`,
		} {
			expectMessage(t, refusal("<Selector><"+parent+">"+guard+"<Do/></"+parent+"></Selector>"), `"G"`, "under a "+parent, reason)
		}
	}
}

func TestScenario15AgentsOnOneProgramAreApart(t *testing.T) {
	program := spyProgram(t, `<When test="!a" aborts="self"><Cooldown ticks="50"><Repeat num_cycles="3"><Do name="x" says="S"/></Repeat></Cooldown></When>`)
	one, other := rigOn(t, program, ai.Options{}), rigOn(t, program, ai.Options{})
	other.tick(ai.Running, "+x x -x:s")
	before := other.AppendState(nil)
	one.run(2)
	one.set("a=true")
	one.tick(ai.Failure, "")
	if !bytes.Equal(before, other.AppendState(nil)) {
		t.Error("the other agent changed")
	}
	other.tick(ai.Running, "+x x -x:s")
	other.tick(ai.Success, "+x x -x:s")
}

func TestScenario16EachUseOfASubtreeHasItsOwnState(t *testing.T) {
	r := newRig(t, `<SubTree ID="Sub" name="first"/><SubTree ID="Sub" name="second"/>`,
		`<BehaviorTree ID="Sub"><Cooldown ticks="50"><Do name="x" says="RS" _post="seen := @n; @n += 1"/></Cooldown></BehaviorTree>`)
	lit := func(first, second bool) {
		t.Helper()
		if r.View().Running(r.node("first")+2) != first || r.View().Running(r.node("second")+2) != second {
			t.Errorf("want the highlights %v and %v", first, second)
		}
	}
	r.tick(ai.Running, "+x x")
	lit(true, false)
	r.tick(ai.Running, "x -x:s +x x")
	lit(false, true)
	r.tick(ai.Success, "x -x:s")
	r.holds("first/seen=0 second/seen=1")
}

func TestScenario17ASubtreesKeys(t *testing.T) {
	const sub = `<BehaviorTree ID="Sub"><When name="G" test="alarm" aborts="lower"><Do name="x"/></When></BehaviorTree>`
	const keys = `<Blackboard tree="Sub"><Key name="alarm" type="bool"/></Blackboard>`
	use := func(attrs string) string {
		return `<Selector><SubTree ID="Sub" name="S" ` + attrs + `/><Do name="y"/></Selector>`
	}
	expectMessage(t, refusal(use(""), sub), "tree Sub", `When "G"`, "unknown key alarm")
	expectMessage(t, refusal(use(`alarm="{lost}"`), sub, keys), "tree Main", `SubTree "S"`, "unknown key lost")
	expectMessage(t, refusal(use(`alarm="{n}"`), sub, keys), "tree Main", `SubTree "S"`, "key alarm as bool", "n, which is int")

	r := newRig(t, use(`alarm="{a}"`), sub, keys)
	r.tick(ai.Running, "+y y")
	r.set("a=true")
	r.tick(ai.Running, "-y:a +x x")
}

func TestScenario18ATaskHaltsOrSwapsItsOwnTree(t *testing.T) {
	const tree = `<Watch name="w" interval="9"><Selector><When test="a" aborts="lower"><Do name="y"/></When><Do name="x"/></Selector></Watch>`
	r := newRig(t, tree)
	r.run(1)
	r.agent.on["x"] = func() { r.Halt(r.agent); r.agent.note("asked") }
	r.tick(ai.Aborted, "x asked -x:a -w")
	r.set("a=true")
	r.Halt(r.agent)
	r.logged("")

	r = newRig(t, tree)
	r.run(1)
	r.agent.on["x"] = func() { r.agent.note(fmt.Sprint(r.Swap(r.agent, spyProgram(t, `<Do name="z"/>`), nil))) }
	r.tick(ai.Aborted, "x <nil> -x:a -w")
	r.tick(ai.Running, "+z z")
	r.set("a=true")
	if log := r.run(20); timesLogged(log, "z") != len(strings.Fields(log)) {
		t.Errorf("the old tree is still there: %s", log)
	}
}

func TestScenario19ALiveEditDeletesTheRunningNode(t *testing.T) {
	def := spyDefinition(`<Selector><Do name="x"/><Do name="y"/></Selector>`)
	r, selector := rigOn(t, must(spyRegistry().Compile(def)), ai.Options{}), def.Trees[0].Children[0]
	r.set("n=5")
	r.tick(ai.Running, "+x x")

	selector.Children[0].Type = "Dp"
	_, err := spyRegistry().Compile(def)
	expectMessage(t, err, "t.xml:1:", "unknown node Dp: did you mean Do?")
	r.tick(ai.Running, "x")

	selector.Children = selector.Children[1:]
	r.swap(must(spyRegistry().Compile(def)))
	r.tick(ai.Running, "-x:a +y y")
	r.holds("n=5")
}

func TestScenario20TracingChangesNothing(t *testing.T) {
	program := spyProgram(t, `<Watch name="w" interval="3" deviation="2"><Selector>
		<When test="n == 1" aborts="both"><Chance probability="0.5"><Do name="x" says="RRS"/></Chance></When>
		<When test="n == 2" aborts="both"><Do name="y" abort="2"/></When>`+weighted("1;2", 2)+`</Selector></Watch>`)
	final := func(tracer ai.Tracer) string {
		r := rigOn(t, program, ai.Options{Seed: 1})
		r.SetTracer(tracer)
		r.agent.on["w"] = func() { r.set(fmt.Sprint("n=", r.Context().IntN(4))) }
		return r.run(500) + string(r.AppendState(nil))
	}
	var events eventList
	if final(nil) != final(&events) || len(events) < 500 {
		t.Errorf("the runs differ, with %d events", len(events))
	}
}

func TestScenario21TheHistoryHasEachStepOfOneTick(t *testing.T) {
	r := newRig(t, `<When test="!a" aborts="self"><Sequence><Script code="a = true"/><Do/></Sequence></When>`)
	var got eventList
	r.SetTracer(&got)
	r.tick(ai.Failure, "")
	step := func(kind ai.EventKind, node int, status ai.Status) ai.Event {
		return ai.Event{Tick: 1, Kind: kind, Node: node, Key: -1, Status: status}
	}
	keyed := func(kind ai.EventKind, node int) ai.Event {
		return ai.Event{Tick: 1, Kind: kind, Node: node, Key: r.key("a"), Value: ai.ValueOf(true)}
	}
	want := eventList{
		step(ai.Entered, 0, 0), step(ai.Entered, 1, 0), step(ai.Entered, 2, 0), step(ai.Entered, 3, 0),
		keyed(ai.Wrote, 3), step(ai.Ended, 3, ai.Success), keyed(ai.GuardAborted, 1),
		step(ai.Ended, 2, ai.Aborted), step(ai.Ended, 1, ai.Failure), step(ai.Ended, 0, ai.Failure),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestScenario22ATreeCannotContainItself(t *testing.T) {
	expectMessage(t, refusal(`<SubTree ID="Main"/>`), "contains itself: Main > Main")
	expectMessage(t, refusal(`<SubTree ID="A"/>`,
		`<BehaviorTree ID="A"><SubTree ID="B"/></BehaviorTree><BehaviorTree ID="B"><SubTree ID="A"/></BehaviorTree>`),
		"contains itself: A > B > A")
}
