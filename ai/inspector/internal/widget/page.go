package widget

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// A page is what one paint put on the screen, bottom first.
type page struct {
	controls []control
	lists    []list
	tip      tip

	// menu is the number of the menu that lies over the rest, or 0. Its own
	// controls and lists start at firstControl and firstList.
	menu                    int
	firstControl, firstList int
	menuArea                ui.Rect
}

// A control is an area of a page, and what using it does. Any handler may be nil.
type control struct {
	name string
	// whole is its area, and seen the part that is not clipped, which may be empty.
	whole, seen ui.Rect
	listed      bool // Kit.Areas tells of it
	focusable   bool
	// needsTyping is set if it must not be used while a field holds refused text.
	needsTyping bool
	// repeats is set if holding it clicks it again and again.
	repeats bool

	click      func() // also by Enter, while it has the focus
	press      func(at ui.Point)
	rightPress func(at ui.Point)
	drag       func(Drag)
	pinch      func(factor float64, about ui.Point)
	wheel      func(Wheel)
	middleDrag func(moved ui.Point)
	pointAt    func()            // the pointer has moved or gone down on it
	nudge      func(way float64) // by the left or right arrow, while it has the focus
}

// A layer is the part of a page that takes input: a menu, or all that is under it.
type layer struct {
	controls []control
	lists    []list
}

func (p *page) clear() { *p = page{controls: p.controls[:0], lists: p.lists[:0]} }

func (p *page) under() layer {
	if p.menu == 0 {
		return layer{controls: p.controls, lists: p.lists}
	}
	return layer{controls: p.controls[:p.firstControl], lists: p.lists[:p.firstList]}
}

func (p *page) over() layer {
	return layer{controls: p.controls[p.firstControl:], lists: p.lists[p.firstList:]}
}

// find returns the listed control with a name, or nil.
func (p *page) find(name string) *control {
	return layer{controls: p.controls}.top(func(c *control) bool { return c.listed && c.name == name })
}

// top returns the uppermost control that passes a test, or nil.
func (l layer) top(wanted func(*control) bool) *control {
	for i := range slices.Backward(l.controls) {
		if wanted(&l.controls[i]) {
			return &l.controls[i]
		}
	}
	return nil
}

// at is top among the controls under a point.
func (l layer) at(p ui.Point, wanted func(*control) bool) *control {
	return l.top(func(c *control) bool { return c.seen.Contains(p) && wanted(c) })
}

func (c *control) takesPress() bool { return c.click != nil || c.press != nil || c.drag != nil }
