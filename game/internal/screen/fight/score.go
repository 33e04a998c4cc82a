package fight

import (
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/world"
)

// A scoreKeeper puts the score and the wave in the profile as they are reached,
// so that it does not matter how the fight is left.
type scoreKeeper struct {
	// best and wave point into the profile. Each is nil if the mode does not keep it.
	best, wave *int
	// toBeat is the best score from before the fight.
	toBeat int
	// waveKept is the last that this fight gave the profile.
	waveKept int
	// assisted is set once the bot has played, so that the score is not the player's.
	assisted bool
}

func (k *scoreKeeper) begin(m mode, p *profile.Profile, withCompanion bool) {
	k.best = m.bestIn(p, withCompanion)
	if k.best != nil {
		k.toBeat = *k.best
	}
	if m.wave != nil {
		k.wave = m.wave(p)
	}
}

// keep comes after each step.
func (k *scoreKeeper) keep(w *world.World) {
	if k.best != nil && !k.assisted {
		*k.best = max(*k.best, w.Score)
	}
	wave := w.WaveNumber
	if w.Outcome == world.Won {
		wave = 0
	}
	if k.wave == nil || wave == k.waveKept {
		return
	}
	k.waveKept = wave
	// A run that has only just begun, or that the bot plays, does not replace one that got further.
	ownProgress := wave != 1 && !k.assisted
	finishedIt := wave == 0 && *k.wave == w.WaveNumber
	if ownProgress || finishedIt || wave > max(*k.wave, 1) {
		*k.wave = wave
	}
}

func (k *scoreKeeper) isNewBest(score int) bool {
	return k.best != nil && !k.assisted && score > k.toBeat && score == *k.best
}
