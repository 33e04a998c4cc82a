package kit

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/world"
)

// Input is all that the window tells the game in one tick.
type Input struct {
	ui.Devices
	Pad Pad
	// OddPadJoined is set when a gamepad with no standard layout is first used.
	OddPadJoined bool
	// Size is the window's, in units of Scale device pixels.
	Size  ui.Point
	Scale float64
	// Blurred is set when the window has just lost the focus, and Focused when it has just got it.
	Blurred, Focused bool
	// Late is set when the machine has fallen behind, so that the world should wait a tick.
	Late    bool
	Dropped []page.File
	// FrameRate, and the processor time of drawing a frame, are for the performance panel.
	FrameRate, DrawingMs float64
}

// A Pad is a gamepad in the standard layout.
type Pad struct {
	Move, Aim world.Vec
	Buttons   [ebiten.StandardGamepadButtonMax + 1]bool
}

// A Device is what the player last used, and so what hints should speak of.
type Device uint8

// The devices.
const (
	WithKeys Device = iota
	WithPad
	WithTouch
)

// A Controller is the player's input, with its history. The zero Controller is ready for Advance.
type Controller struct {
	ui.Input
	Pad    Pad
	Device Device
	// MouseAims is set from a use of the mouse until the player slashes by key.
	MouseAims bool

	// padTicks is how long each button has been down.
	padTicks [ebiten.StandardGamepadButtonMax + 1]int
	// only, if not nil, lists the keys that count.
	only []ebiten.Key
}

// Advance moves on to the next tick.
func (in *Controller) Advance(d ui.Devices, pad Pad) {
	wasCoarse := in.Coarse
	in.Input.Advance(d)
	in.Pad = pad
	for button, down := range pad.Buttons {
		in.padTicks[button]++
		if !down {
			in.padTicks[button] = 0
		}
	}
	switch {
	case in.Coarse && (!wasCoarse || len(d.Touches) > 0):
		in.Device = WithTouch
		in.MouseAims = false
	case pad != Pad{}:
		in.Device = WithPad
		in.MouseAims = false
	case d.Left || d.Right:
		in.Device = WithKeys
		in.MouseAims = true
	case len(d.Struck) > 0:
		in.Device = WithKeys
		in.MouseAims = in.MouseAims && !in.Hit(ebiten.KeyJ)
	}
}

// WithOnly returns a controller whose actions answer to only some keys.
func (in *Controller) WithOnly(keys []ebiten.Key) *Controller {
	limited := *in
	limited.only = append([]ebiten.Key{}, keys...)
	return &limited
}

// WithoutPointer returns a controller with no mouse and no fingers.
func (in *Controller) WithoutPointer() *Controller {
	limited := *in
	limited.Pointer = ui.Pt(-1, -1)
	limited.Wheel = ui.Point{}
	limited.Touches = nil
	limited.Left, limited.Down, limited.Pressed, limited.Released, limited.RightPressed = false, false, false, false, false
	return &limited
}

func (in *Controller) ticksOnPad(a Action) (ticks int) {
	for _, button := range a.buttons {
		ticks = max(ticks, in.padTicks[button])
	}
	return ticks
}

func (in *Controller) anyKey(a Action, test func(...ebiten.Key) bool) bool {
	return !in.Command() && slices.ContainsFunc(a.keys, func(key ebiten.Key) bool {
		return test(key) && (in.only == nil || slices.Contains(in.only, key))
	})
}

// Asked reports whether a key or button of an action went down in this tick.
func (in *Controller) Asked(a Action) bool { return in.anyKey(a, in.Hit) || in.AskedOnPad(a) }

// AskedOnPad is Asked for the gamepad alone.
func (in *Controller) AskedOnPad(a Action) bool { return in.ticksOnPad(a) == 1 }

// AskedByAnyKey is Asked for the keyboard alone, even for a key that WithOnly has left out.
func (in *Controller) AskedByAnyKey(a Action) bool { return in.Hit(a.keys...) }

// Asking reports whether a key or button of an action is down.
func (in *Controller) Asking(a Action) bool { return in.anyKey(a, in.Holding) || in.ticksOnPad(a) > 0 }

// AskedAgain is like Asked, and is true again every few ticks while the key or button is held.
func (in *Controller) AskedAgain(a Action) bool {
	const delay, interval = 20, 6
	held := in.ticksOnPad(a)
	return in.anyKey(a, in.Repeated) || held == 1 || held > delay && held%interval == 0
}

// Name is what to press for an action, or "" if the device has nothing for it.
func (in *Controller) Name(a Action) string {
	switch in.Device {
	case WithPad:
		return a.padName
	case WithTouch:
		return ""
	default:
		return a.KeyName()
	}
}

// SaveAsked reports whether the player has pressed Ctrl S.
func (in *Controller) SaveAsked() bool { return in.Command() && in.Hit(ebiten.KeyS) }
