package world

import (
	"slices"

	"example.com/thicket/ai"
)

const (
	// MaxEnemies is the largest crowd.
	MaxEnemies = 100_000
	// maxSummoned is the number of enemies at which no more answer a summons.
	maxSummoned = 24
	// ArrivalTicks is how long the ground is marked before an enemy arrives.
	ArrivalTicks = 45
)

// An Arrival is an enemy on its way.
type Arrival struct {
	At      Vec
	Due     int // the tick
	Side    Side
	species int // an index into World.Species
}

func (w *World) scheduleArrival(s *Species, at Vec, side Side, delay int) {
	w.Arrivals = append(w.Arrivals, Arrival{
		At:      w.Arena.NearestFloor(at),
		Due:     w.Tick + ArrivalTicks + delay,
		Side:    side,
		species: s.index,
	})
}

// admitArrivals runs at the end of a tick, when no tree holds a pointer to a body.
func (w *World) admitArrivals() {
	isDue := func(a Arrival) bool { return a.Due <= w.Tick }
	if !slices.ContainsFunc(w.Arrivals, isDue) {
		return
	}
	for _, a := range w.Arrivals {
		if isDue(a) {
			b := w.spawn(w.Species[a.species], a.At, a.Side)
			b.emit(Arrived, 0)
		}
	}
	w.Arrivals = slices.DeleteFunc(w.Arrivals, isDue)
	w.bodiesChanged()
}

// spawn adds an enemy to the list. The caller then calls bodiesChanged.
func (w *World) spawn(s *Species, at Vec, side Side) *Body {
	w.lastID++
	state := w.newBodyState(w.lastID, s, at, side)
	w.Bodies = append(w.Bodies, w.newBody(s, state, w.rng.next()))
	return &w.Bodies[len(w.Bodies)-1]
}

// newBodyState is that of an unhurt body on the floor nearest to a place, facing any way.
func (w *World) newBodyState(id ai.Entity, s *Species, at Vec, side Side) BodyState {
	facing := w.rng.direction()
	return BodyState{
		ID:         id,
		At:         w.Arena.standingPlace(at, s.Radius),
		Side:       side,
		Facing:     facing,
		Blow:       Blow{Direction: facing}, // for a tree that shoots with no wind-up
		Health:     s.Health,
		HurtAt:     longAgo,
		BornAt:     w.Tick,
		trampledAt: longAgo,
	}
}

// standingPlace returns the nearest place at which a body is clear of the walls.
func (a *Arena) standingPlace(at Vec, radius float64) Vec {
	return a.pushOut(a.NearestFloor(at), wallRadius(radius))
}

// newBody gives a state a mind that has not yet ticked.
func (w *World) newBody(s *Species, state BodyState, seed uint64) Body {
	options := ai.Options{Seed: seed, Tuning: s.tuning, Counts: s.counts, Group: w.groups[state.Side]}
	if state.ID == PlayerID {
		options.Group = nil // the bot keeps its keys to itself
	}
	mind, err := s.Program.NewInstance(options)
	mustFit(err)
	return Body{World: w, Species: s, Mind: mind, worker: w.workers.all[0], BodyState: state}
}
