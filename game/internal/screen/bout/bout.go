// Package bout shows a fight that has no player, as trials and duels need: the
// arena, the controls of time, and the inspector.
//
// The world on show is made for showing alone. Whatever is done to it by hand
// leaves every other world of the same rules as it was.
package bout

import (
	"errors"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/world"
)

// Needs is all that a view can reach.
type Needs struct {
	Mixer    *sound.Mixer
	Settings *settings.Settings
	Notices  *kit.Notices
}

// Options are a screen's own additions to the inspector. Each may be left out.
type Options struct {
	// Workshop makes it an editor. Its Apply should call [View.Swap].
	Workshop inspector.Workshop
	Actions  func(kind string) []inspector.Action
	// TellsEnding shows the referee's reason over the arena.
	TellsEnding bool
}

// Places are where a view goes while the whole inspector is not up. Any may be empty.
type Places struct {
	Arena ui.Rect
	// Controls is a row, of about ControlsHeight.
	Controls ui.Rect
	// Panes, if set, shows the plain editor too.
	Panes *inspector.Panes
}

// PaletteHeight suits a palette under a tree. The part of a third row shows that it scrolls.
const PaletteHeight = 2.4 * ui.FingerSize

// A View shows one bout at a time. Call Show before anything else.
type View struct {
	needs   Needs
	options Options

	newWorld  func() *world.World
	stage     *stage.Stage
	link      stage.Link
	inspector *inspector.Inspector
	// inspecting means that the whole inspector has the screen.
	inspecting bool
	// altered means that this fight has been changed since it began.
	altered bool

	clock clock
	// winding is nil unless the fight is being run to its end, to be opened at a tick.
	winding *opening
}

// longestHistory is in ticks, and outlasts any bout.
const longestHistory = 300 * world.TicksPerSecond

// New returns a view with no fight.
func New(needs Needs, options Options) *View { return &View{needs: needs, options: options} }

// Show turns to a fight, paused at its start. newWorld is called again for each restart.
func (v *View) Show(newWorld func() *world.World) {
	if v.inspector != nil && !v.inspecting {
		v.inspector.SetOpen(false) // to close any field or menu of the plain editor, which Update opens again
	}
	v.newWorld = newWorld
	v.begin()
}

// begin leaves the plain editor in the middle of whatever it is doing.
func (v *View) begin() {
	v.stage = stage.New(v.newWorld())
	v.stage.Whole = true
	v.stage.Camera.Whole = true
	v.altered = false
	v.winding = nil
	v.link.Attach(v.stage)
	if v.inspector == nil {
		v.inspector = v.newInspector()
	} else {
		v.inspector.Reset(&v.link)
	}
	v.inspector.SetPaused(true)
}

func (v *View) newInspector() *inspector.Inspector {
	return inspector.New(&v.link, inspector.Options{
		Limits:   trace.Limits{Ticks: longestHistory},
		TickRate: world.TicksPerSecond,
		Rewinder: &v.link,
		Command:  v.change,
		ToScreen: v.link.ToScreen,
		Workshop: v.options.Workshop,
		Actions:  v.options.Actions,
		Vitals:   v.vitals,
	})
}

// change lets keys be tried by hand, but no tree be tuned: one that may be edited has its editor.
func (v *View) change(c trace.Change) error {
	if c.Action == trace.Tune {
		return errors.New("this tree can be read, but not changed")
	}
	err := v.link.Change(c)
	v.altered = v.altered || err == nil
	return err
}

func (v *View) vitals() (text string, share float64) {
	if v.altered {
		return "Changed midway, so this fight does not count", 0
	}
	return "", 0
}

// Swap gives a kind a new tree in the fight on show, from the tick on show.
func (v *View) Swap(kind *world.Kind) error {
	v.altered = v.altered || v.stage.World.Tick > 0
	return v.stage.Do(world.SetKind(kind))
}

// Altered reports whether the fight has been changed by hand, or by Swap, since it began.
func (v *View) Altered() bool { return v.altered }

// Stage returns the arena.
func (v *View) Stage() *stage.Stage { return v.stage }

// Inspector returns the inspector, in whatever form.
func (v *View) Inspector() *inspector.Inspector { return v.inspector }

