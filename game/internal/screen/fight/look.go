package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// look moves the camera and the selection.
func (g *Fight) look(f kit.Frame, view ui.Rect) {
	s := g.stage
	var zoom float64
	if f.In.Over(view) {
		zoom = min(max(f.In.Wheel.Y, -3), 3) * 0.15
	}
	if f.In.Asking(f.Keys.ZoomIn) {
		zoom += 0.04
	}
	if f.In.Asking(f.Keys.ZoomOut) {
		zoom -= 0.04
	}
	if zoom != 0 {
		s.Camera.ZoomBy(1 + zoom)
	}
	s.Camera.Inset = g.Inspector().IsOpen()
	s.Camera.Wide = g.lesson() != nil
	s.Camera.Foot = 0
	if f.In.Device == kit.WithTouch && !s.Camera.Inset {
		s.Camera.Foot = min(TouchControlsHeight, view.H/3)
	}
	s.Camera.Frame(view, s.World.Arena, s.Focus(g.Inspector().Paused()))
	if picks(f.In) && view.Contains(f.In.Pointer) && !g.pilot.onTouchButton(f.In.Pointer) && !s.Camera.Inset {
		s.Pick(f.In.Pointer)
	}
}

// picks is true of a mouse as it goes down. A finger must tap, since a drag steers and a pinch zooms.
func picks(in *kit.Controller) bool {
	const slack = 10
	if in.Touching {
		return in.Released && len(in.Touches) == 0 && in.Pointer.Sub(in.Origin).Len() < slack
	}
	return in.Pressed
}
