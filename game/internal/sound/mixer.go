// Package sound synthesises the game's sounds, and mixes them for a speaker.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"example.com/thicket/game/internal/world"
)

const (
	maxVoices = 12
	// earshot is how far from the player an event is heard.
	earshot = 900
)

// A Mixer turns events into a stream of mono, little-endian float32 samples.
type Mixer struct {
	notes   map[cue][]note
	samples map[cue][]float32

	// wanted is closed at the first sound.
	wanted chan struct{}

	mu     sync.Mutex
	voices [][]float32 // what is left of each
}

// NewMixer returns a silent mixer.
func NewMixer() *Mixer {
	return &Mixer{notes: score(), samples: map[cue][]float32{}, wanted: make(chan struct{})}
}

// Hear starts the sounds of a world's last step, each at most once.
func (m *Mixer) Hear(w *world.World) {
	var heard []cue
	for _, e := range w.Events {
		c := cue{e.Kind, e.Behaviour == world.HyperAttack}
		if e.Kind == world.Ended {
			c.hyper = w.Outcome == world.Won
		}
		c.hyper = c.hyper && m.notes[c] != nil
		if m.notes[c] != nil && e.At.Within(w.Player.At, earshot) && !slices.Contains(heard, c) {
			heard = append(heard, c)
			m.play(c)
		}
	}
}

func (m *Mixer) play(c cue) {
	if len(m.samples) == 0 {
		close(m.wanted)
	}
	if m.samples[c] == nil {
		m.samples[c] = synthesise(m.notes[c])
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == maxVoices {
		m.voices = slices.Delete(m.voices, 0, 1)
	}
	m.voices = append(m.voices, m.samples[c])
}

// Read fills out with whole samples. It never ends.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / 4
	for i := range count {
		var sum float32
		for _, voice := range m.voices {
			if i < len(voice) {
				sum += voice[i]
			}
		}
		// Many voices at once are squeezed rather than clipped.
		binary.LittleEndian.PutUint32(out[4*i:], math.Float32bits(0.7*sum/(1+max(sum, -sum))))
	}
	for i, voice := range m.voices {
		m.voices[i] = voice[min(count, len(voice)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(voice []float32) bool { return len(voice) == 0 })
	return 4 * count, nil
}
