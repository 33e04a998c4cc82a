package viewport

import (
	"math"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

// margin is the room left round the graph.
const margin = 12

// A camera puts the graph's point middle at the middle of the view.
type camera struct {
	middle ui.Point
	zoom   float64
}

// A Projection takes the graph's units to the screen.
type Projection struct {
	// Area is the part of the screen, at whose middle is the graph's point Middle.
	Area   ui.Rect
	Middle ui.Point
	Zoom   float64
	// Scale is the pixels to a unit, across and down.
	Scale ui.Point
}

// ToScreen returns where a part of the graph is on the screen.
func (p Projection) ToScreen(r ui.Rect) ui.Rect {
	at := ui.Pt(r.X, r.Y).Sub(p.Middle)
	middle := p.Area.Center()
	return ui.Rect{X: middle.X + at.X*p.Scale.X, Y: middle.Y + at.Y*p.Scale.Y, W: r.W * p.Scale.X, H: r.H * p.Scale.Y}
}

// RowAt returns the row under a point of the screen, or nil.
func (p Picture) RowAt(at ui.Point) *graph.Row {
	for _, c := range p.Graph.Shown {
		if !p.ToScreen(c.Area).Contains(at) {
			continue
		}
		for _, row := range c.Rows {
			if p.ToScreen(row.Area()).Contains(at) {
				return row
			}
		}
	}
	return nil
}

func (v *Viewport) projection() Projection {
	zoom := v.camera.zoom
	leastDown := min(Distant, (v.area.H-2*margin)/v.graph.Bounds.H)
	return Projection{Area: v.area, Middle: v.camera.middle, Zoom: zoom, Scale: ui.Pt(zoom, max(zoom, leastDown))}
}

// glide moves the camera a part of the way to its goal.
func (v *Viewport) glide() {
	const part = 0.3
	gap := v.goal.middle.Sub(v.camera.middle)
	arrived := gap.Len()*v.goal.zoom < 1 && math.Abs(v.goal.zoom/v.camera.zoom-1) < 0.01
	if v.fresh || arrived {
		v.camera = v.goal
		v.fresh = false
		return
	}
	v.camera.middle = v.camera.middle.Add(gap.Mul(part))
	v.camera.zoom += (v.goal.zoom - v.camera.zoom) * part
}

// fitting returns the camera that shows the whole graph.
func (v *Viewport) fitting() camera {
	bounds := v.graph.Bounds
	room := v.area.Inset(margin, margin)
	return camera{middle: bounds.Center(), zoom: max(min(room.W/bounds.W, room.H/bounds.H, LargestFit), 1e-3)}
}

// chase aims at the whole graph if that can be read, and otherwise at the running branch.
func (v *Viewport) chase() {
	if !v.zoomChosen {
		if whole := v.fitting(); whole.zoom >= Legible {
			v.goal = whole
			return
		}
		v.goal.zoom = 1
	}
	root := v.graph.Cards[0]
	target := root
	if v.folding.opened != nil {
		target = v.folding.opened.Shown()
	}
	if v.fresh {
		v.goal.middle = target.Area.Center()
	}
	for _, c := range [...]*graph.Card{root, target.Parent, target} {
		if c != nil {
			v.bringIn(c.Area)
		}
	}
	// None of the view is spent beyond one end of the graph while the other is cut off.
	seen, bounds := v.seen(), v.graph.Bounds
	slack := ui.Around(bounds.Center(), math.Abs(bounds.W-seen.W), math.Abs(bounds.H-seen.H))
	v.goal.middle = nearestIn(slack, v.goal.middle)
}

func nearestIn(r ui.Rect, p ui.Point) ui.Point {
	return ui.Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
}

// seen returns the part of the graph that will be in view.
func (v *Viewport) seen() ui.Rect {
	room := v.area.Inset(margin, margin)
	return ui.Around(v.goal.middle, room.W/v.goal.zoom, room.H/v.goal.zoom)
}

// bringIn moves the camera as little as it takes to show a part of the graph.
func (v *Viewport) bringIn(part ui.Rect) {
	moved := part.MovedInto(v.seen())
	v.goal.middle = v.goal.middle.Add(ui.Pt(part.X-moved.X, part.Y-moved.Y))
}

// Fit shows the whole graph, and stops following.
func (v *Viewport) Fit() {
	if v.area.Empty() {
		return
	}
	v.goal = v.fitting()
	v.follow = false
}

// Follow has the camera follow the running branch.
func (v *Viewport) Follow() { v.follow = true }

// ToggleFollow starts or stops following, at a zoom of the viewport's choosing.
func (v *Viewport) ToggleFollow() {
	v.follow = !v.follow
	v.zoomChosen = false
}

// ZoomBy zooms about a point of the screen.
func (v *Viewport) ZoomBy(factor float64, about ui.Point) {
	const farthest, nearest = 0.3, 2.5
	if v.area.Empty() {
		return
	}
	zoom := min(max(v.goal.zoom*factor, min(v.fitting().zoom, farthest)), nearest)
	offset := about.Sub(v.area.Center())
	v.goal = camera{middle: v.goal.middle.Add(offset.Mul(1/v.goal.zoom - 1/zoom)), zoom: zoom}
	v.zoomChosen = true
	v.follow = v.follow && offset == ui.Point{}
}

// PanBy slides the graph across the screen.
func (v *Viewport) PanBy(pixels ui.Point) {
	scale := v.projection().Scale
	v.LookAt(v.camera.middle.Sub(ui.Pt(pixels.X/scale.X, pixels.Y/scale.Y)))
}

// LookAt puts a point of the graph in the middle, and stops following.
func (v *Viewport) LookAt(p ui.Point) {
	v.camera.middle = nearestIn(v.graph.Bounds, p)
	v.goal = v.camera
	v.follow = false
}
