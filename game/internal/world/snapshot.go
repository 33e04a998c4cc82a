package world

import (
	"slices"

	"example.com/thicket/ai"
)

// A Snapshot is a copy of a world between ticks.
type Snapshot struct {
	state    State
	cores    int
	rules    *Rules
	arena    *Arena
	wave     Wave
	groups   groups
	species  []*Species // the player's is the last
	bodies   []savedBody
	shots    []Shot
	arrivals []Arrival
}

type savedBody struct {
	state   BodyState
	species int
	mind    ai.Snapshot
}

// Tick returns the tick after which the snapshot was saved.
func (s *Snapshot) Tick() int { return s.state.Tick }

// Save copies the world into s, reusing the bulk of s's memory.
func (w *World) Save(s *Snapshot) {
	s.state = w.State
	s.cores = w.Cores
	s.rules = w.rules
	s.arena = w.Arena
	s.wave = w.Wave
	s.groups = w.groups.clone()
	s.shots = append(s.shots[:0], w.Shots...)
	s.arrivals = append(s.arrivals[:0], w.Arrivals...)
	s.species = append(cloneSpecies(w.Species), w.Player.Species.clone())
	s.bodies = resized(s.bodies, len(w.Bodies)+1)
	s.bodies[0].save(&w.Player, len(w.Species))
	w.share(len(w.chunks), func(w *World, _ *worker, part int) {
		c := &w.chunks[part]
		for i := c.first; i < c.end; i++ {
			s.bodies[i+1].save(&w.Bodies[i], w.Bodies[i].Species.index)
		}
	})
}

// SnapshotSize returns about how many bytes a snapshot of the world takes.
func (w *World) SnapshotSize() int {
	const (
		bodyBytes = 400 // beside its mind's
		nodeBytes = 64  // for a species' counts and tuning
	)
	size := w.Player.Mind.TextSize() + w.Player.Species.mindBytes
	for _, s := range w.Species {
		size += len(s.behaviours)*nodeBytes + s.Alive*(bodyBytes+s.mindBytes)
	}
	for i := range w.Bodies {
		size += w.Bodies[i].Mind.TextSize()
	}
	return size
}

func (s *savedBody) save(b *Body, species int) {
	s.state = b.BodyState
	s.species = species
	b.Mind.Save(&s.mind)
}

func cloneSpecies(all []*Species) []*Species {
	clones := make([]*Species, len(all), len(all)+1)
	for i, s := range all {
		clones[i] = s.clone()
	}
	return clones
}

// Restore returns a new world that goes on as the saved one would have.
func (s *Snapshot) Restore() *World {
	species := cloneSpecies(s.species)
	w := newWorld(s.rules, s.state.Mode, s.groups.clone())
	w.State = s.state
	w.Cores = s.cores
	w.Arena = s.arena
	w.Wave = s.wave
	w.Shots = slices.Clone(s.shots)
	w.Arrivals = slices.Clone(s.arrivals)
	w.Species = slices.Clip(species[:len(species)-1])
	bodies := make([]Body, len(s.bodies))
	for i := range s.bodies {
		saved := &s.bodies[i]
		bodies[i] = w.newBody(species[saved.species], saved.state, 0)
		mustFit(bodies[i].Mind.Restore(&saved.mind))
	}
	w.Player = bodies[0]
	w.Bodies = bodies[1:]
	w.bodiesChanged()
	w.reindex()
	return w
}
