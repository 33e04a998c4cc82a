// Package game is Thicket's window: it reads the devices, and draws what the
// screens paint.
package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen"
	"example.com/thicket/game/internal/store"
)

// The size that the screens are designed for. A larger window scales them up.
const (
	designWidth  = 1280
	designHeight = 720
)

// frameBudget is how long ticks may run without a frame before the world waits for one.
const frameBudget = 30 * time.Millisecond

type window struct {
	app     *screen.App
	arena   render.Renderer
	probe   *probe
	pads    gamepads
	fingers *page.Fingers
	// hidings has a value when the page has been hidden, during which there are no ticks.
	hidings     <-chan struct{}
	lag         frameLag
	size        ui.Point
	scale       float64
	focused     bool
	interrupted func() bool
	// guarded means that closing the window only asks the game to quit.
	guarded bool
	// busy is the time spent in ticks since the last frame.
	busy time.Duration
	// drawing is the smoothed time that a frame takes to draw.
	drawing time.Duration
}

func newWindow(app *screen.App) *window {
	return &window{
		app:     app,
		arena:   render.Renderer{Art: app.Art},
		probe:   newProbe(app),
		fingers: page.WatchFingers(),
		hidings: page.Hidings(),
		size:    ui.Pt(designWidth, designHeight),
		scale:   1,
	}
}

// Open shows the game until its window is closed.
func Open(options launch.Options) error {
	app, err := screen.New(options, store.Default())
	if err != nil {
		return err
	}
	stop := make(chan struct{})
	defer close(stop)
	go app.Mixer.Speak(stop)

	ebiten.SetWindowTitle("Thicket")
	ebiten.SetWindowIcon([]image.Image{app.Art.Icon(64)})
	ebiten.SetWindowSize(designWidth, designHeight)
	ebiten.SetWindowSizeLimits(320, 240, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	// Ctrl+C or a request to end closes the window, so that unsaved work and a recording end well. A second ends the process.
	interrupt, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(interrupt, release)
	w := newWindow(app)
	w.interrupted = func() bool { return interrupt.Err() != nil }
	// In a browser Ebitengine reads the pixel ratio only once. So the loader gives it the size in device pixels, and it must not scale that.
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{DisableHiDPI: page.InBrowser})
	return cmp.Or(explain(err), app.Close())
}

// explain turns a failure to open the window into one line.
func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "":
		return errors.New("there is no display to open a window on (DISPLAY is not set); thicket sim needs none")
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return fmt.Errorf("the window failed: %s", line)
}

func (w *window) Update() error {
	start := time.Now()
	focused := ebiten.IsFocused()
	wasHidden := w.wasHidden()
	pad, oddPadJoined := w.pads.read()
	w.probe.begin()
	w.app.Update(screen.Input{
		Devices:      w.readDevices(),
		Pad:          pad,
		OddPadJoined: oddPadJoined,
		Dropped:      readDropped(),
		Size:         w.size,
		Scale:        w.scale,
		Blurred:      wasHidden || w.focused && !focused,
		Focused:      focused && (wasHidden || !w.focused),
		Late:         w.busy > frameBudget && !w.probe.drives(),
		FrameRate:    ebiten.ActualFPS(),
		DrawingMs:    w.drawing.Seconds() * 1000,
	})
	w.probe.end(w.scale)
	w.focused = focused
	w.lag.noteTick()
	w.busy += time.Since(start)
	w.guardClosing()
	if w.app.Quitting || w.interrupted != nil && w.interrupted() {
		return ebiten.Termination
	}
	return nil
}

func (w *window) wasHidden() bool {
	select {
	case <-w.hidings:
		return true
	default:
		return false
	}
}

// guardClosing lets the game ask before its window is closed, while that would lose work.
func (w *window) guardClosing() {
	if w.guarded != w.app.WouldLoseWork() {
		w.guarded = w.app.WouldLoseWork()
		ebiten.SetWindowClosingHandled(w.guarded)
	}
	if ebiten.IsWindowBeingClosed() {
		w.app.Quit()
	}
}

func (w *window) Draw(target *ebiten.Image) {
	start := time.Now()
	lag := w.lag.noteFrame(start)
	if w.probe.drives() {
		lag = 0
	}
	if scene, ok := w.app.Arena(lag); ok {
		w.arena.Draw(target, scene, w.scale)
	}
	w.app.Canvas.FlushBetween(target, lag)
	w.busy = 0
	w.drawing += (time.Since(start) - w.drawing) / 20
}

// LayoutF draws at the display's own resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(1, math.Ceil(width*density)), max(1, math.Ceil(height*density))
	density *= page.PixelRatio()
	// Half of a larger window's extra size goes to larger text, and half to more room.
	surplus := max(0, min(width/designWidth, height/designHeight)/density-1)
	w.scale = density * (1 + math.Floor(surplus*4)/8)
	w.size = ui.Pt(width, height).Mul(1 / w.scale)
	return width, height
}

// Layout is never called, because there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
