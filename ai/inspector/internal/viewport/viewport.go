// Package viewport is the window onto a graph: which cards are folded, which
// row is selected, and where the camera is.
package viewport

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

// The zooms at which a graph changes its look.
const (
	// Legible is the least zoom that following uses, and LargestFit the most, so
	// that a small graph does not fill the view.
	Legible    = 0.8
	LargestFit = 1.3
	// Detailed is the least at which cards have their second line.
	Detailed = 0.78
	// Below Distant they have no text, and the graph shrinks only in width.
	Distant = 0.42
)

// A Viewport shows one graph at a time. The zero Viewport shows none. The
// methods that fold, or move the camera, need a graph.
type Viewport struct {
	graph    *graph.Graph
	selected *graph.Row
	earlier  []*graph.Row // those that were selected before it, and still are
	area     ui.Rect      // where it was last on the screen
	ticks    int          // counts the calls of Advance

	folding folding
	// compact hangs leaves in columns.
	compact bool
	// stale is set when the graph needs laying out, and reshaped when compact is to be chosen afresh too.
	stale, reshaped bool
	// fresh is set until the camera has been placed on a graph that is unlike the last.
	fresh bool

	// camera moves towards goal in each tick.
	camera, goal camera
	follow       bool
	zoomChosen   bool // by the user, so that following leaves it alone
	corner       int  // of the overview
}

// A Picture is a viewport at one tick.
type Picture struct {
	Projection
	// Graph is nil if there is none. Selected is nil if no row is.
	Graph           *graph.Graph
	Selected        *graph.Row
	Follow, Compact bool
	// Selection has a row for each selected card, and ends with Selected.
	Selection []*graph.Row
	// Overview is where a small picture of the whole graph goes, and is empty if all of it is in view.
	Overview ui.Rect
}

// Picture returns what the viewport shows.
func (v *Viewport) Picture() Picture {
	p := Picture{Projection: Projection{Area: v.area}, Graph: v.graph, Selected: v.selected, Follow: v.follow, Compact: v.compact}
	if v.selected != nil {
		p.Selection = append(slices.Clone(v.earlier), v.selected)
	}
	if v.graph != nil && !v.area.Empty() {
		p.Projection = v.projection()
		if corners, needed := v.overviewCorners(); needed {
			p.Overview = corners[v.corner]
		}
	}
	return p
}

// Graph returns the graph on show, or nil.
func (v *Viewport) Graph() *graph.Graph { return v.graph }

// Clear shows no graph, so that the next starts afresh.
func (v *Viewport) Clear() {
	v.graph = nil
	v.Select(nil)
}

// Show takes a new graph, with the selection, the folds and the camera of the last.
func (v *Viewport) Show(g *graph.Graph) {
	if v.graph == nil {
		v.folding.chosen = map[string]bool{}
		v.fresh = true
		v.follow = true
		v.zoomChosen = false
	}
	v.carrySelection(g)
	v.graph = g
	v.folding.opened = nil
	v.stale = true
}

// Advance takes one tick in a part of the screen: it lays the graph out if it
// has to, and moves the camera. running is the end of the running branch, or nil.
func (v *Viewport) Advance(area ui.Rect, running *graph.Row, paused bool) {
	v.ticks++
	if v.graph == nil || area.Empty() {
		return
	}
	v.area = area
	if running != nil && v.follow {
		v.openPathTo(running.Card, paused)
	}
	if v.stale {
		v.layOut()
	}
	if v.follow {
		v.chase()
	}
	v.glide()
	v.moveOverview()
}

// Reveal selects a row, and brings it into view at a size that can be read.
func (v *Viewport) Reveal(row *graph.Row) {
	v.Select(row)
	v.BringIntoView(row)
}

// BringIntoView is Reveal without selecting.
func (v *Viewport) BringIntoView(row *graph.Row) {
	if row == nil || v.area.Empty() {
		return
	}
	v.layOut()
	if v.follow && !v.zoomChosen && v.fitting().zoom >= Legible {
		return
	}
	v.follow = false
	if v.goal.zoom < Legible {
		v.goal = camera{middle: row.Card.Area.Center(), zoom: 1}
	}
	v.bringIn(row.Card.Area)
}
