package timeline

import (
	"cmp"
	"fmt"
	"os"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// A Recording writes what the trees of one world after another do to a file.
type Recording struct {
	file     *os.File
	history  *trace.History
	recorder *trace.Recorder
	world    *world.World
}

// Record starts a recording.
func Record(path string) (*Recording, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot record: %w", err)
	}
	history := trace.NewHistory(trace.Limits{})
	return &Recording{file: file, history: history, recorder: history.Record(file)}, nil
}

// Observe takes in a new world, or the step that the last has just made.
func (r *Recording) Observe(w *world.World) {
	if r.world != nil && r.world != w {
		r.history.Reset()
	}
	r.world = w
	r.history.Observe(Observed{World: w})
}

// Close ends the recording.
func (r *Recording) Close() error {
	if err := cmp.Or(r.recorder.Close(), r.file.Close()); err != nil {
		return fmt.Errorf("recording to %s: %w", r.file.Name(), err)
	}
	return nil
}
