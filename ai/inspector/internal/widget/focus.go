package widget

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// Focus gives a control the keyboard focus.
func (k *Kit[S]) Focus(name string) { k.focus = name }

// Focused returns the name of the control that has the focus, or "".
func (k *Kit[S]) Focused() string { return k.focus }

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

func hitEnter(in *ui.Input) bool { return in.Hit(ebiten.KeyEnter, ebiten.KeyNumpadEnter) }

// readFocus gives the keys to the control that has the focus, and reports whether it used them.
func (k *Kit[S]) readFocus(in *ui.Input) (used bool) {
	if k.focus == "" {
		return false
	}
	if in.Hit(ebiten.KeyEscape) {
		k.focus = ""
		return true
	}
	focused := k.page.find(k.focus)
	if focused == nil {
		k.focus = ""
		return false
	}
	way := Arrow(in)
	switch {
	case hitEnter(in):
		if focused.click != nil {
			focused.click()
		}
	case way == ui.Point{}:
		return false
	case focused.nudge != nil && way.X != 0 && !in.Shift():
		focused.nudge(way.X)
	default:
		k.focus = k.page.neighbour(focused, way).name
	}
	return true
}

// neighbour returns the nearest control in a direction that can take the focus, or else from.
func (p *page) neighbour(from *control, way ui.Point) *control {
	const sidewaysCost = 4
	nearest := from
	least := math.Inf(1)
	for i := range p.controls {
		c := &p.controls[i]
		ahead, aside := gap(from.whole, c.whole, way)
		// What is scrolled out of sight lies under other panels, which must not draw the focus in.
		reachable := from.seen.Empty() == c.seen.Empty() || way.Y != 0 && aside == 0
		if cost := ahead + sidewaysCost*aside; c.focusable && reachable && ahead >= 0 && cost < least {
			nearest = c
			least = cost
		}
	}
	return nearest
}

// gap returns how far b lies beyond a in a direction, and how far off to the side.
func gap(a, b ui.Rect, way ui.Point) (ahead, aside float64) {
	if way.X == 0 {
		a = transposed(a)
		b = transposed(b)
	}
	ahead = b.X - a.Right()
	if way.X+way.Y < 0 {
		ahead = a.X - b.Right()
	}
	return ahead + 1, max(0, b.Y-a.Bottom(), a.Y-b.Bottom())
}

func transposed(r ui.Rect) ui.Rect { return ui.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
