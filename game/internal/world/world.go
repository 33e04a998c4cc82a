// Package world is the simulation: arena, bodies, combat, sight, paths and
// waves. A seed, the controls of each tick and the commands between ticks fix
// a run, on every platform. It decides nothing for an enemy: trees do.
package world

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// TicksPerSecond is the rate at which the world steps.
const TicksPerSecond = 60

// Rules are what a world is made from. They never change, so worlds may share them.
type Rules struct {
	Kinds []*Kind
	// Bot gives the player's stats, and the tree that plays on autopilot.
	Bot    *Kind
	Arenas []*Arena
	Waves  []Wave
	// Cast are the enemies of a Lesson.
	Cast []Actor
}

// Check reports kinds whose shared keys disagree, and waves that name no kind.
func (r *Rules) Check() error {
	group := &ai.Group{}
	for _, k := range r.Kinds {
		if err := addSharedKeys(k, group); err != nil {
			return err
		}
	}
	for i, wave := range r.Waves {
		for _, id := range slices.Concat(wave.Groups...) {
			if !slices.ContainsFunc(r.Kinds, func(k *Kind) bool { return k.ID == id }) {
				return fmt.Errorf("wave %d needs the enemy %s, but no %[2]s.xml has an %s element", i+1, id, StatsElement)
			}
		}
	}
	return nil
}

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"playing", "won", "lost"}[o] }

// Setup chooses a fight.
type Setup struct {
	Seed uint64
	// Mode is Run unless set.
	Mode Mode
	// Enemies is the size of a Crowd.
	Enemies int
	// Arena is that of a Sandbox. It is the first unless set.
	Arena *Arena
	// Wave is the one at which a Run starts. It is the first unless set.
	Wave      int
	Autopilot bool
	// WeightsOf is an earlier world, whose tuned weights carry over.
	WeightsOf *World
}

// A World is one fight.
type World struct {
	State
	Arena    *Arena
	Wave     Wave
	Player   Body
	Enemies  []Body // by ID
	Shots    []Shot
	Arrivals []Arrival
	Species  []*Species
	// Events are those of the last step.
	Events []Event
	// OnPhase, if set, is called as each phase of a step ends, for measuring.
	OnPhase func(Phase)
	// Services, if set, is told of each run of a service, for measuring.
	Services ServiceMeter

	rules *Rules
	mode  modeRules
	group *ai.Group
	grid  grid
	paths paths
}

// State is the plain data of a world.
type State struct {
	Tick    int
	Mode    Mode
	Outcome Outcome
	EndedAt int
	// Autopilot has the bot play, and Invulnerable keeps the player's health.
	Autopilot, Invulnerable bool
	Score, Kills, Counters  int
	// Doing counts the enemies in each behaviour now, and BehaviourTicks sums that over the fight.
	Doing, BehaviourTicks [Behaviours]int
	moves
	waveProgress
	rng    random
	lastID ai.Entity
}

// New starts a fight. The rules must have passed their Check.
func New(rules *Rules, setup Setup) *World {
	if setup.Mode == nil {
		setup.Mode = Run
	}
	w := &World{rules: rules, mode: setup.Mode.rules(), group: &ai.Group{}}
	seeder := random(setup.Seed)
	w.State = State{
		Mode:         setup.Mode,
		Autopilot:    setup.Autopilot,
		Invulnerable: w.mode.invulnerable,
		moves:        moves{SlashedAt: longAgo, DashedAt: longAgo, dashWanted: longAgo},
		rng:          random(seeder.next()),
	}
	for i, k := range rules.Kinds {
		mustFit(addSharedKeys(k, w.group))
		w.Species = append(w.Species, newSpecies(k, i))
	}
	if setup.WeightsOf != nil {
		w.copyWeights(setup.WeightsOf)
	}
	if w.mode.arena != nil {
		w.Arena = w.mode.arena(w, setup)
	} else {
		w.Arena = cmp.Or(setup.Arena, rules.Arenas[0])
	}
	bot := newSpecies(rules.Bot, 0)
	state := w.newBodyState(PlayerID, bot, w.Arena.Start)
	w.Player = w.newBody(bot, state, w.rng.next())
	if w.mode.begin != nil {
		w.mode.begin(w, setup)
	}
	w.reindex()
	return w
}

// copyWeights takes over an earlier world's tuned weights, where the trees are the same.
func (w *World) copyWeights(earlier *World) {
	for _, s := range w.Species {
		if old := earlier.SpeciesOf(s.ID); old != nil && old.Program == s.Program {
			s.tuning = old.tuning.Clone()
		}
	}
}

// reindex brings up to date what follows from the list of enemies.
func (w *World) reindex() {
	w.countSpecies()
	w.grid.rebuild(w)
}

// Step runs one tick.
func (w *World) Step(c Controls) {
	w.finish(Waiting)
	w.Tick++
	w.Events, w.Doing = w.Events[:0], [Behaviours]int{}
	for i := range w.Enemies {
		b := &w.Enemies[i]
		b.think()
		w.Doing[b.Behaviour]++
		w.BehaviourTicks[b.Behaviour]++
	}
	w.playPlayer(c)
	w.finish(Thinking)
	w.moveBodies()
	w.flyShots()
	w.removeDead()
	w.admitArrivals()
	if w.mode.afterStep != nil {
		w.mode.afterStep(w)
	}
	w.grid.rebuild(w)
	w.finish(Moving)
}

func (w *World) end(o Outcome) {
	w.Outcome, w.EndedAt = o, w.Tick
	w.Player.Announce(Ended, 0)
}

// Waves returns how many waves a Run has.
func (w *World) Waves() int { return len(w.rules.Waves) }

// SpeciesOf returns the species of a kind, or nil.
func (w *World) SpeciesOf(id string) *Species {
	for _, s := range w.Species {
		if s.ID == id {
			return s
		}
	}
	return nil
}
