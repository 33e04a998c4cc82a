package screen

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// Input is all that the window tells the game in one tick.
type Input struct {
	ui.Devices
	Pad Pad
	// Size is the window's, in units of Scale device pixels.
	Size  ui.Point
	Scale float64
	// Blurred is set when the window has just lost the focus.
	Blurred bool
	// Late is set when the machine has fallen behind, so that the world should wait a tick.
	Late    bool
	Dropped []DroppedFile
	// FrameRate, and the processor time of drawing a frame, are for the performance panel.
	FrameRate, DrawingMs float64
}

// A DroppedFile was dropped on the window.
type DroppedFile struct {
	Name string
	Data []byte
	Err  error
}

// A Pad is a gamepad in the standard layout.
type Pad struct {
	Move, Aim world.Vec
	Buttons   [ebiten.StandardGamepadButtonMax + 1]bool
}

// An action is something that the player asks for, by whatever means.
type action struct {
	keys    []ebiten.Key
	buttons []ebiten.StandardGamepadButton
	// keyName and padName are how the screen names the first of each.
	keyName, padName string
}

const (
	padA     = ebiten.StandardGamepadButtonRightBottom
	padB     = ebiten.StandardGamepadButtonRightRight
	padX     = ebiten.StandardGamepadButtonRightLeft
	padY     = ebiten.StandardGamepadButtonRightTop
	padLB    = ebiten.StandardGamepadButtonFrontTopLeft
	padRB    = ebiten.StandardGamepadButtonFrontTopRight
	padLT    = ebiten.StandardGamepadButtonFrontBottomLeft
	padRT    = ebiten.StandardGamepadButtonFrontBottomRight
	padBack  = ebiten.StandardGamepadButtonCenterLeft
	padStart = ebiten.StandardGamepadButtonCenterRight
	padUp    = ebiten.StandardGamepadButtonLeftTop
	padDown  = ebiten.StandardGamepadButtonLeftBottom
	padLeft  = ebiten.StandardGamepadButtonLeftLeft
	padRight = ebiten.StandardGamepadButtonLeftRight
)

// bindings are all the game's actions.
type bindings struct {
	up, down, confirm, back                    action // in menus
	slash, dash                                action
	menu, help, restart, mute                  action
	north, south, east, west, record, stepBack action
	pause, step, slow                          action
	nextEnemy, labels, panel, inspect          action
	nextWeight, lastWeight                     action
	raise, lower, reset                        action
	zoomIn, zoomOut                            action
	spawn, nextKind, clear, shield, bot, ok    action
}

func keys(name string, all ...ebiten.Key) action { return action{keys: all, keyName: name} }

func (a action) or(name string, buttons ...ebiten.StandardGamepadButton) action {
	a.padName, a.buttons = name, buttons
	return a
}

