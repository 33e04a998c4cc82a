package inspector_test

import (
	"bytes"
	"testing"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
	"example.com/thicket/ai/internal/scouttest"
	"example.com/thicket/ai/trace"
)

// watchScout pauses after some of the scout's day.
func watchScout(t *testing.T, ticks int) *uitest.User {
	w := scouttest.New(t, scouttest.Tree)
	u := uitest.New(t, inspector.New(w, inspector.Options{}), func() {
		w.Day()
		w.Step()
	})
	u.Size = ui.Pt(1280, 900)
	u.Wait(ticks - 1)
	u.SetPaused(true)
	u.Wait(60)
	return u
}

func TestScoresEventsAndASlotLookRight(t *testing.T) {
	u := watchScout(t, 36)
	u.Click("node:Listen")
	u.Click("tab:Blackboard")
	u.Read("kept for 17 ticks more")
	u.Read("runs Mine")
	u.Read("Ada")
	canvastest.Golden(t, &u.Canvas, "scores")
}

func TestARecordedPickLooksRight(t *testing.T) {
	var file bytes.Buffer
	if err := watchScout(t, 100).History().Record(&file).Close(); err != nil {
		t.Fatal(err)
	}
	recording, err := trace.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	u := uitest.New(t, inspector.Replay(recording, inspector.Options{}), nil)
	u.SeekTo(100)
	u.Wait(60)
	u.Click("node:PickBest")
	u.Read("Tick 91: 10 tried, 2 refused")
	u.Read("Ada")
	canvastest.Golden(t, &u.Canvas, "candidates")
}
