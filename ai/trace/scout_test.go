package trace_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/scouttest"
	"example.com/thicket/ai/trace"
)

// A scout is a watched [scouttest.World].
type scout struct {
	*scouttest.World
	history *trace.History
}

func newScout(t *testing.T, tree string) scout {
	s := scout{World: scouttest.New(t, tree), history: trace.NewHistory(trace.Limits{})}
	s.history.Observe(s)
	return s
}

func (s scout) run(steps int) {
	for range steps {
		s.Step()
		s.history.Observe(s)
	}
}

func (s scout) liveUntil(tick int64) {
	for s.Tick() < tick {
		s.Day()
		s.run(1)
	}
}

func (s scout) now() *trace.Moment { return s.history.Moment(scouttest.ID, s.Tick(), trace.AllEvents) }

func TestTheNewNodesAreExplained(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.liveUntil(120)
	for _, c := range []struct {
		tick       int64
		node, want string
	}{
		{1, "job", "The slot job is empty, and fails until the game plugs a tree in"},
		{1, "Walk", "job scores 50, against 30 for Walk, but failed at tick 1. It gets another try once it has fallen behind and come ahead again"},
		{8, "Walk", "ForEach said at tick 7: item 2 of 3 is 45;35"},
		{22, "Eat", "Eat scores 56 (hunger * 2), against 50 for job, and must score above 60, with the margin of 10"},
		{22, "Dig", "job scores 50, against 56 for Eat. Another takes over above 60, with the margin of 10"},
		{22, "Dig", "The game has had Mine in the slot job since tick 11"},
		{26, "Eat", "Eat took over from job at tick 26: Eat scores 62 against 50 for job, by more than the margin of 10"},
		{55, "Eat", "Eat scores 0 (hunger * 2), and a score of 0 or less never runs"},
		{5, "Flinch", "On “hit” has no event to take: none has come since watching began"},
		{31, "Flinch", "Flinch took over from Utility at tick 31: the event hit came with #1"},
		{36, "Listen", "The event noise was heard at tick 33, and is kept for 17 ticks more"},
		{38, "Flinch", "On “hit” has no event to take: the last was heard at tick 33, and it did not take that in time"},
		{45, "Listen", "On “noise” has no event to take: it used up the last at tick 38"},
		{5, "Sprint", "Rested refused it at tick 1: stamina is 9 of 10"},
		{5, "Sprint", "Rested is asked again when stamina changes or its timer runs out, and may take over from Utility if its answer turns to yes"},
		{51, "Sprint", "Sprint took over from Utility at tick 51: the game set stamina to 12, and Rested said: stamina is 12 of 10"},
		{60, "Sprint", "The timer of Rested has 54 ticks left, of 60"},
		{71, "Fell", "Fell started at tick 71, after the game plugged in Chop"},
		{91, "Crouch", "When “alert == Combat” holds: alert is Combat"},
		{91, "Crouch", "At tick 91, PickBest picked (10, 50) with a score of -20.62, against -26.93 for (30, 60), and refused 2 of 10"},
	} {
		expectWhy(t, s.history.Moment(scouttest.ID, c.tick, trace.AllEvents), c.node, c.want)
	}
}

func TestTheTextTraceOfTheNewNodes(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	var live, replayed strings.Builder
	text := trace.NewText(&live, s.Mind.View())
	s.Mind.SetTracer(text)
	s.liveUntil(120)
	err := text.Flush()
	for tick := int64(1); tick <= 120 && err == nil; tick++ {
		err = s.history.WriteText(&replayed, scouttest.ID, tick, true)
	}
	if err != nil {
		t.Fatal(err)
	}
	expectGolden(t, "scout.txt", live.String())
	// A history puts what the game does between two ticks under the later.
	lines := func(text string) []string {
		return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.HasPrefix(line, "tick ") })
	}
	if !slices.Equal(lines(live.String()), lines(replayed.String())) {
		t.Errorf("from the history it is\n%s", &replayed)
	}
}

