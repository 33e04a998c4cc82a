package widget

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// A list is an area of a page whose content may be taller than it is.
type list struct {
	name   string
	area   ui.Rect
	height float64 // of the content
	offset float64 // at which it was painted
	// focused is the area of the control in it that has the focus, and may be empty.
	focused ui.Rect
	reveal  reveal
}

// A reveal asks for a part of a list to be scrolled into view, once for each cause.
type reveal struct {
	cause string
	part  ui.Rect
}

// A scroll is how far a list has been scrolled.
type scroll struct {
	offset   float64
	revealed string // the cause of the last reveal
}

const (
	// unbounded is the height of the column that a list's content is cut from.
	unbounded  = 1e7
	barWidth   = 10
	wheelStep  = 40
	swipeSlack = 8
)

// List paints content that may be taller than r. The content cuts what it uses
// off the top of the column that it is given.
func (p *Painter[S]) List(name string, r ui.Rect, content func(column *ui.Rect)) {
	l := list{name: name, area: r}
	if s := p.kit.scrolls[name]; s != nil {
		l.offset = s.offset
	}
	first := len(p.page.controls)
	column := ui.Rect{X: r.X, Y: r.Y - l.offset, W: max(0, r.W-barWidth), H: unbounded}
	p.reveal = reveal{}
	p.Clip(r, func() {
		content(&column)
		l.height = unbounded - column.H
		if l.height > r.H {
			p.Canvas.Announce(ui.Scroller, name, r)
		}
	})
	l.reveal = p.reveal
	for _, c := range p.page.controls[first:] {
		if c.listed && c.name == p.kit.focus {
			l.focused = c.whole.Inset(0, -4)
		}
	}
	p.page.lists = append(p.page.lists, l)
	if l.height > r.H {
		size := max(r.H*r.H/l.height, min(r.H, 16))
		top := r.Y + (r.H-size)*min(1, l.offset/(l.height-r.H))
		p.Canvas.Box(ui.Rect{X: l.bar().X + 4, Y: top, W: 4, H: size}, 2, ui.Faint)
	}
}

func (l list) bar() ui.Rect { return l.area.CutRight(barWidth) }

// Reveal has the list being painted scroll to a part of its content, unless it
// last did so for the same cause. The user can then scroll away from it.
func (p *Painter[S]) Reveal(cause string, part ui.Rect) { p.reveal = reveal{cause: cause, part: part} }

// ScrollToTop puts a list back at its start.
func (k *Kit[S]) ScrollToTop(name string) {
	delete(k.scrolls, name)
	for i := range k.page.lists {
		if l := &k.page.lists[i]; l.name == name {
			*l = list{name: name, area: l.area}
		}
	}
}

func (k *Kit[S]) readList(in *ui.Input, l list) {
	if k.scrolls == nil {
		k.scrolls = map[string]*scroll{}
	}
	s := k.scrolls[l.name]
	if s == nil {
		s = &scroll{}
		k.scrolls[l.name] = s
	}
	wanted := l.focused
	if wanted.Empty() && l.reveal.cause != s.revealed {
		wanted = l.reveal.part
	}
	s.revealed = l.reveal.cause
	if !wanted.Empty() {
		s.offset = l.offset + wanted.Y - wanted.MovedInto(l.area).Y
	}
	if l.height > l.area.H {
		k.scrollByPointer(in, l, s)
	}
	s.offset = math.Round(max(0, min(s.offset, l.height-l.area.H)))
}

func (k *Kit[S]) scrollByPointer(in *ui.Input, l list, s *scroll) {
	barName, swipeName := "bar of "+l.name, "swipe of "+l.name
	free := !k.Dragging()
	switch {
	case k.grab.name == barName, free && in.Pressed && !in.Touching && in.Over(l.bar()):
		k.grab.name = barName
		s.offset = (in.Pointer.Y-l.area.Y)/l.area.H*l.height - l.area.H/2
	case k.grab.name == swipeName:
		s.offset -= in.Moved.Y
	case free && in.Touching && in.Down && l.area.Contains(in.Origin) && in.Pointer.Sub(in.Origin).Len() > swipeSlack:
		k.grab.name = swipeName
	case free && in.Over(l.area) && !in.Shift():
		s.offset -= wheelStep * in.Wheel.Y
	}
}
