package trace_test

import (
	"testing"

	"example.com/thicket/ai/trace"
)

func TestSeveralHistoriesWatchOneAgent(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{})
	second, leaver := trace.NewHistory(trace.Limits{}), trace.NewHistory(trace.Limits{})
	second.Observe(f)
	leaver.Observe(f)
	leaver.Reset()
	for range 200 {
		f.skirmish(1)
		second.Observe(f)
	}
	if len(second.Steps(1, 401)) == 0 {
		t.Fatal("the second history saw no events")
	}
	sameHistory(t, second, f.history, 400)
}
