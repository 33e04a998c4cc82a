package remote

import (
	"time"

	"example.com/thicket/ai/trace"
)

// censusBytesPerSecond makes the census of a larger crowd rarer, so that its cost does not grow.
const censusBytesPerSecond = 128 << 10

// A feed is the game's side of a viewer.
type feed struct {
	*trace.Feed
	viewer   *viewer
	tickRate int64
	buffer   []byte

	// The last census was at this tick and time, and is good for some seconds.
	censusTick    int64
	censusTime    time.Time
	censusSeconds int64
}

func newFeed(v *viewer, options Options) *feed {
	return &feed{Feed: trace.NewFeed(options.Agents), viewer: v, tickRate: int64(options.TickRate)}
}

func (f *feed) observe(w trace.World) {
	if id := f.viewer.wanted.Swap(nil); id != nil {
		f.Watch(*id)
	}
	data, err := f.AppendTick(f.buffer[:0], w)
	if err != nil {
		f.viewer.leave(err)
	}
	if err != nil || len(data) == 0 {
		return
	}
	if f.censusIsDue(w.Tick()) {
		before := len(data)
		data = f.AppendCensus(data, w)
		f.censusTick = w.Tick()
		f.censusTime = time.Now()
		f.censusSeconds = 1 + int64(len(data)-before)/censusBytesPerSecond
	}
	f.buffer = data
	f.viewer.post(data)
}

// censusIsDue goes by the clock too, for a game that steps more slowly than its rate.
func (f *feed) censusIsDue(tick int64) bool {
	ticks := tick - f.censusTick
	newGame := ticks <= 0
	return newGame || ticks >= f.censusSeconds*f.tickRate || time.Since(f.censusTime).Seconds() >= float64(f.censusSeconds)
}
