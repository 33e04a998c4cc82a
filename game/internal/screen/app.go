// Package screen is the game as the player meets it: its screens, panels and
// controls. An App takes plain input and fills canvases, so it runs in tests
// with no display.
package screen

import (
	"math/rand/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/store"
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
	rules   *world.Rules
	profile *profile.Profile
	lessons []lesson.Lesson
	keys    bindings
	input   controller
	scene   scene
	notices notices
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

// New returns the game at its first screen.
func New(options launch.Options, saves store.Store) (*App, error) {
	a := &App{options: options, rules: options.Rules, keys: newBindings(), Mixer: sound.NewMixer()}
	var err error
	if a.Art, err = render.LoadArt(); err != nil {
		return nil, err
	}
	if a.lessons, err = lesson.All(); err != nil {
		return nil, err
	}
	a.profile, err = profile.Load(saves)
	a.notices.fault(err)
	if a.scene = newTitle(a); options.Enemies > 0 {
		a.play(world.Setup{Mode: world.Crowd, Enemies: options.Enemies})
	}
	return a, nil
}

// Update runs one tick.
func (a *App) Update(raw Input) {
	a.input.advance(raw.Devices, raw.Pad)
	a.Canvas.Begin(raw.Size.X, raw.Size.Y, raw.Scale)
	f := frame{a, &a.Canvas, &a.input, &raw}
	for shown := scene(nil); shown != a.scene; f = f.deaf() {
		// A new scene is painted at once, so that the old one's interface never lies over its arena.
		a.Canvas.Begin(raw.Size.X, raw.Size.Y, raw.Scale)
		shown = a.scene
		shown.update(f)
	}
	a.notices.show(frame{a, &a.Canvas, &a.input, &raw})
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
	a.scene = newFight(a, setup, world.New(a.rules, setup))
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
