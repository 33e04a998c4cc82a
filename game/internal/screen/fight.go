package screen

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// narrowScreen is the width below which the interface is that of a phone.
const narrowScreen = 700

// A fight is the screen on which any mode is played.
type fight struct {
	arena *stage
	setup world.Setup
	clock clock
	pilot pilot
	panel panel
	// extra is what a lesson or the sandbox adds, or nil.
	extra               extra
	hideLabels, flipped bool // flipped shows the panel where it starts hidden, and the reverse
	// dialog, if set, covers the fight, and returns true to close.
	dialog func(frame) bool
	scored bool
}

// An extra has its own part of the screen, which it cuts from the arena's.
type extra interface {
	update(f frame, g *fight, view *ui.Rect)
}

func newFight(_ *App, setup world.Setup, w *world.World) *fight {
	g := &fight{arena: newStage(w), setup: setup}
	if setup.Mode == world.Sandbox {
		g.extra = &sandbox{}
	}
	return g
}

func (g *fight) stage() *stage { return g.arena }

func (g *fight) update(f frame) {
	if f.raw.Blurred && g.dialog == nil && !g.clock.paused && !g.arena.World.Autopilot {
		g.openMenu()
	}
	open := g.dialog
	if open == nil {
		g.run(f)
		g.paint(f)
		g.awaitResult(f)
		return
	}
	g.paint(f.deaf())
	if g.dialog = nil; !open(f) && g.dialog == nil {
		g.dialog = open
	}
}

// run steps the world, if it is time to.
func (g *fight) run(f frame) {
	s := g.arena
	g.pilot.listen(f, s)
	if g.clock.due(f.raw.Late) {
		s.step(g.pilot.take())
		if !f.muted() {
			f.Mixer.Hear(s.World)
		}
	}
	s.lag = g.clock.lag()
	s.effects.Shake(&s.camera, !f.profile.NoShake && !g.clock.paused)
}

func (g *fight) paint(f frame) {
	s, view := g.arena, f.c.Bounds()
	s.keepSelection()
	side := g.cutPanel(f, &view)
	g.topBar(f, &view)
	g.bottomBar(f, &view)
	if g.extra != nil {
		g.extra.update(f, g, &view)
	}
	g.look(f, view)
	if !g.hideLabels {
		s.drawLabels(f.c, view)
	}
	g.announce(f, view)
	g.pilot.paintTouch(f, view)
	if !side.Empty() {
		f.c.Fill(side, ui.Surface)
		g.panel.update(f, g, side.Inset(10, 6))
	}
	g.panel.weights.listen(f, s)
	g.hotkeys(f)
}

// cutPanel takes the panel's place: beside the arena, or under it on an upright phone.
func (g *fight) cutPanel(f frame, view *ui.Rect) ui.Rect {
	const wide, least = 340, 250
	cramped := view.W > view.H && f.in.device == withTouch && view.H < 500 && g.extra == nil
	switch {
	case cramped != g.flipped:
		return ui.Rect{}
	case view.W > view.H:
		return view.CutRight(min(max(view.W*0.3, least), wide, view.W/2))
	default:
		return view.CutBottom(view.H * 0.32)
	}
}

// look moves the camera and the selection.
func (g *fight) look(f frame, view ui.Rect) {
	s, zoom := g.arena, 0.0
	if f.in.Over(view) {
		zoom = min(max(f.in.Wheel.Y, -3), 3) * 0.15
	}
	if f.in.holding(f.keys.zoomIn) {
		zoom += 0.04
	}
	if f.in.holding(f.keys.zoomOut) {
		zoom -= 0.04
	}
	if zoom != 0 {
		s.camera.ZoomBy(1 + zoom)
	}
	focus := &s.World.Player
	if chosen := s.subject(); chosen != nil && g.clock.paused {
		focus = chosen
	}
	s.camera.Frame(view, s.World.Arena, focus.At.Sub(focus.Velocity.Scale(s.lag)))
	if f.in.Pressed && view.Contains(f.in.Pointer) && !g.pilot.onTouchButton(f.in.Pointer) {
		s.pick(f.in.Pointer)
	}
}

func (g *fight) hotkeys(f frame) {
	switch k := &f.keys; {
	case f.in.hit(k.labels):
		g.hideLabels = !g.hideLabels
	case f.in.hit(k.mute):
		f.toggleMute()
		f.notices.tell("Sound " + onOff(!f.muted()))
	case f.in.repeated(k.nextEnemy):
		g.arena.cycle(f.in.Shift())
	case f.in.hit(k.bot) && g.setup.Mode != world.Sandbox:
		g.toggleBot(f)
	}
}

// do gives the world a command, and shows its error.
func (g *fight) do(f frame, command world.Command) { f.notices.fault(g.arena.Do(command)) }

func (g *fight) toggleBot(f frame) {
	g.do(f, world.SetAutopilot(!g.arena.World.Autopilot))
	g.scored = true // a score that the bot helped with is not the player's best
}

// restart begins again from a wave, with the same weights.
func (g *fight) restart(f frame, wave int) {
	if l, ok := g.extra.(*lessonRun); ok {
		f.teach(l.number)
		return
	}
	setup := g.setup
	setup.Wave, setup.WeightsOf = wave, g.arena.World
	f.play(setup)
	if next, ok := f.scene.(*fight); ok {
		next.setup.WeightsOf = nil
		next.panel.weights, next.hideLabels, next.flipped = g.panel.weights, g.hideLabels, g.flipped
	}
}
