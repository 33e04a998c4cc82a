package graph

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// The sizes of a layout, at a zoom of 1.
const (
	MainHeight = 33
	LevelGap   = 24
	Indent     = 16 // of hanging cards from their parent's left edge

	wrapperHeight = 19
	tallHeight    = 32
	scoreHeight   = 17
	siblingGap    = 9
	foldGap       = 7 // for the count under a folded card
	hangGap       = 7
)

func (r *Row) height() float64 {
	switch {
	case r == r.Card.Main():
		return MainHeight
	case r.Tall:
		return tallHeight
	}
	return wrapperHeight
}

// IsScored reports whether the card's parent chooses by score. It then has a bar under its rows.
func (c *Card) IsScored() bool { return c.Parent != nil && c.Parent.Main().Info.Traits.Scores }

// ScoreArea returns where that bar is laid out.
func (c *Card) ScoreArea() ui.Rect {
	area := c.Area
	return area.CutBottom(scoreHeight)
}

// Height returns the height of the card's rows and of any bar.
func (c *Card) Height() (height float64) {
	if c.IsScored() {
		height = scoreHeight
	}
	for _, row := range c.Rows {
		height += row.height()
	}
	return height
}

// Area returns where the row is laid out.
func (r *Row) Area() ui.Rect {
	area := r.Card.Area
	for _, above := range r.Card.Rows[:slices.Index(r.Card.Rows, r)] {
		area.CutTop(above.height())
	}
	return area.CutTop(r.height())
}

// A contour is the outline of a subtree, as the spans that it takes from its
// card's middle between two heights, from the top down with no gaps.
type contour []band

type band struct{ bottom, left, right float64 }

// Layout places the cards top down, each above the middle of its children,
// with subtrees as close as their outlines allow. If compact, children that are
// all leaves hang in a column under their parent.
func (g *Graph) Layout(compact bool) {
	root := g.Cards[0]
	measure(root, 0, compact)
	g.Shown = g.Shown[:0]
	g.Bounds = ui.Rect{}
	g.place(root, 0)
}

// open returns the children that show.
func (c *Card) open() []*Card {
	if c.Folded {
		return nil
	}
	return c.Children
}

// measure sizes a card and all below it, sets each one's shift, and returns their outline.
func measure(c *Card, top float64, compact bool) contour {
	c.Area = ui.Rect{Y: top, W: c.Width, H: c.Height()}
	c.Hangs = false
	children := c.open()
	bottom := c.Area.Bottom()
	own := band{bottom: bottom + hangGap, left: -c.Width / 2, right: c.Width / 2}
	if len(children) == 0 {
		return contour{own}
	}
	if compact && len(children) > 1 && !slices.ContainsFunc(children, func(child *Card) bool { return len(child.open()) > 0 }) {
		return contour{hang(children, own)}
	}
	var below contour
	for _, child := range children {
		next := measure(child, bottom+LevelGap, compact)
		child.shift = clearance(below, next)
		below = merge(below, next, child.shift)
	}
	first, last := children[0].shift, children[len(children)-1].shift
	middle := (first + last) / 2
	for _, child := range children {
		child.shift -= middle
	}
	for i := range below {
		below[i].left -= middle
		below[i].right -= middle
	}
	// The edges to the children take room too.
	edges := band{bottom: bottom + LevelGap, left: min(own.left, first-middle), right: max(own.right, last-middle)}
	return append(contour{own, edges}, below...)
}

// hang stacks cards under their parent's band, and returns the band that holds them too.
func hang(children []*Card, parent band) band {
	for _, child := range children {
		child.Area = ui.Rect{Y: parent.bottom, W: child.Width, H: child.Height()}
		child.Hangs = true
		child.shift = parent.left + Indent + child.Width/2
		parent.bottom = child.Area.Bottom() + hangGap
		parent.right = max(parent.right, child.shift+child.Width/2)
		if child.Folded {
			parent.bottom += foldGap
		}
	}
	return parent
}

// clearance returns how far right b must go to clear a. They start at one height.
func clearance(a, b contour) (shift float64) {
	for len(a) > 0 && len(b) > 0 {
		shift = max(shift, a[0].right+siblingGap-b[0].left)
		a, b = advance(a, b)
	}
	return shift
}

// advance drops the band that ends first.
func advance(a, b contour) (restA, restB contour) {
	switch {
	case a[0].bottom < b[0].bottom:
		return a[1:], b
	case a[0].bottom > b[0].bottom:
		return a, b[1:]
	}
	return a[1:], b[1:]
}

// merge returns the outline round a and, shifted to its right, b.
func merge(a, b contour, shift float64) contour {
	merged := make(contour, 0, max(len(a), len(b)))
	for len(a) > 0 && len(b) > 0 {
		merged = append(merged, band{bottom: min(a[0].bottom, b[0].bottom), left: a[0].left, right: b[0].right + shift})
		a, b = advance(a, b)
	}
	for _, rest := range b {
		merged = append(merged, band{bottom: rest.bottom, left: rest.left + shift, right: rest.right + shift})
	}
	return append(merged, a...)
}

func (g *Graph) place(c *Card, middle float64) {
	c.Area.X = middle - c.Width/2
	left, right := min(g.Bounds.X, c.Area.X), max(g.Bounds.Right(), c.Area.Right())
	g.Bounds = ui.Rect{X: left, W: right - left, H: max(g.Bounds.H, c.Area.Bottom())}
	g.Shown = append(g.Shown, c)
	for _, child := range c.open() {
		g.place(child, middle+child.shift)
	}
}
