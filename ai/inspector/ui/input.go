package ui

import (
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Devices is the raw state of the keyboard, mouse and touch screen in one
// tick. [ReadDevices] reads the real ones, and tests make their own.
type Devices struct {
	// Held are the keys that are down. Struck are those that went down since the
	// last tick, even if they are up again.
	Held, Struck []ebiten.Key
	// Typed is the text that was typed.
	Typed []rune
	// Composing is the text that an input method may still change. [Input.Advance]
	// fills it in for the real devices, while a [Line] is shown.
	Composing string
	Cursor    Point
	// Left, Right and Middle are the mouse buttons that are down, or were clicked.
	Left, Right, Middle bool
	// Wheel is in notches, positive up and left.
	Wheel   Point
	Touches []Touch
	// TouchCancelled means that the system has taken a finger away, so that its going is no tap.
	TouchCancelled bool

	// fromSystem is set by ReadDevices, and brings the system's clipboard and input method with it.
	fromSystem bool
}

// A Touch is one finger on the screen.
type Touch struct {
	ID int
	At Point
}

// ReadDevices reads the devices, for a screen with scale device pixels to a
// unit. Call it in Update.
func ReadDevices(scale float64) Devices {
	button := func(b ebiten.MouseButton) bool {
		return ebiten.IsMouseButtonPressed(b) || inpututil.IsMouseButtonJustPressed(b)
	}
	d := Devices{
		Held:   inpututil.AppendPressedKeys(nil),
		Struck: inpututil.AppendJustPressedKeys(nil),
		Typed:  ebiten.AppendInputChars(nil),
		Cursor: Pt(ebiten.CursorPositionF()).Mul(1 / scale),
		Left:   button(ebiten.MouseButtonLeft),
		Right:  button(ebiten.MouseButtonRight),
		Middle: button(ebiten.MouseButtonMiddle),
		Wheel:  Pt(ebiten.Wheel()),

		fromSystem: true,
	}
	if runtime.GOOS == "js" {
		const pixelsPerNotch = 100
		d.Wheel = d.Wheel.Mul(1.0 / pixelsPerNotch)
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		d.Touches = append(d.Touches, Touch{ID: int(id), At: Pt(ebiten.TouchPositionF(id)).Mul(1 / scale)})
	}
	return d
}

// Key repeat, in ticks.
const (
	repeatDelay    = 20
	repeatInterval = 5
)

// An Input is what the user did in one tick. The pointer is the mouse, or the
// newest finger. The zero Input is ready for Advance.
type Input struct {
	Devices
	// Pointer is where the pointer is, Moved how far it went in this tick, and
	// Origin where it last went down.
	Pointer, Moved, Origin Point
	// Down, Pressed and Released are of the left button or the finger.
	Down, Pressed, Released bool
	RightPressed            bool
	// Touching is set from a touch until the mouse is next used.
	Touching bool
	// Coarse means that controls should be sized for a finger: the last press
	// was a touch, or there has been none and the device is a phone or a tablet.
	Coarse bool

	pressedByFinger bool
	// ticksDown is how long the last press has lasted.
	ticksDown int

	ticksHeld [ebiten.KeyMax + 1]int
	// doubted marks the keys that count as up until they are next struck: those
	// that an input method used, and those that were down together with the command
	// key. A browser on a Mac never says that the latter came up.
	doubted [ebiten.KeyMax + 1]bool
	finger  int // the touch that is the pointer
	// system is nil until the first tick.
	system textSystem
}

// Advance moves on to the next tick. A key that is struck with a Mac's command
// key counts as a tap, however long it seems to be held.
func (in *Input) Advance(d Devices) {
	before := in.Devices
	in.Devices = d
	if in.system == nil {
		in.system = systemOf(d)
		in.pressedByFinger = d.fromSystem && hasTouchScreen()
		in.Coarse = in.pressedByFinger
	}
	usedByInputMethod := in.system.advance(&in.Devices)
	if usedByInputMethod {
		in.Struck = nil
	}
	in.followPointer(before)
	in.followPress()
	in.dropDoubtedKeys(usedByInputMethod)
	in.countKeys()
}

func systemOf(d Devices) textSystem {
	if d.fromSystem {
		return newTextSystem()
	}
	return &ownSystem{}
}

func (in *Input) followPointer(before Devices) {
	was, wasDown := in.Pointer, in.Down
	in.Down = in.Left
	in.Pressed = in.Left && !before.Left
	in.RightPressed = in.Right && !before.Right
	mouseMoved := in.Cursor != before.Cursor && len(in.Touches) == 0
	if in.Pressed || in.RightPressed || mouseMoved {
		in.Touching = false
	}
	if !in.Touching {
		in.Pointer = in.Cursor
	}
	in.followFinger(before.Touches)
	in.Moved = in.Pointer.Sub(was)
	in.Released = wasDown && !in.Down && !in.TouchCancelled
	if in.Pressed {
		in.Moved = Point{}
		in.Origin = in.Pointer
	}
}

func (in *Input) followFinger(before []Touch) {
	for _, t := range in.Touches {
		if !slices.ContainsFunc(before, func(old Touch) bool { return old.ID == t.ID }) {
			in.finger = t.ID
			in.Pressed = true
			in.Touching = true
		}
		if in.Touching && t.ID == in.finger {
			in.Pointer = t.At
			in.Down = true
		}
	}
}

func isMeta(key ebiten.Key) bool { return key == ebiten.KeyMetaLeft || key == ebiten.KeyMetaRight }

func isModifier(key ebiten.Key) bool {
	switch key {
	case ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight,
		ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
		ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight,
		ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return true
	default:
		return false
	}
}

// dropDoubtedKeys takes the doubted keys out of Held. A key is trusted again once it is struck or let go.
func (in *Input) dropDoubtedKeys(usedByInputMethod bool) {
	doubtAll := usedByInputMethod || slices.ContainsFunc(in.Held, isMeta) || slices.ContainsFunc(in.Struck, isMeta)
	before := in.doubted
	clear(in.doubted[:])
	var trusted []ebiten.Key
	for _, key := range in.Held {
		stillDoubted := before[key] && !slices.Contains(in.Struck, key)
		in.doubted[key] = stillDoubted || doubtAll && !isModifier(key)
		if !in.doubted[key] {
			trusted = append(trusted, key)
		}
	}
	in.Held = trusted
}

func (in *Input) countKeys() {
	before := in.ticksHeld
	clear(in.ticksHeld[:])
	for _, key := range in.Held {
		in.ticksHeld[key] = before[key] + 1
	}
	for _, key := range in.Struck {
		in.ticksHeld[key] = 1
	}
}

// Holding reports whether any of the keys is down.
func (in *Input) Holding(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return in.ticksHeld[k] > 0 })
}

// Hit reports whether any of the keys went down in this tick.
func (in *Input) Hit(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return in.ticksHeld[k] == 1 })
}

// Repeated is like Hit, and is true again every few ticks while a key is held.
func (in *Input) Repeated(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool {
		held := in.ticksHeld[k]
		return held == 1 || held > repeatDelay && held%repeatInterval == 0
	})
}

// Shift reports whether a shift key is down.
func (in *Input) Shift() bool { return in.Holding(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) }

// Command reports whether a control or command key is down.
func (in *Input) Command() bool {
	return in.Holding(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

// Over reports whether the pointer is in r. A finger that has lifted is nowhere.
func (in *Input) Over(r Rect) bool {
	return r.Contains(in.Pointer) && (!in.Touching || in.Down || in.Released)
}

// Clicked reports whether the pointer went down in r and has just come up there.
func (in *Input) Clicked(r Rect) bool {
	return in.Released && r.Contains(in.Pointer) && r.Contains(in.Origin)
}
