package trace_test

import (
	"strings"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

const duelist = `<Selector>
	<When test="sees"><Move name="Retreat"/></When>
	<When test="health &lt; 200" aborts="self"><Sequence name="Skirmish"><Attack name="WindUp"/><Hyper name="Recover"/></Sequence></When>
	<Sequence name="Brawl"><Idle/><Hyper name="Recover"/></Sequence></Selector>`

func TestABranchWaitsForTheWholeOfAnother(t *testing.T) {
	f := newFight(t, duelist, 1, trace.Limits{})
	f.run(2)
	f.fighters[0].sees = true
	f.run(2)
	expectWhy(t, f.now(), "Retreat",
		"When “sees” would let it in now, but does not abort lower priority, so it waits for Skirmish to end and Selector to start again")
	f.fighters[0].results["Attack"] = ai.Success
	f.run(1)
	expectWhy(t, f.now(), "Brawl", "Skirmish outranks it: its branch comes earlier under Selector")
	expectWhy(t, f.now(), "WindUp", "It has had its turn in Skirmish, which has gone on to Recover (in Skirmish)")
}

func TestAStartIsPutDownToWhatEndedAndNotToWhatThatCutShort(t *testing.T) {
	const tree = `<Selector><When test="sees"><Idle name="Retreat"/></When>
		<SimpleParallel name="Skirmish"><Attack/><Move name="Strafe"/></SimpleParallel></Selector>`
	f := newFight(t, tree, 1, trace.Limits{})
	f.run(2)
	f.fighters[0].sees = true
	f.fighters[0].results["Attack"] = ai.Success
	f.run(2)
	expectWhy(t, f.now(), "Retreat", "Retreat started at tick 404, after Skirmish succeeded")
	expectWhy(t, f.now(), "Strafe", "Skirmish aborted it at tick 403: Attack had ended")
}

func TestACooldownIsInTheWorldsTimeHoweverTheAgentIsTicked(t *testing.T) {
	const tree = `<Selector><Cooldown ticks="30"><AlwaysSuccess/></Cooldown><Idle/></Selector>`
	for want, pass := range map[string]func(*fighter){
		"Cooldown has 4 ticks left, of 30": func(one *fighter) { one.mind.TickBy(one, 6) },
		"Cooldown has about 154 ticks left, of 180: 26 by the agent's own clock, which does not keep step": func(one *fighter) {
			one.mind.Tick(one)
		},
	} {
		f := newFight(t, tree, 1, trace.Limits{})
		for step := 1; step <= 32; step++ {
			f.tick++
			if step%6 == 0 {
				pass(f.fighters[0])
			}
			f.history.Observe(f)
		}
		expectWhy(t, f.now(), "AlwaysSuccess", want)
	}
}

func TestATimerIsInTheWorldsTimeUnderAdvance(t *testing.T) {
	for _, stepsPerSecond := range []int64{144, 60, 10} {
		f := newFight(t, `<Sleep msec="6000"/>`, 1, trace.Limits{})
		for range 3*stepsPerSecond + 1 {
			f.tick++
			f.fighters[0].mind.Advance(f.fighters[0], time.Second/time.Duration(stepsPerSecond))
			f.history.Observe(f)
		}
		left, _ := f.now().Waiting(nodeOf(f.now(), "Sleep"))
		if want := 3 * stepsPerSecond; left < want*19/20 || left > want*21/20 {
			t.Errorf("at %d steps a second, %d are left of three seconds", stepsPerSecond, left)
		}
	}
}

func TestAnEventIsHeldThroughASlowAbort(t *testing.T) {
	const tree = `<Selector><On event="hit" aborts="lower"><Move/></On><Lumber/><On event="hit" keep="9"><Idle/></On></Selector>`
	f := newFight(t, tree, 1, trace.Limits{})
	f.run(1)
	if err := f.fighters[0].mind.Send("hit", ai.Value{}); err != nil {
		t.Fatal(err)
	}
	f.run(3)
	expectWhy(t, f.now(), "Move", "The event hit was heard at tick 402, and is held for it")
	expectWhy(t, f.now(), "Idle", "On “hit” (on Idle) has no event to take: the last is held for On “hit” (on Move)")
}

// Each edit is compiled afresh from text, as after a reload, so no node is known by its address.
func TestBreakpointsAndHeatFollowANodeThroughEdits(t *testing.T) {
	const windUp = `<Attack name="WindUp"/>`
	for name, changes := range map[string][]string{
		"its parent is renamed":  {"Skirmish", "Harry"},
		"it is renamed":          {"WindUp", "Aim"},
		"both are renamed":       {"Skirmish", "Harry", "WindUp", "Aim"},
		"its parent is retyped":  {`<Sequence name="Skirmish">` + windUp + `<Hyper name="Recover"/></Sequence>`, `<Selector name="Skirmish">` + windUp + `</Selector>`},
		"it gets a decorator":    {windUp, `<TimeLimit ticks="99">` + windUp + `</TimeLimit>`},
		"it gets a new sibling":  {windUp, `<AlwaysSuccess/>` + windUp},
		"it gets a new parent":   {windUp, `<Sequence>` + windUp + `</Sequence>`},
		"it is moved":            {windUp, "", `<When test="sees">`, windUp + `<When test="sees">`},
		"the root is wrapped":    {"<Selector>", "<Sequence><Selector>", "</Selector>", "</Selector></Sequence>"},
		"its guard is rewritten": {"health &lt; 200", "health &lt; 300"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t, duelist, 1, trace.Limits{})
			f.run(5)
			f.history.SetBreakpoints([]trace.Breakpoint{{Kind: "Grunt", Target: f.now().Tree.Place(nodeOf(f.now(), "WindUp"))}})
			one := f.fighters[0]
			if err := one.mind.Swap(one, compile(t, strings.NewReplacer(changes...).Replace(duelist)), nil); err != nil {
				t.Fatal(err)
			}
			hit, stopped := f.run(3)
			m := f.now()
			if !stopped || hit.Breakpoint.Target != m.Tree.Place(m.Current()) || m.Tree.Nodes[m.Current()].Type != "Attack" {
				t.Errorf("the hit is %+v", hit)
			}
			own, all := m.Usage(m.Current()), f.history.Usage(m.Tree, f.tick)[m.Current()]
			if own.Runs != 2 || all != own {
				t.Errorf("its usage is %+v, and its kind's %+v", own, all)
			}
		})
	}
}

func TestATestOfAnItemIsNotJudgedByWhatItsKeyHoldsNow(t *testing.T) {
	const tree = `<Selector><When test="sees" aborts="lower"><ForEach in="7|8" item="{health}"><When test="health &lt; 9">
		<Move name="Retreat"/></When></ForEach></When><Idle/></Selector>`
	f := newFight(t, tree, 1, trace.Limits{})
	f.run(2)
	expectWhy(t, f.now(), "Retreat", "When “health < 9” is asked about each item of ForEach, and not about what health holds now")
	for node := range f.now().Nodes {
		for _, reason := range f.now().Why(node) {
			if strings.Contains(reason.Text, "health is") {
				t.Error(reason.Text)
			}
		}
	}
}
