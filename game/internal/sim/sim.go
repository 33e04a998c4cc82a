// Package sim has the bot play with no window.
package sim

import (
	"slices"
	"time"

	"example.com/thicket/game/internal/world"
)

// LongestRun stops a run that no one can win or lose: an hour of play.
const LongestRun = 60 * 60 * world.TicksPerSecond

// Options says what to play.
type Options struct {
	Seed uint64
	// Ticks is how long to play. A run that ends sooner is followed by another.
	// With 0, one run is played to its end, or a crowd for a minute.
	Ticks int
	// Enemies, if not 0, makes it a crowd of that many.
	Enemies int
	// Wave is the one at which a run starts. It is the first unless set.
	Wave int
	// Observe, if set, is called with each new world, and after each step.
	Observe func(*world.World)
	// Stop, once closed, ends the play early.
	Stop <-chan struct{}
}

// A Report is what happened. Its JSON form is a promise to scripts.
type Report struct {
	Hash           string         `json:"hash"`
	Ticks          int            `json:"ticks"`
	BehaviourTicks map[string]int `json:"behaviour_ticks"`
	MsPerTick      Timing         `json:"ms_per_tick"`
	// Outcome, Wave and Score are of the last run.
	Outcome string `json:"outcome"`
	Wave    int    `json:"wave"`
	Score   int    `json:"score"`
}

// Timing sums up how long the steps took.
type Timing struct {
	Mean float64 `json:"mean"`
	P99  float64 `json:"p99"`
}

// Setup returns the fight that the options ask for.
func (o Options) Setup() world.Setup {
	setup := world.Setup{Seed: o.Seed, Autopilot: true, Enemies: o.Enemies, Wave: o.Wave}
	if o.Enemies > 0 {
		setup.Mode = world.Crowd
	}
	return setup
}

// Stopped reports whether Stop is closed.
func (o Options) Stopped() bool {
	select {
	case <-o.Stop:
		return true
	default:
		return false
	}
}

// Limit returns the most ticks to play.
func (o Options) Limit() int {
	switch {
	case o.Ticks > 0:
		return o.Ticks
	case o.Enemies > 0:
		return 60 * world.TicksPerSecond
	}
	return LongestRun
}

// Play runs the bot.
func Play(rules *world.Rules, o Options) Report {
	if o.Observe == nil {
		o.Observe = func(*world.World) {}
	}
	limit := o.Limit()
	setup := o.Setup()
	report := Report{BehaviourTicks: map[string]int{}}
	w := world.New(rules, setup)
	var times sample
	for o.Observe(w); report.Ticks < limit && !o.Stopped(); report.Ticks++ {
		if w.Outcome != world.Playing {
			if o.Ticks == 0 {
				break
			}
			report.count(w)
			// A large stride keeps the later runs of one seed apart from the next seed's.
			setup.Seed += 1 << 32
			w = world.New(rules, setup)
			o.Observe(w)
		}
		start := time.Now()
		w.Step(world.Controls{})
		times.add(time.Since(start))
		o.Observe(w)
	}
	report.count(w)
	report.Hash = w.Hash()
	report.MsPerTick = times.timing()
	report.Outcome = w.Outcome.String()
	report.Wave = w.WaveNumber
	report.Score = w.Score
	return report
}

func (r *Report) count(w *world.World) {
	for b, ticks := range w.BehaviourTicks {
		r.BehaviourTicks[world.Behaviour(b).String()] += ticks
	}
}

// A sample keeps the latest step times, so that a long run takes bounded memory.
type sample struct {
	latest []time.Duration
	total  time.Duration
	count  int
}

func (s *sample) add(d time.Duration) {
	if len(s.latest) < LongestRun {
		s.latest = append(s.latest, d)
	} else {
		s.latest[s.count%LongestRun] = d
	}
	s.total = s.total + d
	s.count = s.count + 1
}

func (s *sample) timing() Timing {
	if s.count == 0 {
		return Timing{}
	}
	return Timing{Mean: s.total.Seconds() * 1000 / float64(s.count), P99: TimingOf(s.latest).P99}
}

// TimingOf sums up some step times, which it sorts. There must be at least one.
func TimingOf(times []time.Duration) Timing {
	var total time.Duration
	for _, d := range times {
		total += d
	}
	slices.Sort(times)
	return Timing{Mean: total.Seconds() * 1000 / float64(len(times)), P99: times[len(times)*99/100].Seconds() * 1000}
}
