package ai_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/thicket/ai"
)

// tickBy is rig.tick for a longer pass.
func (r rig) tickBy(ticks int, status ai.Status, log string) {
	r.t.Helper()
	if got := r.TickBy(r.agent, ticks); got != status {
		r.t.Errorf("tick %d answered %s, want %s", r.Context().Now(), got, status)
	}
	r.logged(log)
}

func TestAWaitLastsAsLongAtAnyRate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	steps := map[string]func() time.Duration{
		"144":    func() time.Duration { return time.Second / 144 },
		"60":     func() time.Duration { return time.Second / 60 },
		"10":     func() time.Duration { return time.Second / 10 },
		"uneven": func() time.Duration { return time.Duration(random.Int64N(int64(40 * time.Millisecond))) },
	}
	waits := []string{
		`<Sleep msec="2000"/>`, `<TimeLimit seconds="2"><Do/></TimeLimit>`, `<TimeLimit ticks="120"><Do/></TimeLimit>`,
		`<Timeout msec="2000"><Do/></Timeout>`, `<Delay delay_msec="2000"><AlwaysSuccess/></Delay>`,
	}
	const slack = 20 * time.Microsecond // deadlines are kept to a thousandth of a tick
	for name, step := range steps {
		for _, wait := range waits {
			r := newRig(t, wait)
			for range 12 { // each run starts at another point between two ticks
				r.Advance(r.agent, step())
				var lasted, last time.Duration
				for status := ai.Running; status == ai.Running; lasted += last {
					last = step()
					status = r.Advance(r.agent, last)
				}
				if lasted < 2*time.Second-slack || lasted-last > 2*time.Second+slack {
					t.Fatalf("%s at %s lasted %v, with a last pass of %v", wait, name, lasted, last)
				}
			}
		}
	}
}

