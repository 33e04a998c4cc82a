package fight

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// An inspectorHost wires the one inspector to whichever fight is on. It
// outlasts fights, and so do the inspector's breakpoints and the recording.
type inspectorHost struct {
	// treeSource is the fight's. It makes the host the inspector's workshop.
	treeSource
	inspector *inspector.Inspector
	fight     *Fight
	observed  timeline.Observed
	// selected is the agent that the inspector and the stage last agreed on.
	selected ai.Entity
	// recording is nil unless one was asked for at the start.
	recording *recording
}

// attach turns to a new fight.
func (h *inspectorHost) attach(g *Fight) {
	h.fight = g
	h.treeSource = g.trees
	h.observed.World = g.stage.World
	h.selected = stage.NoOne
	if h.inspector != nil {
		h.inspector.Reset(&h.observed)
		h.inspector.SetOpen(false)
		return
	}
	h.inspector = inspector.New(&h.observed, inspector.Options{
		TickRate: world.TicksPerSecond,
		Rewinder: h,
		Workshop: h,
		Command:  h.change,
		Actions:  func(kind string) []inspector.Action { return h.fight.inspectorActions(kind) },
		ToScreen: func(p ai.Vector) ui.Point { return h.fight.stage.Camera.Screen(world.Vec(p)) },
		Extras:   func(kind string) []*ai.Node { return h.Extras(kind) },
		Vitals:   h.vitals,
	})
	if h.recording != nil {
		h.recording.recorder = h.inspector.History().Record(h.recording.file)
	}
}

func (h *inspectorHost) vitals() (text string, share float64) {
	w := h.fight.stage.World
	share = w.Player.Health / w.Player.Species.Health
	switch w.Outcome {
	case world.Lost:
		return fmt.Sprintf("You fell at tick %d. Rewind, or close this", w.EndedAt), 0
	case world.Won:
		return "You have won", share
	default:
		return fmt.Sprintf("Your health: %.0f", w.Player.Health), share
	}
}

// Apply also gives the edit to the world at once, as the inspector expects.
func (h *inspectorHost) Apply(kind string) ai.Diagnostics {
	found := h.treeSource.Apply(kind)
	h.fight.followTrees()
	return found
}

// Range returns the ticks to which the fight can be rewound.
func (h *inspectorHost) Range() (first, last int64) {
	from, to := h.fight.stage.Range()
	return int64(from), int64(to)
}

// SeekTo rewinds the fight.
func (h *inspectorHost) SeekTo(tick int64) error {
	s := h.fight.stage
	s.Seek(int(tick))
	s.Effects.Clear()
	h.observed.World = s.World
	h.fight.noteRewind()
	return nil
}

func (h *inspectorHost) change(c trace.Change) error {
	return h.fight.stage.Do(world.OnMind(c.Agent, func(mind *ai.Instance[world.Body]) error { return c.Apply(mind.View()) }))
}

// shareSelection makes the stage and the open inspector follow whichever last chose an enemy.
func (h *inspectorHost) shareSelection() {
	s := h.fight.stage
	open := h.inspector.IsOpen()
	if id, ok := h.inspector.Selected(); open && ok && id != h.selected && h.selected != stage.NoOne {
		s.Pin(s.World.Body(id))
		h.selected = id
	} else if b := s.Subject(); b != nil && b.ID != h.selected && (s.Pinned || !open) {
		h.inspector.Select(b.ID)
		h.selected = b.ID
	}
}

// leftOver returns the input that the game keeps while the inspector is open.
func (h *inspectorHost) leftOver(in *kit.Controller) *kit.Controller {
	if h.inspector.HasPointer() {
		in = in.WithoutPointer()
	}
	if h.inspector.HasKeyboard() || in.Command() {
		return in.WithOnly(nil)
	}
	kept := []ebiten.Key{
		ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyI,
		ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeyMinus, ebiten.KeyEqual,
	}
	for digit := range ebiten.Key(10) {
		kept = append(kept, ebiten.KeyDigit0+digit)
	}
	return in.WithOnly(kept)
}
