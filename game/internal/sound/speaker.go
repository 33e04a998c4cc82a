package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Speak plays the mixer until stop is closed. It may wait a long time for the
// device, so run it on its own goroutine. With no device it stays silent.
func (m *Mixer) Speak(stop <-chan struct{}) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	select {
	case <-ready:
	case <-stop:
		return
	}
	if device.Err() != nil {
		return
	}
	const bytesAhead = 4 * sampleRate / 16
	player := device.NewPlayer(m)
	player.SetBufferSize(bytesAhead)
	player.Play()
	<-stop
	runtime.KeepAlive(player)
}
