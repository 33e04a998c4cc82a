// Package widget holds the inspector's controls.
//
// Painting and input are kept apart. A [Painter] draws each control and notes
// what using it would do, which makes a page. In the next tick, [Kit.Read]
// matches the input against that page and returns commands. So a click acts on
// what the user saw, and painting never has to change anything.
//
// Each control has a name, by which it keeps the focus and is found by tests.
package widget

import (
	"example.com/thicket/ai/inspector/ui"
)

// A Command is a change to a state of the type S that the user has asked for.
type Command[S any] func(S)

// A Kit is what the controls remember from tick to tick. The zero Kit is ready to use.
type Kit[S any] struct {
	// Refused, if set, is the command for typed text that could not be taken.
	Refused func(state S, why error)

	page  page // from the last paint
	spare page // the one before, whose memory is used again

	focus   string // the control that has the keyboard focus
	grab    grab
	sliding sliding
	field   *openField[S]
	menu    *openMenu[S]
	waiting []Menu[S] // to open after the menu
	scrolls map[string]*scroll
	tip     restingTip

	// hadKeys and hadMenu are what Typing and an open menu were as this tick began.
	hadKeys, hadMenu bool
	commands         []Command[S] // gathered by Read
}

// Read takes one tick's input, and returns the commands that it gives.
// keysFree reports that no control has used the keys, which may be shortcuts.
func (k *Kit[S]) Read(in *ui.Input) (commands []Command[S], keysFree bool) {
	k.commands = nil
	k.tip.count(k.page.tip.text, in, k.focus != "")
	if k.field != nil && k.page.find(k.field.name) == nil {
		k.emit(k.LeaveField())
	}
	k.hadKeys = k.Typing()
	k.hadMenu = k.menu != nil
	if in.Pressed || in.RightPressed {
		k.focus = ""
	}
	switch {
	case k.menu != nil:
		k.readMenu(in)
	case k.field != nil:
		k.readField(in)
		k.readPointer(in, k.page.under())
	default:
		keysFree = !k.readFocus(in)
		k.readPointer(in, k.page.under())
	}
	return k.commands, keysFree
}

func (k *Kit[S]) emit(c Command[S]) {
	if c != nil {
		k.commands = append(k.commands, c)
	}
}

// Paint makes the next page: what paint draws, and over it any menu or tip.
func (k *Kit[S]) Paint(c *ui.Canvas, in *ui.Input, paint func(*Painter[S])) {
	k.spare.clear()
	p := &Painter[S]{Canvas: c, kit: k, page: &k.spare, clip: c.Bounds(), pointer: in}
	if k.menu != nil {
		p.pointer = withoutPointer(in)
	}
	paint(p)
	switch {
	case k.menu != nil:
		p.pointer = in
		p.paintMenu(k.menu)
	case k.field != nil:
		p.paintHelp(k.field)
	default:
		p.paintTip()
	}
	k.page, k.spare = k.spare, k.page
}

// Rest stands in for Read and Paint in a tick in which nothing is shown.
func (k *Kit[S]) Rest() {
	k.hadKeys = false
	k.hadMenu = false
	k.page.clear()
}

// Release lets go of the keyboard and the pointer, and closes every menu.
// Call [Kit.LeaveField] first.
func (k *Kit[S]) Release() {
	k.menu = nil
	k.waiting = nil
	k.focus = ""
	k.grab = grab{}
	k.page.clear()
}

// Typing reports whether a field or a menu has the keyboard.
func (k *Kit[S]) Typing() bool { return k.menu != nil || k.field != nil }

// TookKeys reports whether one had it at any point of this tick.
func (k *Kit[S]) TookKeys() bool { return k.hadKeys || k.Typing() }

// Dragging reports whether the pointer is holding a control.
func (k *Kit[S]) Dragging() bool { return k.grab.name != "" }

// HasPointer reports whether a menu was open in this tick, or something is being dragged.
func (k *Kit[S]) HasPointer() bool { return k.menu != nil || k.hadMenu || k.Dragging() }

// Areas returns where each named control that can be seen was painted.
func (k *Kit[S]) Areas() map[string]ui.Rect {
	areas := map[string]ui.Rect{}
	for _, c := range k.page.controls {
		if c.listed && !c.seen.Empty() {
			areas[c.name] = c.seen
		}
	}
	return areas
}
