// Package screen is the game as the player meets it: its screens, panels and
// controls. An App takes plain input and fills canvases, so it runs in tests
// with no display.
package screen

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/studio"
	"example.com/thicket/game/internal/watch"
	"example.com/thicket/game/internal/workshop"
	"example.com/thicket/game/internal/world"
)

// An App is the whole game.
type App struct {
	// Canvas has the interface, which goes over the arena.
	Canvas ui.Canvas
	Art    *render.Art
	Mixer  *sound.Mixer
	// Quitting is set when the player has asked to leave.
	Quitting bool

	options launch.Options
	saves   store.Store
	profile *profile.Profile
	studio  *studio.Studio
	watcher *watch.Watcher
	lessons []lesson.Lesson
	keys    bindings
	input   controller
	scene   scene
	desk    desk
	notices notices
	// question, if set, covers whatever screen is up.
	question       *question
	pace           pace
	ticks          int
	autosaveFailed bool
}

// A scene is one screen.
type scene interface {
	// update runs a tick, and paints the interface.
	update(f frame)
	// stage returns the arena that lies under the interface, or nil.
	stage() *stage
}

// A frame is what a part of the interface works with for one tick.
type frame struct {
	*App
	c   *ui.Canvas
	in  *controller
	raw *Input
}

// deaf returns the frame for what lies under a dialog.
func (f frame) deaf() frame {
	f.in = f.in.deaf()
	return f
}

// New returns the game at its first screen. Close it when the window closes.
func New(options launch.Options, saves store.Store) (*App, error) {
	a := &App{options: options, saves: saves, keys: newBindings(), Mixer: sound.NewMixer()}
	var artErr, lessonErr, studioErr error
	a.Art, artErr = render.LoadArt()
	a.lessons, lessonErr = lesson.All()
	a.studio, studioErr = studio.New(workshop.Open(options.TreesDir, saves))
	err := errors.Join(artErr, lessonErr, studioErr)
	if err != nil {
		return nil, err
	}
	a.studio.OnKind = a.runKind
	a.profile, err = profile.Load(saves)
	a.notices.fault(err)
	if options.Viewing != nil {
		return a, a.view(options.Viewing)
	}
	if options.Record != "" {
		a.desk.file, err = os.Create(options.Record)
		if err != nil {
			return nil, fmt.Errorf("cannot record: %w", err)
		}
	}
	a.scene = newTitle(a)
	if options.Enemies > 0 {
		a.play(world.Setup{Mode: world.Crowd, Enemies: options.Enemies})
	}
	a.greet()
	a.notices.fault(a.follow(cmp.Or(options.Link, workshop.PageFragment())))
	return a, nil
}

// Close keeps the unsaved work, and ends any recording.
func (a *App) Close() error {
	return errors.Join(a.studio.Autosave(), a.watcher.Close(), a.desk.closeRecording())
}

// Update runs one tick.
func (a *App) Update(raw Input) {
	a.input.advance(raw.Devices, raw.Pad)
	a.pollSources(raw.Dropped)
	top := frame{a, &a.Canvas, &a.input, &raw}
	f := top
	if a.question != nil {
		f = f.deaf()
	} else if a.notices.dismiss(&a.input) {
		f.in = f.in.without(nil, true)
	}
	for shown := scene(nil); shown != a.scene; f = f.deaf() {
		// A new scene is painted at once, so that the old one's interface never lies over its arena.
		a.Canvas.Begin(raw.Size.X, raw.Size.Y, raw.Scale)
		shown = a.scene
		shown.update(f)
	}
	if a.question != nil && a.question.do(top) {
		a.question = nil
	}
	a.notices.show(top)
}

// Arena returns what lies under the interface, if anything does.
func (a *App) Arena() (render.Scene, bool) {
	s := a.scene.stage()
	if s == nil || s.camera.View.Empty() {
		return render.Scene{}, false
	}
	return s.scene(), true
}

func (a *App) seed() uint64 {
	if a.options.FixedSeed {
		return a.options.Seed
	}
	return rand.Uint64() >> 44
}

func (a *App) play(setup world.Setup) {
	setup.Seed = a.seed()
	g := &fight{arena: newStage(world.New(a.studio.Rules, setup)), setup: setup}
	g.setup.WeightsOf = nil
	switch setup.Mode {
	case world.Sandbox:
		g.extra = &sandbox{}
	case world.Crowd:
		g.extra = &crowd{}
	default:
	}
	a.scene = g
	a.seat(g, a.studio)
}

func (a *App) muted() bool { return a.options.Mute || a.profile.Muted }

func (a *App) toggleMute() {
	a.profile.Muted, a.options.Mute = !a.muted(), false
	a.notices.fault(a.profile.Save())
}

func (a *App) toggleShake() {
	a.profile.NoShake = !a.profile.NoShake
	a.notices.fault(a.profile.Save())
}
