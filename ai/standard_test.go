package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

// These cover the standard nodes and faults that the recorded cases leave out.

func TestEachSwitchPicksEachChild(t *testing.T) {
	for cases := 2; cases <= 6; cases++ {
		var attrs, children string
		for i := 1; i <= cases; i++ {
			attrs, children = attrs+fmt.Sprintf(` case_%d="%d"`, i, i), children+fmt.Sprintf(`<Do name="%d"/>`, i)
		}
		r := newRig(t, fmt.Sprintf(`<Switch%d variable="{u}"%s>%s<Do name="0"/></Switch%[1]d>`, cases, attrs, children))
		r.tick(ai.Running, "+0 0")
		for i := 1; i <= cases; i++ {
			r.set(fmt.Sprint("u=", i))
			r.tick(ai.Running, fmt.Sprintf("-%d:a +%d %d", i-1, i, i))
		}
	}
}

func TestUnsetBlackboardReachesGuards(t *testing.T) {
	r := newRig(t, `<When test="isset(n)" aborts="self"><Sequence><UnsetBlackboard key="n"/><Do/></Sequence></When>`)
	r.tick(ai.Failure, "")
	r.holds("n=unset")
}

func TestAsyncNodesYieldBetweenChildren(t *testing.T) {
	for node, end := range map[string]ai.Status{"AsyncSequence": ai.Success, "AsyncFallback": ai.Failure} {
		letter := strings.ToUpper(end.String()[:1])
		r := newRig(t, fmt.Sprintf(`<%s><Do name="x" says="%s"/><Do name="y" says="R%[2]s"/><Do name="z" says="%[2]s"/></%[1]s>`, node, letter))
		r.tick(ai.Running, fmt.Sprintf("+x x -x:%.1s", end))
		r.Halt(r.agent)
		r.tick(ai.Running, fmt.Sprintf("+x x -x:%.1s", end))
		r.tick(ai.Running, "+y y")
		r.tick(end, fmt.Sprintf("y -y:%.1s +z z -z:%.1[1]s", end))
	}
}

func TestRunOnceTakesThenSkipFromAKey(t *testing.T) {
	r := newRig(t, `<RunOnce then_skip="{a}"><AlwaysFailure/></RunOnce>`)
	r.set("a=false")
	r.tick(ai.Failure, "")
	r.tick(ai.Failure, "")
	r.set("a=true")
	r.tick(ai.Skipped, "")
}

func TestMillisecondsRoundUpToTicks(t *testing.T) {
	for _, c := range []struct{ rate, msec, ticks int }{{60, 0, 0}, {60, 1, 1}, {60, 50, 3}, {60, 51, 4}, {10, 1000, 10}} {
		registry := spyRegistry()
		registry.SetTickRate(c.rate)
		r := rigOn(t, must(registry.Compile(spyDefinition(fmt.Sprintf(`<Sleep msec="%d"/>`, c.msec)))), ai.Options{})
		for range c.ticks {
			r.tick(ai.Running, "")
		}
		r.tick(ai.Success, "")
	}
}

func TestDelayWaitsAfreshAfterAHalt(t *testing.T) {
	r := newRig(t, `<Delay delay_msec="30"><Do name="x" says="RS"/></Delay>`)
	r.run(2)
	r.Halt(r.agent)
	r.tick(ai.Running, "")
	r.tick(ai.Running, "")
	r.tick(ai.Running, "+x x")
	r.tick(ai.Success, "x -x:s")
}

func TestTimeoutHaltsAtOnce(t *testing.T) {
	r := newRig(t, `<Timeout msec="30"><Do name="x" abort="5"/></Timeout>`)
	r.run(2)
	r.tick(ai.Failure, "-x:a")

	r = newRig(t, `<Timeout msec="0"><Do name="x"/></Timeout>`)
	r.run(99)
	r.tick(ai.Running, "x")
}

func TestAScriptErrorFailsItsNodeAndIsReportedOnce(t *testing.T) {
	for _, node := range []string{
		`<Script name="N" code="1/n"/>`, `<ScriptCondition name="N" code="1/n"/>`,
		`<When name="N" test="1/n"><Do/></When>`, `<Precondition name="N" if="1/n" else="SUCCESS"><Do/></Precondition>`,
		`<LoopWhile name="N" test="1/n"><AlwaysSuccess/></LoopWhile>`,
		`<Do name="N" _skipIf="1/n"/>`, `<AlwaysSuccess name="N" _post="1/n"/>`,
	} {
		r := newRig(t, node)
		r.tick(ai.Failure, "")
		r.tick(ai.Failure, "")
		r.oneProblem("t.xml:1:", "tree Main", `"N": division by zero`)
	}
}

func TestAnErrorInARunningGuardAbortsItsBranch(t *testing.T) {
	r := newRig(t, `<When test="1/(n+1)" aborts="self"><Do name="x"/></When>`)
	r.run(1)
	r.set("n=-1")
	r.tick(ai.Failure, "-x:a")
	r.oneProblem("division by zero")
}

func TestBuiltInNodesAndScriptsDoNotAllocate(t *testing.T) {
	r := newRig(t, `<Script code="n += 1; a = (n &amp; 4) == 0; x := n / 3; word := 'oak'"/>
		<Selector>
			<When test="a &amp;&amp; x > 1.5" aborts="both" notify="value"><Cooldown ticks="3"><Sleep msec="20"/></Cooldown></When>
			<Switch2 variable="{word}" case_1="ash" case_2="3"><AlwaysFailure/><AlwaysFailure/><Chance probability="0.5"/></Switch2>
			<WeightedRandom weights="{x};2" on_failure="redraw"><ScriptCondition code="word == 'elm'"/><SetBlackboard value="{n}" output_key="u"/></WeightedRandom>
		</Selector>`)
	r.run(200)
	// Enough ticks to show an assertion to an interface, which allocates once, at about its thousandth call.
	refuseAllocations(t, func() { r.run(20_000) })
	if len(r.Problems()) > 0 {
		t.Errorf("the problems %v", r.Problems())
	}
}
