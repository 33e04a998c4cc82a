package graph

import "slices"

// Across returns the row that the left (-1) or right (1) arrow goes to. Where
// siblings run out it goes up the tree, and at the edge it stays on the card.
func (r *Row) Across(step int) *Row {
	for c := r.Card; c != nil; c = c.Parent {
		if next := c.sibling(step); next != nil && !c.Hangs {
			return next.Main()
		}
	}
	return r.Card.Main()
}

// Above returns the row that the up arrow goes to.
func (r *Row) Above() *Row {
	c := r.Card
	at := slices.Index(c.Rows, r)
	switch {
	case at > 0:
		return c.Rows[at-1]
	case c.Hangs && c.sibling(-1) != nil:
		return c.sibling(-1).Main()
	case c.Parent != nil:
		return c.Parent.Main()
	}
	return r
}

// Below returns the row that the down arrow goes to.
func (r *Row) Below() *Row {
	c := r.Card
	switch {
	case r != c.Main():
		return c.Rows[slices.Index(c.Rows, r)+1]
	case c.Hangs && c.sibling(1) != nil:
		return c.sibling(1).Rows[0]
	case len(c.Children) > 0:
		return c.Children[0].Rows[0]
	}
	return r
}

// sibling returns the card that many places later under the same parent, or nil.
func (c *Card) sibling(step int) *Card {
	if c.Parent == nil {
		return nil
	}
	siblings := c.Parent.Children
	if at := slices.Index(siblings, c) + step; at >= 0 && at < len(siblings) {
		return siblings[at]
	}
	return nil
}
