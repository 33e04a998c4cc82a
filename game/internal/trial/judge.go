package trial

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// Seeds is how many an entry is judged on. They are numbered from 1, and it must win them all.
const Seeds = 10

// A Round is the fight of one seed.
type Round struct {
	Seed  uint64
	Won   bool
	Ticks int
	// Reason is the referee's sentence.
	Reason string
	// WrongAt and Who are the tick and the body at which to open the inspector.
	WrongAt int
	Who     ai.Entity
}

// A Result is the rounds that have been judged so far.
type Result struct {
	Rounds []Round
	Nodes  int
	// Ticks is the mean of the rounds.
	Ticks int

	par Par
}

// Won counts the rounds that were won.
func (r Result) Won() int {
	won := 0
	for _, round := range r.Rounds {
		if round.Won {
			won++
		}
	}
	return won
}

// Passed reports whether every seed has been judged, and won.
func (r Result) Passed() bool { return r.Won() == Seeds }

// NodesAtPar reports whether it has earned the star for a small tree.
func (r Result) NodesAtPar() bool { return r.Passed() && r.Nodes <= r.par.Nodes }

// TimeAtPar reports whether it has earned the star for a quick win.
func (r Result) TimeAtPar() bool { return r.Passed() && r.Ticks <= r.par.Ticks }

// Stars returns from 0 to 3.
func (r Result) Stars() int {
	stars := 0
	for _, earned := range []bool{r.Passed(), r.NodesAtPar(), r.TimeAtPar()} {
		if earned {
			stars++
		}
	}
	return stars
}

// A Judging plays an entry's seeds a few ticks at a time, so that it can share a thread with the screen.
type Judging struct {
	entry  *Entry
	rounds []Round
	// fight is that of the next round, once it has begun.
	fight *fight
}

// Judge returns a judging that has not begun.
func (e *Entry) Judge() *Judging { return &Judging{entry: e} }

// Advance plays up to so many ticks, and reports whether every seed has been judged.
func (j *Judging) Advance(ticks int) (done bool) {
	for ; ticks > 0 && len(j.rounds) < Seeds; ticks-- {
		if j.fight == nil {
			j.fight = j.entry.newFight(uint64(len(j.rounds) + 1))
		}
		j.fight.step()
		if j.fight.isOver() {
			j.rounds = append(j.rounds, j.fight.round)
			j.fight = nil
		}
	}
	return len(j.rounds) == Seeds
}

// Result returns what is known so far.
func (j *Judging) Result() Result {
	r := Result{Rounds: slices.Clone(j.rounds), Nodes: j.entry.Nodes, par: j.entry.trial.Par}
	for _, round := range j.rounds {
		r.Ticks += round.Ticks
	}
	r.Ticks /= max(len(j.rounds), 1)
	return r
}

// Play plays any one seed to its end.
func (e *Entry) Play(seed uint64) Round {
	f := e.newFight(seed)
	for !f.isOver() {
		f.step()
	}
	return f.round
}

type fight struct {
	world *world.World
	// mind is the species whose tree the player wrote.
	mind  *world.Species
	round Round
}

func (e *Entry) newFight(seed uint64) *fight {
	w := e.World(seed)
	return &fight{world: w, mind: w.SpeciesOf(e.Kind.ID), round: Round{Seed: seed}}
}

func (f *fight) isOver() bool { return f.world.Outcome != world.Playing }

// step notes whom to look at before it plays a tick, since that one may not outlive it.
func (f *fight) step() {
	w := f.world
	var worstHurt *world.Body
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if b.Species == f.mind && (worstHurt == nil || b.Health < worstHurt.Health) {
			worstHurt = b
		}
	}
	if worstHurt != nil {
		f.round.Who = worstHurt.ID
		f.round.WrongAt = w.Tick
	}
	w.Step(world.Controls{})
	f.round.Ticks = w.Tick
	f.round.Won = w.Outcome == world.Won
	f.round.Reason = w.Reason
}
