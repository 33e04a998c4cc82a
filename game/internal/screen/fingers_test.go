package screen

import (
	"slices"
	"strings"

	"example.com/thicket/ai/inspector/ui"
)

// This file is the rig's fingers.

// touch puts fingers on the screen for a tick.
func (r *rig) touch(fingers ...ui.Point) {
	var d ui.Devices
	for id, at := range fingers {
		d.Touches = append(d.Touches, ui.Touch{ID: id, At: at})
	}
	r.tick(Input{Devices: d})
}

func (r *rig) tapAt(at ui.Point) {
	r.touch(at)
	r.wait(3)
}

func (r *rig) holdFinger(at ui.Point, ticks int) {
	for range ticks {
		r.touch(at)
	}
	r.wait(3)
}

// onPhone resizes the window, and touches a corner in which there is nothing, so that the controls are a finger's.
func (r *rig) onPhone(size ui.Point) *rig {
	r.size = size
	r.tapAt(ui.Pt(-1, -1))
	return r
}

// isWhole reports whether all of a part can be seen.
func isWhole(p ui.Part) bool {
	seen := p.Area.Intersect(p.Clip)
	return !seen.Empty() && seen.W > p.Area.W-1 && seen.H > p.Area.H-1
}

func (r *rig) partsIn(role ui.Role) []ui.Part {
	return slices.DeleteFunc(slices.Clone(r.parts), func(p ui.Part) bool { return p.Role != role })
}

// scroll moves a scroller's content up, or with a negative way down, by a little less than its height.
// It reports whether anything moved.
func (r *rig) scroll(view ui.Rect, way float64) (moved bool) {
	const slack, tallestControl = 9, 90
	before := r.partsIn(ui.Control)
	distance := way * max(view.H-tallestControl, 12)
	from := ui.Pt(view.X+1, view.Center().Y+distance/2)
	if r.input.Coarse {
		r.touch(from)
		r.touch(from.Add(ui.Pt(slack, 0)))
		r.touch(from.Add(ui.Pt(slack, -distance)))
	} else {
		r.tick(Input{Devices: ui.Devices{Cursor: from, Wheel: ui.Pt(0, -distance/60)}})
	}
	r.wait(2)
	return !slices.Equal(before, r.partsIn(ui.Control))
}

// browse scrolls each list to its end and back, for as long as look returns true.
func (r *rig) browse(look func() bool) {
	if !look() {
		return
	}
	for _, list := range r.partsIn(ui.Scroller) {
		for _, way := range []float64{1, -1} {
			for swipes := 0; swipes < 200 && r.scroll(list.Area, way); swipes++ {
				if !look() {
					return
				}
			}
		}
	}
}

// reach scrolls to the control that has a name, or else one that starts with it.
func (r *rig) reach(name string) (area ui.Rect) {
	r.t.Helper()
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
		r.browse(func() bool {
			for _, p := range r.partsIn(ui.Control) {
				if matches(p.Name, name) && isWhole(p) && area.Empty() {
					area = p.Area
				}
			}
			return area.Empty()
		})
		if !area.Empty() {
			return area
		}
	}
	r.t.Fatalf("there is no %q to reach: %s", name, r)
	return area
}

// tap uses each of some controls in turn, with a finger if the last press was one, and else with the mouse.
// A name is a button's or an item's label, shown or not, or one of the inspector's own.
func (r *rig) tap(names ...string) {
	r.t.Helper()
	for _, name := range names {
		r.notices.Take()
		r.wait(1)
		var area ui.Rect
		if insp := r.inspectorOnShow(); insp != nil && strings.HasPrefix(name, "node:") {
			r.wait(20) // for the camera to settle
			area = insp.Controls()[name]
		}
		if area.Empty() {
			area = r.reach(name)
		}
		if r.input.Coarse {
			r.tapAt(area.Center())
		} else {
			r.clickAt(area.Center())
			r.wait(2)
		}
	}
}
