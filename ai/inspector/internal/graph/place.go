package graph

import (
	"slices"

	"example.com/thicket/ai/edit"
)

// PlaceInside returns the place in the definition after a card's last child.
func (c *Card) PlaceInside() edit.Place {
	if tree := c.Main().Inner; tree != nil {
		return edit.Place{Tree: tree, Index: len(tree.Children)}
	}
	return edit.Place{Parent: c.Main().Info.Source, Index: len(c.Children)}
}

// PlaceBefore returns the place just before a card that has a parent.
func (c *Card) PlaceBefore() edit.Place {
	place := c.Parent.PlaceInside()
	place.Index = slices.Index(c.Parent.Children, c)
	return place
}

// PlaceAfter returns the place just after a card that has a parent.
func (c *Card) PlaceAfter() edit.Place {
	place := c.PlaceBefore()
	place.Index++
	return place
}
