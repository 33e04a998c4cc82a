// Package world is the simulation: arena, bodies, combat, sight, paths and
// waves. A seed, the controls of each tick and the commands between ticks fix
// a run, on every platform and any number of cores. It decides nothing for an
// enemy: trees do.
//
// Start reading at step.go. The other files are:
//
//   - mode*.go and waves.go: the ways to play.
//   - kind.go, stats.go, species.go, weights.go and scores.go: what an enemy is.
//   - sides.go, target.go and companion.go: who fights whom.
//   - skill.go and skill_table.go: the ready-made moves of each body.
//   - think.go: ticking the trees, which call senses.go, paths.go and action.go.
//   - limits.go, faults.go and problem.go: what a tree may cost, and what the user is told.
//   - player.go, combat.go, blow.go and shots.go: the fight.
//   - movement.go, overlap.go, grid.go, walls.go and field.go: getting about.
//   - workers.go and chunk.go: sharing a crowd's step between cores.
//   - command.go, snapshot.go and hash.go: changing, rewinding and comparing worlds.
package world

import (
	"cmp"
	"sort"

	"example.com/thicket/ai"
)

// TicksPerSecond is the rate at which the world steps.
const TicksPerSecond = 60

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
	Drawn // only a Bout can be
)

func (o Outcome) String() string { return [...]string{"playing", "won", "lost", "drawn"}[o] }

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
	// Companion, if set, fights beside the player. Its ID must be no enemy's.
	Companion *Kind
	// Cores becomes World.Cores.
	Cores int
}

// A World is one fight.
type World struct {
	State
	Arena    *Arena
	Wave     Wave
	Player   Body
	Bodies   []Body // of both sides, by ID, without the player
	Shots    []Shot
	Arrivals []Arrival
	Species  []*Species
	// Events are those of the last step.
	Events []Event
	// NewProblems are those that a kind met for the first time in the last step.
	NewProblems []Problem
	// OnPhase, if set, is called as each phase of a step ends, for measuring.
	OnPhase func(Phase)
	// Services, if set, is told of each run of a service, for measuring.
	Services ServiceMeter
	// Cores is how many a large crowd steps on, or 0 for all. It never changes the result.
	Cores int

	rules  *Rules
	mode   modeRules
	groups groups

	// The rest follows from the above, and is not saved.
	grid   grid
	chunks []chunk
	// allies are the indexes in Bodies of those on the player's side.
	allies []int
	// gridIsStale means that the grid and the chunks no longer fit the enemies or the arena.
	gridIsStale bool
	// allowance is what each species may use in each chunk of this step.
	allowance allowance
	// together means that the trees of this step tick as if all at once: see canTickTogether.
	together bool
	scents   *scents
	workers  *workers
}

// newWorld returns a world with nothing in it.
func newWorld(rules *Rules, mode Mode, groups groups) *World {
	w := &World{rules: rules, mode: mode.rules(), groups: groups, scents: &scents{}, workers: &workers{}}
	w.addWorker()
	return w
}

// State is the plain data of a world.
type State struct {
	Tick    int
	Mode    Mode
	Outcome Outcome
	EndedAt int
	// Reason is the referee's, once a Bout has ended.
	Reason string
	// Autopilot has the bot play, and Invulnerable keeps the player's health.
	Autopilot, Invulnerable bool
	Score, Kills            int
	// Counters counts the hits on enemies that were open.
	Counters int
	// Doing counts the enemies in each behaviour now, and BehaviourTicks sums that over the fight.
	Doing, BehaviourTicks [Behaviours]int
	moves
	waveProgress
	companionship
	// volleys counts the times that thorns have been shot.
	volleys int32
	rng     random
	lastID  ai.Entity
}

// New starts a fight. The rules must have passed their Check.
func New(rules *Rules, setup Setup) *World {
	if setup.Mode == nil {
		setup.Mode = Run
	}
	w := newWorld(rules, setup.Mode, newGroups())
	w.Cores = setup.Cores
	seeder := random(setup.Seed)
	w.State = State{
		Mode:         setup.Mode,
		Autopilot:    setup.Autopilot,
		Invulnerable: w.mode.invulnerable,
		moves:        moves{SlashedAt: longAgo, DashedAt: longAgo, dashPressedAt: longAgo},
		rng:          random(seeder.next()),
	}
	for i, k := range rules.Kinds {
		mustFit(addSharedKeys(k, w.groups[k.Side]))
		w.Species = append(w.Species, newSpecies(k, i))
	}
	if w.mode.arena != nil {
		w.Arena = w.mode.arena(w, setup)
	} else {
		w.Arena = cmp.Or(setup.Arena, rules.Arenas[0])
	}
	bot := newSpecies(rules.Bot, 0)
	state := w.newBodyState(PlayerID, bot, w.Arena.Start, PlayerSide)
	w.Player = w.newBody(bot, state, w.rng.next())
	if w.mode.begin != nil {
		w.mode.begin(w, setup)
	}
	if setup.Companion != nil {
		addCompanion(w, setup.Companion)
	}
	w.bodiesChanged()
	w.reindex()
	return w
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

// Body returns the player or a living enemy, or nil.
func (w *World) Body(id ai.Entity) *Body {
	if id == PlayerID && w.HasPlayer() {
		return &w.Player
	}
	// Package slices would copy each body that it compares.
	i, found := sort.Find(len(w.Bodies), func(i int) int { return cmp.Compare(id, w.Bodies[i].ID) })
	if !found {
		return nil
	}
	return &w.Bodies[i]
}
