// Package widget holds the inspector's immediate-mode controls. Each has a
// name, by which it keeps its state, takes the keyboard focus and is found by tests.
package widget

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A Control is where something named was painted.
type Control struct {
	Name string
	// Area is the part that can be seen, which may be empty.
	Area ui.Rect

	whole     ui.Rect
	focusable bool
	sideways  bool // it uses the left and right arrows itself
}

// A Kit paints controls for one frame at a time. The zero Kit is ready for Begin.
type Kit struct {
	*ui.Canvas
	// In is the input as controls may use it, which under a menu is none.
	In *ui.Input
	// Keys is the same, and also none when the kit has used the keys itself.
	Keys *ui.Input
	// Frames counts the calls of Begin.
	Frames int

	real           *ui.Input
	none           ui.Input
	clip           ui.Rect
	controls, last []Control
	focus          string
	grabbed        string // the control that is being dragged
	tookKeys       bool
	editing        *editing
	menu           *openMenu
	scrolls        map[string]*scroll
	tip            tip
}

type tip struct {
	text, shown string
	area        ui.Rect
	since       int
}

// Begin starts a frame, and gives the keys to whatever has the keyboard.
func (k *Kit) Begin(c *ui.Canvas, in *ui.Input) {
	k.Canvas, k.real, k.In, k.Keys, k.clip = c, in, in, in, c.Bounds()
	k.none.Pointer = ui.Pt(math.Inf(-1), math.Inf(-1))
	k.last, k.controls, k.tip.text = k.controls, k.last[:0], ""
	k.Frames++
	if !in.Down && !in.Released {
		k.grabbed = ""
	}
	if in.Pressed || in.RightPressed {
		k.focus = ""
	}
	k.tookKeys = k.Typing()
	switch {
	case k.menu != nil:
		k.In, k.Keys = &k.none, &k.none
	case k.editing != nil:
		k.Keys = &k.none
		k.editKeys()
	case k.focus != "":
		k.focusKeys()
	}
}

// End paints what lies over everything else.
func (k *Kit) End() {
	if e := k.editing; e != nil && k.find(k.controls, e.name) == nil {
		k.leaveField()
	}
	switch {
	case k.menu != nil:
		k.runMenu()
	case k.editing != nil:
		k.paintFault()
	default:
		k.paintTip()
	}
}

// Reset lets go of the keyboard and the pointer.
func (k *Kit) Reset() {
	k.leaveField()
	k.menu, k.focus, k.grabbed, k.controls = nil, "", "", k.controls[:0]
}

// Rest stands in for Begin in a frame in which nothing is painted.
func (k *Kit) Rest() { k.tookKeys = false }

// Typing reports whether a field or a menu has the keyboard.
func (k *Kit) Typing() bool { return k.menu != nil || k.editing != nil }

// TookKeys reports whether one had it at any point of this frame.
func (k *Kit) TookKeys() bool { return k.tookKeys || k.Typing() }

// HasPointer reports whether a menu is open or something is being dragged.
func (k *Kit) HasPointer() bool { return k.menu != nil || k.grabbed != "" || k.In == &k.none }

// Controls lists what the frame has painted.
func (k *Kit) Controls() []Control { return k.controls }

// Focus gives a control the keyboard focus.
func (k *Kit) Focus(name string) { k.focus = name }

// Focused returns the name of the control that has the focus, if any.
func (k *Kit) Focused() string { return k.focus }

// Clip confines painting and pointing to r.
func (k *Kit) Clip(r ui.Rect, paint func()) {
	outer := k.clip
	k.clip = outer.Intersect(r)
	k.Canvas.Clip(r, paint)
	k.clip = outer
}

// Mark names an area that takes no focus.
func (k *Kit) Mark(name string, r ui.Rect) {
	k.controls = append(k.controls, Control{Name: name, Area: r.Intersect(k.clip), whole: r})
}

// Hovered reports whether the pointer is over r, and is not dragging something.
func (k *Kit) Hovered(r ui.Rect) bool { return k.grabbed == "" && k.In.Over(r.Intersect(k.clip)) }

// Grab reports whether a drag that began in r is going on, its last frame included.
func (k *Kit) Grab(name string, r ui.Rect) bool {
	if k.In.Pressed && k.Hovered(r) {
		k.grabbed = name
	}
	return k.grabbed == name && k.In == k.real
}

// Press makes r a control that the caller paints, and reports whether it was
// clicked, or Enter was pressed on it.
func (k *Kit) Press(name string, r ui.Rect) bool {
	k.Mark(name, r)
	k.controls[len(k.controls)-1].focusable = true
	if k.focus == name {
		k.Frame(r.Inset(-2, -2), 7, 2, ui.White)
		if k.Keys.Hit(ebiten.KeyEnter, ebiten.KeyNumpadEnter) {
			k.Keys = &k.none
			return true
		}
	}
	return k.grabbed == "" && k.In.Clicked(r.Intersect(k.clip))
}

