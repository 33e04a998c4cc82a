package sound

// Speak plays the mixer from its first sound until stop is closed, so run it on
// its own goroutine. With no device, or one that fails, the game goes on in silence.
func (m *Mixer) Speak(stop <-chan struct{}) { m.speakThrough(playOnDevice, stop) }

func (m *Mixer) speakThrough(play func(*Mixer, <-chan struct{}), stop <-chan struct{}) {
	// Drivers report some faults by panicking, and a browser's exceptions arrive as panics too.
	defer func() { _ = recover() }()
	select {
	case <-m.started:
		play(m, stop)
	case <-stop:
	}
}
