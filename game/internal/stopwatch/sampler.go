package stopwatch

import "time"

const (
	// samplesPerStep bounds what measuring costs, whatever the size of the crowd.
	samplesPerStep = 150
	// A sample this much longer than the clock's grain lost the processor midway.
	interrupted = 100 * time.Microsecond
	// kept is the weight that old samples keep when a step adds new ones.
	kept = 1 - 1.0/240
)

// A sampler counts every run of a service, and times a few of them.
//
// A service takes about as long as reading the clock, so each sample also times
// an empty interval, which is taken off. A browser's clock moves in steps of up
// to a millisecond, so most samples read 0 and a rare one reads a whole step.
// Their mean is still right, given enough of them: old samples therefore fade
// only in steps in which the clock was seen to move.
type sampler struct {
	now     func() time.Duration
	maxGap  uint32 // the most calls from one sample to the next
	gapLeft uint32 // the calls until the next sample
	random  uint32 // the state of the generator that picks the gaps
	began   time.Duration
	grain   time.Duration // the least that the clock has been seen to move

	// In this step: the calls, how many were timed, what those took, and what their empty intervals did.
	calls, timed int
	full, empty  time.Duration

	// The same over many steps, with the older ones fading.
	samples, fullMs, emptyMs float64
}

func (s *sampler) beginStep(usualCalls float64) {
	s.maxGap = 1 + 2*uint32(usualCalls/samplesPerStep)
	s.calls = 0
	s.timed = 0
	s.full = 0
	s.empty = 0
}

// Begin starts a sample if one is due. The gaps are random, since a fixed one
// could fall on the same service of every enemy.
func (s *sampler) Begin() bool {
	s.calls++
	if s.gapLeft > 0 {
		s.gapLeft--
		return false
	}
	s.random = s.random*1664525 + 1013904223
	s.gapLeft = (s.random >> 8) % max(s.maxGap, 1)
	s.began = s.now()
	return true
}

// End finishes a sample.
func (s *sampler) End() {
	ended := s.now()
	full := ended - s.began
	empty := s.now() - ended
	longer := max(full, empty)
	if longer > 0 && (s.grain == 0 || longer < s.grain) {
		s.grain = longer
	}
	if longer <= 2*s.grain+interrupted {
		s.full += full
		s.empty += empty
		s.timed++
	}
}

// endStep returns the step's calls, and the milliseconds that timing them took.
func (s *sampler) endStep() (calls, overhead float64) {
	const readsPerSample = 3
	if s.full+s.empty > 0 {
		s.samples *= kept
		s.fullMs *= kept
		s.emptyMs *= kept
	}
	s.samples += float64(s.timed)
	s.fullMs += milliseconds(s.full)
	s.emptyMs += milliseconds(s.empty)
	return float64(s.calls), readsPerSample * float64(s.timed) * s.emptyMs / max(s.samples, 1)
}

// cost returns the milliseconds that one run of a service takes.
func (s *sampler) cost() float64 { return max(0, s.fullMs-s.emptyMs) / max(s.samples, 1) }