func TestAdvanceLosesNoTimeAndTellsTasksHowMuchHasPassed(t *testing.T) {
	type clock struct {
		ticks   int
		seconds float64
	}
	registry := ai.NewRegistry[clock]()
	registry.SetTickRate(50)
	registry.Task(ai.Spec{Name: "Count"}, func(*ai.Setup) ai.Task[clock] {
		return ai.Task[clock]{Tick: func(a *clock, c ai.Context) ai.Status {
			a.ticks += c.ElapsedTicks()
			a.seconds += c.ElapsedSeconds()
			return ai.Running
		}}
	})
	program := must(registry.Compile(ai.Define("T", nil, ai.Use("Count"))))
	mind := must(program.NewInstance(ai.Options{}))
	var agent clock
	for i := range 100_000 {
		mind.Advance(&agent, 7*time.Millisecond+time.Nanosecond)
		if i == 500 {
			if err := mind.Swap(&agent, program, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	mind.TickBy(&agent, 9)
	mind.TickBy(&agent, -3)
	mind.Tick(&agent)
	if now := mind.Context().Now(); now != 35_010 || agent.ticks != 35_010 || math.Abs(agent.seconds-700.2001) > 1e-6 {
		t.Errorf("the clock says %d, and the task counted %+v", now, agent)
	}
}

func TestAPassOfAnyLengthIsSafe(t *testing.T) {
	r := newRig(t, `<Watch name="w" interval="5"><Sleep msec="1000"/></Watch>`)
	r.tickBy(0, ai.Running, "+w w")
	r.tickBy(0, ai.Running, "")
	r.tickBy(math.MaxInt, ai.Success, "w -w")
	r.Advance(r.agent, -time.Hour)
	if status := r.Advance(r.agent, math.MaxInt64); status != ai.Success || r.Context().Now() < 0 {
		t.Errorf("got %s at tick %d", status, r.Context().Now())
	}
}

func TestALongPassFiresEachDeadlineOnce(t *testing.T) {
	r := newRig(t, `<Watch name="w" interval="2"><Selector>
		<Cooldown ticks="10" aborts="lower"><Do name="x" says="F"/></Cooldown><Do name="y"/></Selector></Watch>`)
	r.tick(ai.Running, "+w w +x x -x:f +y y")
	r.tickBy(9, ai.Running, "w y")
	r.tickBy(50, ai.Running, "w -y:a +x x -x:f +y y")
	r.tickBy(1, ai.Running, "y")
}

func TestAPassThatCrossesTwoDeadlinesGivesWhatTheEarlierGives(t *testing.T) {
	const write = `<Script code="n += 1"/>`
	for _, test := range []struct {
		below string
		want  ai.Status
		log   string
	}{
		{`<Sleep msec="100"/>`, ai.Success, ""},
		{`<Sleep msec="200"/>`, ai.Failure, ""}, // the same tick, as with passes of one
		{`<Sleep msec="300"/>`, ai.Failure, ""},
		{`<Delay delay_msec="100"><Do name="x" says="S"/></Delay>`, ai.Success, "+x x -x:s"},
		{`<Delay delay_msec="100"><Do name="x"/></Delay>`, ai.Failure, "+x x -x:a"},
		{`<ForceSuccess><TimeLimit ticks="5"><Sleep msec="900"/></TimeLimit></ForceSuccess>`, ai.Success, ""},
		{`<ForceSuccess><Timeout msec="50"><Sleep msec="900"/></Timeout></ForceSuccess>`, ai.Success, ""},
		{`<Sequence><Sleep msec="100"/><Do name="x"/></Sequence>`, ai.Failure, "+x x -x:a"},
		{`<When test="n &lt; 9" aborts="self"><Sequence><Sleep msec="100"/>` + write + write + `</Sequence></When>`, ai.Success, ""},
		{`<When test="n &lt; 9" aborts="self"><Sequence><Sleep msec="100"/>` + write + `<Do name="x"/></Sequence></When>`, ai.Failure, "+x x -x:a"},
	} {
		for _, limit := range []string{`<TimeLimit ticks="12">%s</TimeLimit>`, `<Timeout msec="200">%s</Timeout>`} {
			tree := fmt.Sprintf(limit, test.below)
			t.Run(tree, func(t *testing.T) {
				r := newRig(t, tree)
				r.tick(ai.Running, "")
				r.tickBy(30, test.want, test.log)
			})
		}
	}
}

func TestTimesInSecondsAndWithADeviation(t *testing.T) {
	for tree, want := range map[string][2]int{
		`<TimeLimit seconds="0.1"><Do/></TimeLimit>`:                  {6, 6},
		`<TimeLimit seconds="0.11" ticks=""><Do/></TimeLimit>`:        {7, 7},
		`<TimeLimit seconds="0"><Do/></TimeLimit>`:                    {1, 1},
		`<TimeLimit seconds="0.5" deviation="0.05"><Do/></TimeLimit>`: {27, 33},
		`<TimeLimit ticks="2" deviation="3"><Do/></TimeLimit>`:        {1, 5},
		`<Sleep msec="200" deviation="50"/>`:                          {9, 15},
		`<Sequence><Cooldown seconds="0.2" deviation="0.05" tag="t"><AlwaysSuccess/></Cooldown><RetryUntilSuccessful num_attempts="-1">` +
			`<Cooldown ticks="0" tag="t"><AlwaysSuccess/></Cooldown></RetryUntilSuccessful></Sequence>`: {9, 15},
	} {
		r := newRig(t, tree)
		got := [2]int{math.MaxInt, 0}
		for range 200 {
			ticks := 0
			for r.Tick(r.agent) == ai.Running {
				ticks++
			}
			got = [2]int{min(got[0], ticks), max(got[1], ticks)}
		}
		if got != want {
			t.Errorf("%s lasted from %d to %d ticks, want %d", tree, got[0], got[1], want)
		}
	}
	expectMessage(t, refusal(`<Cooldown ticks="1" seconds="1"><Do/></Cooldown>`), "ticks or seconds, not both")
	expectMessage(t, refusal(`<TimeLimit><Do/></TimeLimit>`), "missing parameter ticks")
	expectMessage(t, refusal(`<Sleep msec="5" deviation="-1"/>`), "deviation", "below the least")
}

func TestASlowAbortIsLimitedInTicksAndNotInPasses(t *testing.T) {
	r := newRig(t, `<When test="!a" aborts="self"><Do name="x" abort="99"/></When>`)
	r.tick(ai.Running, "+x x")
	r.set("a=true")
	r.tickBy(1000, ai.Running, "~x")
	r.tickBy(599, ai.Running, "~x")
	r.tickBy(1, ai.Failure, "-x:a")
}

func TestCooldownsCanBeReset(t *testing.T) {
	const tree = `<Selector>
		<Cooldown ticks="100" tag="dash" aborts="lower"><Do name="dash" says="F"/></Cooldown>
		<Cooldown ticks="100" aborts="lower"><Do name="bite" says="F"/></Cooldown>
		<When test="a" aborts="lower"><Sequence><Script code="a = false"/><ResetCooldown tag="dash"/><Do name="never"/></Sequence></When>
		<Do name="idle"/></Selector>`
	r := newRig(t, tree)
	r.run(5)
	r.set("a=true")
	r.tick(ai.Running, "-idle:a +dash dash -dash:f +idle idle")
	r.tick(ai.Running, "idle")
	r.ResetCooldowns()
	r.tick(ai.Running, "-idle:a +dash dash -dash:f +bite bite -bite:f +idle idle")
	r.tick(ai.Running, "idle")

	misspelt := spyProgram(t, `<Cooldown ticks="9" tag="dash"><ResetCooldown tag="dahs"/></Cooldown>`)
	expectMessage(t, misspelt.Warnings(), `no Cooldown has the tag "dahs"`, "dash")
}
