package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"example.com/thicket/game/internal/world"
)

// loudest reads a second of sound, and returns its peak.
func loudest(t *testing.T, m *Mixer) (peak float64) {
	out := make([]byte, 4*sampleRate)
	if n, err := m.Read(out); n != len(out) || err != nil {
		t.Fatal(n, err)
	}
	for i := 0; i < len(out); i += 4 {
		peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(out[i:])))))
	}
	return peak
}

func TestEverySoundIsHeardAndEnds(t *testing.T) {
	for c := range score() {
		m := NewMixer()
		m.play(c)
		if first, _, third := loudest(t, m), loudest(t, m), loudest(t, m); first < 0.03 || third != 0 {
			t.Errorf("%v peaks at %v, and at %v two seconds later", c, first, third)
		}
	}
}

func TestADinNeverClipsAndWhatIsFarOffIsSilent(t *testing.T) {
	m, w := NewMixer(), &world.World{}
	w.Events = []world.Event{{Kind: world.Crashed, At: world.Vec{X: 2 * earshot}}}
	m.Hear(w)
	if loudest(t, m) != 0 {
		t.Error("a far crash was heard")
	}
	w.Events[0].At = world.Vec{}
	for range 100 {
		m.Hear(w)
	}
	if peak := loudest(t, m); peak < 0.3 || peak >= 1 {
		t.Errorf("the peak is %v", peak)
	}
}
