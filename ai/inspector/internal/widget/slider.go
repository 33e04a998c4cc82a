package widget

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A Slider picks a number in a range.
type Slider struct {
	Value, Min, Max, Step float64
}

// Slider paints a slider, and returns the value under its knob. held is set
// while it is dragged, and done once, when it is let go or moved by a key.
func (k *Kit) Slider(name string, r ui.Rect, s Slider) (value float64, held, done bool) {
	track := ui.Around(r.Center(), max(r.W-14, 1), 4)
	k.Press(name, r)
	k.controls[len(k.controls)-1].sideways = true
	value = s.Value
	if k.Grab(name, r) {
		value, held, done = s.Min+(k.In.Pointer.X-track.X)/track.W*(s.Max-s.Min), !k.In.Released, k.In.Released
	} else if way := Arrow(k.Keys).X; k.focus == name && way != 0 {
		value, done = value+way*max(s.Step, (s.Max-s.Min)/20), true
	}
	if held || done {
		// Dividing last gives 0.07 where multiplying by 0.01 gives 0.07000000000000001.
		value = min(max(math.Round(value/s.Step)/(1/s.Step), s.Min), s.Max)
	}
	filled := track
	filled.W *= min(max((value-s.Min)/(s.Max-s.Min), 0), 1)
	k.Box(track, 2, ui.Edge)
	k.Box(filled, 2, ui.Accent)
	k.Box(ui.Around(ui.Pt(filled.Right(), track.Center().Y), 14, 14), 7, ui.Ink)
	return value, held, done
}

type scroll struct {
	offset, height float64
	reveal         ui.Rect
}

// unbounded is the height of the column that a scrolled area's content is cut from.
const unbounded = 1e7

// Scroll paints content that may be taller than r. The content cuts what it
// uses off the top of the column that it is given.
func (k *Kit) Scroll(name string, r ui.Rect, content func(column *ui.Rect)) {
	s := k.scrollOf(name)
	bar := ui.Rect{X: r.Right() - 10, Y: r.Y, W: 10, H: r.H}
	switch overflows := s.height > r.H; {
	case overflows && k.Grab(name+" bar", bar):
		s.offset = (k.In.Pointer.Y-r.Y)/r.H*s.height - r.H/2
	case overflows && k.In.Touching && k.In.Down && k.grabbed == "" && r.Contains(k.In.Origin) && k.In.Pointer.Sub(k.In.Origin).Len() > 8:
		k.grabbed = name
	case k.grabbed == name:
		s.offset -= k.In.Moved.Y
	case k.Hovered(r) && !k.In.Holding(ebiten.KeyShiftLeft, ebiten.KeyShiftRight):
		s.offset -= 40 * k.In.Wheel.Y
	}
	s.offset = math.Round(max(0, min(s.offset, s.height-r.H)))
	column, first := ui.Rect{X: r.X, Y: r.Y - s.offset, W: max(0, r.W-10), H: unbounded}, len(k.controls)
	k.Clip(r, func() { content(&column) })
	s.height = unbounded - column.H
	if c := k.find(k.controls[first:], k.focus); c != nil {
		s.reveal = c.whole.Inset(0, -4)
	}
	if s.reveal.H > 0 {
		s.offset += s.reveal.Y - Within(s.reveal, r).Y
		s.reveal = ui.Rect{}
	}
	if s.height > r.H {
		size := max(r.H*r.H/s.height, min(r.H, 16))
		k.Box(ui.Rect{X: bar.X + 4, Y: r.Y + (r.H-size)*min(1, s.offset/(s.height-r.H)), W: 4, H: size}, 2, ui.Faint)
	}
}

// Reveal scrolls a part of an area into view. The area's content calls it.
func (k *Kit) Reveal(name string, part ui.Rect) { k.scrollOf(name).reveal = part }

// ScrollToTop puts a scrolled area back at its start.
func (k *Kit) ScrollToTop(name string) { delete(k.scrolls, name) }

func (k *Kit) scrollOf(name string) *scroll {
	if k.scrolls == nil {
		k.scrolls = map[string]*scroll{}
	}
	if k.scrolls[name] == nil {
		k.scrolls[name] = &scroll{}
	}
	return k.scrolls[name]
}
