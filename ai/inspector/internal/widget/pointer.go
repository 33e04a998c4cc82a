package widget

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// A Drag is one tick of a press, from when it goes down until it is let go.
type Drag struct {
	// Origin is where it went down, At where it is, and Moved how far it went in this tick.
	Origin, At, Moved ui.Point
	// Far is set once it has gone too far to be a click. Began marks the first such tick.
	Far, Began bool
	Released   bool
	// Adds is set while Shift, Control or Command is down, with which a selection is added to.
	Adds bool
}

// A Wheel is a turn of the mouse wheel.
type Wheel struct {
	Notches, At ui.Point
	Shift       bool
}

// clickSlack is how far the pointer may move in a click.
const clickSlack = 5

// A grab is the pointer's hold on a control, which lasts until it is let go.
type grab struct {
	name string
	far  bool
	// spread is the distance between two fingers, or 0 unless they pinch.
	spread float64
}

func withoutPointer(in *ui.Input) *ui.Input {
	return &ui.Input{Pointer: ui.Pt(math.Inf(-1), math.Inf(-1)), Coarse: in.Coarse}
}

func (k *Kit[S]) readPointer(in *ui.Input, l layer) {
	if !in.Down && !in.Released {
		k.grab = grab{}
	}
	for _, list := range l.lists {
		k.readList(in, list)
	}
	if k.readPinch(in, l) {
		return
	}
	if !k.Dragging() {
		k.readFreePointer(in, l)
	}
	if k.Dragging() {
		k.readDrag(in, l)
	}
}

// readFreePointer reads a pointer that holds nothing yet.
func (k *Kit[S]) readFreePointer(in *ui.Input, l layer) {
	at := in.Pointer
	if in.Pressed || in.Moved != (ui.Point{}) {
		if c := l.at(at, func(c *control) bool { return c.pointAt != nil }); c != nil {
			c.pointAt()
		}
	}
	if in.Pressed {
		k.press(l.at(at, (*control).takesPress), at)
	}
	// A quick tap goes down and comes up in one tick.
	if c := l.at(in.Origin, (*control).takesPress); c != nil && c.isClicked(in) && !k.Dragging() {
		c.click()
	}
	switch {
	case in.Pressed || in.Released:
	case in.Wheel != ui.Point{}:
		if c := l.at(at, func(c *control) bool { return c.wheel != nil }); c != nil {
			c.wheel(Wheel{Notches: in.Wheel, At: at, Shift: in.Shift()})
		}
	case in.RightPressed:
		if c := l.at(at, func(c *control) bool { return c.rightPress != nil }); c != nil {
			c.rightPress(at)
		}
	case in.Middle:
		if c := l.at(at, func(c *control) bool { return c.middleDrag != nil }); c != nil {
			c.middleDrag(in.Moved)
		}
	}
}

func (c *control) isClicked(in *ui.Input) bool {
	switch {
	case c.click == nil:
		return false
	case c.repeats:
		return in.ClickedAgain(c.seen)
	}
	return in.Clicked(c.seen)
}

func (k *Kit[S]) press(c *control, at ui.Point) {
	if c == nil {
		return
	}
	if c.press != nil {
		c.press(at)
	}
	if c.drag != nil {
		k.grab = grab{name: c.name}
	}
}

// readDrag asks the newest page for the control, whose commands are then up to date.
func (k *Kit[S]) readDrag(in *ui.Input, l layer) {
	c := l.top(func(c *control) bool { return c.drag != nil && c.name == k.grab.name })
	if c == nil {
		return
	}
	began := !k.grab.far && in.Pointer.Sub(in.Origin).Len() > clickSlack
	k.grab.far = k.grab.far || began
	c.drag(Drag{
		Origin:   in.Origin,
		At:       in.Pointer,
		Moved:    in.Moved,
		Far:      k.grab.far,
		Began:    began,
		Released: in.Released,
		Adds:     in.Shift() || in.Command(),
	})
}

// readPinch reports whether two fingers are on a control that takes them.
func (k *Kit[S]) readPinch(in *ui.Input, l layer) bool {
	before := k.grab.spread
	k.grab.spread = 0
	if len(in.Touches) != 2 {
		return false
	}
	c := l.at(in.Origin, func(c *control) bool { return c.pinch != nil })
	if c == nil {
		return false
	}
	first, second := in.Touches[0].At, in.Touches[1].At
	k.grab = grab{name: c.name, far: true, spread: first.Sub(second).Len()}
	factor := 1.0
	if before > 0 && k.grab.spread > 0 {
		factor = k.grab.spread / before
	}
	c.pinch(factor, first.Add(second).Mul(0.5))
	return true
}

// Gestures are the commands for an area that the caller paints. Any may be nil.
type Gestures[S any] struct {
	Click             Command[S]
	Press, RightPress func(state S, at ui.Point)
	Drag              func(S, Drag)
	Wheel             func(S, Wheel)
	// Pinch is given how much further apart two fingers are than a tick ago.
	Pinch      func(state S, factor float64, about ui.Point)
	MiddleDrag func(state S, moved ui.Point)
}

// Zone makes an area answer gestures, unless something painted later lies over it.
func (p *Painter[S]) Zone(name string, r ui.Rect, on Gestures[S]) {
	k := p.kit
	c := p.add(name, r)
	c.click = k.sender(on.Click)
	c.press = senderOf(k, on.Press)
	c.rightPress = senderOf(k, on.RightPress)
	c.drag = senderOf(k, on.Drag)
	c.wheel = senderOf(k, on.Wheel)
	c.middleDrag = senderOf(k, on.MiddleDrag)
	if on.Pinch != nil {
		c.pinch = func(factor float64, about ui.Point) {
			k.emit(func(state S) { on.Pinch(state, factor, about) })
		}
	}
}

// sender returns the handler that emits a command, or nil if there is no command.
func (k *Kit[S]) sender(c Command[S]) func() {
	if c == nil {
		return nil
	}
	return func() { k.emit(c) }
}

// senderOf is sender for a command that takes a detail of the gesture.
func senderOf[S, Detail any](k *Kit[S], command func(S, Detail)) func(Detail) {
	if command == nil {
		return nil
	}
	return func(detail Detail) {
		k.emit(func(state S) { command(state, detail) })
	}
}
