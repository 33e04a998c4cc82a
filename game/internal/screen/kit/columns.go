package kit

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// Columns are two lists side by side where there is room. Otherwise the right follows the left.
type Columns struct {
	left, right List
	// onRight says which has the keys.
	onRight bool
}

// Do paints the rows, and does the one that is chosen.
func (c *Columns) Do(f Frame, area ui.Rect, left, right []Row) {
	const gap = 20
	if area.W < NarrowScreen || len(right) == 0 {
		c.left.Do(f, area, slices.Concat(left, right), true)
		return
	}
	leftArea := area.CutLeft((area.W - gap) / 2)
	area.CutLeft(gap)
	switch {
	case f.In.Asked(f.Keys.Left) || f.pointsAt(leftArea):
		c.onRight = false
	case f.In.Asked(f.Keys.Right) || f.pointsAt(area):
		c.onRight = slices.ContainsFunc(right, canBeChosen)
	}
	c.left.Do(f, leftArea, left, !c.onRight)
	c.right.Do(f, area, right, c.onRight)
}
