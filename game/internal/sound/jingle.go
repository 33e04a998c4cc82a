package sound

import "math"

// A Jingle is a sound of the interface, and of no event in a fight.
type Jingle uint8

// The jingles.
const (
	SeedWon Jingle = iota + 1
	SeedLost
	Star
)

// Play starts a jingle. Each step takes it one note up a scale, so that a run of them climbs.
func (m *Mixer) Play(j Jingle, step int) {
	c := cue{jingle: j, step: step}
	if m.notes[c] == nil {
		m.notes[c] = j.notes(step)
	}
	m.play(c)
}

func (j Jingle) notes(step int) []note {
	// The scale has five notes, any of which go together.
	semitones := 12*(step/5) + [...]int{0, 2, 4, 7, 9}[step%5]
	up := math.Pow(2, float64(semitones)/12)
	switch j {
	case SeedWon:
		return tune(0.05, 0.22, 330*up)
	case Star:
		return tune(0.07, 0.25, 523*up, 784*up, 1047*up)
	default:
		return []note{{length: 0.13, from: 170, to: 110, noise: 0.15, volume: 0.3}}
	}
}
