package duel

import (
	"fmt"

	"example.com/thicket/game/internal/world"
)

const (
	// Bell is the tick at which a bout ends. The squad with more health in the
	// ring then wins, so hiding gains nothing, and nor does one hit and a long run.
	Bell = 45 * world.TicksPerSecond
	// RingRadius is that of the ring round the flag.
	RingRadius = 100

	// mostWork is for a whole squad in one tick, in the units of the world's limits. It is far
	// below any kind's share of those, so however a squad is made, the other never goes short.
	mostWork    = 30_000
	tooMuchWork = " did too much work in one tick: look for a loop that never waits"
)

// A Standing is how one side is doing.
type Standing struct {
	Bodies int
	// Health is that of them all, and InRing of those in the ring.
	Health, InRing float64
	work           int
}

// StandingOf sums up a side of a bout.
func StandingOf(w *world.World, side world.Side) (s Standing) {
	flag, _ := w.Flag()
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if b.Side != side {
			continue
		}
		s.Bodies++
		s.Health += b.Health
		s.work += b.Work()
		if b.At.Within(flag, RingRadius) {
			s.InRing += b.Health
		}
	}
	return s
}

// overworked is 1 for a side that forfeits, and otherwise 0.
func (s Standing) overworked() int { return min(s.work/(mostWork+1), 1) }

func referee(w *world.World) world.Verdict {
	home, away := StandingOf(w, world.PlayerSide), StandingOf(w, world.EnemySide)
	switch {
	case home.Bodies == 0 || away.Bodies == 0:
		return verdict(outcomeOf(home.Bodies, away.Bodies), "The last of their squad fell.", "The last of your squad fell.", "The last two fell together.")
	case home.overworked()+away.overworked() > 0:
		const why = tooMuchWork + "."
		return verdict(outcomeOf(away.overworked(), home.overworked()), "Their trees"+why, "Your trees"+why, "Both squads' trees"+why)
	case w.Tick >= Bell:
		reason := fmt.Sprintf("At the bell, you had %.0f health in the ring, and they had %.0f.", home.InRing, away.InRing)
		return world.Verdict{Outcome: outcomeOf(home.InRing, away.InRing), Reason: reason}
	}
	return world.Verdict{}
}

func verdict(outcome world.Outcome, ifWon, ifLost, ifDrawn string) world.Verdict {
	reasons := map[world.Outcome]string{world.Won: ifWon, world.Lost: ifLost, world.Drawn: ifDrawn}
	return world.Verdict{Outcome: outcome, Reason: reasons[outcome]}
}
