package world

// Bout is a fight with no player, as in a trial or a duel: the Cast of the
// rules, and their Referee to end it.
const Bout boutMode = 5

type boutMode int

// A Verdict is how a bout stands.
type Verdict struct {
	// Outcome is for the player's side.
	Outcome Outcome
	// Reason is a sentence that says why it has ended.
	Reason string
}

func (boutMode) rules() modeRules {
	return modeRules{begin: spawnCast, afterStep: askReferee, noPlayer: true}
}

func spawnCast(w *World, _ Setup) {
	for _, actor := range w.rules.Cast {
		s := w.SpeciesOf(actor.Kind)
		mustFit(addSharedKeys(s.Kind, w.groups[actor.Side]))
		const steps = 100 // in which the spread is drawn
		offset := w.rng.direction().Scale(actor.Spread * float64(w.rng.below(steps+1)) / steps)
		at := actor.At.Add(offset)
		if actor.Delay > 0 {
			w.scheduleArrival(s, at, actor.Side, actor.Delay-ArrivalTicks)
			continue
		}
		b := w.spawn(s, at, actor.Side)
		b.Ward = actor.Ward
		if actor.Facing != (Vec{}) {
			b.Facing = actor.Facing.Unit()
			b.Blow.Direction = b.Facing
		}
	}
	// Each starts out after the nearest foe, so that a tree which asks in the first tick is told so.
	w.bodiesChanged()
	w.reindex()
	for i := range w.Bodies {
		b := &w.Bodies[i]
		b.Foe()
		b.lastTarget = b.target
	}
}

func askReferee(w *World) {
	if w.Outcome != Playing || w.rules.Referee == nil {
		return
	}
	w.reindex()
	if verdict := w.rules.Referee(w); verdict.Outcome != Playing {
		w.Reason = verdict.Reason
		w.end(verdict.Outcome)
	}
}

// holdStill stands for the trees' tick once a bout is decided, so that each still shows the branch that decided it.
func holdStill(w *World) {
	for i := range w.Bodies {
		w.Bodies[i].Intent = Intent{}
	}
}

// FlagRadius is how near a body's centre must be to stand at the flag.
const FlagRadius = 36

// Flag returns the place that a bout is about, if it has one.
func (w *World) Flag() (at Vec, ok bool) { return w.rules.Flag, w.rules.Flag != Vec{} }
