package world

// A Mode is a way to play. Each is a comparable value with a file of its own,
// named mode_*.go, and nothing else in the world knows which ones there are.
// The value goes into the world's hash, so it must print the same in every run.
type Mode interface {
	rules() modeRules
}

// modeRules is all that a mode decides. What it leaves out does nothing, so the
// zero modeRules is an empty arena.
type modeRules struct {
	// arena makes the arena, in place of the one that the setup names.
	arena func(w *World, setup Setup) *Arena
	// begin brings on the first enemies. The player is already there.
	begin func(w *World, setup Setup)
	// afterStep runs once all bodies have moved and the dead are gone. It may
	// bring on more enemies, or end the fight.
	afterStep func(w *World)
	// revive gives a dead enemy a new life. Without it, the dead are removed.
	revive func(w *World, dead *Body)
	// invulnerable means that the player starts out unable to lose health.
	invulnerable bool
	// noPlayer means that the player takes no part.
	noPlayer bool
	// nowhereSafe means that there are too many blows to dodge: see Reckless.
	nowhereSafe bool
}

// Reckless reports whether the player has no way to dodge, and no need to.
func (w *World) Reckless() bool { return w.mode.nowhereSafe && w.Invulnerable }