func newBindings() bindings {
	return bindings{
		up:      keys("↑", ebiten.KeyArrowUp, ebiten.KeyW).or("↑", padUp),
		down:    keys("↓", ebiten.KeyArrowDown, ebiten.KeyS).or("↓", padDown),
		confirm: keys("Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter).or("A", padA),
		back:    keys("Esc", ebiten.KeyEscape).or("B", padB, padStart),

		north: keys("W", ebiten.KeyW, ebiten.KeyArrowUp),
		west:  keys("A", ebiten.KeyA, ebiten.KeyArrowLeft),
		south: keys("S", ebiten.KeyS, ebiten.KeyArrowDown),
		east:  keys("D", ebiten.KeyD, ebiten.KeyArrowRight),
		slash: keys("J", ebiten.KeyJ).or("X", padX, padRT),
		dash:  keys("Space", ebiten.KeySpace, ebiten.KeyK).or("A", padA, padLT),

		menu:    keys("Esc", ebiten.KeyEscape).or("Start", padStart),
		help:    keys("H", ebiten.KeyH, ebiten.KeyF1),
		restart: keys("R", ebiten.KeyR),
		mute:    keys("M", ebiten.KeyM),

		pause:    keys("P", ebiten.KeyP).or("Back", padBack),
		step:     keys(".", ebiten.KeyPeriod).or("RB", padRB),
		stepBack: keys(",", ebiten.KeyComma),
		record:   keys("F9", ebiten.KeyF9),
		slow:     keys("O", ebiten.KeyO).or("LB", padLB),

		nextEnemy: keys("Tab", ebiten.KeyTab).or("Y", padY),
		labels:    keys("L", ebiten.KeyL),
		panel:     keys("T", ebiten.KeyT),
		inspect:   keys("I", ebiten.KeyI),

		lastWeight: keys("[", ebiten.KeyBracketLeft).or("↑", padUp),
		nextWeight: keys("]", ebiten.KeyBracketRight).or("↓", padDown),
		lower:      keys("-", ebiten.KeyMinus, ebiten.KeyNumpadSubtract).or("←", padLeft),
		raise:      keys("=", ebiten.KeyEqual, ebiten.KeyNumpadAdd).or("→", padRight),
		reset:      keys("0", ebiten.KeyDigit0, ebiten.KeyNumpad0).or("R3", ebiten.StandardGamepadButtonRightStick),

		zoomIn:  keys("X", ebiten.KeyX),
		zoomOut: keys("C", ebiten.KeyC),

		spawn:    keys("N", ebiten.KeyN).or("B", padB),
		nextKind: keys("V", ebiten.KeyV).or("L3", ebiten.StandardGamepadButtonLeftStick),
		clear:    keys("U", ebiten.KeyU),
		shield:   keys("G", ebiten.KeyG),
		bot:      keys("B", ebiten.KeyB),
		ok:       keys("Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter).or("B", padB),
	}
}

// device is what the player last used, and so what hints should speak of.
type device uint8

const (
	withKeys device = iota
	withPad
	withTouch
)

// controller is the player's input, with its history.
type controller struct {
	ui.Input
	pad      Pad
	padTicks [ebiten.StandardGamepadButtonMax + 1]int
	device   device
	// mouseAims is set from a use of the mouse until the player slashes by key.
	mouseAims bool
	// only, if not nil, lists the keys that count.
	only []ebiten.Key
}

func (in *controller) advance(d ui.Devices, pad Pad) {
	in.Advance(d)
	in.pad = pad
	for button, down := range pad.Buttons {
		in.padTicks[button]++
		if !down {
			in.padTicks[button] = 0
		}
	}
	switch {
	case len(d.Touches) > 0:
		in.device, in.mouseAims = withTouch, false
	case pad != Pad{}:
		in.device, in.mouseAims = withPad, false
	case d.Left || d.Right:
		in.device, in.mouseAims = withKeys, true
	case len(d.Struck) > 0:
		in.device, in.mouseAims = withKeys, in.mouseAims && !in.Hit(ebiten.KeyJ)
	}
}

// deaf returns a controller with nothing pressed, for what lies under a dialog.
func (in *controller) deaf() *controller {
	return &controller{Input: ui.Input{Pointer: ui.Pt(-1, -1)}, device: in.device}
}

func (in *controller) padHeld(a action) (ticks int) {
	for _, button := range a.buttons {
		ticks = max(ticks, in.padTicks[button])
	}
	return ticks
}

// without returns a controller that has only some keys, if those are not nil, and perhaps no pointer.
func (in *controller) without(only []ebiten.Key, pointer bool) *controller {
	limited := *in
	limited.only = only
	if pointer {
		limited.Pointer, limited.Wheel, limited.Touches = ui.Pt(-1, -1), ui.Point{}, nil
		limited.Left, limited.Down, limited.Pressed, limited.Released, limited.RightPressed = false, false, false, false, false
	}
	return &limited
}

func (in *controller) anyKey(a action, test func(...ebiten.Key) bool) bool {
	return !in.Command() && slices.ContainsFunc(a.keys, func(key ebiten.Key) bool {
		return test(key) && (in.only == nil || slices.Contains(in.only, key))
	})
}

func (in *controller) hit(a action) bool { return in.anyKey(a, in.Hit) || in.padHeld(a) == 1 }

func (in *controller) holding(a action) bool { return in.anyKey(a, in.Holding) || in.padHeld(a) > 0 }

func (in *controller) repeated(a action) bool {
	const delay, interval = 20, 6
	held := in.padHeld(a)
	return in.anyKey(a, in.Repeated) || held == 1 || held > delay && held%interval == 0
}

// name is what to press for an action, or "" if it is only done by touch.
func (in *controller) name(a action) string {
	switch in.device {
	case withPad:
		return a.padName
	case withTouch:
		return ""
	default:
		return keyName(a.keys[0], a.keyName)
	}
}

// keyName is what is printed on a key in the user's layout, if that is known.
func keyName(key ebiten.Key, usual string) string {
	if printed := ebiten.KeyName(key); len(usual) == 1 && usual != "0" && strings.TrimSpace(printed) != "" {
		return strings.ToUpper(printed)
	}
	return usual
}
