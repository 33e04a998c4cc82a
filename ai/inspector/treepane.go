package inspector

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

func (i *Inspector) paintTree(area ui.Rect) {
	k, t := &i.kit, &i.tree
	if area.Empty() {
		return
	}
	k.Fill(area, ui.Backdrop)
	k.Mark("tree", area)
	t.area = area
	if t.graph == nil {
		k.Text(area, "There is no agent to show.", ui.Style{Color: ui.Muted, Align: ui.Center})
		return
	}
	t.arrange(i.runningRow(), k.Frames, i.clock.paused)
	i.refreshHeat()
	k.Clip(area, func() {
		overview := i.overview()
		i.grabOverview(overview)
		i.paintEdges()
		for _, c := range t.graph.Shown {
			i.paintCard(c)
		}
		if c := t.toggling; c != nil {
			t.toggling = nil
			t.toggleFold(c)
		}
		i.pointAtTree()
		i.paintOverview(overview)
		i.paintNotes(area.Inset(8, 8))
	})
}

// rowAt returns the row under a point of the screen, or nil.
func (t *treeView) rowAt(p ui.Point) *graph.Row {
	for _, c := range t.graph.Shown {
		if t.toScreen(c.Area).Contains(p) {
			for _, row := range c.Rows {
				if t.toScreen(row.Area()).Contains(p) {
					return row
				}
			}
		}
	}
	return nil
}

// dragSlop is how far the pointer may move in a click.
const dragSlop = 5

func (i *Inspector) pointAtTree() {
	k, t := &i.kit, &i.tree
	in := k.In
	switch hovered := k.Hovered(t.area); {
	case len(in.Touches) == 2 && t.area.Contains(in.Origin):
		t.pinch(in.Touches[0].At, in.Touches[1].At)
		return
	case hovered && in.Wheel.Y != 0:
		t.zoomBy(1+0.15*min(max(in.Wheel.Y, -3), 3), in.Pointer)
	case hovered && in.Wheel.X != 0:
		t.panBy(ui.Pt(40*in.Wheel.X, 0))
	case hovered && in.Middle:
		t.panBy(in.Moved)
	case hovered && in.RightPressed:
		i.pick(t.rowAt(in.Pointer))
		i.openNodeMenu(in.Pointer)
	}
	onNote := in.Pressed && slices.ContainsFunc(t.notes, in.Over)
	t.spread = 0
	if onNote || !k.Grab("tree", t.area.Inset(4, 4)) {
		t.dragging, t.drag = false, nil
		return
	}
	if !t.dragging && in.Pointer.Sub(in.Origin).Len() > dragSlop {
		t.dragging = true
		if row := t.rowAt(in.Origin); row != nil && t.draft != nil && row.Card.Parent != nil {
			t.drag = &drag{row: row}
		}
	}
	switch {
	case t.drag != nil:
		i.dragCard()
	case t.dragging:
		t.panBy(in.Moved)
	case in.Released:
		row := t.rowAt(in.Pointer)
		i.pick(row)
		if row != nil && row.Presence == ai.Ghost {
			i.made(row.Info.Source, t.draft.editor.Realise(row.Info.Source))
		}
	}
}

func (t *treeView) pinch(a, b ui.Point) {
	spread := a.Sub(b).Len()
	if t.spread > 0 && spread > 0 {
		t.zoomBy(spread/t.spread, a.Add(b).Mul(0.5))
	}
	// The first finger may have begun to drag a card.
	t.spread, t.dragging, t.drag = spread, true, nil
}

// pick selects the row that was clicked, or nothing.
func (i *Inspector) pick(row *graph.Row) {
	i.tree.selected = row
	if row != nil {
		i.side = nodeTab
		i.kit.ScrollToTop("node")
	}
}

func (i *Inspector) paintEdges() {
	for _, running := range [...]bool{false, true} {
		for _, c := range i.tree.graph.Shown[1:] {
			if n := i.state(c.Rows[0]); (n != nil && n.Running) == running {
				i.paintEdge(c, running)
			}
		}
	}
}

// paintEdge joins a card to its parent with straight pieces, which are cheap and sharp.
func (i *Inspector) paintEdge(c *graph.Card, running bool) {
	k, t := &i.kit, &i.tree
	from, to, zoom := t.toScreen(c.Parent.Area), t.toScreen(c.Area), t.camera.zoom
	color, width := ui.Edge.Mix(ui.Faint, 0.4), max(1, 1.6*zoom)
	if running {
		color, width = ui.Accent, max(2, 3*zoom)
	}
	piece := func(x1, y1, x2, y2 float64) {
		r := ui.Rect{X: min(x1, x2) - width/2, Y: min(y1, y2) - width/2, W: max(x1-x2, x2-x1) + width, H: max(y1-y2, y2-y1) + width}
		k.Fill(r.Intersect(t.area), color)
	}
	if c.Hangs {
		x, y := from.X+graph.Indent*zoom/2, to.Bottom()-graph.MainHeight*t.scale().Y/2
		piece(x, from.Bottom(), x, y)
		piece(x, y, to.X, y)
		return
	}
	y := from.Bottom() + 0.36*graph.LevelGap*t.scale().Y
	piece(from.Center().X, from.Bottom(), from.Center().X, y)
	piece(from.Center().X, y, to.Center().X, y)
	piece(to.Center().X, y, to.Center().X, to.Y)
}

