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
	// difference. Options.Ticks cuts each run short, and Options.Cores is how
	// many runs to play at once.
	sim.Options
	Variants []*world.Rules
	Runs     int
	// LastWave, if set, is the wave whose clearing wins a run.
	LastWave int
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
		taken   atomic.Int64
		lock    sync.Mutex // guards totals and done
		done    int
	)
	jobs := b.Runs * len(b.Variants)
	atOnce := b.runsAtOnce(jobs)
	// Cores that have no run of their own help with a crowd's steps.
	b.Cores = max(b.Cores/atOnce, 1)
	for range atOnce {
		workers.Go(func() {
			for !b.Stopped() {
				job := int(taken.Add(1)) - 1
				if job >= jobs {
					return
				}
				// The variants take turns, so that a sweep that is stopped still has its shape.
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

// runsAtOnce is one for each core, as far as memory allows.
func (b Batch) runsAtOnce(jobs int) int {
	const mostEnemies = 4 * world.MaxEnemies
	return max(min(b.Cores, jobs, mostEnemies/max(b.Enemies, 1)), 1)
}

// A run is a finished world, with what was noted on the way.
type run struct {
	*world.World
	index int // among the runs of its variant
	won   bool
	waves []waveTally // from the first of the rules
}

func (b Batch) playOne(rules *world.Rules, index int) (r run, finished bool) {
	setup := b.Setup()
	setup.Seed += uint64(index)
	r = run{World: world.New(rules, setup), index: index, waves: make([]waveTally, len(rules.Waves))}
	for limit := b.Limit(); r.Tick < limit && r.Outcome == world.Playing && !r.won; {
		if b.Stopped() {
			return r, false
		}
		r.Step(world.Controls{})
		clearedLastWave := r.WaveNumber == b.LastWave && r.ClearedAt > 0
		r.won = r.Outcome == world.Won || clearedLastWave
		if r.WaveNumber > 0 {
			r.waves[r.WaveNumber-1].note(r.World)
		}
	}
	return r, true
}
