package widget

import (
	"example.com/thicket/ai/inspector/ui"
)

// A Painter paints one page. It reads its kit, and changes only the selection in the line being typed.
type Painter[S any] struct {
	Canvas *ui.Canvas

	kit  *Kit[S]
	page *page
	clip ui.Rect
	// pointer is only for showing what is under it. Under a menu it is nowhere.
	pointer *ui.Input
	// reveal is what the list being painted is to scroll to.
	reveal reveal
}

// Clip confines painting and pointing to r.
func (p *Painter[S]) Clip(r ui.Rect, paint func()) {
	outer := p.clip
	p.clip = outer.Intersect(r)
	p.Canvas.Clip(r, paint)
	p.clip = outer
}

// add puts a control on the page. The result is good until the next is added.
func (p *Painter[S]) add(name string, r ui.Rect) *control {
	p.page.controls = append(p.page.controls, control{name: name, whole: r, seen: r.Intersect(p.clip)})
	return &p.page.controls[len(p.page.controls)-1]
}

// Mark names an area, for [Kit.Areas].
func (p *Painter[S]) Mark(name string, r ui.Rect) { p.add(name, r).listed = true }

// ByTouch reports whether controls are to be sized for a finger.
func (p *Painter[S]) ByTouch() bool { return p.pointer.Coarse }

// Target returns a control's usual length, or what a finger needs.
func (p *Painter[S]) Target(usual float64) float64 { return p.pointer.Target(usual) }

// addAnnounced is addFocusable for a control that is not a button, which announces itself.
func (p *Painter[S]) addAnnounced(name string, r ui.Rect) *control {
	p.Canvas.Announce(ui.Control, name, p.pointer.Reach(r))
	return p.addFocusable(name, r)
}

// addFocusable adds a control that the arrows can reach, and rings it if they have.
func (p *Painter[S]) addFocusable(name string, r ui.Rect) *control {
	if p.kit.focus == name {
		p.Canvas.Frame(r.Inset(-2, -2), 7, 2, ui.White)
	}
	c := p.add(name, p.pointer.Reach(r))
	c.listed = true
	c.focusable = true
	return c
}

// Over reports whether the pointer is over r.
func (p *Painter[S]) Over(r ui.Rect) bool { return p.pointer.Over(r.Intersect(p.clip)) }

// Hovered reports whether the pointer is over r, and is not dragging something.
func (p *Painter[S]) Hovered(r ui.Rect) bool { return !p.kit.Dragging() && p.Over(r) }

// Held reports whether the pointer is dragging the control with a name.
func (p *Painter[S]) Held(name string) bool { return p.kit.grab.name == name }

// A Button is a [ui.Button] with what it does.
type Button[S any] struct {
	Look ui.Button
	Tip  string
	Do   Command[S]
	// NeedsTyping keeps it from being used while a field holds text that is refused.
	NeedsTyping bool
}

// Button paints a button.
func (p *Painter[S]) Button(name string, r ui.Rect, b Button[S]) {
	b.Look.Do(p.Canvas, p.pointer, r) // for its looks: Kit.Read finds the click
	p.Tip(name, r, b.Tip)
	c := p.addFocusable(name, r)
	c.needsTyping = b.NeedsTyping
	c.repeats = b.Look.Repeats
	if !b.Look.Disabled {
		c.click = p.kit.sender(b.Do)
	}
}

// Row paints the background of a line in a list.
func (p *Painter[S]) Row(name string, r ui.Rect, lit bool, do Command[S]) {
	if lit {
		p.Canvas.Box(r, 5, ui.Raised.Mix(ui.Accent, 0.15))
	} else if p.Hovered(r) {
		p.Canvas.Box(r, 5, ui.Raised)
	}
	p.addAnnounced(name, r).click = p.kit.sender(do)
}
