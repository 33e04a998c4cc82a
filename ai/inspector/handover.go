package inspector

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// restTicks is how long a player's hands must rest to show that they have seen the game stop.
const restTicks = 30

// A handover keeps what a player meant for the game from becoming commands,
// when the inspector opens or a breakpoint stops the game under their hands.
type handover struct {
	// busyTicks counts down from restTicks since the player last used a key or a button.
	busyTicks int
	// waitsForKeys and waitsForPointer are set from a breakpoint until the player has rested.
	waitsForKeys, waitsForPointer bool
	// held are the keys that have been down since the inspector was closed.
	held []ebiten.Key
}

// watch notes a tick of play. Under an open inspector the keys are commands already, and only the arena is the game's.
func (h *handover) watch(in *ui.Input, open, overGame bool) {
	h.busyTicks = max(h.busyTicks-1, 0)
	if !open {
		h.held = append(h.held[:0], in.Held...)
	}
	if !open && usesKeys(in) || overGame && usesPointer(in) {
		h.busyTicks = restTicks
	}
}

func usesKeys(in *ui.Input) bool { return len(in.Held)+len(in.Struck) > 0 }

func usesPointer(in *ui.Input) bool { return in.Down || in.Released || in.Right }

// interrupt notes a breakpoint.
func (h *handover) interrupt(wasOpen bool) {
	h.waitsForPointer = h.busyTicks > 0
	h.waitsForKeys = h.waitsForPointer && !wasOpen
}

// filter returns the part of a tick's input that is meant for the inspector.
func (h *handover) filter(in *ui.Input) *ui.Input {
	h.held = slices.DeleteFunc(h.held, func(key ebiten.Key) bool { return !in.Holding(key) || in.Hit(key) })
	if h.waitsForPointer && (usesPointer(in) || h.waitsForKeys && usesKeys(in)) {
		h.busyTicks = restTicks
	}
	// P and Escape are no part of playing, and someone who presses Escape again and again never rests.
	if h.busyTicks == 0 || in.Hit(ebiten.KeyP) || in.Hit(ebiten.KeyEscape) {
		h.waitsForKeys = false
		h.waitsForPointer = false
	}
	switch {
	case h.waitsForKeys:
		return &ui.Input{Pointer: in.Pointer, Coarse: in.Coarse}
	case h.waitsForPointer:
		keys := *in
		keys.Down, keys.Pressed, keys.Released, keys.RightPressed = false, false, false, false
		return &keys
	}
	return in
}

// repeats reports whether all that the keys could do in this tick is to repeat one that was held for the game.
func (h *handover) repeats(in *ui.Input) bool { return len(in.Struck) == 0 && in.Repeated(h.held...) }
