package sound

import (
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Speak plays the mixer from its first sound until stop is closed, so run it on
// its own goroutine. With no device it stays silent.
func (m *Mixer) Speak(stop <-chan struct{}) {
	select {
	case <-m.wanted:
	case <-stop:
		return
	}
	if runtime.GOOS == "linux" && !linuxHasSound() {
		return
	}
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

// linuxHasSound looks before ALSA is asked, which complains at length on the terminal if there is nothing.
func linuxHasSound() bool {
	home, _ := os.UserHomeDir()
	for _, path := range []string{"/dev/snd", "/etc/asound.conf", filepath.Join(home, ".asoundrc"), filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse")} {
		if _, err := os.Stat(path); err == nil {
			return true
		}
	}
	return os.Getenv("PULSE_SERVER") != ""
}
