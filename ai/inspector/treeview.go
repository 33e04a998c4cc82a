package inspector

import (
	"cmp"
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A treeView is the graph, and the camera on it.
type treeView struct {
	graph    *graph.Graph
	of       *trace.Tree // what its rows' nodes index
	kind     string
	selected *graph.Row
	heat     heat

	source source
	draft  *draft   // nil unless the graph is a definition's
	wanted *ai.Node // to select in the next graph
	drag   *drag
	// insists is set when the user has asked for the draft over an earlier tree.
	insists bool

	ranges map[string]float64 // of the weights' sliders

	// folds are the user's own, by the name of the card's main row.
	folds    map[string]bool
	compact  bool
	stale    bool // it needs laying out
	fresh    bool // it is another kind's, so the camera starts again
	reshaped bool // it has changed so much that compact is chosen again
	opened   *graph.Card
	forks    int  // how many forks deep a large graph is unfolded
	sprawls  bool // it has few cards, but is far too wide to take in
	since    int  // the frame in which the path to opened was unfolded

	area   ui.Rect
	notes  []ui.Rect
	corner int // of the overview
	camera camera
	goal   camera
	follow bool
	zoomed bool // the user has chosen the zoom

	toggling *graph.Card // to fold or unfold, once the cards are painted
	dragging bool
	spread   float64 // of two fingers
}

// A camera puts the graph's point middle at the middle of the view.
type camera struct {
	middle ui.Point
	zoom   float64
}

const (
	// A graph with more cards than this is folded away from the running branch.
	manyCards = 48
	// legible is the least zoom that following uses, and detailed the least at
	// which cards have their second line.
	legible  = 0.8
	detailed = 0.78
	// Below distant they have no text, and the graph shrinks only in width.
	distant = 0.42
	// largestFit keeps a small graph from filling the view.
	largestFit = 1.3
	margin     = 12
)

// show takes a new graph, with the selection and the folds of the last.
func (i *Inspector) show(g *graph.Graph, of *trace.Tree) {
	t := &i.tree
	if t.kind != i.subject.kind || t.graph == nil {
		t.kind, t.selected, t.folds = i.subject.kind, nil, map[string]bool{}
		t.fresh, t.follow, t.zoomed = true, true, false
	}
	was := t.selected
	if was != nil {
		t.selected = g.Named(was.Name)
		if was.Info.Source != nil {
			t.selected = cmp.Or(g.OfSource(was.Info.Source, was), t.selected)
		}
	}
	t.graph, t.of, t.opened, t.stale = g, of, nil, true
	for _, c := range g.Cards {
		i.sizeCard(c)
	}
	if t.wanted != nil && !t.area.Empty() {
		t.reveal(g.OfSource(t.wanted, was))
	}
	t.wanted = nil
}

// arrange lays the graph out if it has to, and moves the camera.
func (t *treeView) arrange(running *graph.Row, frame int, paused bool) {
	// In a large tree the folds follow the running branch, but no faster than the eye can.
	if running != nil && t.follow && running.Card != t.opened && (paused || t.opened == nil || frame-t.since > 40) {
		t.opened, t.since, t.stale = running.Card, frame, t.stale || t.large()
	}
	if t.stale {
		t.layOut()
	}
	if t.follow {
		t.chase()
	}
	gap := t.goal.middle.Sub(t.camera.middle)
	if t.fresh || gap.Len()*t.goal.zoom < 1 && math.Abs(t.goal.zoom/t.camera.zoom-1) < 0.01 {
		t.camera, t.fresh = t.goal, false
		return
	}
	t.camera = camera{t.camera.middle.Add(gap.Mul(0.3)), t.camera.zoom + (t.goal.zoom-t.camera.zoom)*0.3}
}

func (t *treeView) large() bool { return t.sprawls || len(t.graph.Cards) > manyCards }

// forksAbove counts the cards over one that have several children.
func forksAbove(c *graph.Card) (forks int) {
	for c = c.Parent; c != nil; c = c.Parent {
		if len(c.Children) > 1 {
			forks++
		}
	}
	return forks
}

// chooseForks unfolds a large graph that is at rest as far as it can be read whole.
func (t *treeView) chooseForks() {
	const deepest = 6
	zoom := func(forks int) float64 {
		t.forks = forks
		t.fold()
		t.graph.Layout(true)
		return t.fitting().zoom
	}
	t.sprawls = false
	t.sprawls = t.draft == nil && zoom(1) < distant
	forks := 1
	for t.large() && t.opened == nil && forks < deepest && zoom(forks+1) >= legible {
		forks++
	}
	t.forks = forks
}

func (t *treeView) fold() {
	for _, c := range t.graph.Cards {
		folded, chosen := t.folds[c.Main().Name]
		if !chosen {
			folded = t.large() && forksAbove(c) >= t.forks && !t.opened.Within(c)
		}
		c.Folded = folded && len(c.Children) > 0
	}
	if t.selected != nil {
		for c := t.selected.Card.Parent; c != nil; c = c.Parent {
			c.Folded = false
		}
	}
}

func (t *treeView) layOut() {
	g := t.graph
	if t.fresh {
		t.chooseForks()
	}
	t.fold()
	if t.fresh || t.reshaped {
		g.Layout(false)
		wide := t.fitting().zoom
		g.Layout(true)
		t.compact = wide < 0.95 && t.fitting().zoom > 1.1*wide
	}
	g.Layout(t.compact)
	t.stale, t.reshaped = false, false
}

// fitting returns the camera that shows the whole graph.
func (t *treeView) fitting() camera {
	b, room := t.graph.Bounds, t.area.Inset(margin, margin)
	return camera{b.Center(), max(min(room.W/b.W, room.H/b.H, largestFit), 1e-3)}
}

// chase shows the whole graph if that can be read, and otherwise the running branch.
func (t *treeView) chase() {
	if whole := t.fitting(); !t.zoomed {
		if whole.zoom >= legible {
			t.goal = whole
			return
		}
		t.goal.zoom = 1
	}
	target := t.graph.Cards[0]
	if t.opened != nil {
		target = t.opened.Shown()
	}
	if t.fresh {
		t.goal.middle = target.Area.Center()
	}
	for _, c := range []*graph.Card{t.graph.Cards[0], target.Parent, target} {
		if c != nil {
			t.bringIn(c.Area)
		}
	}
	// None of the view is spent beyond one end of the graph while the other is cut off.
	seen, b := t.seen(), t.graph.Bounds
	slackX, slackY := math.Abs(b.W-seen.W)/2, math.Abs(b.H-seen.H)/2
	off := t.goal.middle.Sub(b.Center())
	t.goal.middle = b.Center().Add(ui.Pt(min(max(off.X, -slackX), slackX), min(max(off.Y, -slackY), slackY)))
}

// seen returns the part of the graph that will be in view.
func (t *treeView) seen() ui.Rect {
	room := t.area.Inset(margin, margin)
	return ui.Around(t.goal.middle, room.W/t.goal.zoom, room.H/t.goal.zoom)
}

// bringIn moves the camera as little as it takes to show an area of the graph.
func (t *treeView) bringIn(area ui.Rect) {
	moved := widget.Within(area, t.seen())
	t.goal.middle = t.goal.middle.Add(ui.Pt(area.X-moved.X, area.Y-moved.Y))
}

func (t *treeView) fit() { t.goal, t.follow = t.fitting(), false }

func (t *treeView) zoomBy(factor float64, at ui.Point) {
	zoom := min(max(t.goal.zoom*factor, min(t.fitting().zoom, 0.3)), 2.5)
	offset := at.Sub(t.area.Center())
	t.goal = camera{t.goal.middle.Add(offset.Mul(1/t.goal.zoom - 1/zoom)), zoom}
	t.zoomed, t.follow = true, t.follow && offset == ui.Point{}
}

func (t *treeView) panBy(pixels ui.Point) {
	b, middle := t.graph.Bounds, t.camera.middle.Sub(ui.Pt(pixels.X/t.scale().X, pixels.Y/t.scale().Y))
	t.camera.middle = ui.Pt(min(max(middle.X, b.X), b.Right()), min(max(middle.Y, b.Y), b.Bottom()))
	t.goal, t.follow = t.camera, false
}

// scale returns the pixels to a unit, across and down.
func (t *treeView) scale() ui.Point {
	zoom := t.camera.zoom
	return ui.Pt(zoom, max(zoom, min(distant, (t.area.H-2*margin)/t.graph.Bounds.H)))
}

func (t *treeView) toScreen(r ui.Rect) ui.Rect {
	s, at, middle := t.scale(), ui.Pt(r.X, r.Y).Sub(t.camera.middle), t.area.Center()
	return ui.Rect{X: middle.X + at.X*s.X, Y: middle.Y + at.Y*s.Y, W: r.W * s.X, H: r.H * s.Y}
}

// toggleFold keeps the card where it is on the screen.
func (t *treeView) toggleFold(c *graph.Card) {
	t.folds[c.Main().Name] = !c.Folded
	if t.selected != nil && t.selected.Card.Within(c) {
		t.selected = c.Main()
	}
	before := c.Area.Center()
	t.layOut()
	moved := c.Area.Center().Sub(before)
	t.camera.middle, t.goal.middle = t.camera.middle.Add(moved), t.goal.middle.Add(moved)
	t.follow = t.follow && t.fitting().zoom >= legible
}

func (t *treeView) unfoldAll() {
	for _, c := range t.graph.Cards {
		t.folds[c.Main().Name] = false
	}
	t.stale, t.reshaped = true, true
}

// reveal selects a row, and brings it into view at a size that can be read.
func (t *treeView) reveal(row *graph.Row) {
	t.selected = row
	if row == nil {
		return
	}
	t.layOut()
	if t.follow && !t.zoomed && t.fitting().zoom >= legible {
		return
	}
	t.follow = false
	if t.goal.zoom < legible {
		t.goal = camera{row.Card.Area.Center(), 1}
	}
	t.bringIn(row.Card.Area)
}

// walk moves the selection with an arrow key.
func (i *Inspector) walk(way ui.Point) {
	t := &i.tree
	if t.graph == nil {
		return
	}
	row := t.selected
	if row == nil {
		row = i.runningRow()
		if row == nil {
			row = t.graph.Rows[0]
		}
		t.reveal(row)
		return
	}
	c := row.Card
	switch at := slices.Index(c.Rows, row) + int(way.Y); {
	case way.X != 0:
		row = beside(c, int(way.X)).Main()
	case at >= 0 && at < len(c.Rows):
		row = c.Rows[at]
	case c.Hangs && sibling(c, int(way.Y)) != nil:
		c = sibling(c, int(way.Y))
		if way.Y > 0 {
			row = c.Rows[0]
		} else {
			row = c.Main()
		}
	case at < 0 && c.Parent != nil:
		row = c.Parent.Main()
	case at > 0 && len(c.Children) > 0:
		row = c.Children[0].Rows[0]
	}
	t.reveal(row)
}

func sibling(c *graph.Card, step int) *graph.Card {
	if c.Parent != nil {
		if at := slices.Index(c.Parent.Children, c) + step; at >= 0 && at < len(c.Parent.Children) {
			return c.Parent.Children[at]
		}
	}
	return nil
}

// beside returns the next card to one side, going up the tree where siblings run out.
func beside(from *graph.Card, step int) *graph.Card {
	for c := from; c != nil; c = c.Parent {
		if next := sibling(c, step); next != nil && !c.Hangs {
			return next
		}
	}
	return from
}

const searchTitle = "Find a node"

func (i *Inspector) openSearch() {
	var list []widget.Item
	for _, row := range i.tree.graph.Rows {
		item := widget.Item{Label: row.Name, Icon: row.Info.Icon, Note: written(row), Do: func() { i.tree.reveal(i.tree.graph.Named(row.Name)) }}
		if row.Info.Name != "" {
			item.Note = row.Info.Type + " " + item.Note
		}
		list = append(list, item)
	}
	at := ui.Pt(i.tree.area.X+8, i.tree.area.Y+6)
	i.openMenu(widget.Menu{At: at, Title: searchTitle, Hint: "A name, a type or a key", Items: list})
}
