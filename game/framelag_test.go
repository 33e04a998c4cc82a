package game

import (
	"math"
	"testing"
	"time"
)

func TestEachFrameShowsTheSameShareOfATick(t *testing.T) {
	for _, hertz := range []float64{30, 60, 75, 90, 120, 144, 240} {
		// Ebitengine may run a tick somewhat before its time.
		for _, early := range []float64{0, 0.25, 0.5} {
			var lag frameLag
			var ticks, shownBefore float64
			for frame := range int(3 * hertz) {
				seconds := float64(frame) / hertz
				for ; ticks+1 <= 60*seconds+early+1e-9; ticks++ {
					lag.noteTick()
				}
				shown := ticks - lag.noteFrame(time.Unix(0, int64(seconds*1e9)))
				if share := (shown - shownBefore) * hertz / 60; seconds > 1 && math.Abs(share-1) > 0.1 {
					t.Fatalf("at %v Hz, frame %d shows %.2f of its share", hertz, frame, share)
				}
				shownBefore = shown
			}
		}
	}
}
