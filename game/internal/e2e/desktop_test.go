//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"example.com/thicket/ai/inspector/ui"
)

// A player sits at the desktop game. Its sight is what it saw when it last waited.
type player struct {
	*testing.T
	sight
	config  string
	process *exec.Cmd
	guest   *vmhost.GuestSession
	frame   *ebiten.Image
	reports *json.Decoder
}

func start(t *testing.T, args ...string) *player { return startIn(t, t.TempDir(), args...) }

// startIn starts the game with a config folder, which an earlier start may have used.
func startIn(t *testing.T, config string, args ...string) *player {
	socket := filepath.Join(must(os.MkdirTemp(built(""), "")), "s")
	listener := must(net.ListenUnix("unix", &net.UnixAddr{Name: socket, Net: "unix"}))
	cmd := exec.Command(built("thicket"), args...)
	cmd.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+must(vmhost.EndpointURLFromAddr(listener.Addr())), "THICKET_CONFIG="+config)
	cmd.Stderr = os.Stderr
	p := &player{T: t, config: config, process: cmd, reports: json.NewDecoder(must(cmd.StdoutPipe()))}
	check(cmd.Start())
	t.Cleanup(func() { _, _, _ = listener.Close(), cmd.Process.Kill(), cmd.Wait() })
	check(listener.SetDeadline(time.Now().Add(time.Minute)))
	p.guest = must(vmhost.NewGuestSession(must(listener.Accept()), &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute}))
	t.Cleanup(func() { _ = p.guest.Close() })
	p.resize(1280, 720)
	return p
}

func (p *player) resize(width, height int) {
	p.frame = ebiten.NewImage(width, height)
	check(p.guest.SetOutsideScreen(p.frame))
	p.wait(3)
}

// quit closes the window, and waits for the game to end well.
func (p *player) quit() {
	check(p.guest.Close())
	if err := p.process.Wait(); err != nil {
		p.Fatal(err)
	}
}

// wait runs some ticks, and looks at the last.
func (p *player) wait(ticks int) {
	p.Helper()
	p.guest.AdvanceTicks(ticks - 1)
	p.guest.PressMouseButton(ebiten.MouseButton4)
	p.guest.AdvanceTicks(1)
	p.guest.ReleaseMouseButton(ebiten.MouseButton4)
	p.sight = sight{}
	if err := p.reports.Decode(&p.Report); err != nil {
		p.Fatalf("the game has gone: %v, %v", err, p.guest.Err())
	}
}

// until looks every few ticks, for up to some seconds of play.
func (p *player) until(what string, seconds int, done func() bool) {
	p.Helper()
	const glance = 10
	for waited := 0; !done(); waited += glance {
		p.wait(glance)
		if waited > 60*seconds {
			p.shot("failed-" + filepath.Base(p.Name()))
			p.Fatalf("%s never came: %s", what, p.sight)
		}
	}
}

func (p *player) await(words string, seconds int) {
	p.Helper()
	p.until(words, seconds, func() bool { return p.shows(words) })
}

func (p *player) expect(words ...string) {
	p.Helper()
	for _, each := range words {
		p.await(each, 0)
	}
}

// hold keeps keys down together for some ticks.
func (p *player) hold(ticks int, keys ...ebiten.Key) {
	for _, key := range keys {
		p.guest.PressKey(key)
	}
	p.guest.AdvanceTicks(ticks)
	for _, key := range keys {
		p.guest.ReleaseKey(key)
	}
	p.wait(2)
}

// press presses keys one after another.
func (p *player) press(keys ...ebiten.Key) {
	for _, key := range keys {
		p.hold(1, key)
	}
}

// write types text as a keyboard does, a letter being both a key and a character.
func (p *player) write(text string) {
	for _, r := range text {
		p.guest.TypeRune(r)
		var key ebiten.Key
		if key.UnmarshalText([]byte{byte(r)}) == nil {
			p.press(key)
		}
	}
	p.wait(2)
}

func (p *player) clickAt(at ui.Point, button ebiten.MouseButton) {
	p.guest.MoveCursor(at.X, at.Y)
	p.guest.AdvanceTicks(1)
	p.guest.PressMouseButton(button)
	p.guest.AdvanceTicks(2)
	p.guest.ReleaseMouseButton(button)
	p.wait(3)
}

func (p *player) click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.clickAt(p.place(p.T, name), ebiten.MouseButtonLeft)
	}
}

// walkTo steers with the keys until the player is near a place on the screen.
func (p *player) walkTo(goal func() ui.Point, near float64) {
	p.Helper()
	p.until("the end of the walk", 120, func() bool {
		var keys []ebiten.Key
		way := goal().Sub(p.Player.At)
		for key, along := range map[ebiten.Key]float64{ebiten.KeyD: way.X, ebiten.KeyA: -way.X, ebiten.KeyS: way.Y, ebiten.KeyW: -way.Y} {
			if along > 12 {
				keys = append(keys, key)
			}
		}
		if way.Len() > near {
			p.hold(6, keys...)
		}
		return way.Len() <= near
	})
}

func (p *player) picture() *image.RGBA {
	p.guest.AdvanceFrame()
	if !p.guest.WaitFrame() || !p.guest.CompositeFrame() {
		p.Fatalf("there is no frame: %v", p.guest.Err())
	}
	pixels := image.NewRGBA(p.frame.Bounds())
	p.frame.ReadPixels(pixels.Pix)
	return pixels
}

func (p *player) shot(name string) {
	saveShot(name, func() []byte {
		var data bytes.Buffer
		check(png.Encode(&data, p.picture()))
		return data.Bytes()
	})
}
