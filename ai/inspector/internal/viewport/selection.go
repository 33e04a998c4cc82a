package viewport

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/graph"
)

// Selected returns the selected row, or nil. Of several, it is the last that was chosen.
func (v *Viewport) Selected() *graph.Row { return v.selected }

// Select selects a row alone, or with nil none.
func (v *Viewport) Select(row *graph.Row) {
	v.selected = row
	v.earlier = nil
}

// Include adds a row's card to the selection. The root is only ever selected alone.
func (v *Viewport) Include(row *graph.Row) {
	if row.Card.Parent == nil {
		return
	}
	if v.selected != nil && v.selected.Card.Parent != nil {
		v.earlier = append(v.earlier, v.selected)
	}
	v.earlier = slices.DeleteFunc(v.earlier, onCardOf(row))
	v.selected = row
}

// Toggle adds a row's card to the selection, or takes it out.
func (v *Viewport) Toggle(row *graph.Row) {
	all := v.Picture().Selection
	if !slices.ContainsFunc(all, onCardOf(row)) {
		v.Include(row)
		return
	}
	v.Select(nil)
	for _, other := range slices.DeleteFunc(all, onCardOf(row)) {
		v.Include(other)
	}
}

func onCardOf(row *graph.Row) func(*graph.Row) bool {
	return func(other *graph.Row) bool { return other.Card == row.Card }
}

// carrySelection selects the same nodes in a new graph.
func (v *Viewport) carrySelection(g *graph.Graph) {
	earlier, last := v.earlier, v.selected
	v.Select(nil)
	if last == nil {
		return
	}
	for _, was := range earlier {
		if row := g.OfSource(was.Info.Source, was); row != nil {
			v.Include(row)
		}
	}
	row := g.Named(last.Name)
	if same := g.OfSource(last.Info.Source, last); same != nil && last.Info.Source != nil {
		row = same
	}
	switch {
	case v.selected == nil:
		v.Select(row)
	case row != nil:
		v.Include(row)
	}
}

// Branches returns the cards that a command on a row acts on, in the tree's
// order: if the row is selected, all that are and lie under no other, and otherwise its own.
func (p Picture) Branches(row *graph.Row) (cards []*graph.Card) {
	if !slices.ContainsFunc(p.Selection, onCardOf(row)) {
		return []*graph.Card{row.Card}
	}
	for _, c := range p.Graph.Cards {
		// A subtree that is used twice shows each of its nodes on two cards.
		covers := func(other *graph.Card) bool {
			return c.Within(other) || other.Main().Info.Source == c.Main().Info.Source
		}
		if slices.ContainsFunc(p.Selection, onCardOf(c.Main())) && !slices.ContainsFunc(cards, covers) {
			cards = append(cards, c)
		}
	}
	return cards
}

// Several reports whether a row's card is one of several that are selected.
func (p Picture) Several(row *graph.Row) bool {
	return len(p.Selection) > 1 && slices.ContainsFunc(p.Selection, onCardOf(row))
}
