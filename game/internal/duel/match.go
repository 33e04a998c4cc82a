package duel

import (
	"cmp"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A match in the game is so many seeds, from the first, each from both sides.
const (
	FirstSeed = 1
	Seeds     = 5
)

// BoutAt returns the nth of the bouts that start from a seed.
func BoutAt(firstSeed uint64, n int) Bout {
	return Bout{Seed: firstSeed + uint64(n/2), Swapped: n%2 == 1}
}

// A Result is how one bout went for the home team.
type Result struct {
	Bout
	world.Verdict
	Ticks int
	// TurnedAt is a tick from which to look into a loss. It is a second before the end or,
	// if any of the home team Fell, a second before the first did: that is Who.
	TurnedAt int
	Fell     bool
	Who      ai.Entity
}

// A Score counts the home team's bouts.
type Score struct{ Won, Lost, Drawn int }

func (s *Score) add(outcome world.Outcome) {
	switch outcome {
	case world.Won:
		s.Won++
	case world.Lost:
		s.Lost++
	default:
		s.Drawn++
	}
}

// Stars rates a whole match: one for winning it, two for four bouts in five, and three for all.
func (s Score) Stars() int {
	switch bouts := s.Won + s.Lost + s.Drawn; {
	case s.Won <= s.Lost:
		return 0
	case s.Won == bouts:
		return 3
	case 5*s.Won >= 4*bouts:
		return 2
	}
	return 1
}

// A Match plays its bouts a little at a time, so that it can share a thread with a screen.
type Match struct {
	Pairing
	// Results has those of the bouts that have ended.
	Results []Result
	Score

	// playing is nil between bouts.
	playing *playing
}

// Done reports whether every bout has ended.
func (m *Match) Done() bool { return len(m.Results) == 2*Seeds }

// SliceOfWork is as much as a frame has time for, even in a browser.
const SliceOfWork = 40_000

// Advance plays for about so much work, in the units of the world's limits. It stops early when a bout ends.
func (m *Match) Advance(work int) {
	if m.Done() {
		return
	}
	if m.playing == nil {
		m.playing = m.begin(BoutAt(FirstSeed, len(m.Results)))
	}
	for work > 0 && !m.playing.isOver() {
		work -= m.playing.step()
	}
	if m.playing.isOver() {
		m.Results = append(m.Results, m.playing.result())
		m.add(m.playing.world.Outcome)
		m.playing = nil
	}
}

// playing is a bout in progress.
type playing struct {
	bout  Bout
	world *world.World
	// fellAt is the tick at which firstToFall did, or 0 while all of the home team stand.
	firstToFall ai.Entity
	fellAt      int
	// home lists the home team's bodies.
	home []ai.Entity
}

func (p Pairing) begin(b Bout) *playing {
	g := &playing{bout: b, world: p.World(b)}
	for i := range g.world.Bodies {
		if body := &g.world.Bodies[i]; body.Side == world.PlayerSide {
			g.home = append(g.home, body.ID)
		}
	}
	g.firstToFall = g.home[0]
	return g
}

func (g *playing) isOver() bool { return g.world.Outcome != world.Playing }

// step returns the work that it took.
func (g *playing) step() (work int) {
	const workOfMoving = 60 // for each body
	w := g.world
	w.Step(world.Controls{})
	for _, id := range g.home {
		if g.fellAt == 0 && w.Body(id) == nil {
			g.firstToFall = id
			g.fellAt = w.Tick
		}
	}
	return w.Work() + workOfMoving*len(w.Bodies)
}

func (g *playing) result() Result {
	const lead = world.TicksPerSecond
	w := g.world
	return Result{
		Bout:     g.bout,
		Verdict:  world.Verdict{Outcome: w.Outcome, Reason: w.Reason},
		Ticks:    w.Tick,
		TurnedAt: max(cmp.Or(g.fellAt, w.Tick)-lead, 1),
		Fell:     g.fellAt > 0,
		Who:      g.firstToFall,
	}
}
