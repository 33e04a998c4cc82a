package trace_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// addOwnTypes registers a game's own nodes, which only their traits describe.
func addOwnTypes(r *ai.Registry[fighter]) {
	vary := ai.Spec{Name: "Vary", Traits: ai.Traits{Weights: "shares", NoRepeats: true}}
	r.Composite(vary, func(s *ai.Setup) ai.Composite[fighter] {
		ai.PerChild(s, ai.Port{Name: "prices", Default: "5"})
		ai.PerChild(s, ai.Port{Name: "shares"})
		draws := ai.Kept[int](s)
		children := s.Children()
		// It takes its children in turn, so that a test knows what is drawn.
		return ai.Composite[fighter]{Next: func(_ *fighter, c ai.Context, previous int, result ai.Status) ai.Step {
			if previous >= 0 {
				return ai.Finish(result)
			}
			*draws.Of(c)++
			return ai.RunChild((*draws.Of(c) - 1) % children)
		}}
	})
	r.Composite(ai.Spec{Name: "Prefer", Traits: ai.Traits{UntilSuccess: true}}, func(*ai.Setup) ai.Composite[fighter] {
		return ai.Composite[fighter]{Next: func(_ *fighter, _ ai.Context, previous int, _ ai.Status) ai.Step { return ai.RunChild(previous + 1) }}
	})
	refuse := ai.Decorator[fighter]{Allow: func(*fighter, ai.Context) bool { return false }}
	r.Decorator(ai.Spec{Name: "Reload", Traits: ai.Traits{Cooldown: true}}, func(s *ai.Setup) ai.Decorator[fighter] {
		s.DescribeTimer(func(ai.Context) (due, length int64) { return 20, 30 })
		return refuse
	})
	r.Decorator(ai.Spec{Name: "Luck", Traits: ai.Traits{Chance: true}}, func(s *ai.Setup) ai.Decorator[fighter] {
		s.Describe(func(ai.Context) string { return "1 in 6" })
		return refuse
	})
}

const varied = `<Vary shares="50;30;20"><Attack/><Move/><Idle/></Vary>`

// varyOnce ends the first draw, so that from tick 403 the second runs Move.
func (f *fight) varyOnce() {
	f.run(1)
	f.fighters[0].results["Attack"] = ai.Success
	f.run(2)
}

func expectWhy(t *testing.T, m *trace.Moment, label, want string) {
	t.Helper()
	reasons := m.Why(nodeOf(m, label))
	if !slices.ContainsFunc(reasons, func(r trace.Reason) bool { return r.Text == want }) {
		t.Errorf("of %s it says %v, want %q", label, reasons, want)
	}
}

// liveAndRecorded returns the latest moment, and the same from a recording.
func (f *fight) liveAndRecorded(t *testing.T) []*trace.Moment {
	t.Helper()
	var file bytes.Buffer
	recorded := readBack(t, f.history.Record(&file), &file).History
	return []*trace.Moment{f.now(), recorded.Moment(1, f.tick, trace.AllEvents)}
}

func TestAGamesOwnNodesAreExplainedByTheirTraits(t *testing.T) {
	f := newFight(t, `<Prefer><Reload><Attack/></Reload><Luck><Hyper/></Luck><Move/><Idle/></Prefer>`, 1, trace.Limits{})
	f.run(2)
	for _, m := range f.liveAndRecorded(t) {
		expectWhy(t, m, "Attack", "Reload has 18 ticks left, of 30")
		expectWhy(t, m, "Hyper", "Luck lost its roll of 1 in 6 at tick 401")
		expectWhy(t, m, "Idle", "Move outranks it: its branch comes earlier under Prefer")
	}
}

func TestADrawWithNoRepeatsLeavesOutTheLastWinner(t *testing.T) {
	f := newFight(t, varied, 1, trace.Limits{})
	f.varyOnce()
	expectWhy(t, f.history.Moment(1, 401, trace.AllEvents), "Attack", "Vary drew Attack at tick 401, with a chance of 50%")
	for _, m := range f.liveAndRecorded(t) {
		expectWhy(t, m, "Move", "Vary drew Move at tick 403, with a chance of 60%")
		expectWhy(t, m, "Idle", "It lost the draw at tick 403: Vary drew Move (60%), and its own chance was 40%")
		expectWhy(t, m, "Attack", "It was left out of the draw at tick 403, having won the one before: Vary drew Move (60%)")
		for label, want := range map[string]float64{"Attack": 0, "Move": 0.6, "Idle": 0.4} {
			if got, ok := m.Odds(nodeOf(m, label)); !ok || math.Abs(got-want) > 1e-9 || m.LeftOut(nodeOf(m, label)) != (want == 0) {
				t.Errorf("the odds of %s are %v, want %v", label, got, want)
			}
		}
		if _, ok := m.Odds(nodeOf(m, "Vary")); ok {
			t.Error("a node that is not drawn has odds")
		}
	}
}

func TestTheOnlyChildWithWeightMayRepeat(t *testing.T) {
	f := newFight(t, `<Vary shares="4"><Attack/></Vary>`, 1, trace.Limits{})
	f.varyOnce()
	expectWhy(t, f.now(), "Attack", "Vary drew Attack at tick 403, with a chance of 100%")
}

func TestOddsOwnUpToADrawThatWasNotSeen(t *testing.T) {
	f := newFight(t, varied, 1, trace.Limits{})
	f.run(1)
	f.fighters[0].results["Attack"] = ai.Success
	f.run(1)
	f.history.Reset()
	f.history.Observe(f)
	f.run(1)
	for _, m := range f.liveAndRecorded(t) {
		expectWhy(t, m, "Move", "Vary drew Move at tick 403, with a chance of at least 30%")
	}
}

func TestASavedPastRemembersTheDrawBeforeIt(t *testing.T) {
	f := newFight(t, varied, 1, trace.Limits{Ticks: 1})
	f.varyOnce()
	expectWhy(t, f.liveAndRecorded(t)[1], "Move", "Vary drew Move at tick 403, with a chance of 60%")
}

// The fixture is the fight below. It is never rewritten.
func TestVersion2StillOpens(t *testing.T) {
	f := newFight(t, `<Prefer><Reload><Hyper/></Reload>`+varied+`</Prefer>`, 2, trace.Limits{})
	f.skirmish(70)
	recorded := readFixture(t, "version2.recording")
	sameHistory(t, recorded, f.history, 400)
	if got := explanations(recorded); !strings.Contains(got, "with a chance of 60%") {
		t.Errorf("it says\n%s", got)
	}
}
