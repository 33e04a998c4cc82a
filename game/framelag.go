package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A frameLag works out how much of the last tick a frame should leave for later
// frames, so that motion is even when the display's rate is not the game's.
type frameLag struct {
	// ticks have been run, and not yet shown.
	ticks     float64
	lastFrame time.Time
}

func (l *frameLag) noteTick() { l.ticks++ }

// noteFrame returns from 0 to 1.
func (l *frameLag) noteFrame(now time.Time) float64 {
	// Showing a little more than has passed keeps the lag as short as it can be.
	const haste = 1.005
	shown := haste * ebiten.DefaultTPS * now.Sub(l.lastFrame).Seconds()
	l.ticks = min(max(l.ticks-shown, 0), 1)
	l.lastFrame = now
	return l.ticks
}
