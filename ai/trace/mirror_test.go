package trace_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// A relay is a fight with a feed, and the mirror at the other end.
type relay struct {
	*fight
	feed   *trace.Feed
	mirror *trace.Mirror
	sent   []byte // all that the feed has appended
}

func newRelay(f *fight, agents int, limits trace.Limits) *relay {
	r := &relay{fight: f, feed: trace.NewFeed(agents), mirror: trace.NewMirror(limits)}
	r.pass()
	return r
}

func (r *relay) take(data []byte) *trace.Hit {
	r.Helper()
	r.sent = append(r.sent, data...)
	hit, err := r.mirror.Take(data)
	if err != nil {
		r.Fatal(err)
	}
	return hit
}

// pass hands on the step that the fight has just made.
func (r *relay) pass() *trace.Hit {
	r.Helper()
	data, err := r.feed.AppendTick(nil, r.fight)
	if err != nil {
		r.Fatal(err)
	}
	return r.take(data)
}

func (r *relay) play(ticks int, then func()) {
	for range ticks {
		r.skirmish(1)
		r.pass()
		then()
	}
}

func (r *relay) has(id ai.Entity, tick int64) bool {
	return r.mirror.History().Moment(id, tick, trace.AllEvents) != nil
}

func TestAMirrorHasWhatAHistoryInTheGameHas(t *testing.T) {
	r := newRelay(newFight(t, grunt, 3, trace.Limits{}), 0, trace.Limits{})
	r.play(100, r.mirror.Forget)
	if err := r.fighters[1].mind.Swap(r.fighters[1], compile(t, `<Move/>`), nil); err != nil {
		t.Fatal(err)
	}
	r.fighters = r.fighters[1:]
	r.spawn(9)
	r.play(100, r.mirror.Forget)
	mirrored := r.mirror.History()
	sameHistory(t, mirrored, r.history, 400)
	if !slices.Equal(mirrored.Scenery(r.tick), r.AppendScenery(nil)) {
		t.Errorf("the walls are %v", mirrored.Scenery(r.tick))
	}
	got, want := mirrored.Moment(9, r.tick, 0).Tree.Tunables, r.fighters[2].mind.View().Outline().Tunables
	if !slices.Equal(got, want) {
		t.Errorf("the tunables are %v, want %v", got, want)
	}
}

func TestAMirrorsTextIsATracers(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	f.tick = 0 // as the agent's own clock is
	r := newRelay(f, 0, trace.Limits{})
	var got, want strings.Builder
	text := trace.NewText(&want, f.fighters[0].mind.View())
	f.fighters[0].mind.SetTracer(text)
	r.play(130, func() {
		if text.Flush() != nil || r.mirror.History().WriteText(&got, 1, r.tick, true) != nil {
			t.Fatal("a write failed")
		}
	})
	if got.String() != want.String() || !strings.Contains(got.String(), "takes over") {
		t.Errorf("got\n%s\nwant\n%s", &got, &want)
	}
}

func TestAnyAgentOfACensusCanBeWatched(t *testing.T) {
	r := newRelay(newFight(t, grunt, 1000, trace.Limits{Agents: 1}), 4, trace.Limits{})
	r.fighters[776].at = ai.Vector{X: 3, Y: -4}
	r.take(r.feed.AppendCensus(nil, r.fight))
	census := r.mirror.Census()
	if want := (trace.Listing{ID: 777, Kind: "Grunt", Position: ai.Vector{X: 3, Y: -4}}); len(census) != 1000 || census[776] != want {
		t.Fatalf("of %d agents, one is %+v", len(census), census[776])
	}
	r.feed.Watch(777)
	r.listings = 0
	r.play(5, r.mirror.Forget)
	if !r.has(777, r.tick) || r.has(4, r.tick) || r.listings > 0 {
		t.Errorf("the lanes are %v, after %d listings", r.mirror.History().AppendLanes(nil), r.listings)
	}
}

func TestAMirrorHitsBreakpointsInEveryGame(t *testing.T) {
	r := newRelay(newFight(t, grunt, 1, trace.Limits{}), 0, trace.Limits{})
	r.mirror.History().SetBreakpoints([]trace.Breakpoint{{Kind: "Grunt", On: trace.OnChange, Target: "sees"}})
	for game := range 2 {
		r.fighters[0].sees = !r.fighters[0].sees
		r.run(1)
		if hit := r.pass(); hit == nil || hit.Tick != r.tick || hit.Agent != 1 {
			t.Fatalf("game %d: the hit is %v", game, hit)
		}
		old, end := r.mirror.History(), r.tick
		r.pass()
		if r.mirror.History() != old {
			t.Fatal("the same tick again started a new game")
		}
		r.tick = 0
		r.pass()
		if _, last := old.Range(); last != end || r.mirror.History() == old || !r.has(1, 0) {
			t.Fatalf("game %d: the old history ends at %d", game, last)
		}
	}
}

func TestAMirrorForgetsThePastButNoQuietAgent(t *testing.T) {
	r := newRelay(newFight(t, `<Lumber/>`, 1, trace.Limits{}), 0, trace.Limits{Ticks: 10})
	for range 50 {
		r.tick++ // and no agent ticks
		r.pass()
		r.mirror.Forget()
	}
	if first, last := r.mirror.History().Range(); last-first != 10 || !r.has(1, last) {
		t.Errorf("it covers %d to %d", first, last)
	}
}

