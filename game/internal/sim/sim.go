// Package sim has the bot play with no window.
package sim

import (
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
	// Cores is how many a large crowd steps on, or 0 for all.
	Cores int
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
	// Problems are what went wrong in the trees, each once.
	Problems []Problem `json:"problems,omitempty"`
}

// Setup returns the fight that the options ask for.
func (o Options) Setup() world.Setup {
	setup := world.Setup{Seed: o.Seed, Autopilot: true, Enemies: o.Enemies, Wave: o.Wave, Cores: o.Cores}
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
	var (
		report   = Report{BehaviourTicks: map[string]int{}}
		times    stepTimes
		problems []world.Problem
	)
	setup := o.Setup()
	w := world.New(rules, setup)
	o.Observe(w)
	for report.Ticks < o.Limit() && !o.Stopped() {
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
		report.Ticks++
		problems = world.AppendNew(problems, w.NewProblems...)
		o.Observe(w)
	}
	report.count(w)
	report.Hash = w.Hash()
	report.MsPerTick = times.timing()
	report.Outcome = w.Outcome.String()
	report.Wave = w.WaveNumber
	report.Score = w.Score
	report.Problems = Describe(problems)
	return report
}

// count adds a run's behaviours to the report.
func (r *Report) count(w *world.World) {
	for b, ticks := range w.BehaviourTicks {
		r.BehaviourTicks[world.Behaviour(b).String()] += ticks
	}
}
