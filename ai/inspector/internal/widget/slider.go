package widget

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// A Slider picks a number in a range.
type Slider[S any] struct {
	Value, Min, Max, Step float64
	// Moved is the command each time that the knob takes another value, and Done
	// the one when it is let go or moved by a key. Either may be nil.
	Moved, Done func(state S, value float64)
}

// sliding is the slider that is being dragged.
type sliding struct {
	value float64
	// max is kept from the start of the drag, so that the scale holds still under the pointer.
	max float64
}

// snapped returns the step of the range that is nearest to a value.
func (s Slider[S]) snapped(value float64) float64 {
	// Dividing last gives 0.07 where multiplying by 0.01 gives 0.07000000000000001.
	return min(max(math.Round(value/s.Step)/(1/s.Step), s.Min), s.Max)
}

// Slider paints a slider, and returns the value under its knob.
func (p *Painter[S]) Slider(name string, r ui.Rect, s Slider[S]) float64 {
	const keySteps = 20 // from end to end
	k := p.kit
	if p.Held(name) {
		s.Value = k.sliding.value
		s.Max = k.sliding.max
	}
	track := ui.Around(r.Center(), max(r.W-14, 1), 4)
	control := p.addAnnounced(name, r)
	control.drag = func(d Drag) {
		k.slide(s, s.Min+(d.At.X-track.X)/track.W*(s.Max-s.Min), d.Released)
	}
	control.nudge = func(way float64) {
		k.slide(s, s.Value+way*max(s.Step, (s.Max-s.Min)/keySteps), true)
	}
	filled := track
	filled.W *= min(max((s.Value-s.Min)/(s.Max-s.Min), 0), 1)
	p.Canvas.Box(track, 2, ui.Edge)
	p.Canvas.Box(filled, 2, ui.Accent)
	p.Canvas.Box(ui.Around(ui.Pt(filled.Right(), track.Center().Y), 14, 14), 7, ui.Ink)
	return s.Value
}

func (k *Kit[S]) slide(s Slider[S], to float64, done bool) {
	to = s.snapped(to)
	k.sliding = sliding{value: to, max: s.Max}
	if s.Moved != nil && to != s.Value {
		k.emit(func(state S) { s.Moved(state, to) })
	}
	if s.Done != nil && done {
		k.emit(func(state S) { s.Done(state, to) })
	}
}
