package world

// Lesson is a lesson's scene: the Cast of the rules, and a player who cannot die.
// An actor that dies comes back where it started.
const Lesson lessonMode = 4

type lessonMode int

func (lessonMode) rules() modeRules {
	return modeRules{
		begin:        func(w *World, _ Setup) { spawnMissingActors(w) },
		afterStep:    spawnMissingActors,
		invulnerable: true,
	}
}

func spawnMissingActors(w *World) {
	for _, actor := range w.rules.Cast {
		if s := w.SpeciesOf(actor.Kind); s != nil && s.Alive == 0 {
			w.spawn(s, actor.At, EnemySide)
			w.bodiesChanged()
		}
	}
}
