// Package stopwatch measures where the time of a world's step goes. It only
// watches: a world with a stopwatch has the same hash as one without.
package stopwatch

import (
	"time"

	"example.com/thicket/game/internal/world"
)

// smoothedSteps is about how many steps a reading is the mean of.
const smoothedSteps = 45

// Times are the milliseconds that one step takes.
type Times struct {
	Services float64
	// Trees is the rest of thinking: guards, composites and tasks, with their paths.
	Trees float64
	// Movement is collision, shots, deaths and arrivals.
	Movement float64
}

// A Stopwatch measures one world at a time. The zero Stopwatch is ready to attach.
type Stopwatch struct {
	world    *world.World
	services sampler
	lap      time.Duration // when the last phase ended
	steps    float64

	thinking, moving, calls float64 // smoothed, for one step
}

// Attach measures w from its next step on, in place of the last world. It does
// nothing if w is attached already, so it may be called before every step.
func (s *Stopwatch) Attach(w *world.World) {
	if s.world == w {
		return
	}
	if s.services.now == nil {
		start := time.Now()
		s.services.now = func() time.Duration { return time.Since(start) }
	}
	s.detach()
	s.world = w
	w.OnPhase = s.endPhase
	w.Services = &s.services
}

// detach stops measuring, and keeps the last reading.
func (s *Stopwatch) detach() {
	if s.world != nil {
		s.world.OnPhase = nil
		s.world.Services = nil
		s.world = nil
	}
}

// Read returns the times of a recent step, smoothed.
func (s *Stopwatch) Read() Times {
	services := min(s.calls*s.services.cost(), s.thinking)
	return Times{Services: services, Trees: s.thinking - services, Movement: s.moving}
}

func (s *Stopwatch) endPhase(p world.Phase) {
	now := s.services.now()
	took := milliseconds(now - s.lap)
	s.lap = now
	switch p {
	case world.Waiting:
		s.steps = min(s.steps+1, smoothedSteps)
		s.services.beginStep(s.calls)
	case world.Thinking:
		calls, overhead := s.services.endStep()
		s.smooth(&s.calls, calls)
		s.smooth(&s.thinking, took-overhead)
		s.thinking = max(s.thinking, 0)
	case world.Moving:
		s.smooth(&s.moving, took)
	}
}

func (s *Stopwatch) smooth(mean *float64, reading float64) { *mean += (reading - *mean) / s.steps }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
