package stopwatch

import "time"

const (
	// samplesPerStep bounds what measuring costs, whatever the size of the crowd.
	samplesPerStep = 150
	// A sample this much longer than the clock's grain lost the processor midway.
	interrupted = 100 * time.Microsecond
	// kept is the part of the evidence that outlasts a step that adds to it.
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
	now    func() time.Duration
	stride uint32 // the most calls from one sample to the next
	wait   uint32
	dice   uint32
	began  time.Duration
	grain  time.Duration // the least that the clock has been seen to move

	calls, timed int           // in this step
	full, empty  time.Duration // in this step

	samples, fullMs, emptyMs float64 // the evidence
}

func (s *sampler) beginStep(usualCalls float64) {
	s.stride = 1 + 2*uint32(usualCalls/samplesPerStep)
	s.calls, s.timed, s.full, s.empty = 0, 0, 0, 0
}

// Begin starts a sample if one is due. The gaps are random, since a fixed one
// could fall on the same service of every enemy.
func (s *sampler) Begin() bool {
	s.calls++
	if s.wait > 0 {
		s.wait--
		return false
	}
	s.dice = s.dice*1664525 + 1013904223
	s.wait = (s.dice >> 8) % max(s.stride, 1)
	s.began = s.now()
	return true
}

// End finishes a sample.
func (s *sampler) End() {
	ended := s.now()
	full, empty := ended-s.began, s.now()-ended
	longer := max(full, empty)
	if longer > 0 && (s.grain == 0 || longer < s.grain) {
		s.grain = longer
	}
	if longer <= 2*s.grain+interrupted {
		s.full, s.empty, s.timed = s.full+full, s.empty+empty, s.timed+1
	}
}

// endStep returns the step's calls, and the milliseconds that timing them took.
func (s *sampler) endStep() (calls, overhead float64) {
	const readsPerSample = 3
	if s.full+s.empty > 0 {
		s.samples, s.fullMs, s.emptyMs = s.samples*kept, s.fullMs*kept, s.emptyMs*kept
	}
	s.samples += float64(s.timed)
	s.fullMs += milliseconds(s.full)
	s.emptyMs += milliseconds(s.empty)
	return float64(s.calls), readsPerSample * float64(s.timed) * s.emptyMs / max(s.samples, 1)
}

// cost returns the milliseconds that one run of a service takes.
func (s *sampler) cost() float64 { return max(0, s.fullMs-s.emptyMs) / max(s.samples, 1) }
