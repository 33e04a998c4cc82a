package overlay

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// A Tree draws a whole tree as an outline, with the running branch lit. If it
// is too long, the deepest branches that are not running fold away. The zero
// Tree is ready to use.
type Tree struct {
	// SpellOut gives each node its type, each guard what it aborts, and each subtree its ID and values.
	SpellOut bool
	// Dormant is left out, unless it is running. A last line says that it is.
	Dormant Dormant
	// Color, if set, lights the running branch in place of its behaviour's.
	Color ui.Color

	treeLayout
}

// A treeLayout is the rows of a tree, and what they were made for.
type treeLayout struct {
	outline    *ai.Outline
	spelledOut bool
	dormant    Dormant
	// footnote tells of the branches that are left out, or is empty.
	footnote string
	size     ui.Point
	probe    float64 // the width of a sample text, which changes with the scale
	rows     []row
	// open is the depth to which every branch is unfolded. It only falls, so the outline holds still.
	open int
	tops []float64 // by row; negative where folded away
	// focus is the top of the last row that was lit.
	focus float64
}

// Draw paints an agent's tree in an area, and returns the height that it took.
// Node is the end of the branch to light if the tree is between two runs.
func (t *Tree) Draw(c *ui.Canvas, area ui.Rect, view ai.View, node int) float64 {
	t.prepare(c, area, view)
	lit := func(n int) bool {
		for at := node; at > 0 && view.Current() < 0; at = t.outline.Nodes[at].Parent {
			if at == n {
				return true
			}
		}
		return view.Running(n) || n == 0 && node > 0
	}
	height, focus := t.fold(lit)
	for height > area.H && t.open > 0 {
		t.open--
		height, focus = t.fold(lit)
	}
	t.focus = focus
	// What is still too long slides up, until the running task is a little below the middle.
	slide := min(max(0, focus-area.H*0.6), max(0, height-area.H))
	origin := ui.Pt(area.X, area.Y-slide)
	color, _ := ui.Behaviour(t.outline.Nodes[node].Behaviour)
	c.Clip(area, func() {
		p := treePainter{Tree: t, c: c, view: view, origin: origin, width: area.W, color: cmp.Or(t.Color, color), lit: lit}
		for _, running := range [...]bool{false, true} {
			for i, r := range t.rows {
				if t.tops[i] >= 0 && lit(r.top) == running {
					p.row(i)
				}
			}
		}
		foot := ui.Rect{X: area.X + indent, Y: origin.Y + height - lineHeight, W: area.W - indent, H: lineHeight}
		c.Text(foot, t.footnote, ui.Style{Size: 12, Color: ui.Faint})
	})
	return min(height, area.H)
}

// Height returns the height in which Draw would fold nothing away.
func (t *Tree) Height(c *ui.Canvas, width float64, view ai.View) (height float64) {
	t.prepare(c, ui.Rect{W: width, H: t.size.Y}, view)
	for _, r := range t.rows {
		height += r.height
	}
	return height + t.footnoteHeight()
}

func (t *Tree) footnoteHeight() float64 {
	if t.footnote == "" {
		return 0
	}
	return lineHeight
}

// RunningAt returns how far down the outline the running task was last drawn.
func (t *Tree) RunningAt() float64 { return t.focus }

func (t *Tree) prepare(c *ui.Canvas, area ui.Rect, view ai.View) {
	outline := view.Outline()
	size := ui.Pt(area.W, area.H)
	probe := c.Measure("Hyper-attack", rowStyle())
	dormant := t.Dormant
	if dormant.shutsAbove(outline, view.Current()) {
		dormant = Dormant{}
	}
	if outline == t.outline && size == t.size && probe == t.probe && t.SpellOut == t.spelledOut && dormant.equal(t.dormant) {
		return
	}
	b := rowBuilder{canvas: c, outline: outline, width: area.W, dormant: dormant, spellOut: t.SpellOut}
	b.add(0, -1)
	t.treeLayout = treeLayout{
		outline:    outline,
		spelledOut: t.SpellOut,
		dormant:    Dormant{Keys: slices.Clone(dormant.Keys), Services: slices.Clone(dormant.Services)},
		footnote:   footnoteFor(b.leftOut),
		size:       size,
		probe:      probe,
		rows:       b.rows,
		tops:       make([]float64, len(b.rows)),
	}
	for _, r := range t.rows {
		t.open = max(t.open, r.depth)
	}
}

