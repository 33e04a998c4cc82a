package trace_test

import (
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// Each case runs 5 ticks, acts, runs 3 more to tick 408, and asks about a node.
func TestWhy(t *testing.T) {
	see := func(f *fight) { f.fighters[0].sees = true }
	hurt := func(f *fight) { f.fighters[0].health = 10 }
	end := func(task string, result ai.Status) func(*fight) {
		return func(f *fight) { f.fighters[0].results[task] = result }
	}
	glimpse := func(f *fight) { see(f); f.run(2); f.fighters[0].sees = false }
	const cooling = `<Selector><Cooldown ticks="6" aborts="lower"><Attack/></Cooldown><Idle/></Selector>`
	for name, c := range map[string]struct {
		tree string
		act  func(*fight)
		node string
		want []string
	}{
		"first":    {grunt, nil, "Idle", []string{"Idle started at tick 401, as the first thing that could run"}},
		"takeover": {grunt, see, "Move", []string{"Move took over from Idle at tick 406: Sense set sees to true", "When “sees” holds: sees is true"}},
		"draw": {grunt, hurt, "Attack", []string{
			"Attack took over from Idle at tick 406: Sense set health to 10", "Strike drew Attack at tick 406, with a chance of 70%",
		}},
		"redraw": {
			`<WeightedRandom weights="1000000;1;1" on_failure="redraw"><Attack/><Move name="M"/><Move name="M"/></WeightedRandom>`,
			end("Attack", ai.Failure), "", []string{
				"M (priority 5) started at tick 406, after Attack failed", "WeightedRandom drew M (priority 5) at tick 406, with a chance of 50%",
			},
		},
		"own abort": {grunt, glimpse, "Idle", []string{"Idle started at tick 408, after When “sees” aborted Move: Sense set sees to false"}},
		"by the host": {
			grunt, func(f *fight) {
				v := f.fighters[0].mind.View()
				v.Pin(0, true)
				_ = v.Set(0, ai.ValueOf(true))
			}, "Move", []string{"Move took over from Idle at tick 406: the game set sees to true", "When “sees” holds: sees is true (pinned)"},
		},
		"in turn": {`<Sequence><Move/><Attack/></Sequence>`, end("Move", ai.Success), "Attack", []string{"Attack started at tick 406, after Move succeeded"}},
		"again":   {grunt, end("Idle", ai.Success), "Idle", []string{"Idle started again at tick 407, after it succeeded"}},
		"restarted": {
			`<When test="health > 0" aborts="self" notify="value"><Move/></When>`, hurt, "Move",
			[]string{"Move started again at tick 406: Sense set health to 10"},
		},
		"time limit": {
			`<Selector><TimeLimit ticks="6"><Move/></TimeLimit><Idle/></Selector>`, nil, "Idle",
			[]string{"Idle started at tick 407, after TimeLimit aborted Move: its time ran out"},
		},
		"cooled": {
			cooling, func(f *fight) { end("Attack", ai.Failure)(f); f.run(5) }, "Attack",
			[]string{"Attack took over from Idle at tick 412: Cooldown became ready"},
		},
		"stale guard": {`<When test="!sees"><Idle/></When>`, see, "Idle", []string{
			"Idle started at tick 401, as the first thing that could run", "When “!sees” is now false, but does not abort its own branch: sees is true",
		}},
		"swapped": {
			grunt, func(f *fight) { _ = f.fighters[0].mind.Swap(f.fighters[0], compile(f, `<Move/>`), nil) }, "Move",
			[]string{"Move started at tick 406, after the tree was changed"},
		},
		"rivals": {cooling, end("Attack", ai.Failure), "Idle", []string{
			"Idle started at tick 406, after Attack failed", "An earlier branch is kept out, as Cooldown has 4 ticks left, of 6",
		}},
		"winding down": {`<When test="!sees" aborts="self"><Lumber/></When>`, see, "Lumber", []string{
			"Lumber started at tick 401, as the first thing that could run", "When “!sees” aborted it at tick 406, and waits for it to wind down",
		}},
		"waits to take over": {
			`<Selector><When test="sees" aborts="lower"><Move/></When><Lumber/></Selector>`, see, "Move",
			[]string{"When “sees” took over at tick 406, and waits for Lumber to wind down"},
		},
		"passed unseen": {
			`<Selector><AlwaysFailure/><Idle/></Selector>`, func(f *fight) { f.history.Reset() }, "AlwaysFailure",
			[]string{"It had been passed over before watching began, and Idle runs"},
		},
		"problem": {`<Selector><Script code="health = health / 8"/><Idle/></Selector>`, nil, "Script", []string{
			"Its branch was tried and failed at tick 401, at Script", "It waits for Idle to end and Selector to start again", "It last failed at tick 401",
			"Script had a problem: assigning to health: 12.5 is not a whole number",
		}},
		"found": {grunt, func(f *fight) { f.history.Reset() }, "Idle", []string{"Idle was already running when watching began, at tick 406"}},

		"false test": {grunt, nil, "Attack", []string{
			"When “health < 30” is false: health is 100", "Its branch takes over from Idle as soon as When “health < 30” lets it in",
			"It has not run since watching began, at tick 400",
		}},
		"cooldown": {cooling, end("Attack", ai.Failure), "Attack", []string{
			"Cooldown has 4 ticks left, of 6", "Its branch takes over from Idle as soon as Cooldown lets it in", "It last failed at tick 406",
		}},
		"lost draw": {grunt, hurt, "Hyper", []string{"It lost the draw at tick 406: Strike drew Attack (70%), and its own chance is 30%"}},
		"no weight": {`<WeightedRandom weights="1;0"><Move/><Idle/></WeightedRandom>`, nil, "Idle", []string{"Its weight in WeightedRandom is 0, so it is never drawn"}},
		"outranked": {grunt, see, "Idle", []string{
			"Move outranks it: its branch comes earlier under Selector", "Move took over from it at tick 406: Sense set sees to true",
		}},
		"aborted": {grunt, glimpse, "Move", []string{
			"When “sees” is false: sees is false", "Its branch takes over from Idle as soon as When “sees” lets it in",
			"When “sees” aborted it at tick 408: Sense set sees to false",
		}},
		"lost roll": {`<Selector><Chance probability="0.001"><Move/></Chance><Idle/></Selector>`, nil, "Move", []string{"Chance lost its roll of 0.1% at tick 401"}},
		"refused":   {`<Selector><Brave><Move/></Brave><Idle/></Selector>`, nil, "Move", []string{"Brave refused it at tick 401"}},
		"does not abort": {
			`<Selector><When test="sees"><Move/></When><Idle/></Selector>`, see, "Move",
			[]string{"When “sees” would let it in now, but does not abort lower priority, so it waits for Idle to end and Selector to start again"},
		},
		"failed": {
			`<Selector><Sequence><Move/><Attack/></Sequence><Idle/></Selector>`, end("Move", ai.Failure), "Attack",
			[]string{"Its branch was tried and failed at tick 406, at Move"},
		},
		"timed out": {
			`<Selector><TimeLimit ticks="6"><Move/></TimeLimit><Idle/></Selector>`, nil, "Move",
			[]string{"TimeLimit aborted its branch at tick 407: its time ran out"},
		},
		"waits":    {`<Sequence><Move/><Attack/></Sequence>`, nil, "Attack", []string{"It waits its turn in Sequence, behind Move"}},
		"had turn": {`<Sequence><Move/><Attack/></Sequence>`, end("Move", ai.Success), "Move", []string{"It has had its turn in Sequence, which has gone on to Attack"}},
		"other":    {`<IfThenElse><AlwaysSuccess/><Move/><Idle/></IfThenElse>`, nil, "Idle", []string{"IfThenElse is running Move instead"}},
		"delayed":  {`<Delay delay_msec="9000"><Move/></Delay>`, nil, "Move", []string{"Delay has not handed over to it yet"}},
		"stopped":  {`<AlwaysSuccess/>`, nil, "AlwaysSuccess", []string{"The tree is not running, and starts from its root on the next tick"}},
		"not reached": {
			`<Selector><AlwaysSuccess name="Easy"/><Attack/></Selector>`, nil, "Attack",
			[]string{"It was not reached: Easy succeeded at tick 408, and Selector stops at the first that does"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t, c.tree, 1, trace.Limits{})
			f.run(5)
			if c.act != nil {
				c.act(f)
			}
			f.run(3)
			m := f.now()
			node := nodeOf(m, c.node)
			if c.node == "" {
				node = m.Current()
			}
			var got []string
			for _, reason := range m.Why(node) {
				got = append(got, reason.Text)
			}
			if !slices.Equal(got[:min(len(got), len(c.want))], c.want) {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}
