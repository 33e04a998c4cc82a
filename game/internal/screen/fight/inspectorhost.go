package fight

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// An inspectorHost wires the one inspector to whichever fight is on. It
// outlasts fights, and so do the inspector's breakpoints and the recording.
type inspectorHost struct {
	// treeSource is the fight's. It makes the host the inspector's workshop.
	treeSource
	inspector *inspector.Inspector
	fight     *Fight
	link      stage.Link
	// recording is nil unless one was asked for at the start.
	recording *recording
}

// attach turns to a new fight.
func (h *inspectorHost) attach(g *Fight) {
	h.fight = g
	h.treeSource = g.trees
	h.link.Attach(g.stage)
	h.link.Rewound = g.noteRewind
	if h.inspector != nil {
		h.inspector.Reset(&h.link)
		h.inspector.SetOpen(false)
		return
	}
	h.inspector = inspector.New(&h.link, inspector.Options{
		TickRate: world.TicksPerSecond,
		Rewinder: &h.link,
		Workshop: h,
		Command:  h.link.Change,
		Actions:  func(kind string) []inspector.Action { return h.fight.inspectorActions(kind) },
		ToScreen: h.link.ToScreen,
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
