package sound

import "math"

const (
	sampleRate  = 44100
	sampleBytes = 4
)

// A note glides from one pitch to another, and dies away.
type note struct {
	start, length float64 // in seconds
	from, to      float64 // in hertz
	// noise is the part of it that is hiss, filtered at its pitch.
	noise, volume float64
}

func synthesise(notes []note) []float32 {
	// attack is the samples over which a note swells, which keeps it from clicking.
	const attack = 150
	var samples []float32
	random := uint32(1)
	for _, n := range notes {
		first := int(n.start * sampleRate)
		count := int(n.length * sampleRate)
		samples = append(samples, make([]float32, max(0, first+count-len(samples)))...)
		var phase, hiss float64
		for i := range count {
			progress := float64(i) / float64(count)
			turn := 2 * math.Pi * (n.from + (n.to-n.from)*progress) / sampleRate
			phase += turn
			tone := 0.8*math.Sin(phase) + 0.2*math.Sin(3*phase)

			random = random*1664525 + 1013904223
			white := float64(int32(random)) / (1 << 31)
			hiss += min(3*turn, 1) * (white - hiss)

			envelope := min(float64(i)/attack, 1) * (1 - progress) * (1 - progress)
			samples[first+i] += float32(n.volume * envelope * (tone*(1-n.noise) + 2*hiss*n.noise))
		}
	}
	return samples
}
