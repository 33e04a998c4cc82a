// Package uitest uses an inspector as a person would, with no display.
package uitest

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
)

// A User has a mouse, a keyboard and eyes.
type User struct {
	testing.TB
	*inspector.Inspector
	Size   ui.Point
	Canvas ui.Canvas
	// Texts are the lines of text in the last frame.
	Texts map[ui.Rect]string

	step   func()
	input  ui.Input
	cursor ui.Point
	held   []ebiten.Key
}

// New opens an inspector in a window of 1280 by 720. step takes one step of its world.
func New(t testing.TB, i *inspector.Inspector, step func()) *User {
	u := &User{TB: t, Inspector: i, Size: ui.Pt(1280, 720), Texts: map[ui.Rect]string{}, step: step}
	u.Canvas.OnText = func(text string, area ui.Rect) { u.Texts[area] = text }
	i.SetOpen(true)
	u.Wait(1)
	return u
}

// Frame runs one tick of the game's loop.
func (u *User) Frame(d ui.Devices) {
	d.Cursor = u.cursor
	d.Held = append(d.Held, u.held...)
	u.input.Advance(d)
	clear(u.Texts)
	u.Canvas.Begin(u.Size.X, u.Size.Y, 1)
	if u.ShouldStep() {
		u.step()
		u.Observe()
	}
	u.Update(&u.Canvas, &u.input)
}

// Wait does nothing for some ticks.
func (u *User) Wait(ticks int) {
	for range ticks {
		u.Frame(ui.Devices{})
	}
}

// Until waits for something, and fails the test if it does not come.
func (u *User) Until(what string, done func(inspector.State) bool) {
	u.Helper()
	for range 2000 {
		if done(u.State()) {
			return
		}
		u.Wait(1)
	}
	u.Fatalf("%s never came: %+v", what, u.State())
}

// At returns a point of a control, as fractions of its width and height, once it holds still.
func (u *User) At(name string, across, down float64) ui.Point {
	u.Helper()
	var last ui.Rect
	for range 60 {
		r, ok := u.Controls()[name]
		if ok && r == last {
			return ui.Pt(r.X+across*r.W, r.Y+down*r.H)
		}
		last = r
		u.Wait(1)
	}
	u.Fatalf("there is no %s among %q", name, slices.Sorted(maps.Keys(u.Controls())))
	return ui.Point{}
}

// Drag presses at the first point, moves through the rest, and lets go.
func (u *User) Drag(points ...ui.Point) {
	for _, p := range points {
		u.cursor = p
		u.Frame(ui.Devices{Left: true})
	}
	u.Wait(2)
}

// Hover moves the pointer, with no button down.
func (u *User) Hover(at ui.Point) { u.cursor = at }

// Touch puts fingers on the screen for a tick. With none, it lifts them.
func (u *User) Touch(fingers ...ui.Point) {
	var d ui.Devices
	for id, at := range fingers {
		d.Touches = append(d.Touches, ui.Touch{ID: id, At: at})
	}
	u.Frame(d)
}

// Click clicks the middle of a control.
func (u *User) Click(name string) {
	u.Helper()
	u.Drag(u.At(name, 0.5, 0.4))
}

// ScrollTo turns the wheel over the open menu, or else the side panel, until a control is in full view.
func (u *User) ScrollTo(name string) {
	const leastHeight, turns = 20, 20
	for turn := range 3 * turns {
		controls := u.Controls()
		if controls[name].H >= leastHeight || strings.HasPrefix(name, "node:") {
			return
		}
		var list []ui.Rect
		for other, r := range controls {
			if strings.HasPrefix(other, "menu:") {
				list = append(list, r)
			}
		}
		u.cursor = controls["tab:Node"].Center().Add(ui.Pt(0, 80))
		if len(list) > 0 {
			u.cursor = list[0].Center()
		}
		way := -1.0
		if turn >= turns {
			way = 1
		}
		u.Frame(ui.Devices{Wheel: ui.Pt(0, way)})
		u.Wait(1)
	}
}

// RightClick is Click with the other button.
func (u *User) RightClick(name string) {
	u.Helper()
	u.cursor = u.At(name, 0.5, 0.4)
	u.Frame(ui.Devices{Right: true})
	u.Wait(1)
}

// Press strikes keys together.
func (u *User) Press(keys ...ebiten.Key) {
	u.Frame(ui.Devices{Struck: keys})
	u.Wait(1)
}

// Holding does something with a key held down.
func (u *User) Holding(key ebiten.Key, do func()) {
	u.held = append(u.held, key)
	do()
	u.held = u.held[:len(u.held)-1]
}

// Type types text.
func (u *User) Type(text string) { u.Frame(ui.Devices{Typed: []rune(text)}) }

// Enter types text, and presses Enter.
func (u *User) Enter(text string) {
	u.Type(text)
	u.Press(ebiten.KeyEnter)
}

// Sees reports whether a line on the screen holds some text.
func (u *User) Sees(text string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(u.Texts)), func(line string) bool { return strings.Contains(line, text) })
}

// Read fails the test unless the text is on the screen.
func (u *User) Read(text string) {
	u.Helper()
	if !u.Sees(text) {
		u.Fatalf("%q is not among %q", text, slices.Sorted(maps.Values(u.Texts)))
	}
}

// Fiddle does one thing at random.
func (u *User) Fiddle(rng *rand.Rand) {
	controls := u.Controls()
	names := slices.Sorted(maps.Keys(controls))
	somewhere := func() ui.Point {
		if len(names) == 0 {
			return ui.Point{}
		}
		r := controls[names[rng.IntN(len(names))]]
		return ui.Pt(r.X+rng.Float64()*r.W, r.Y+rng.Float64()*r.H)
	}
	keys := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
		ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash, ebiten.KeyBackslash, ebiten.KeyDelete, ebiten.KeyF2, ebiten.KeyHome, ebiten.KeyEnd,
		ebiten.KeyPageUp, ebiten.KeyN, ebiten.KeyP,
	}
	modifier := []ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyControlLeft, ebiten.KeyF9, ebiten.KeyF9, ebiten.KeyF9}[rng.IntN(5)]
	u.SetOpen(true)
	switch rng.IntN(12) {
	case 0:
		u.Drag(somewhere(), somewhere(), somewhere())
	case 1:
		u.cursor = somewhere()
		u.Frame(ui.Devices{Right: rng.IntN(2) == 0, Wheel: ui.Pt(0, float64(rng.IntN(5)-2))})
	case 2:
		u.Type([]string{"s", "3", "-1", "{", "sees", "é<", "e", "1e999", "a=b"}[rng.IntN(9)])
	case 3:
		u.Press(modifier, ebiten.KeyA+ebiten.Key(rng.IntN(26)))
	case 4, 5, 6:
		u.Press(modifier, keys[rng.IntN(len(keys))])
	default:
		u.Drag(somewhere())
	}
}