func footnoteFor(leftOut int) string {
	switch leftOut {
	case 0:
		return ""
	case 1:
		return "1 more branch shows when it matters"
	}
	return fmt.Sprintf("%d more branches show when they matter", leftOut)
}

// fold places the rows that show, and returns their height and the top of the last lit one.
func (t *Tree) fold(lit func(node int) bool) (height, focus float64) {
	for i, r := range t.rows {
		t.tops[i] = -1
		if r.parent >= 0 && (t.tops[r.parent] < 0 || r.depth > t.open && !t.staysOpen(t.rows[r.parent], lit)) {
			continue
		}
		if lit(r.top) {
			focus = height
		}
		t.tops[i] = height
		height += r.height
	}
	return height + t.footnoteHeight(), focus
}

// staysOpen is true of a row that is running, and of one with weights in or under it, since those are tuned by name.
func (t *Tree) staysOpen(r row, lit func(node int) bool) bool { return r.leadsToWeights || lit(r.head) }

type treePainter struct {
	*Tree
	c      *ui.Canvas
	view   ai.View
	origin ui.Point
	width  float64
	color  ui.Color // of the running behaviour
	lit    func(node int) bool
}

func (p treePainter) iconAt(i int) ui.Point {
	return p.origin.Add(ui.Pt(p.rows[i].left()-rowIcon/2-5, p.tops[i]+lineHeight/2))
}

func (p treePainter) row(i int) {
	r := p.rows[i]
	icon := p.iconAt(i)
	top := p.origin.Y + p.tops[i]
	style := rowStyle()
	line := ui.Edge
	weight := 1.0
	if p.lit(r.top) {
		style.Color = ui.Ink
		line = p.color
		weight = 2
		p.c.Box(ui.Rect{X: icon.X - 10, Y: top, W: p.origin.X + p.width - icon.X + 10, H: r.height - 1}, 5, p.color.Fade(0.13))
	} else {
		style.Color = ui.Muted
		style.Font = ui.Regular
	}
	if r.parent >= 0 {
		from := p.iconAt(r.parent)
		p.c.Fill(ui.Rect{X: from.X - weight/2, Y: from.Y + 9, W: weight, H: icon.Y - from.Y - 9 + weight/2}, line)
		p.c.Fill(ui.Rect{X: from.X, Y: icon.Y - weight/2, W: icon.X - from.X - 8, H: weight}, line)
	}
	head := p.outline.Nodes[r.head]
	tint := style.Color
	if head.Behaviour != "" {
		tint, _ = ui.Behaviour(head.Behaviour)
	}
	p.c.Icon(head.Icon, icon, rowIcon, tint)
	p.c.Text(ui.Rect{X: p.origin.X + r.left(), Y: top, W: r.nameWidth, H: lineHeight}, r.name, style)
	for _, c := range r.chips {
		c.area.X += p.origin.X
		c.area.Y += top
		p.chip(c)
	}
	if folded := i+1 < len(p.rows) && p.rows[i+1].parent == i && p.tops[i+1] < 0; folded {
		p.c.Icon("plus", ui.Pt(p.origin.X+p.width-8, icon.Y), 10, ui.Faint)
	}
}

func (p treePainter) chip(c chip) {
	node := p.outline.Nodes[c.node]
	style := chipStyle()
	style.Color = ui.Muted
	switch {
	case c.role == leafChip && p.lit(c.node):
		style.Color = ui.Backdrop
		p.c.Box(c.area, 4, p.color)
	case c.role == leafChip:
		p.c.Box(c.area, 4, ui.Raised)
	case c.role == settingChip:
		style.Color = ui.Special
	default:
		if due, length, ok := p.view.Timer(c.node); ok && node.Kind == ai.KindDecorator && length > 0 && due > p.view.Now() {
			bar := c.area
			p.c.Box(bar.CutLeft(bar.W*float64(due-p.view.Now())/float64(length)), 4, ui.Caution.Fade(0.3))
		}
		icon := node.Icon
		if holds, tested := p.view.Holds(c.node); tested && holds {
			icon = "check"
			style.Color = ui.Accent
		} else if tested {
			icon = "cross"
		}
		p.c.Frame(c.area, 4, 1, style.Color.Fade(0.3))
		p.c.Icon(icon, c.area.CutLeft(chipIcon+3).Center().Add(ui.Pt(chipPad-1, 0)), chipIcon, style.Color)
	}
	p.c.Text(c.area.Inset(chipPad, 0), c.text, style)
}
