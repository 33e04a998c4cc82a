package screen

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// The desk is the inspector, wired to whichever fight is on. It outlasts
// fights, and so do its breakpoints and its recording.
type desk struct {
	*inspector.Inspector
	// Workshop has the fight's trees: the user's, or a lesson's.
	inspector.Workshop
	fight    *fight
	observed timeline.Observed
	// shown is the agent that the inspector and the stage last agreed on.
	shown    ai.Entity
	file     *os.File
	recorder *trace.Recorder
}

// seat gives the desk a new fight.
func (a *App) seat(g *fight, trees inspector.Workshop) {
	d := &a.desk
	d.fight, d.Workshop, d.observed.World, d.shown = g, trees, g.arena.World, noOne
	if d.Inspector != nil {
		d.Reset(&d.observed)
		d.SetOpen(false)
		return
	}
	d.Inspector = inspector.New(&d.observed, inspector.Options{
		TickRate: world.TicksPerSecond, Rewinder: d, Workshop: d, Command: d.change, Actions: a.deskActions,
		ToScreen: func(p ai.Vector) ui.Point { return d.fight.arena.camera.Screen(world.Vec(p)) },
		Extras: func(kind string) []*ai.Node {
			if d.fight.lesson() != nil {
				return nil
			}
			return a.studio.Extras(kind)
		},
	})
	if d.file != nil {
		d.recorder = d.History().Record(d.file)
	}
}

// Range returns the ticks to which the fight can be rewound.
func (d *desk) Range() (first, last int64) {
	from, to := d.fight.arena.Range()
	return int64(from), int64(to)
}

// SeekTo rewinds the fight.
func (d *desk) SeekTo(tick int64) error {
	s := d.fight.arena
	s.Seek(int(tick))
	s.effects.Clear()
	d.observed.World = s.World
	return nil
}

func (d *desk) change(c trace.Change) error {
	return d.fight.arena.Do(world.OnMind(c.Agent, func(mind *ai.Instance[world.Body]) error { return c.Apply(mind.View()) }))
}

// shareSelection makes the stage and the open inspector follow whichever last chose an enemy.
func (d *desk) shareSelection() {
	s := d.fight.arena
	if id, ok := d.Selected(); d.IsOpen() && ok && id != d.shown && d.shown != noOne {
		s.pin(s.World.Body(id))
		d.shown = id
	} else if b := s.subject(); b != nil && b.ID != d.shown && (s.pinned || !d.IsOpen()) {
		d.Select(b.ID)
		d.shown = b.ID
	}
}

// keysOf returns the keys that the game keeps while the inspector is open.
func (d *desk) keysOf(in *controller) []ebiten.Key {
	if d.HasKeyboard() || in.Command() {
		return []ebiten.Key{}
	}
	kept := []ebiten.Key{
		ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyI,
		ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeyMinus, ebiten.KeyEqual,
	}
	for digit := range ebiten.Key(10) {
		kept = append(kept, ebiten.KeyDigit0+digit)
	}
	return kept
}

// saveRecording saves the recent past.
func (a *App) saveRecording() {
	var data bytes.Buffer
	err := a.desk.History().Record(&data).Close()
	var where string
	if err == nil {
		where, err = a.saves.Export("recordings/"+time.Now().Format("2006-01-02-150405")+".thicket", data.Bytes())
	}
	if err != nil {
		a.notices.fault(fmt.Errorf("the recording was not saved: %w", err))
		return
	}
	a.notices.tell("The last minute is saved in " + where + ". Drop it on this window to watch it.")
}

// closeRecording ends the recording that was asked for at the start, if there is one.
func (d *desk) closeRecording() error {
	if d.file == nil {
		return nil
	}
	file := d.file
	d.file = nil
	if d.recorder == nil {
		return cmp.Or(file.Close(), fmt.Errorf("nothing was recorded to %s, since no fight was started", file.Name()))
	}
	if err := cmp.Or(d.recorder.Close(), file.Close()); err != nil {
		return fmt.Errorf("recording to %s: %w", file.Name(), err)
	}
	return nil
}
