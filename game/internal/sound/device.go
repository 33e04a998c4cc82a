//go:build !js

package sound

import (
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// playOnDevice streams the mixer to the system's speaker.
func playOnDevice(m *Mixer, stop <-chan struct{}) {
	if runtime.GOOS == "linux" && !linuxHasSound() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   40 * time.Millisecond,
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
	const bytesAhead = sampleBytes * sampleRate / 16
	player := device.NewPlayer(m)
	player.SetBufferSize(bytesAhead)
	player.Play()
	<-stop
	runtime.KeepAlive(player)
}

// linuxHasSound looks before ALSA is asked, which complains at length on the terminal if there is nothing.
func linuxHasSound() bool {
	home, _ := os.UserHomeDir()
	signs := []string{
		"/dev/snd",
		"/etc/asound.conf",
		filepath.Join(home, ".asoundrc"),
		filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse"),
	}
	for _, path := range signs {
		if _, err := os.Stat(path); err == nil {
			return true
		}
	}
	return os.Getenv("PULSE_SERVER") != ""
}