// Button paints a button with a tip, and reports whether it was used.
func (k *Kit) Button(name string, r ui.Rect, b ui.Button, tip string) bool {
	b.Do(k.Canvas, k.In, r)
	k.Tip(name, r, tip)
	return k.Press(name, r) && !b.Disabled
}

// Row paints the background of a line in a list, and reports whether it was used.
func (k *Kit) Row(name string, r ui.Rect, lit bool) bool {
	if lit {
		k.Box(r, 5, ui.Raised.Mix(ui.Accent, 0.15))
	} else if k.Hovered(r) {
		k.Box(r, 5, ui.Raised)
	}
	return k.Press(name, r)
}

// Tip explains the control in r while the pointer rests on it or it has the focus.
func (k *Kit) Tip(name string, r ui.Rect, text string) {
	if text != "" && (k.focus == "" && k.Hovered(r) && !k.In.Down || name != "" && k.focus == name) {
		k.tip.text, k.tip.area = text, r
	}
}

func (k *Kit) paintTip() {
	const delay = 24
	if k.tip.text != k.tip.shown {
		k.tip.shown, k.tip.since = k.tip.text, k.Frames
	}
	if k.tip.text != "" && k.Frames-k.tip.since > delay {
		k.bubble(k.tip.area, k.tip.text, ui.Ink, ui.Edge)
	}
}

// bubble paints text under an area, or over it where there is no room.
func (k *Kit) bubble(near ui.Rect, text string, ink, edge ui.Color) {
	style, screen := ui.Style{Size: 13, Color: ink}, k.Bounds()
	lines, width := k.Wrap(text, min(340, screen.W-28), style), 0.0
	for _, line := range lines {
		width = max(width, k.Measure(line, style))
	}
	r := ui.Rect{X: near.X, Y: near.Bottom() + 6, W: width + 20, H: float64(len(lines))*style.LineHeight() + 12}
	if r.Bottom() > screen.Bottom() {
		r.Y = near.Y - 6 - r.H
	}
	r = Within(r, screen.Inset(4, 4))
	k.Box(r, 6, ui.Backdrop)
	k.Frame(r, 6, 1, edge)
	r = r.Inset(10, 6)
	for _, line := range lines {
		k.Text(r.CutTop(style.LineHeight()), line, style)
	}
}

// Within moves r as little as it takes to lie in an area.
func Within(r, area ui.Rect) ui.Rect {
	r.X, r.Y = max(area.X, min(r.X, area.Right()-r.W)), max(area.Y, min(r.Y, area.Bottom()-r.H))
	return r
}

func (k *Kit) find(controls []Control, name string) *Control {
	if i := slices.IndexFunc(controls, func(c Control) bool { return c.Name == name }); i >= 0 {
		return &controls[i]
	}
	return nil
}

// Arrow returns the direction of the arrow key that was pressed, or zero.
func Arrow(in *ui.Input) ui.Point {
	switch {
	case in.Repeated(ebiten.KeyArrowLeft):
		return ui.Pt(-1, 0)
	case in.Repeated(ebiten.KeyArrowRight):
		return ui.Pt(1, 0)
	case in.Repeated(ebiten.KeyArrowUp):
		return ui.Pt(0, -1)
	case in.Repeated(ebiten.KeyArrowDown):
		return ui.Pt(0, 1)
	}
	return ui.Point{}
}

// focusKeys moves the focus to the nearest control in an arrow's direction.
func (k *Kit) focusKeys() {
	from, way := k.find(k.last, k.focus), Arrow(k.real)
	if k.real.Hit(ebiten.KeyEscape) {
		k.focus, k.Keys = "", &k.none
		return
	}
	if from == nil {
		k.focus = ""
		return
	}
	if way == (ui.Point{}) || from.sideways && way.X != 0 && !k.real.Shift() {
		return
	}
	k.Keys = &k.none
	best := math.Inf(1)
	for _, c := range k.last {
		ahead, aside := gap(from.whole, c.whole, way)
		// What is scrolled out of sight lies under other panels, which must not draw the focus in.
		if from.Area.Empty() == c.Area.Empty() || way.Y != 0 && aside == 0 {
			if score := ahead + 4*aside; c.focusable && ahead >= 0 && score < best {
				best, k.focus = score, c.Name
			}
		}
	}
}

// gap returns how far b lies beyond a in a direction, and how far off to the side.
func gap(a, b ui.Rect, way ui.Point) (ahead, aside float64) {
	if way.X == 0 {
		a, b = ui.Rect{X: a.Y, Y: a.X, W: a.H, H: a.W}, ui.Rect{X: b.Y, Y: b.X, W: b.H, H: b.W}
	}
	ahead = b.X - a.Right()
	if way.X+way.Y < 0 {
		ahead = a.X - b.Right()
	}
	return ahead + 1, max(0, b.Y-a.Bottom(), a.Y-b.Bottom())
}
