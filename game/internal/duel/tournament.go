package duel

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A Tournament is each of some teams against each other one.
type Tournament struct {
	League *League
	Teams  []*Team
	// Each pair plays Seeds seeds, from FirstSeed up, from both sides.
	FirstSeed uint64
	Seeds     int
	// Cores is how many bouts to play at once. It never changes the result.
	Cores int
}

// A Meeting is how one pair's bouts went.
type Meeting struct {
	// Home and Away are indexes into the teams.
	Home, Away int
	Score
	// Problems are what the trees met as they ran, each once, as warnings.
	Problems ai.Diagnostics
}

// Play returns a meeting for each pair, in the order of the teams. If it is
// cancelled, they count the bouts that had ended.
func (t Tournament) Play(ctx context.Context) []Meeting {
	var meetings []Meeting
	for home := range t.Teams {
		for away := home + 1; away < len(t.Teams); away++ {
			meetings = append(meetings, Meeting{Home: home, Away: away})
		}
	}
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
		lock    sync.Mutex // guards the scores and the problems
	)
	for range max(t.Cores, 1) {
		workers.Go(func() {
			for ctx.Err() == nil {
				job := int(taken.Add(1)) - 1
				if job >= 2*t.Seeds*len(meetings) {
					return
				}
				m := &meetings[job%len(meetings)]
				pairing := Pairing{League: t.League, Home: t.Teams[m.Home], Away: t.Teams[m.Away]}
				w := pairing.World(BoutAt(t.FirstSeed, job/len(meetings)))
				for w.Outcome == world.Playing {
					w.Step(world.Controls{})
				}
				lock.Lock()
				m.note(w, pairing)
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	return meetings
}

func (m *Meeting) note(w *world.World, p Pairing) {
	m.add(w.Outcome)
	for _, s := range w.Species {
		for _, problem := range s.Problems {
			m.warn(problem.Diagnostic)
		}
	}
	for _, side := range []world.Side{world.PlayerSide, world.EnemySide} {
		if StandingOf(w, side).overworked() > 0 {
			m.warn(fault(p.Team(side).pos, "it forfeits a bout, since its trees%s", tooMuchWork))
		}
	}
}

func (m *Meeting) warn(d ai.Diagnostic) {
	d.Warning = true
	if !slices.Contains(m.Problems, d) {
		m.Problems = append(m.Problems, d)
	}
}
