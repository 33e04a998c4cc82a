package fight

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"time"

	"example.com/thicket/ai/trace"
)

// A recording is of all the fights of one run of the game.
type recording struct {
	file io.WriteCloser
	name string
	// recorder is nil until the first fight.
	recorder *trace.Recorder
}

func (h *inspectorHost) closeRecording() error {
	r := h.recording
	h.recording = nil
	switch {
	case r == nil:
		return nil
	case r.recorder == nil:
		return cmp.Or(r.file.Close(), fmt.Errorf("nothing was recorded to %s, since no fight was started", r.name))
	}
	if err := cmp.Or(r.recorder.Close(), r.file.Close()); err != nil {
		return fmt.Errorf("recording to %s: %w", r.name, err)
	}
	return nil
}

// saveRecording saves the recent past.
func (g *Fight) saveRecording() {
	var data bytes.Buffer
	var where string
	err := g.Inspector().History().Record(&data).Close()
	if err == nil {
		where, err = g.needs.Exports.Export("recordings/"+time.Now().Format("2006-01-02-150405")+".thicket", data.Bytes())
	}
	if err != nil {
		g.needs.Notices.Fault(fmt.Errorf("the recording was not saved: %w", err))
		return
	}
	g.needs.Notices.Tell("The last minute is saved in " + where + ". Drop it on this window to watch it.")
}
