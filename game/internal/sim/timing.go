package sim

import (
	"slices"
	"time"
)

// Timing sums up how long the steps took.
type Timing struct {
	Mean float64 `json:"mean"`
	P99  float64 `json:"p99"`
}

// stepTimes keeps only the latest times, so that a long run takes bounded memory.
type stepTimes struct {
	latest []time.Duration
	total  time.Duration
	count  int
}

func (s *stepTimes) add(d time.Duration) {
	if len(s.latest) < LongestRun {
		s.latest = append(s.latest, d)
	} else {
		s.latest[s.count%LongestRun] = d
	}
	s.total += d
	s.count++
}

func (s *stepTimes) timing() Timing {
	if s.count == 0 {
		return Timing{}
	}
	return Timing{Mean: milliseconds(s.total) / float64(s.count), P99: TimingOf(s.latest).P99}
}

// TimingOf sums up some step times, which it sorts. There must be at least one.
func TimingOf(times []time.Duration) Timing {
	var total time.Duration
	for _, d := range times {
		total += d
	}
	slices.Sort(times)
	p99 := times[len(times)*99/100]
	return Timing{Mean: milliseconds(total) / float64(len(times)), P99: milliseconds(p99)}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
