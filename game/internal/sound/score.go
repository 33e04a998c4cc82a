package sound

import "example.com/thicket/game/internal/world"

// A cue is what a sound is for. grand picks an event's second sound, if it has
// one: that of a hyper-attack, or of a run that was won.
type cue struct {
	event world.EventKind
	grand bool
	// jingle, if set, is what it is for in place of an event.
	jingle Jingle
	step   int
	// voice, if set, is all of the cue.
	voice voice
}

// tune plays pitches one after another, a step of some seconds apart.
func tune(step, volume float64, pitches ...float64) []note {
	var notes []note
	for i, pitch := range pitches {
		notes = append(notes, note{start: float64(i) * step, length: 3 * step, from: pitch, to: pitch, volume: volume})
	}
	return notes
}

func score() map[cue][]note {
	return map[cue][]note{
		{event: world.Slashed}:   {{length: 0.11, from: 5200, to: 1400, noise: 1, volume: 0.22}},
		{event: world.Dashed}:    {{length: 0.2, from: 700, to: 3600, noise: 0.9, volume: 0.25}},
		{event: world.EnemyHurt}: {{length: 0.09, from: 260, to: 110, noise: 0.35, volume: 0.45}},
		{event: world.Countered}: {
			{length: 0.1, from: 240, to: 90, noise: 0.35, volume: 0.5},
			{length: 0.22, from: 1320, to: 1320, volume: 0.18},
		},
		{event: world.Glanced}:   {{length: 0.05, from: 900, to: 820, noise: 0.15, volume: 0.2}},
		{event: world.EnemyDied}: {{length: 0.25, from: 420, to: 60, noise: 0.45, volume: 0.5}},
		{event: world.PlayerHurt}: {
			{length: 0.28, from: 190, to: 55, noise: 0.3, volume: 0.7},
			{length: 0.2, from: 200, to: 62, volume: 0.3},
		},
		{event: world.Warned}: {{length: 0.09, from: 520, to: 660, volume: 0.12}},
		{event: world.Warned, grand: true}: {
			{length: 0.3, from: 170, to: 250, volume: 0.25},
			{start: 0.22, length: 0.3, from: 230, to: 340, volume: 0.25},
			{start: 0.44, length: 0.4, from: 310, to: 470, volume: 0.25},
		},
		{event: world.Struck}:              {{length: 0.12, from: 1500, to: 400, noise: 1, volume: 0.3}},
		{event: world.Struck, grand: true}: {{length: 0.45, from: 120, to: 35, noise: 0.3, volume: 0.8}},
		{event: world.Fired}:               {{length: 0.1, from: 1100, to: 380, noise: 0.2, volume: 0.2}},
		{event: world.Crashed}:             {{length: 0.4, from: 150, to: 40, noise: 0.55, volume: 0.8}},
		{event: world.Arrived}:             {{length: 0.16, from: 900, to: 2200, noise: 1, volume: 0.12}},
		{event: world.Called}:              tune(0.09, 0.22, 880, 660, 880, 660),
		{event: world.Mended}:              tune(0.06, 0.12, 784, 988, 1319),
		{voice: croak}: {
			{length: 0.07, from: 130, to: 105, noise: 0.1, volume: 0.5},
			{start: 0.07, length: 0.07, from: 135, to: 105, noise: 0.1, volume: 0.5},
			{start: 0.17, length: 0.16, from: 150, to: 235, noise: 0.1, volume: 0.45},
		},
		{voice: slurp}: {
			{length: 0.07, from: 300, to: 1500, noise: 0.1, volume: 0.3},
			{start: 0.08, length: 0.16, from: 1300, to: 260, noise: 0.25, volume: 0.3},
		},
		{voice: snore}: {
			{length: 0.4, from: 70, to: 95, noise: 0.4, volume: 0.3},
			{start: 0.5, length: 0.3, from: 900, to: 600, noise: 0.6, volume: 0.06},
		},
		{event: world.WaveBegan}:          tune(0.14, 0.25, 220, 330),
		{event: world.WaveCleared}:        tune(0.1, 0.22, 392, 494, 587, 784),
		{event: world.Ended}:              tune(0.2, 0.28, 392, 311, 262, 196),
		{event: world.Ended, grand: true}: tune(0.14, 0.25, 392, 494, 587, 784, 587, 784, 988),
	}
}
