package sim_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

const (
	second = world.TicksPerSecond
	minute = 60 * second
	// window is how many steps of a crowd are timed.
	window = 10 * second
)

// BenchmarkCrowd times ten seconds of a crowd as it closes in, once it has packed
// round the bot, and as it then chases a player who runs and dashes.
func BenchmarkCrowd(b *testing.B) {
	rules := shipped(b)
	for _, enemies := range []int{1000, 2000, 10_000} {
		w := world.New(rules, sim.Options{Seed: 1, Enemies: enemies}.Setup())
		for _, stage := range []struct {
			name string
			from int
			bot  bool
		}{{"early", second, true}, {"packed", 50 * second, true}, {"chasing", 50 * second, false}} {
			b.Run(fmt.Sprintf("%d/%s", enemies, stage.name), func(b *testing.B) {
				for w.Tick < stage.from {
					w.Step(world.Controls{})
				}
				var start world.Snapshot
				w.Save(&start)
				timeWindows(b, &start, stage.bot)
			})
		}
	}
}

// timeWindows plays the same steps in each round. It reports their figures as
// they came, and also from the fastest time that each step had in any round,
// which leaves out the moments when another program had the core.
func timeWindows(b *testing.B, start *world.Snapshot, bot bool) {
	var all []time.Duration
	var allocations uint64
	best := slices.Repeat([]time.Duration{time.Hour}, window)
	for b.Loop() {
		w, times := start.Restore(), make([]time.Duration, window)
		w.Autopilot = bot
		step := func() {
			w.Step(world.Controls{Move: world.Heading(float64(w.Tick) / 4), Slash: true, Dash: true})
		}
		for range second {
			step() // a restored world has yet to make its flow fields
		}
		before := memory().Mallocs
		for i := range times {
			began := time.Now()
			step()
			times[i] = time.Since(began)
			best[i] = min(best[i], times[i])
		}
		allocations += memory().Mallocs - before
		all = append(all, times...)
	}
	raw, quiet := sim.TimingOf(all), sim.TimingOf(best)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quiet.Mean, "ms/step")
	b.ReportMetric(quiet.P99/quiet.Mean, "p99/mean")
	b.ReportMetric(raw.Mean, "raw-ms/step")
	b.ReportMetric(raw.P99/raw.Mean, "raw-p99/mean")
	b.ReportMetric(float64(allocations)/float64(len(all)), "allocs/step")
}

// BenchmarkSim is thicket sim -enemies 10000, with its own figures.
func BenchmarkSim(b *testing.B) {
	rules, best := shipped(b), sim.Timing{}
	for b.Loop() {
		if got := sim.Play(rules, sim.Options{Seed: 1, Enemies: 10_000}).MsPerTick; best.Mean == 0 || got.Mean < best.Mean {
			best = got
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best.Mean, "ms/step")
	b.ReportMetric(best.P99/best.Mean, "p99/mean")
}

// BenchmarkEndlessHour weighs the live heap after each minute of endless play,
// with the timeline and the history that the game keeps.
func BenchmarkEndlessHour(b *testing.B) {
	rules := shipped(b)
	for b.Loop() {
		w := world.New(rules, world.Setup{Seed: 1, Mode: world.Endless, Autopilot: true})
		w.Invulnerable = true
		line, history := timeline.New(w), trace.NewHistory(trace.Limits{})
		var heap, enemies [6]float64 // the mean and the most in each ten minutes
		for tick := range 60 * minute {
			line.Step(world.Controls{})
			history.Observe(timeline.Observed{World: w})
			part := tick / (10 * minute)
			enemies[part] = max(enemies[part], float64(len(w.Bodies)))
			if tick%minute == minute-1 {
				heap[part] += float64(memory().HeapAlloc) / 1e6 / 10
			}
		}
		for part := range heap {
			b.ReportMetric(heap[part], fmt.Sprintf("MB@%d", 10*(part+1)))
			b.ReportMetric(enemies[part], fmt.Sprintf("enemies@%d", 10*(part+1)))
		}
	}
	b.ReportMetric(0, "ns/op")
}

func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}
