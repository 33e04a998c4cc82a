package sim_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// BenchmarkCores times the same steps of a large crowd on one core and on two,
// in turns, and fails unless they reach the same hash. Run it with -cpu=2.
func BenchmarkCores(b *testing.B) {
	const steps = 3 * second
	rules := shipped(b)
	for _, enemies := range []int{50_000, world.MaxEnemies} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) {
			w := world.New(rules, sim.Options{Seed: 1, Enemies: enemies}.Setup())
			for w.Tick < 5*second {
				w.Step(world.Controls{})
			}
			var start world.Snapshot
			w.Save(&start)
			onOne := slices.Repeat([]time.Duration{time.Hour}, steps)
			onTwo := slices.Clone(onOne)
			for b.Loop() {
				if timeSteps(&start, 1, onOne) != timeSteps(&start, 2, onTwo) {
					b.Fatal("the hash depends on the cores")
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(sim.TimingOf(onOne).Mean, "ms/step-on-1")
			b.ReportMetric(sim.TimingOf(onTwo).Mean, "ms/step-on-2")
		})
	}
}

// timeSteps lowers each step's best time if it can, and returns the hash at the end.
func timeSteps(start *world.Snapshot, cores int, best []time.Duration) string {
	w := start.Restore()
	w.Cores = cores
	w.Step(world.Controls{}) // a restored world has yet to make its flow fields
	memory()                 // or to have its garbage collected
	for i := range best {
		began := time.Now()
		w.Step(world.Controls{})
		best[i] = min(best[i], time.Since(began))
	}
	return w.Hash()
}

// BenchmarkLargestCrowd plays a minute of the largest crowd with rewinding on,
// as the game does, and then makes the longest seek. Run it with -cpu=2.
func BenchmarkLargestCrowd(b *testing.B) {
	rules := shipped(b)
	for b.Loop() {
		line := timeline.New(world.New(rules, sim.Options{Seed: 1, Enemies: world.MaxEnemies}.Setup()))
		times := make([]time.Duration, minute)
		for i := range times {
			began := time.Now()
			line.Step(world.Controls{})
			times[i] = time.Since(began)
		}
		b.ReportMetric(sim.TimingOf(times).Mean, "ms/step")
		b.ReportMetric(float64(memory().HeapAlloc)/1e6, "MB")
		first, last := line.Range()
		b.ReportMetric(float64(last-first)/second, "seconds-kept")
		// The last tick has a keyframe, so the one before is the furthest from any.
		began := time.Now()
		line.Seek(last - 1)
		b.ReportMetric(time.Since(began).Seconds(), "seconds/seek")
	}
	b.ReportMetric(0, "ns/op")
}
