package trace_test

import (
	"bytes"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

const byTheInspector = "Move took over from Idle at tick 406: the inspector set sees to true"

func seeing() trace.Change {
	return trace.Change{Action: trace.SetKey, Agent: 1, Key: "sees", Value: ai.ValueOf(true)}
}

// makeSee sets the key, and pins it against the service.
func (f *fight) makeSee(fighter int) {
	v := f.fighters[fighter].mind.View()
	v.Pin(0, true)
	if seeing().Apply(v) != nil {
		f.Fatal("cannot set the key")
	}
}

func whyMove(h *trace.History, id ai.Entity, tick int64) string {
	m := h.Moment(id, tick, trace.AllEvents)
	return m.Why(nodeOf(m, "Move"))[0].Text
}

func TestTheInspectorsWriteIsToldFromTheGames(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{Ticks: 100})
	f.run(5)
	f.makeSee(0)
	f.makeSee(1)
	f.history.Credit(f, seeing())
	f.run(1)
	if got := whyMove(f.history, 1, f.tick); got != byTheInspector {
		t.Error(got)
	}
	if got := whyMove(f.history, 2, f.tick); got != "Move took over from Idle at tick 406: the game set sees to true" {
		t.Error(got)
	}
	// A recording that holds the write, then one that begins long after it.
	for _, ticks := range []int{10, 2000} {
		f.run(ticks)
		var file bytes.Buffer
		m := readBack(t, f.history.Record(&file), &file).History.Moment(1, f.tick, trace.AllEvents)
		if m.Writer(0) != "the inspector" || m.Keys[0].At != 406 {
			t.Errorf("after %d ticks: %s, at %d", ticks, m.Writer(0), m.Keys[0].At)
		}
	}
}

func TestAReplayedWriteIsStillTheInspectors(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	f.run(5)
	f.makeSee(0)
	f.history.Credit(f, seeing())
	rewind := f.keyframe()
	f.run(20)
	rewind()
	f.run(1)
	if got := whyMove(f.history, 1, f.tick); got != byTheInspector {
		t.Error(got)
	}
}

func TestACreditGoesWithTheFutureThatIsDropped(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	f.run(2)
	rewind := f.keyframe()
	f.run(3)
	f.history.Credit(f, seeing())
	rewind()
	f.run(3)
	f.makeSee(0)
	f.run(1)
	if got := f.now().Writer(0); got != "the game" {
		t.Error(got)
	}
}