// everything spells all that a history shows of the scout from a tick on.
func everything(h *trace.History, from int64) (lines []string) {
	_, last := h.Range()
	for tick := from; tick <= last; tick++ {
		m := h.Moment(scouttest.ID, tick, trace.AllEvents)
		add := func(what ...any) { lines = append(lines, fmt.Sprintln(tick, what)) }
		for node := range m.Nodes {
			score, _ := m.Score(node)
			pick, _ := m.Pick(node)
			add(m.Why(node), m.Describe(node), score, pick.Candidates, pick.Winner, m.Tree.Nodes[node].Plugged)
		}
		for key, info := range m.Tree.Keys {
			add(info.Name, m.Keys[key].Value.TypeName(), m.Keys[key].Value, m.Writer(key))
		}
		for event := range m.Tree.Events {
			add(m.DescribeEvent(event))
		}
		for _, step := range h.Steps(scouttest.ID, tick) {
			add(step.Text)
		}
	}
	return append(lines, h.NameOf(scouttest.ID))
}

func expectEverything(t *testing.T, got, want *trace.History) {
	t.Helper()
	have := everything(got, 1)
	for i, line := range everything(want, 1) {
		if have[i] != line {
			t.Fatalf("got  %swant %s", have[i], line)
		}
	}
}

func TestRecordingsAndMirrorsHideNothing(t *testing.T) {
	for _, every := range []int{1, 4} {
		s := newScout(t, scouttest.Tree)
		s.Every = every
		feed, mirror := trace.NewFeed(1), trace.NewMirror(trace.Limits{})
		for ; s.Tick() < 120; s.liveUntil(s.Tick() + 1) {
			passOn(t, feed, mirror, s)
		}
		passOn(t, feed, mirror, s)
		expectEverything(t, mirror.History(), s.history)
		var file bytes.Buffer
		expectEverything(t, readBack(t, s.history.Record(&file), &file).History, s.history)
	}
}

// A feed has no checksums, so each changed byte reaches the checks on what it says.
func TestADamagedFeedOfTheNewNodesBreaksNothing(t *testing.T) {
	w, feed := scouttest.New(t, scouttest.Tree), trace.NewFeed(1)
	var whole []byte
	for ; w.Tick() < 95; w.Step() {
		whole, _ = feed.AppendTick(whole, w)
		w.Day()
	}
	rng := rand.New(rand.NewPCG(1, 2))
	taken := 0
	for range 300 {
		data := slices.Clone(whole)
		at := rng.IntN(len(data))
		data[at] = [...]byte{data[at] + 1, data[at] - 2, byte(rng.IntN(46)), '0' + byte(rng.IntN(10))}[rng.IntN(4)]
		mirror := trace.NewMirror(trace.Limits{})
		if _, err := mirror.Take(data); err == nil {
			taken++
		}
		askAll(t, mirror.History(), 26, 31, 33, 71, 91)
	}
	if taken == 0 {
		t.Error("no damage got as far as being shown")
	}
}

func askAll(t *testing.T, h *trace.History, ticks ...int64) {
	for _, tick := range ticks {
		if err := h.WriteText(io.Discard, scouttest.ID, tick, true); err != nil {
			t.Fatal(err)
		}
		m := h.Moment(scouttest.ID, tick, trace.AllEvents)
		for node := 0; m != nil && node < len(m.Nodes); node++ {
			m.DescribeEvent(node)
			if len(m.Why(node)) == 0 {
				t.Errorf("no reason for node %d", node)
			}
		}
	}
}

func TestACensusHasTheGamesNames(t *testing.T) {
	mirror := trace.NewMirror(trace.Limits{})
	_, err := mirror.Take(trace.NewFeed(1).AppendCensus(nil, scouttest.New(t, scouttest.Tree)))
	want := []trace.Listing{{ID: scouttest.ID, Kind: "Scout", Name: "Ada", Position: ai.Vector{X: 60, Y: 35}}}
	if err != nil || !slices.Equal(mirror.Census(), want) {
		t.Errorf("got %v, %v", mirror.Census(), err)
	}
}

