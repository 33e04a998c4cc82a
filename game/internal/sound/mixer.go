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

	// started tells the speaker that there is a new voice.
	started chan struct{}

	mu     sync.Mutex
	voices [][]float32 // what is left of each
}

// NewMixer returns a silent mixer.
func NewMixer() *Mixer {
	return &Mixer{notes: score(), samples: map[cue][]float32{}, started: make(chan struct{}, 1)}
}

// Hear starts the sounds of a world's last step, each at most once.
func (m *Mixer) Hear(w *world.World) {
	var heard []cue
	hear := func(c cue, at world.Vec) {
		if m.notes[c] != nil && at.Within(w.Player.At, earshot) && !slices.Contains(heard, c) {
			heard = append(heard, c)
			m.play(c)
		}
	}
	for _, e := range w.Events {
		c := cue{event: e.Kind, grand: e.Behaviour == world.HyperAttack}
		if e.Kind == world.Ended {
			c.grand = w.Outcome == world.Won
		}
		if m.notes[c] == nil {
			c.grand = false
		}
		hear(c, e.At)
	}
	for i := 0; i < len(w.Bodies) && len(w.Bodies) <= mostVoiced; i++ {
		if v := voiceOf(&w.Bodies[i]); v != silent {
			hear(cue{voice: v}, w.Bodies[i].At)
		}
	}
}

func (m *Mixer) play(c cue) {
	if m.samples[c] == nil {
		m.samples[c] = synthesise(m.notes[c])
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == maxVoices {
		m.voices = slices.Delete(m.voices, 0, 1)
	}
	m.voices = append(m.voices, m.samples[c])
	select {
	case m.started <- struct{}{}:
	default: // the speaker has been told already
	}
}

// squeeze keeps a sum of voices between -1 and 1, more gently than clipping would.
func squeeze(sum float32) float32 { return 0.7 * sum / (1 + max(sum, -sum)) }

// Read fills out with whole samples. It never ends.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / sampleBytes
	for i := range count {
		var sum float32
		for _, voice := range m.voices {
			if i < len(voice) {
				sum += voice[i]
			}
		}
		binary.LittleEndian.PutUint32(out[sampleBytes*i:], math.Float32bits(squeeze(sum)))
	}
	for i, voice := range m.voices {
		m.voices[i] = voice[min(count, len(voice)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(voice []float32) bool { return len(voice) == 0 })
	return sampleBytes * count, nil
}
