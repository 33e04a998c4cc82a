package viewport

import "example.com/thicket/ai/inspector/ui"

// overviewCorners returns the places where the overview may go. It is not
// needed if all of the graph is in view, or soon will be, or there is no room.
func (v *Viewport) overviewCorners() (corners [3]ui.Rect, needed bool) {
	whole := v.projection().ToScreen(v.graph.Bounds)
	seen := whole.Intersect(v.area)
	allSeen := seen.W > whole.W-8 && seen.H > whole.H-8
	cramped := v.area.W < 420 || v.area.H < 240
	gliding := v.follow && v.camera != v.goal
	if allSeen || cramped || gliding {
		return corners, false
	}
	scale := min(200/whole.W, 70/whole.H)
	w, h := max(whole.W*scale, 40), max(whole.H*scale, 36)
	room := v.area.Inset(14, 14)
	return [...]ui.Rect{
		{X: room.Right() - w, Y: room.Y, W: w, H: h},
		{X: room.Right() - w, Y: room.Bottom() - h, W: w, H: h},
		{X: room.X, Y: room.Bottom() - h, W: w, H: h},
	}, true
}

// moveOverview takes the overview out of the cards' way. It does so only while
// following, and so never from under the pointer.
func (v *Viewport) moveOverview() {
	corners, needed := v.overviewCorners()
	if !needed || !v.follow {
		return
	}
	for corner, area := range corners {
		if v.hiddenBy(area) < v.hiddenBy(corners[v.corner]) {
			v.corner = corner
		}
	}
}

// hiddenBy rates what a part of the screen covers, with the running branch above all else.
func (v *Viewport) hiddenBy(r ui.Rect) (cost int) {
	projection := v.projection()
	for _, c := range v.graph.Shown {
		if !projection.ToScreen(c.Area).Overlaps(r.Inset(-6, -6)) {
			continue
		}
		cost++
		if v.folding.opened.Within(c) {
			cost += manyCards
		}
	}
	return cost
}
