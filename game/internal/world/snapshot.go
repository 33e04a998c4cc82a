package world

import (
	"fmt"
	"hash/fnv"
	"slices"

	"example.com/thicket/ai"
)

// A Snapshot is a copy of a world between ticks.
type Snapshot struct {
	state    State
	rules    *Rules
	arena    *Arena
	wave     Wave
	group    *ai.Group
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
	s.state, s.rules, s.arena, s.wave, s.group = w.State, w.rules, w.Arena, w.Wave, w.group.Clone()
	s.shots, s.arrivals = append(s.shots[:0], w.Shots...), append(s.arrivals[:0], w.Arrivals...)
	s.species = append(cloneSpecies(w.Species), w.Player.Species.clone())
	s.bodies = resized(s.bodies, len(w.Enemies)+1)
	s.bodies[0].save(&w.Player, len(w.Species))
	for i := range w.Enemies {
		s.bodies[i+1].save(&w.Enemies[i], w.Enemies[i].Species.index)
	}
}

func (s *savedBody) save(b *Body, species int) {
	s.state, s.species = b.BodyState, species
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
	w := &World{
		State: s.state, rules: s.rules, mode: s.state.Mode.rules(), Arena: s.arena, Wave: s.wave, group: s.group.Clone(),
		Shots: slices.Clone(s.shots), Arrivals: slices.Clone(s.arrivals), Species: slices.Clip(species[:len(species)-1]),
	}
	bodies := make([]Body, len(s.bodies))
	for i := range s.bodies {
		saved := &s.bodies[i]
		bodies[i] = w.newBody(species[saved.species], saved.state, 0)
		mustFit(bodies[i].Mind.Restore(&saved.mind))
	}
	w.Player, w.Enemies = bodies[0], bodies[1:]
	w.reindex()
	return w
}

// Hash returns a digest of the whole state. Printing the plain data covers
// every field, and spells each float exactly.
func (w *World) Hash() string {
	h := fnv.New64a()
	fmt.Fprint(h, w.State, w.Arena.Name, w.Wave.Groups, w.Shots, w.Arrivals)
	for _, s := range w.Species {
		fmt.Fprint(h, s.ID, s.Entered, s.Damage)
		for _, d := range s.WeightedNodes {
			fmt.Fprint(h, s.Tuned(d))
		}
	}
	var mind []byte
	for _, b := range append([]Body{w.Player}, w.Enemies...) {
		mind = b.Mind.AppendState(mind[:0])
		fmt.Fprint(h, b.Species.ID, b.BodyState)
		_, _ = h.Write(mind) // a hash never fails
	}
	return fmt.Sprintf("%016x", h.Sum64())
}
