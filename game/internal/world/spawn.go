package world

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

const (
	// MaxEnemies is the largest crowd.
	MaxEnemies = 50_000
	// maxSummoned is the number of enemies at which no more answer a summons.
	maxSummoned = 24
	// ArrivalTicks is how long the ground is marked before an enemy arrives.
	ArrivalTicks = 45
)

// An Arrival is an enemy on its way.
type Arrival struct {
	At      Vec
	Due     int
	species int
}

func (w *World) scheduleArrival(s *Species, at Vec, delay int) {
	w.Arrivals = append(w.Arrivals, Arrival{w.Arena.NearestFloor(at), w.Tick + ArrivalTicks + delay, s.index})
}

// Summon calls enemies of a kind to the ground around the body.
func (b *Body) Summon(kind string, count int) bool {
	w, s := b.World, b.World.SpeciesOf(kind)
	for i := 0; s != nil && i < count && len(w.Enemies)+len(w.Arrivals) < maxSummoned; i++ {
		w.scheduleArrival(s, b.At.Add(w.rng.direction().Scale(b.Species.Radius+2*Tile)), 0)
	}
	return s != nil
}

// admitArrivals runs at the end of a tick, when no tree holds a pointer to a body.
func (w *World) admitArrivals() {
	before := len(w.Enemies)
	for _, a := range w.Arrivals {
		if a.Due <= w.Tick {
			w.spawn(w.Species[a.species], a.At).Announce(Arrived, 0)
		}
	}
	if len(w.Enemies) > before {
		w.Arrivals = slices.DeleteFunc(w.Arrivals, func(a Arrival) bool { return a.Due <= w.Tick })
		w.countSpecies()
	}
}

func (w *World) spawn(s *Species, at Vec) *Body {
	w.lastID++
	w.Enemies = append(w.Enemies, w.newBody(s, w.newBodyState(w.lastID, s, at), w.rng.next()))
	return &w.Enemies[len(w.Enemies)-1]
}

func (w *World) newBodyState(id ai.Entity, s *Species, at Vec) BodyState {
	facing := w.rng.direction()
	return BodyState{
		ID: id, At: w.Arena.pushOut(w.Arena.NearestFloor(at), min(s.Radius, maxGirth)), Facing: facing,
		Blow:   Blow{Direction: facing}, // for a tree that shoots with no wind-up
		Health: s.Health, HurtAt: longAgo, BornAt: w.Tick,
	}
}

func (w *World) newBody(s *Species, state BodyState, seed uint64) Body {
	options := ai.Options{Seed: seed, Tuning: s.tuning, Group: w.group}
	if state.ID == PlayerID {
		options.Group = nil
	}
	mind, err := s.Program.NewInstance(options)
	mustFit(err)
	mind.SetTracer(s)
	return Body{World: w, Species: s, Mind: mind, BodyState: state}
}

// mustFit is for errors that joining the group has already ruled out: see addSharedKeys.
func mustFit(err error) {
	if err != nil {
		panic("world: " + err.Error())
	}
}

// addSharedKeys adds a kind's shared keys to a group, so that making its instances cannot fail.
func addSharedKeys(k *Kind, group *ai.Group) error {
	if _, err := k.Program.NewInstance(ai.Options{Group: group}); err != nil {
		return fmt.Errorf("%s: %w", k.ID, err)
	}
	return nil
}

func (w *World) countSpecies() {
	for _, s := range w.Species {
		s.Alive = 0
	}
	for i := range w.Enemies {
		b := &w.Enemies[i]
		b.Rank = b.Species.Alive
		b.Species.Alive++
	}
}
