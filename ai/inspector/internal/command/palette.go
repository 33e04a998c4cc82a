package command

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
)

// An Offer is a type of node that one click adds.
type Offer struct {
	Type ai.NodeType
	// Where says where it would go, such as "Add after Chase".
	Where string
	Do    session.Command
}

// Offers lists all that can be added to the draft on show, at the selection.
func Offers(v *session.View) (list []Offer) {
	d, row := v.Tree.Draft, addTarget(v, v.Tree.Selected)
	at := spotAt(d, row.Card, false)
	for _, t := range d.Offered() {
		offer := Offer{Type: t, Where: at.words + row.Card.Main().Info.Label(), Do: at.add(d, t.Name)}
		if inner := wrappedBy(v, t); inner != nil {
			offer.Where = "Put round " + inner.Card.Main().Info.Label()
			offer.Do = wrap(d, inner, t)
		}
		list = append(list, offer)
	}
	return list
}

// wrappedBy returns the row that a new node is to go round, or nil if it is to be a card of its own.
func wrappedBy(v *session.View, t ai.NodeType) *graph.Row {
	root, selected := v.Tree.Graph.Cards[0], v.Tree.Selected
	isTask := func(c *graph.Card) bool { return len(c.Children) == 0 && !v.Tree.Draft.Accepts(c) }
	hasLoneTask := len(root.Children) == 1 && isTask(root.Children[0])
	switch {
	case t.Kind == ai.KindComposite && hasLoneTask:
		return root.Children[0].Rows[0]
	case !draft.Wraps(t):
		return nil
	case selected != nil && selected.Card != root && (isTask(selected.Card) || len(selected.Card.Children) > 0):
		return selected
	case hasLoneTask:
		return root.Children[0].Main()
	}
	return nil
}

// AddAt puts a new node at a place.
func AddAt(d *draft.Draft, t ai.NodeType, place edit.Place) session.Command {
	return spot{place: place}.add(d, t.Name)
}

// AddRound puts a new decorator or service on a card.
func AddRound(d *draft.Draft, t ai.NodeType, c *graph.Card) session.Command {
	return wrap(d, c.Main(), t)
}

// PlainEdits lists the few changes to a row that a beginner needs.
func PlainEdits(v *session.View, row *graph.Row) []Command {
	d := v.Tree.Draft
	if d == nil || row.Info.Source == nil {
		return nil
	}
	siblings := row.Card.Parent.Children
	list := []Command{
		{Name: "Earlier", Icon: "left", Off: row.Card == siblings[0], Do: reorder(d, row, -1)},
		{Name: "Later", Icon: "right", Off: row.Card == siblings[len(siblings)-1], Do: reorder(d, row, 1)},
	}
	if canRestack(v) {
		up, down := restack(d, row, -1), restack(d, row, 1)
		list = append(list, Command{Name: "Outwards", Off: up == nil, Do: up}, Command{Name: "Inwards", Off: down == nil, Do: down})
	}
	swap := Command{Name: "Replace", Icon: "loop", Do: openChangeType(v, row)}
	return append(list, swap, deleteCommand(remove(d, row)))
}
