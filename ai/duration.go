package ai

import (
	"math"
	"strings"
)

// A duration is a time that a node gives in one of several units, with a
// deviation, if it has one, in the same unit.
type duration struct {
	whole     Param[int]     // ticks or milliseconds
	seconds   Param[float64] // if inSeconds
	deviation Param[float64] // if deviates

	inSeconds, deviates bool
	// The unit is this many ticks for each of that many units.
	ticks, units int64
	least        int64 // ticks
}

// maxSeconds is a year, which is under maxTicks at the usual rate.
const maxSeconds = 365 * 24 * 60 * 60

// ticksOrSeconds declares the ports ticks and seconds, of which a node gives one.
func ticksOrSeconds(s *Setup, doc string, least int) *duration {
	d := &duration{ticks: 1, units: 1, least: int64(least), inSeconds: s.gives("seconds")}
	d.whole = Input[int](s, Port{Name: "ticks", Doc: doc + ", in ticks.", Optional: d.inSeconds, Min: float64(least), Max: maxTicks})
	d.seconds = Input[float64](s, Port{Name: "seconds", Doc: "The same in seconds, in place of ticks.", Optional: true, Max: maxSeconds})
	s.ports[len(s.ports)-1].InPlaceOf = "ticks"
	if d.inSeconds {
		d.ticks = s.program.ticksPerSecond
	}
	if d.inSeconds && s.gives("ticks") {
		s.Refuse("give ticks or seconds, not both")
	}
	d.declareDeviation(s)
	return d
}

func milliseconds(s *Setup, port string) *duration {
	whole := Input[int](s, Port{Name: port, Doc: "Milliseconds, rounded up to whole ticks.", Max: maxTicks})
	return &duration{whole: whole, ticks: s.program.ticksPerSecond, units: 1000}
}

func (d *duration) declareDeviation(s *Setup) {
	d.deviates = s.gives("deviation")
	d.deviation = Input[float64](s, Port{
		Name: "deviation", Doc: "The most by which the time is shorter or longer, at random, in the same unit.",
		Optional: true, Max: maxTicks / 2,
	})
}

func (s *Setup) gives(port string) bool {
	text, _ := s.source.Attr(port)
	return strings.TrimSpace(text) != ""
}

// usual returns the time in ticks, rounded up, with no deviation.
func (d *duration) usual(c Context) (ticks int64, ok bool) {
	if d.inSeconds {
		seconds, ok := d.seconds.require(c)
		return max(d.inTicks(seconds), d.least), ok
	}
	whole, ok := d.whole.require(c)
	if d.units == 1 {
		return int64(whole), ok
	}
	return (int64(whole)*d.ticks + d.units - 1) / d.units, ok
}

// inTicks rounds up, but not for a float's own error: 0.1 seconds are 6 ticks.
func (d *duration) inTicks(amount float64) int64 {
	instants := math.Round(float64(amount*float64(d.ticks*instantsPerTick)) / float64(d.units))
	return int64(min(math.Ceil(instants/instantsPerTick), maxTicks))
}

// draw returns the time for one use.
func (d *duration) draw(c Context) (ticks int64, ok bool) {
	ticks, ok = d.usual(c)
	if !d.deviates || !ok {
		return ticks, ok
	}
	deviation, ok := d.deviation.require(c)
	if most := min(d.inTicks(deviation), maxTicks/2-1); most > 0 {
		ticks += int64(c.IntN(int(2*most+1))) - most
	}
	return max(ticks, d.least), ok
}

// timerOf is a node's timer, for [Setup.DescribeTimer].
func (d *duration) timerOf(deadline offset) func(Context) (due, length int64) {
	return func(c Context) (due, length int64) {
		length, _ = d.usual(c)
		if *c.in.mem.time(deadline) == never {
			return 0, length
		}
		return c.in.tickOf(deadline), length
	}
}

// reserveDeadline gives a node the instant at which its run is up.
func (s *Setup) reserveDeadline(d *duration) offset {
	s.node.deadline = s.reserveTime("deadline")
	s.DescribeTimer(d.timerOf(s.node.deadline))
	return s.node.deadline
}

// crossedEarlierDeadline reports whether this pass has also crossed, before the
// deadline of n, that of a running node below it. That one must then go first.
func (r run) crossedEarlierDeadline(n *node) bool {
	if r.env.passExcess == 0 && r.env.partOfTick == 0 {
		return false // deadlines in one whole tick are equal
	}
	own := *r.mem.time(n.deadline)
	since := r.lastPass()
	return r.anyRunningBelow(n, func(below *node) bool {
		due := r.deadlineOf(below)
		return due > since && due < own
	})
}

// deadlineOf is 0 for a node that has none. A user's node has one if it shows a timer.
func (r run) deadlineOf(n *node) int64 {
	info := &r.env.program.outline.Nodes[n.index]
	switch {
	case n.deadline != 0:
		return *r.mem.time(n.deadline)
	case n.timer == nil || info.Kind == KindService || info.Traits.Cooldown:
		return 0
	}
	due, _ := n.timer(Context{in: r.state})
	return due * instantsPerTick
}

func (r run) anyRunningBelow(n *node, matches func(*node) bool) bool {
	r.work += int32(len(n.children))
	for _, child := range n.children {
		if *r.bitsOf(child)&running != 0 && (matches(child) || r.anyRunningBelow(child, matches)) {
			return true
		}
	}
	return false
}
