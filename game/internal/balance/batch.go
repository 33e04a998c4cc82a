// Package balance has the bot play many runs on all cores, with stats and
// parameters changed, and sums up how they went.
package balance

import (
	"sync"
	"sync/atomic"

	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

// A Batch is some runs of each of some variants of the rules.
type Batch struct {
	// Options.Seed is that of each variant's first run, and the others count up
	// from it. Variants meet the same seeds, so that luck hides less of their
	// difference. Options.Ticks cuts each run short.
	sim.Options
	Variants []*world.Rules
	Runs     int
	// LastWave, if set, is the wave whose clearing wins a run.
	LastWave int
	Cores    int
	// Progress, if set, is called after each run, by one goroutine at a time.
	Progress func(done int)
}

// Play returns a summary for each variant. They do not depend on the number of
// cores. After a stop, they are of the runs that had finished.
func (b Batch) Play() []Summary {
	totals := make([]*tally, len(b.Variants))
	for i, rules := range b.Variants {
		totals[i] = newTally(rules)
	}
	var (
		workers sync.WaitGroup
		lock    sync.Mutex
		taken   atomic.Int64
		done    int
	)
	jobs := b.Runs * len(b.Variants)
	for range min(max(b.Cores, 1), jobs) {
		workers.Go(func() {
			// The variants take turns, so that a sweep that is stopped still has its shape.
			for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
				variant := job % len(b.Variants)
				r, finished := b.playOne(b.Variants[variant], job/len(b.Variants))
				if !finished {
					return
				}
				lock.Lock()
				totals[variant].add(r)
				done++
				if b.Progress != nil {
					b.Progress(done)
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	summaries := make([]Summary, len(totals))
	for i, total := range totals {
		summaries[i] = total.summary()
	}
	return summaries
}

// A run is a finished world, with what was noted on the way.
type run struct {
	*world.World
	won   bool
	waves []waveTally // from the first of the rules
}

func (b Batch) playOne(rules *world.Rules, index int) (r run, finished bool) {
	setup := b.Setup()
	setup.Seed += uint64(index)
	r = run{World: world.New(rules, setup), waves: make([]waveTally, len(rules.Waves))}
	for limit := b.Limit(); r.Tick < limit && r.Outcome == world.Playing && !r.won; {
		if b.Stopped() {
			return r, false
		}
		r.Step(world.Controls{})
		r.won = r.Outcome == world.Won || r.WaveNumber == b.LastWave && r.ClearedAt > 0
		if r.WaveNumber > 0 {
			r.waves[r.WaveNumber-1].note(r.World)
		}
	}
	return r, true
}