func passOn(t *testing.T, feed *trace.Feed, mirror *trace.Mirror, w trace.World) {
	t.Helper()
	data, err := feed.AppendTick(nil, w)
	if err == nil {
		_, err = mirror.Take(data)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// The fixture is the scout's day. It is never rewritten.
func TestVersion2WithTheNewNodesStillOpens(t *testing.T) {
	recorded := readFixture(t, "version2-scout.recording")
	expectGolden(t, "version2-scout.txt", explanations(recorded))
	m := recorded.Moment(scouttest.ID, 120, trace.AllEvents)
	alert, _ := m.Tree.FindKey("alert")
	home, _ := m.Tree.FindKey("home")
	at, _ := m.Keys[home].Value.Position()
	if values := m.Tree.Keys[alert].DataType.Values; !slices.Equal(values, []string{"Calm", "Wary", "Combat"}) || at != (ai.Vector{X: 5, Y: 70}) {
		t.Errorf("the enum has %q, and home is at %v", values, at)
	}
}

func TestASavedRecentPastStartsWithWhatCameBefore(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.history = trace.NewHistory(trace.Limits{Ticks: 5})
	s.liveUntil(95)
	s.Send("noise", ai.Value{})
	s.run(10)
	var file bytes.Buffer
	got, want := readBack(t, s.history.Record(&file), &file).History.Moment(scouttest.ID, 105, 0), s.now()
	gotPick, _ := got.CurrentPick()
	wantPick, _ := want.CurrentPick()
	if gotPick.Tick != 91 || !reflect.DeepEqual(gotPick.Candidates, wantPick.Candidates) {
		t.Errorf("the pick is %v", gotPick)
	}
	if score, _ := got.Score(nodeOf(got, "job")); score != 50 {
		t.Errorf("the job scores %v", score)
	}
	if line, waits := got.DescribeEvent(1); line != "kept for 11 ticks more" || !waits {
		t.Errorf("the noise is %q", line)
	}
}

func TestALongListKeepsItsWinner(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.Set("spots", strings.Repeat("-500;0|", 3000)+"6;70|-600;0")
	s.Set("alert", "Combat")
	s.run(1)
	m := s.now()
	pick, _ := m.CurrentPick()
	if pick.Tried != 3002 || len(pick.Candidates) != 1024 || pick.Candidates[pick.Winner].Item.String() != "6;70" {
		t.Errorf("of %d it keeps %d, and the winner is %v", pick.Tried, len(pick.Candidates), pick.Candidates[pick.Winner])
	}
	spots, _ := m.Tree.FindKey("spots")
	if text := m.Keys[spots].Value.String(); text != "3002 items: -500;0, …" {
		t.Errorf("the list reads %s", text)
	}
}

func TestAFailedPickSaysWhy(t *testing.T) {
	for spots, want := range map[string]string{"[]": "had no items to pick from", "90;10|91;10": "refused all 2 items"} {
		s := newScout(t, scouttest.Tree)
		s.Set("spots", spots)
		s.Set("alert", "Combat")
		s.run(2)
		expectWhy(t, s.now(), "Crouch", "At tick 1, PickBest "+want)
	}
}

func TestAnEmptyListSaysSo(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.Set("route", "[]")
	s.run(1)
	expectWhy(t, s.now(), "Walk", "ForEach said at tick 1: the list is empty")
}

func TestAnEventWaitsForAnAgentThatIsRarelyTicked(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.Every = 10
	s.run(32)
	s.Send("hit", ai.ValueOf(scouttest.ID))
	s.run(2)
	expectWhy(t, s.now(), "Flinch", "The event hit has been sent with #1, and is heard when the agent is next ticked")
}

func TestARewindMakesUpNoWritesOfTheHostsTypes(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.run(3)
	s.history.Rewound(s)
	s.run(1)
	if steps := s.history.Steps(scouttest.ID, 4); len(steps) > 0 {
		t.Errorf("it tells of %v", steps)
	}
}

func TestABreakpointAndHeatStayWithTheirPluggedTree(t *testing.T) {
	s := newScout(t, scouttest.Tree)
	s.Plug("Mine")
	s.run(10)
	s.history.SetBreakpoints([]trace.Breakpoint{{Kind: "Scout", Target: s.now().Tree.Place(nodeOf(s.now(), "Haul"))}})
	hits := func(tree string) (count int) {
		s.Plug(tree)
		for range 10 {
			s.Step()
			if _, hit := s.history.Observe(s); hit {
				count++
			}
		}
		return count
	}
	if inOther, inOwn := hits("Chop"), hits("Mine"); inOther != 0 || inOwn != 1 {
		t.Errorf("it hit %d times in the other tree, and %d in its own", inOther, inOwn)
	}
	if usage := s.now().Usage(nodeOf(s.now(), "Haul")); usage.Runs != 2 {
		t.Errorf("Haul has %+v", usage)
	}
}