// overview returns where the small picture of the whole graph goes, or nothing
// if all of the graph is in view.
func (i *Inspector) overview() ui.Rect {
	t := &i.tree
	b := t.toScreen(t.graph.Bounds)
	if seen := b.Intersect(t.area); seen.W > b.W-8 && seen.H > b.H-8 || t.area.W < 420 || t.area.H < 240 || t.camera != t.goal && t.follow {
		return ui.Rect{}
	}
	scale := min(200/b.W, 70/b.H)
	w, h := max(b.W*scale, 40), max(b.H*scale, 36)
	room := t.area.Inset(14, 14)
	corners := [...]ui.Rect{
		{X: room.Right() - w, Y: room.Y, W: w, H: h}, {X: room.Right() - w, Y: room.Bottom() - h, W: w, H: h}, {X: room.X, Y: room.Bottom() - h, W: w, H: h},
	}
	// It moves out of the cards' way only while following, and so never from under the pointer.
	for corner := 0; corner < len(corners) && t.follow; corner++ {
		if t.hiddenBy(corners[corner]) < t.hiddenBy(corners[t.corner]) {
			t.corner = corner
		}
	}
	return corners[t.corner]
}

// hiddenBy rates what a part of the screen covers, with the running branch above all else.
func (t *treeView) hiddenBy(r ui.Rect) (cost int) {
	for _, c := range t.graph.Shown {
		if t.toScreen(c.Area).Overlaps(r.Inset(-6, -6)) {
			cost++
			if t.opened.Within(c) {
				cost += manyCards
			}
		}
	}
	return cost
}

func (i *Inspector) grabOverview(r ui.Rect) {
	if k, t := &i.kit, &i.tree; !r.Empty() && k.Grab("overview", r) {
		b, p := t.graph.Bounds, k.In.Pointer
		t.camera.middle = ui.Pt(b.X+(p.X-r.X)/r.W*b.W, b.Y+(p.Y-r.Y)/r.H*b.H)
		t.panBy(ui.Point{})
	}
}

func (i *Inspector) paintOverview(r ui.Rect) {
	if r.Empty() {
		return
	}
	k, t, b := &i.kit, &i.tree, i.tree.graph.Bounds
	shrink := func(a ui.Rect) ui.Rect {
		return ui.Rect{X: r.X + (a.X-b.X)/b.W*r.W, Y: r.Y + (a.Y-b.Y)/b.H*r.H, W: a.W / b.W * r.W, H: a.H / b.H * r.H}
	}
	k.Mark("overview", r)
	k.Box(r.Inset(-6, -6), 6, ui.Surface.Fade(0.94))
	k.Frame(r.Inset(-6, -6), 6, 1, ui.Edge)
	for _, running := range [...]bool{false, true} {
		for _, c := range t.graph.Shown {
			if n := i.state(c.Rows[0]); running && n != nil && n.Running {
				k.Fill(shrink(c.Area).Inset(-0.5, -0.5), ui.Accent)
			} else if !running {
				k.Fill(shrink(c.Area), ui.Edge)
			}
		}
	}
	seen := ui.Around(t.camera.middle, t.area.W/t.camera.zoom, t.area.H/t.scale().Y)
	k.Frame(shrink(seen).Intersect(r.Inset(-3, -3)), 2, 1, ui.Ink)
}

// paintNotes says, in the corner, what the graph's colours mean just now.
func (i *Inspector) paintNotes(r ui.Rect) {
	k, t := &i.kit, &i.tree
	var line ui.Rect
	clicked := func(name string) bool {
		k.Mark(name, line)
		return k.In.Pressed && k.In.Over(line)
	}
	note := func(text string, color ui.Color) {
		line = r.CutTop(26)
		line.W, line.H = min(line.W, k.Measure(text, small(color))+32), 22
		k.Box(line, 6, ui.Surface.Mix(color, 0.12))
		t.notes = append(t.notes, line)
		line := line
		k.Box(ui.Around(line.CutLeft(24).Center(), 10, 10), 3, color)
		k.Text(line, text, small(ui.Ink))
	}
	t.notes = t.notes[:0]
	if text, row := t.faultNote(); text != "" {
		note(text, ui.Danger)
		if clicked("note:fault") {
			t.reveal(row)
			i.pick(row)
		}
	}
	if t.source.draft != nil && t.draft == nil {
		note("The tree as it was then. Click here, or press N, to edit it as it is now", ui.Caution)
		t.insists = t.insists || clicked("note:past")
	}
	if i.cut != "" {
		note(sentence(i.cut), ui.Caution)
	}
	if hit := i.clock.hit; hit != nil {
		note("Breakpoint: "+breakpointName(hit.Breakpoint), ui.Danger)
	}
	switch t.heat.scope {
	case agentHeat:
		note("Time spent by "+agentName(t.kind, i.subject.id), ui.Danger)
	case kindHeat:
		note(fmt.Sprintf("Time spent by every %s watched", kindName(t.kind)), ui.Danger)
	default:
	}
	if row := t.selected; row != nil && row.Node >= 0 {
		if t.of.Guards[row.Node].Self {
			note("It can abort its own branch", ui.Info)
		}
		if len(t.of.Guards[row.Node].Lower) > 0 {
			note("It can take over from these", ui.Special)
		}
	}
}

// abortTint returns the colour of a card that the selected guard can abort, or 0.
func (t *treeView) abortTint(c *graph.Card) ui.Color {
	if t.selected == nil || t.selected.Node < 0 || c.Main().Node < 0 {
		return 0
	}
	g, node := &t.of.Guards[t.selected.Node], c.Main().Node
	switch {
	case g.Self && t.of.Within(node, t.selected.Node):
		return ui.Info
	case slices.ContainsFunc(g.Lower, func(branch int) bool { return t.of.Within(node, branch) }):
		return ui.Special
	}
	return 0
}