// Select shows a body's tree.
func (v *View) Select(id ai.Entity) { v.inspector.Select(id) }

// Inspect gives the whole screen to the inspector, until the user closes it or it is called with false.
func (v *View) Inspect(on bool) {
	v.inspecting = on
	v.inspector.SetOpen(on)
}

// Inspecting reports whether UpdateInspector is to be called, in place of Update.
func (v *View) Inspecting() bool { return v.inspecting }

// UpdateInspector runs a tick in which the inspector has the whole screen.
func (v *View) UpdateInspector(f kit.Frame) {
	v.inspector.SetPanes(nil)
	v.advance(f)
	v.look(v.inspector.Arena(f.Canvas.Bounds()))
	v.inspector.Update(f.Canvas, &f.In.Input)
	asksToLeave := v.LeftOver(f).In.Asked(f.Keys.Inspect) || f.In.AskedOnPad(f.Keys.Back)
	if asksToLeave || !v.inspector.IsOpen() {
		v.Inspect(false)
	}
}

// Update runs a tick, and paints the view in its places. Paint all else before it, since its menus go on top.
func (v *View) Update(f kit.Frame, at Places) {
	own := v.LeftOver(f)
	v.advance(f)
	v.look(at.Arena)
	if !at.Arena.Empty() {
		v.paintLabels(f.Canvas, at.Arena)
		v.pick(own, at)
	}
	if !at.Controls.Empty() {
		v.updateControls(own, at)
	}
	if v.inspecting {
		f.Restart()
		v.UpdateInspector(f.WithoutInput())
		return
	}
	v.inspector.SetPanes(at.Panes)
	v.inspector.SetOpen(at.Panes != nil)
	v.inspector.Update(f.Canvas, &f.In.Input)
}

// LeftOver returns a frame without the input that the inspector has taken.
func (v *View) LeftOver(f kit.Frame) kit.Frame {
	if v.inspector.HasPointer() {
		f.In = f.In.WithoutPointer()
	}
	if v.inspector.HasKeyboard() {
		f.In = f.In.WithOnly(nil)
	}
	return f
}

// look frames the arena, and marks in it the body that the inspector shows.
func (v *View) look(arena ui.Rect) {
	s := v.stage
	s.Survey = v.inspecting
	s.Camera.Inset = v.inspecting
	s.Camera.Frame(arena, s.World.Arena, world.Vec{})
	s.Selected = stage.NoOne
	if id, chosen := v.inspector.Selected(); chosen {
		s.Selected = id
	}
}

func (v *View) paintLabels(c *ui.Canvas, arena ui.Rect) {
	if v.stage.World.Tick == 0 {
		v.stage.PaintNames(c, arena)
	} else {
		marked := v.stage.PaintCandidates(c, v.inspector.History(), arena)
		v.stage.PaintLabels(c, arena, marked...)
	}
	if v.options.TellsEnding {
		paintEnding(c, v.stage.World, arena)
	}
}

// paintEnding has the referee's words along the foot of the arena, once the fight is decided.
func paintEnding(c *ui.Canvas, w *world.World, arena ui.Rect) {
	if w.Outcome == world.Playing || w.Reason == "" {
		return
	}
	style := ui.Style{Size: 14, Font: ui.Bold, Align: ui.Center, Color: ui.Danger}
	if w.Outcome == world.Won {
		style.Color = ui.Accent
	}
	width := min(c.Measure(w.Reason, style)+2, arena.W-36)
	height := kit.TextHeight(c, w.Reason, width, style)
	text := ui.Around(ui.Pt(arena.Center().X, arena.Bottom()-height/2-10), width, height)
	c.Box(text.Inset(-12, -5), 10, ui.Backdrop.Fade(0.92))
	c.Paragraph(text, w.Reason, style)
}

// pick shows the tree of a body that is clicked.
func (v *View) pick(f kit.Frame, at Places) {
	if !f.In.Clicked(at.Arena) {
		return
	}
	v.stage.Pick(f.In.Pointer)
	if v.stage.Selected != stage.NoOne {
		v.Select(v.stage.Selected)
	}
}
