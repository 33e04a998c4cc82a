package sound

import (
	"math"

	"example.com/thicket/game/internal/world"
)

const sampleRate = 44100

// A note glides from one pitch to another, and dies away.
type note struct {
	start, length float64 // in seconds
	from, to      float64 // in hertz
	// noise is the part of it that is hiss, filtered at its pitch.
	noise, volume float64
}

// A cue is what a sound is for.
type cue struct {
	event world.EventKind
	hyper bool
}

func tune(step, volume float64, pitches ...float64) []note {
	var notes []note
	for i, pitch := range pitches {
		notes = append(notes, note{float64(i) * step, 3 * step, pitch, pitch, 0, volume})
	}
	return notes
}

func score() map[cue][]note {
	return map[cue][]note{
		{world.Slashed, false}:     {{0, 0.11, 5200, 1400, 1, 0.22}},
		{world.Dashed, false}:      {{0, 0.2, 700, 3600, 0.9, 0.25}},
		{world.EnemyHurt, false}:   {{0, 0.09, 260, 110, 0.35, 0.45}},
		{world.Countered, false}:   {{0, 0.1, 240, 90, 0.35, 0.5}, {0, 0.22, 1320, 1320, 0, 0.18}},
		{world.Glanced, false}:     {{0, 0.05, 900, 820, 0.15, 0.2}},
		{world.EnemyDied, false}:   {{0, 0.25, 420, 60, 0.45, 0.5}},
		{world.PlayerHurt, false}:  {{0, 0.28, 190, 55, 0.3, 0.7}, {0, 0.2, 200, 62, 0, 0.3}},
		{world.Warned, false}:      {{0, 0.09, 520, 660, 0, 0.12}},
		{world.Warned, true}:       {{0, 0.3, 170, 250, 0, 0.25}, {0.22, 0.3, 230, 340, 0, 0.25}, {0.44, 0.4, 310, 470, 0, 0.25}},
		{world.Struck, false}:      {{0, 0.12, 1500, 400, 1, 0.3}},
		{world.Struck, true}:       {{0, 0.45, 120, 35, 0.3, 0.8}},
		{world.Fired, false}:       {{0, 0.1, 1100, 380, 0.2, 0.2}},
		{world.Crashed, false}:     {{0, 0.4, 150, 40, 0.55, 0.8}},
		{world.Arrived, false}:     {{0, 0.16, 900, 2200, 1, 0.12}},
		{world.Called, false}:      tune(0.09, 0.22, 880, 660, 880, 660),
		{world.Mended, false}:      tune(0.06, 0.12, 784, 988, 1319),
		{world.WaveBegan, false}:   tune(0.14, 0.25, 220, 330),
		{world.WaveCleared, false}: tune(0.1, 0.22, 392, 494, 587, 784),
		{world.Ended, false}:       tune(0.2, 0.28, 392, 311, 262, 196),
		{world.Ended, true}:        tune(0.14, 0.25, 392, 494, 587, 784, 587, 784, 988),
	}
}

func synthesise(notes []note) []float32 {
	var samples []float32
	hiss := uint32(1)
	for _, n := range notes {
		first, count := int(n.start*sampleRate), int(n.length*sampleRate)
		samples = append(samples, make([]float32, max(0, first+count-len(samples)))...)
		var phase, filtered float64
		for i := range count {
			t := float64(i) / float64(count)
			step := 2 * math.Pi * (n.from + (n.to-n.from)*t) / sampleRate
			hiss = hiss*1664525 + 1013904223
			phase, filtered = phase+step, filtered+min(3*step, 1)*(float64(int32(hiss))/(1<<31)-filtered)
			tone := 0.8*math.Sin(phase) + 0.2*math.Sin(3*phase)
			// A few milliseconds of attack keep it from clicking.
			envelope := min(float64(i)/150, 1) * (1 - t) * (1 - t)
			samples[first+i] += float32(n.volume * envelope * (tone*(1-n.noise) + 2*filtered*n.noise))
		}
	}
	return samples
}
