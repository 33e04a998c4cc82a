//go:build e2e

package main

import (
	"encoding/json"
	"fmt"
	"image/color"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
)

// The test binary runs twice: as a host that presses real keys and buttons, and
// as the wrapped example, which reports after each tick.

const endpointVariable = "EXAMPLE_GUEST_OF"

type report struct {
	inspector.State
	Controls map[string]ui.Rect
	Thief    ai.Vector
}

// hooked runs a function after each Update of a game.
type hooked struct {
	ebiten.Game
	after func() error
}

func (h hooked) Update() error {
	if err := h.Game.Update(); err != nil {
		return err
	}
	return h.after()
}

func TestMain(m *testing.M) {
	y, err := newYard()
	if err != nil {
		log.Fatal(err)
	}
	endpoint := os.Getenv(endpointVariable)
	run := hooked{game{y}, func() error { m.Run(); return ebiten.Termination }}
	if endpoint != "" {
		insp, out := inspect(y), json.NewEncoder(os.Stdout)
		run = hooked{insp.Wrap(game{y}), func() error { return out.Encode(report{insp.State(), insp.Controls(), y.thief}) }}
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(run, &ebiten.RunGameOptions{VMGuestEndpoint: endpoint}); err != nil {
		log.Fatal(err)
	}
}

type player struct {
	*testing.T
	report
	guest   *vmhost.GuestSession
	screen  *ebiten.Image
	reports *json.Decoder
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func launch(t *testing.T) *player {
	listener := must(net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(t.TempDir(), "s"), Net: "unix"}))
	cmd := exec.Command(must(os.Executable()))
	cmd.Env, cmd.Stderr = append(os.Environ(), endpointVariable+"="+must(vmhost.EndpointURLFromAddr(listener.Addr()))), os.Stderr
	p := &player{T: t, screen: ebiten.NewImage(1280, 720), reports: json.NewDecoder(must(cmd.StdoutPipe()))}
	must(0, cmd.Start())
	t.Cleanup(func() { _, _, _ = listener.Close(), cmd.Process.Kill(), cmd.Wait() })
	must(0, listener.SetDeadline(time.Now().Add(time.Minute)))
	p.guest = must(vmhost.NewGuestSession(must(listener.Accept()), &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute}))
	t.Cleanup(func() { _ = p.guest.Close() })
	must(0, p.guest.SetOutsideScreen(p.screen))
	p.wait(3)
	return p
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.guest.AdvanceTicks(1)
		p.report = report{}
		must(0, p.reports.Decode(&p.report))
	}
}

func (p *player) until(what string, done func() bool) {
	p.Helper()
	for n := 0; !done(); n++ {
		p.wait(1)
		if n > 2000 {
			p.Fatalf("%s never came: %+v", what, p.State)
		}
	}
}

func (p *player) click(name string, across float64) {
	p.Helper()
	p.wait(20) // for the camera to settle
	r, ok := p.Controls[name]
	if !ok {
		p.Fatalf("there is no %s", name)
	}
	p.guest.MoveCursor(r.X+across*r.W, r.Y+0.4*r.H)
	p.guest.PressMouseButton(ebiten.MouseButtonLeft)
	p.wait(2)
	p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	p.wait(2)
}

func (p *player) press(keys ...ebiten.Key) {
	for _, key := range keys {
		p.guest.PressKey(key)
	}
	p.wait(1)
	for _, key := range keys {
		p.guest.ReleaseKey(key)
	}
	p.wait(2)
}

// enter types lower-case letters as a keyboard does, each as a key and a character.
func (p *player) enter(letters string) {
	for _, r := range letters {
		p.guest.TypeRune(r)
		p.press(ebiten.KeyA + ebiten.Key(r-'a'))
	}
	p.press(ebiten.KeyEnter)
}

func (p *player) colorAt(at ui.Point) string {
	p.guest.AdvanceFrame()
	if !p.guest.WaitFrame() || !p.guest.CompositeFrame() {
		p.Fatal(p.guest.Err())
	}
	return fmt.Sprint(color.RGBAModel.Convert(p.screen.At(int(at.X), int(at.Y))))
}

func TestRealBreak(t *testing.T) {
	p := launch(t)
	p.click("node:Chase", 0.5)
	p.press(ebiten.KeyB)
	p.until("the breakpoint", func() bool { return p.Hit != nil })
	hit := *p.Hit
	p.click("timeline", 0.3)
	if p.Tick > hit.Tick/2 || p.Running != "Stroll" {
		t.Fatalf("scrubbed back: %+v", p.State)
	}
	if thief := p.colorAt(p.Controls["arena"].Center()); thief != "{255 255 255 255}" {
		t.Errorf("the middle of the arena is %s, not the thief", thief)
	}
	p.press(ebiten.KeyP)
	p.until("the breakpoint again", func() bool { return p.Hit != nil })
	if *p.Hit != hit {
		t.Errorf("resumed to %+v, not %+v", p.Hit, hit)
	}
	p.press(ebiten.KeyI)
	if p.Open || p.Paused {
		t.Errorf("closed: %+v", p.State)
	}
}

func TestRealEdit(t *testing.T) {
	p := launch(t)
	thief := p.Thief
	p.click("node:Patrol", 0.5)
	p.click("Add", 0.5)
	p.enter("smash")
	p.press(ebiten.KeyControlLeft, ebiten.KeyArrowLeft)
	p.press(ebiten.KeyControlLeft, ebiten.KeyArrowLeft)
	p.until("the new task", func() bool { return p.Running == "Smash#2" })
	if p.Thief != thief {
		t.Error("typing moved the thief")
	}
	p.press(ebiten.KeyS)
	if p.Thief == thief {
		t.Error("the thief cannot move")
	}
}
