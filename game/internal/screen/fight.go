package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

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
	// assisted is set once the bot has played, so that the score is not the player's.
	assisted bool
	// ended is set once the result has been shown, until a rewind undoes the ending.
	ended bool
}

// An extra has its own part of the screen, which it cuts from the arena's.
type extra interface {
	update(f frame, g *fight, view *ui.Rect)
}

func (g *fight) stage() *stage { return g.arena }

// lesson returns the lesson that the fight is, or nil.
func (g *fight) lesson() *lessonRun {
	l, _ := g.extra.(*lessonRun)
	return l
}

func (g *fight) update(f frame) {
	d := &f.desk
	const topic = "lesson"
	if l := g.lesson(); l != nil && d.IsOpen() && !d.HasKeyboard() {
		f.notices.post(notice{topic: topic, text: l.task()})
	} else {
		f.notices.withdraw(topic)
	}
	if f.raw.Blurred && !d.Paused() && !g.arena.World.Autopilot {
		d.SetPaused(true)
	}
	switch open := g.dialog; {
	case open != nil:
		g.paint(f.deaf())
		g.dialog = nil
		if !open(f) && g.dialog == nil {
			g.dialog = open
		}
	case d.IsOpen():
		g.inspect(f)
	default:
		g.run(f)
		g.paint(f)
		g.awaitResult(f)
		if d.IsOpen() {
			// It was opened just now, by a key or a breakpoint.
			f.c.Begin(f.raw.Size.X, f.raw.Size.Y, f.raw.Scale)
			g.paintInspector(f.deaf(), f.deaf())
		} else {
			d.Update(f.c, &f.in.Input)
		}
	}
}

// run steps the world, if it is time to.
func (g *fight) run(f frame) {
	s, d := g.arena, &f.desk
	g.pilot.listen(f, s)
	due := f.question == nil && d.ShouldStep() && (d.Paused() || g.clock.due(f.raw.Late))
	f.pace.count(due)
	if due {
		s.step(g.pilot.take())
		d.Observe()
		if !f.muted() {
			f.Mixer.Hear(s.World)
		}
		if l := g.lesson(); l != nil {
			l.progress(f, g)
		}
	}
	s.lag = g.clock.lag()
	if d.Paused() {
		// A click that picks an enemy while paused is no slash.
		s.lag, g.pilot.wanted = 0, world.Controls{}
	}
	s.effects.Shake(&s.camera, !f.profile.NoShake && !d.Paused())
	s.survey = d.IsOpen()
	s.keepSelection(!d.IsOpen() && !d.Paused())
	d.shareSelection()
}

// inspect is a tick with the inspector open, in which the game gets what input it leaves.
func (g *fight) inspect(f frame) {
	d, game := &f.desk, f
	game.in = f.in.without(d.keysOf(f.in), d.HasPointer())
	g.run(game)
	g.panel.weights.listen(game, g.arena)
	g.hotkeys(game)
	if f.in.Command() && f.in.Hit(ebiten.KeyS) && g.lesson() == nil {
		f.save()
	}
	g.paintInspector(f, game)
	if game.in.hit(f.keys.inspect) || f.in.padHeld(f.keys.back) == 1 {
		d.SetOpen(false)
	}
}

func (g *fight) paintInspector(f, game frame) {
	g.look(game, f.desk.Arena(f.c.Bounds()))
	f.desk.Update(f.c, &f.in.Input)
}

func (g *fight) paint(f frame) {
	s, view := g.arena, f.c.Bounds()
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
	if g.setup.Mode != world.Crowd {
		g.bossBar(f.c, view)
	}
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
	s.camera.Inset = f.desk.IsOpen()
	s.camera.Frame(view, s.World.Arena, s.focus(f.desk.Paused()))
	if f.in.Pressed && view.Contains(f.in.Pointer) && !g.pilot.onTouchButton(f.in.Pointer) && !s.camera.Inset {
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
	case f.in.hit(k.record) || f.desk.IsOpen() && f.in.Hit(k.record.keys...):
		f.saveRecording()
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
	g.assisted = true
}

// spawn adds an enemy at a gate, and selects it. It comes at the end of a tick
// of its own, so that the inspector is watching it before its first thought.
func (g *fight) spawn(a *App, kind string) {
	g.arena.step(g.pilot.take())
	err := g.arena.Do(world.Spawn(kind, world.Vec{}))
	a.desk.Observe()
	if err != nil {
		a.notices.fault(err)
		return
	}
	g.arena.pin(&g.arena.World.Enemies[len(g.arena.World.Enemies)-1])
}

// restart begins again from a wave, with the same weights.
func (g *fight) restart(f frame, wave int) {
	if l := g.lesson(); l != nil {
		f.teach(l.number)
		return
	}
	setup := g.setup
	setup.Wave, setup.WeightsOf = wave, g.arena.World
	f.play(setup)
	next := f.desk.fight
	next.panel.weights, next.hideLabels, next.flipped = g.panel.weights, g.hideLabels, g.flipped
}