func TestAKeptHistoryLosesNothing(t *testing.T) {
	r := newRelay(newFight(t, grunt, 2, trace.Limits{}), 0, trace.Limits{Ticks: 50})
	kept := r.mirror.History()
	r.play(400, r.mirror.Keep)
	if first, last := kept.Range(); first != 400 || last > 510 || kept.Moment(2, 400, 0) == nil {
		t.Errorf("the kept history covers %d to %d", first, last)
	}
	got := r.mirror.History().Moment(2, r.tick, trace.AllEvents)
	if want := r.history.Moment(2, r.tick, trace.AllEvents); got.Current() != want.Current() || !slices.Equal(got.Keys, want.Keys) {
		t.Errorf("the next history has %+v, want %+v", got, want)
	}
}

func TestAnEndlessFeedHoldsBoundedMemory(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{Agents: 1, Ticks: 10})
	r := newRelay(f, 2, trace.Limits{Agents: 2, Ticks: 10})
	next := ai.Entity(2)
	churn := func() {
		next++
		r.program = compile(t, grunt)
		r.fighters = r.fighters[1:]
		r.spawn(next)
		r.mirror.Forget()
		r.sent = nil
	}
	r.play(100, churn)
	before := heapBytes()
	r.play(1000, churn)
	// Trees are forgotten in batches, so the heap swings by 70 kB. Kept, they would take megabytes.
	if grown := heapBytes() - before; grown > 200_000 || !r.has(next-1, r.tick) {
		t.Errorf("1,000 agents with a tree each left %d bytes", grown)
	}
}

func record(kind byte, payload string) string {
	return string(binary.AppendUvarint([]byte{kind}, uint64(len(payload)))) + payload
}

func treeRecord(nodes int) string {
	children := strings.Repeat(`,{"type":"Leaf","parent":0}`, nodes-1)
	return record('T', fmt.Sprintf(`{"id":1,"nodes":[{"type":"Top","parent":-1}%s]}`, children))
}

// Signed numbers are written doubled. These are frames of agent 1.
const (
	openTree1   = "\x02" + "\x01\x04\x02"
	enterNode2  = "\x20\x01\x06"
	tick1       = "t\x01\x02"
	tick2       = "t\x01\x04"
	forgetTree1 = "x\x01\x02"
)

func TestAMirrorRefusesWhatDoesNotHoldTogether(t *testing.T) {
	start := tick1 + treeRecord(3) + record('f', openTree1+enterNode2)
	for data, want := range map[string]string{
		start + treeRecord(1):                              "a tree out of order",
		start + forgetTree1:                                "in use",
		start + record('f', openTree1):                     "two frames",
		start + tick2 + tick1:                              "a tick out of order",
		start + record('c', "\x02\x08"):                    "damaged",
		start + "f\x7f":                                    "damaged",
		tick1 + record('f', openTree1):                     "unknown tree",
		tick1 + record('f', "\x02"+enterNode2):             "unknown node",
		record('t', "\xfe\xff\xff\xff\xff\xff\xff\x7f"):    "limit",
		record('T', strings.Repeat("{", 2<<20)):            "limit",
		start + record('?', "of a later release") + "\x00": "damaged",
	} {
		mirror := trace.NewMirror(trace.Limits{})
		if _, err := mirror.Take([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", data, err, want)
		}
		askEverything(t, mirror.History())
	}
}

func TestARecordingCannotRedefineATree(t *testing.T) {
	data := "THICKET RECORDING\n\x01" + tick1 + treeRecord(3) + record('f', openTree1+enterNode2) +
		tick2 + treeRecord(1) + record('f', openTree1) + record('E', "")
	rec, err := trace.Read(strings.NewReader(data))
	if err != nil || !strings.Contains(rec.Cut, "two trees with one id") {
		t.Fatalf("got %+v, %v", rec, err)
	}
	askEverything(t, rec.History)
}

func askEverything(t *testing.T, h *trace.History) {
	first, last := h.Range()
	for _, lane := range h.AppendLanes(nil) {
		for _, tick := range []int64{first, (first + last) / 2, last} {
			h.Steps(lane.ID, tick)
			if err := h.WriteText(io.Discard, lane.ID, tick, true); err != nil {
				t.Fatal(err)
			}
			m := h.Moment(lane.ID, tick, trace.AllEvents)
			for node := 0; m != nil && node < len(m.Nodes); node++ {
				m.Why(node)
				m.Odds(node)
				h.Usage(m.Tree, tick)
			}
		}
	}
}

func FuzzMirror(f *testing.F) {
	r := newRelay(newFight(f, grunt, 2, trace.Limits{}), 0, trace.Limits{})
	r.take(r.feed.AppendCensus(nil, r.fight))
	start := len(r.sent)
	r.play(50, r.mirror.Forget)
	f.Add(r.sent[:start], r.sent[start:])
	f.Add([]byte(tick1+treeRecord(3)+record('f', openTree1)), []byte(tick2+record('f', "\x02\x02\x00")+forgetTree1+record('n', "")))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		mirror := trace.NewMirror(trace.Limits{Ticks: 20})
		mirror.History().SetBreakpoints([]trace.Breakpoint{{Kind: "Grunt", On: trace.OnChange, Target: "sees"}, {Target: "Top"}})
		for i, data := range [][]byte{first, second} {
			_, _ = mirror.Take(bytes.Clone(data)) // after an error too, the history must answer
			askEverything(t, mirror.History())
			if len(second)%2 == i {
				mirror.Forget()
			} else {
				mirror.Keep()
			}
			askEverything(t, mirror.History())
		}
	})
}
