package render

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

const (
	// readableZoom is the least at which a fight is playable. An arena that would
	// have to be smaller to fit scrolls instead.
	readableZoom = 0.55
	scrollZoom   = 0.7
	insetZoom    = 0.5
	closestZoom  = 2.5
)

// A Camera maps the arena to part of the screen. The zero Camera shows the
// whole arena if that is readable, and otherwise follows its focus.
type Camera struct {
	View ui.Rect
	Zoom float64
	// Inset is set while the view is a small one beside the inspector.
	Inset bool
	// Foot is how much of the bottom of the view lies under touch controls. The arena moves up out of it.
	Foot float64
	// Wide is set while seeing much of the arena matters more than seeing it large.
	Wide bool
	// Whole shows all the arena with all its detail, however small that makes it.
	Whole  bool
	center world.Vec
	chosen float64 // the zoom that the player asked for, or 0
	shake  ui.Point
}

// Frame aims the camera for this tick.
func (c *Camera) Frame(view ui.Rect, arena *world.Arena, focus world.Vec) {
	size := arena.Size()
	fit := max(min(view.W/size.X, view.H/size.Y), 0.001)
	c.View = view
	switch {
	case c.chosen > 0:
		c.Zoom = max(min(c.chosen, closestZoom), fit)
	case fit >= readableZoom || c.Whole:
		c.Zoom = fit
	case c.Inset || c.Wide:
		c.Zoom = max(fit, insetZoom)
	default:
		c.Zoom = scrollZoom
	}
	keepInside := func(focus, length, seen float64) float64 {
		if seen >= length {
			return length / 2
		}
		return min(max(focus, seen/2), length-seen/2)
	}
	foot := c.Foot / c.Zoom
	c.center.X = keepInside(focus.X, size.X, view.W/c.Zoom)
	c.center.Y = keepInside(focus.Y+foot/2, size.Y+foot, view.H/c.Zoom)
}

// Towards returns the camera as it was part of the way back to an earlier one. A jump is not smoothed over.
func (c *Camera) Towards(earlier *Camera, part float64) Camera {
	const longestStep = 40
	between := *c
	if c.View == earlier.View && c.center.Within(earlier.center, longestStep) {
		between.center = c.center.Add(earlier.center.Sub(c.center).Scale(part))
	}
	return between
}

// ZoomBy multiplies the zoom, from the next Frame.
func (c *Camera) ZoomBy(factor float64) { c.chosen = max(c.Zoom*factor, 0.001) }

// Screen returns where a point of the arena is drawn.
func (c *Camera) Screen(p world.Vec) ui.Point {
	return ui.Point(p.Sub(c.center)).Mul(c.Zoom).Add(c.View.Center()).Add(c.shake)
}

// World returns the point of the arena that is drawn at p.
func (c *Camera) World(p ui.Point) world.Vec {
	return world.Vec(p.Sub(c.View.Center()).Mul(1 / max(c.Zoom, 0.001))).Add(c.center)
}

// Distant reports whether enemies are too small to be more than dots.
func (c *Camera) Distant() bool { return c.Zoom < 0.45 && !c.Whole }
