// Package fight is the screen on which every mode is played: the arena, the
// panel with an enemy's mind, and the inspector. modes.go lists the modes.
package fight

import (
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// A Fight is one fight on the screen.
type Fight struct {
	needs   *Needs
	starter *Starter
	host    *inspectorHost

	request Request
	mode    mode
	seed    uint64
	stage   *stage.Stage
	trees   treeSource
	// companion is the one that the fight began with, or nil.
	companion *companion.Companion
	// given is how far the world has been given the trees.
	given treesGiven

	clock clock
	pilot pilot
	panel panel
	score scoreKeeper
	// part is the mode's own part of the screen, or nil.
	part       part
	hideLabels bool
	// flipPanel shows the panel where it starts hidden, and the reverse.
	flipPanel bool
	// dialog, if set, covers the fight.
	dialog dialog
	// resultShown is set from when the result is shown until a rewind undoes the ending.
	resultShown bool
	// reminders has the text of each lasting notice that is up, by topic.
	reminders map[string]string
}

// A part is what a mode adds to the screen.
type part interface {
	// update cuts its place from the arena's view.
	update(f kit.Frame, g *Fight, view *ui.Rect)
}

// A partKeeper is a part with switches of its own, which a restart leaves as they were.
type partKeeper interface {
	keepFrom(old, next *Fight)
}

// A dialog covers the fight, which stands still.
type dialog interface {
	Update(f kit.Frame) (closed bool)
}

// Stage returns the arena that lies under the interface.
func (g *Fight) Stage() *stage.Stage { return g.stage }

// Inspector returns the inspector, open or not.
func (g *Fight) Inspector() *inspector.Inspector { return g.host.inspector }

// Update runs a tick, and paints the interface.
func (g *Fight) Update(f kit.Frame) {
	insp := g.Inspector()
	if f.Window.Blurred && !insp.Paused() && !g.stage.World.Autopilot {
		insp.SetPaused(true)
	}
	g.followTrees()
	switch {
	case g.dialog != nil:
		g.updateDialog(f)
	case insp.IsOpen():
		g.updateInspecting(f)
	default:
		g.updatePlaying(f)
	}
	g.remind()
}

func (g *Fight) updateDialog(f kit.Frame) {
	g.updateInterface(f.WithoutInput())
	// A dialog may put another in its place.
	open := g.dialog
	if open.Update(f) && g.dialog == open {
		g.dialog = nil
	}
}

func (g *Fight) updatePlaying(f kit.Frame) {
	g.advance(f)
	g.updateInterface(f)
	if g.host.fight != g {
		return // another fight has the inspector now
	}
	g.awaitResult()
	if !g.Inspector().IsOpen() {
		g.Inspector().Update(f.Canvas, &f.In.Input)
		return
	}
	// It was opened just now, by a key or a breakpoint.
	f.Restart()
	g.updateInspector(f.WithoutInput(), f.WithoutInput())
}

// updateInspecting is a tick with the inspector open, in which the game gets what input it leaves.
func (g *Fight) updateInspecting(f kit.Frame) {
	game := f
	game.In = g.host.leftOver(f.In)
	g.advance(game)
	g.listen(game)
	g.updateInspector(f, game)
	if f.In.SaveAsked() {
		g.save()
	}
	if game.In.Asked(f.Keys.Inspect) || f.In.AskedOnPad(f.Keys.Back) {
		g.Inspector().SetOpen(false)
	}
}

func (g *Fight) updateInspector(f, game kit.Frame) {
	g.look(game, g.Inspector().Arena(f.Canvas.Bounds()))
	g.Inspector().Update(f.Canvas, &f.In.Input)
}

// advance steps the world, if it is time to.
func (g *Fight) advance(f kit.Frame) {
	s := g.stage
	insp := g.Inspector()
	g.pilot.listen(f, s)
	due := !f.Covered && insp.ShouldStep() && (insp.Paused() || g.clock.due(f.Window.Late))
	g.clock.pace.count(due)
	if due {
		g.step()
		insp.Observe()
		if !g.needs.Settings.Muted() {
			g.needs.Mixer.Hear(s.World)
		}
		if l := g.lesson(); l != nil {
			l.afterStep(s.World, insp.History(), g.needs.Profile)
		}
	}
	s.Lag = g.clock.lag()
	if insp.Paused() {
		s.Lag = 0
		// A click that picks an enemy while paused is no slash.
		g.pilot.wanted = world.Controls{}
	}
	s.Effects.Shake(&s.Camera, g.needs.Settings.Shakes() && !insp.Paused())
	s.Survey = insp.IsOpen()
	s.KeepSelection(!insp.IsOpen() && !insp.Paused())
	g.host.link.ShareSelection(insp)
}

// step is the one way in which the world goes forward.
func (g *Fight) step() {
	g.catchUpAfterRewind()
	g.followCompanionChoice()
	g.stage.Step(g.pilot.take())
	g.score.keep(g.stage.World)
	g.stage.TellOfProblems(g.needs.Notices)
}

// updateInterface is all that lies round the arena while the inspector is closed.
func (g *Fight) updateInterface(f kit.Frame) {
	view := f.Canvas.Bounds()
	side := g.cutPanel(f, &view)
	g.updateTopBar(f, &view)
	g.updateBottomBar(f, &view)
	if g.part != nil {
		g.part.update(f, g, &view)
	}
	g.look(f, view)
	if !g.hideLabels {
		marked := g.stage.PaintCandidates(f.Canvas, g.Inspector().History(), view)
		g.stage.PaintLabels(f.Canvas, view, append(marked, g.pilot.touchMarks()...)...)
	}
	paused := g.Inspector().Paused()
	if !paused && g.dialog == nil {
		paintWaveNews(f.Canvas, g.stage.World, view)
	}
	paintTimeState(f, g.stage.World, paused, view)
	if !g.mode.noBossBar {
		paintBossBar(f.Canvas, g.stage.World, view)
	}
	g.pilot.paintTouch(f, view)
	g.stage.PaintMarkers(f.Canvas, g.pilot.touchAreas())
	if !side.Empty() {
		f.Canvas.Fill(side, ui.Surface)
		g.panel.update(f, g.panelSubject(), side)
	}
	g.listen(f)
}

func (g *Fight) panelSubject() panelSubject {
	return panelSubject{stage: g.stage, art: g.needs.Art, history: g.Inspector().History(), lesson: g.lesson(), tune: g.tune}
}

// cutPanel takes the panel's place: beside the arena, or under it on an upright phone.
func (g *Fight) cutPanel(f kit.Frame, view *ui.Rect) ui.Rect {
	const wide, least = 340, 290
	cramped := view.W > view.H && f.In.Device == kit.WithTouch && view.H < 500 && g.part == nil
	switch {
	case cramped != g.flipPanel:
		return ui.Rect{}
	case view.W > view.H:
		return view.CutRight(min(max(view.W*0.3, least), wide, view.W/2))
	default:
		return view.CutBottom(view.H * 0.32)
	}
}

// listen takes the keys that have no button.
func (g *Fight) listen(f kit.Frame) {
	g.panel.weights.listen(f, mindOn(g.stage), g.tune)
	g.followTrees()
	switch k := f.Keys; {
	case f.In.Asked(k.Labels):
		g.hideLabels = !g.hideLabels
	case f.In.Asked(k.Mute):
		g.needs.Settings.ToggleSound()
		g.needs.Notices.Tell("Sound " + g.needs.Settings.Sound())
	case f.In.Asked(k.Record) || g.Inspector().IsOpen() && f.In.AskedByAnyKey(k.Record):
		g.saveRecording()
	case f.In.AskedAgain(k.NextEnemy):
		g.stage.SelectNext(f.In.Shift())
	case f.In.Asked(k.Bot) && !g.mode.spawns && g.lesson() == nil:
		g.toggleBot()
	}
}

// do gives the world a command, and shows its error.
func (g *Fight) do(command world.Command) { g.needs.Notices.Fault(g.stage.Do(command)) }

func (g *Fight) toggleBot() {
	g.do(world.SetAutopilot(!g.stage.World.Autopilot))
	g.score.assisted = true
}

// restart begins again from a wave, with the screen arranged as it is.
func (g *Fight) restart(wave int) {
	request := g.request
	request.Wave = wave
	if next := g.starter.Start(request); next != nil {
		next.panel.weights = g.panel.weights
		next.hideLabels = g.hideLabels
		next.flipPanel = g.flipPanel
		next.clock.slow = g.clock.slow
		next.stage.Follows = g.stage.Follows
		next.stage.Camera = g.stage.Camera
		if keeper, ok := next.part.(partKeeper); ok {
			keeper.keepFrom(g, next)
		}
	}
}
