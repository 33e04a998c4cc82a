package sound

import (
	"encoding/binary"
	"math"
	"testing"

	"example.com/thicket/game/internal/world"
)

// listen reads a second of sound.
func listen(t *testing.T, m *Mixer) []byte {
	out := make([]byte, 4*sampleRate)
	if n, err := m.Read(out); n != len(out) || err != nil {
		t.Fatal(n, err)
	}
	return out
}

// loudest reads a second of sound, and returns its peak.
func loudest(t *testing.T, m *Mixer) (peak float64) {
	out := listen(t, m)
	for i := 0; i < len(out); i += 4 {
		peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(out[i:])))))
	}
	return peak
}

// hear returns a mixer that has heard one event at the player's feet.
func hear(e world.Event, outcome world.Outcome) *Mixer {
	w := &world.World{Events: []world.Event{e}}
	w.Outcome = outcome
	m := NewMixer()
	m.Hear(w)
	return m
}

func TestEverySoundIsHeardAndEnds(t *testing.T) {
	for kind := world.Arrived; kind <= world.Ended; kind++ {
		for _, e := range []world.Event{{Kind: kind}, {Kind: kind, Behaviour: world.HyperAttack}} {
			m := hear(e, world.Won)
			first := loudest(t, m)
			if silent := kind == world.ShotEnded; (first < 0.03) != silent {
				t.Errorf("event %d of %v peaks at %v", kind, e.Behaviour, first)
			}
			loudest(t, m)
			if third := loudest(t, m); third != 0 {
				t.Errorf("event %d of %v still peaks at %v two seconds later", kind, e.Behaviour, third)
			}
		}
	}
}

func TestWhatThePlayerMustTellApartSoundsDifferent(t *testing.T) {
	heard := map[string]string{}
	for name, m := range map[string]*Mixer{
		"a tell":                hear(world.Event{Kind: world.Warned}, world.Won),
		"a hyper-attack's tell": hear(world.Event{Kind: world.Warned, Behaviour: world.HyperAttack}, world.Won),
		"a blow":                hear(world.Event{Kind: world.Struck}, world.Won),
		"a hyper-attack's blow": hear(world.Event{Kind: world.Struck, Behaviour: world.HyperAttack}, world.Won),
		"a hit":                 hear(world.Event{Kind: world.EnemyHurt}, world.Won),
		"a counter":             hear(world.Event{Kind: world.Countered}, world.Won),
		"a win":                 hear(world.Event{Kind: world.Ended}, world.Won),
		"a loss":                hear(world.Event{Kind: world.Ended}, world.Lost),
	} {
		sound := string(listen(t, m))
		if other, same := heard[sound]; same {
			t.Errorf("%s sounds like %s", name, other)
		}
		heard[sound] = name
	}
}

func TestADeviceThatPanicsLeavesTheGameRunning(t *testing.T) {
	m, tried := hear(world.Event{Kind: world.Slashed}, world.Won), false
	m.speakThrough(func(*Mixer, <-chan struct{}) {
		tried = true
		panic("no such device")
	}, nil)
	for range 100 {
		m.Hear(&world.World{Events: []world.Event{{Kind: world.Slashed}}})
	}
	if !tried || len(m.voices) != maxVoices {
		t.Errorf("the device was tried: %v. %d voices wait for it", tried, len(m.voices))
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

func TestAToadCroaksLashesAndSnoresOnceEach(t *testing.T) {
	toad := &world.Species{Kind: &world.Kind{Stats: world.Stats{Sprite: "toad"}}}
	sounds := map[string]bool{}
	for _, pose := range []world.Pose{world.Warning, world.Lashing, world.Exposed} {
		at := func(elapsed int) *Mixer {
			body := world.Body{Species: toad}
			body.Intent = world.Intent{Pose: pose, Span: 40, Left: 40 - elapsed}
			m := NewMixer()
			m.Hear(&world.World{Bodies: []world.Body{body}})
			return m
		}
		if first, second := loudest(t, at(1)), loudest(t, at(2)); first < 0.03 || second != 0 {
			t.Errorf("pose %d peaks at %v in its first tick, and at %v in its second", pose, first, second)
		}
		sounds[string(listen(t, at(1)))] = true
	}
	if len(sounds) != 3 {
		t.Error("two of them sound the same")
	}
}
