package pane

import (
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func paintTree(p *session.Painter, v *session.View, area ui.Rect) {
	c := p.Canvas
	c.Fill(area, ui.Backdrop)
	p.Mark("tree", area)
	if v.Tree.Graph == nil {
		c.Text(area, "There is no agent to show.", ui.Style{Color: ui.Muted, Align: ui.Center})
		corner := area.Inset(8, 8)
		for _, n := range sourceNotes(v) {
			paintNote(p, &corner, n)
		}
		return
	}
	p.Zone("tree", area, treeGestures(v))
	p.Clip(area, func() {
		paintEdges(c, v)
		card.Paint(p, v)
		paintSelection(c, &v.Tree)
		paintCarried(c, v)
		paintOverview(p, v)
		corner := area.Inset(8, 8)
		if v.Layout.Plain != nil {
			corner.CutRight(p.Target(36)) // for its buttons
		} else if v.Areas.Arena.Empty() {
			paintVitals(c, v, &corner)
		}
		for _, n := range notes(v) {
			paintNote(p, &corner, n)
		}
	})
}

// paintEdges paints the running branch last, so that it lies over the rest.
func paintEdges(c *ui.Canvas, v *session.View) {
	for _, running := range [...]bool{false, true} {
		for _, child := range v.Tree.Graph.Shown[1:] {
			if v.IsRunning(child.Rows[0]) == running {
				paintEdge(c, &v.Tree, child, running)
			}
		}
	}
}

// paintEdge joins a card to its parent with straight pieces, which are cheap and sharp.
func paintEdge(c *ui.Canvas, t *session.Tree, child *graph.Card, running bool) {
	from, to := t.ToScreen(child.Parent.Area), t.ToScreen(child.Area)
	color := ui.Edge.Mix(ui.Faint, 0.4)
	width := max(1, 1.6*t.Zoom)
	if running {
		color = ui.Accent
		width = max(2, 3*t.Zoom)
	}
	piece := func(x1, y1, x2, y2 float64) {
		r := ui.Rect{X: min(x1, x2), Y: min(y1, y2), W: max(x1-x2, x2-x1), H: max(y1-y2, y2-y1)}
		c.Fill(r.Inset(-width/2, -width/2).Intersect(t.Area), color)
	}
	if child.Hangs {
		x := from.X + graph.Indent*t.Zoom/2
		y := to.Bottom() - graph.MainHeight*t.Scale.Y/2
		piece(x, from.Bottom(), x, y)
		piece(x, y, to.X, y)
		return
	}
	y := from.Bottom() + 0.36*graph.LevelGap*t.Scale.Y
	piece(from.Center().X, from.Bottom(), from.Center().X, y)
	piece(from.Center().X, y, to.Center().X, y)
	piece(to.Center().X, y, to.Center().X, to.Y)
}

// paintOverview paints the small picture of the whole graph, in which a drag moves the camera.
func paintOverview(p *session.Painter, v *session.View) {
	c, t := p.Canvas, &v.Tree
	r, whole := t.Overview, t.Graph.Bounds
	if r.Empty() {
		return
	}
	p.Mark("overview", r)
	p.Zone("overview", r, session.Gestures{Drag: func(s *session.Session, d widget.Drag) {
		s.Viewport.LookAt(ui.Pt(whole.X+(d.At.X-r.X)/r.W*whole.W, whole.Y+(d.At.Y-r.Y)/r.H*whole.H))
	}})
	shrink := func(part ui.Rect) ui.Rect {
		across, down := r.W/whole.W, r.H/whole.H
		return ui.Rect{X: r.X + (part.X-whole.X)*across, Y: r.Y + (part.Y-whole.Y)*down, W: part.W * across, H: part.H * down}
	}
	c.Box(r.Inset(-6, -6), 6, ui.Surface.Fade(0.94))
	c.Frame(r.Inset(-6, -6), 6, 1, ui.Edge)
	for _, each := range t.Graph.Shown {
		c.Fill(shrink(each.Area), ui.Edge)
	}
	for _, each := range t.Graph.Shown {
		if v.IsRunning(each.Rows[0]) {
			c.Fill(shrink(each.Area).Inset(-0.5, -0.5), ui.Accent)
		}
	}
	seen := ui.Around(t.Middle, t.Area.W/t.Scale.X, t.Area.H/t.Scale.Y)
	c.Frame(shrink(seen).Intersect(r.Inset(-3, -3)), 2, 1, ui.Ink)
}
