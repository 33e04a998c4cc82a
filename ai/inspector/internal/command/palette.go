package command

import (
	"slices"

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

// Offers lists all that can be added to the draft on show, at the selection, in the workshop's order.
func Offers(v *session.View) (list []Offer) {
	d, row := v.Tree.Draft, addTarget(v, v.Tree.Selected)
	at, empty := spotAt(d, row.Card, false), Placeholder(v)
	for _, t := range d.Types() {
		if !slices.ContainsFunc(d.Offered(), func(offered ai.NodeType) bool { return offered.Name == t.Name }) {
			continue
		}
		offer := Offer{Type: t, Where: at.words + row.Card.Main().Info.Label(), Do: at.add(d, t.Name)}
		switch inner := wrappedBy(v, t); {
		case empty != nil && !draft.Wraps(t):
			offer.Where = "Add in place of " + empty.Info.Label()
			offer.Do = AddInstead(d, t, empty)
		case inner != nil:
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
		// A service on it is meant for the whole tree, and so stays outermost.
		rows := root.Children[0].Rows
		return rows[slices.IndexFunc(rows, func(row *graph.Row) bool { return row.Info.Kind != ai.KindService })]
	case !draft.Wraps(t):
		return nil
	case selected != nil && selected.Card != root && (isTask(selected.Card) || len(selected.Card.Children) > 0):
		return selected
	case hasLoneTask:
		return root.Children[0].Main()
	}
	return Placeholder(v)
}

// AddAt puts a new node at a place.
func AddAt(d *draft.Draft, t ai.NodeType, place edit.Place) session.Command {
	return spot{place: place}.add(d, t.Name)
}

// AddInstead puts a new node in place of a row's.
func AddInstead(d *draft.Draft, t ai.NodeType, row *graph.Row) session.Command {
	if parent := row.Card.Parent; parent.Main().Info.Type == t.Name && len(parent.Children) == 1 && len(row.Card.Rows) == 1 {
		return func(s *session.Session) { s.Notify("There is a " + t.Name + " here already. Now add what goes in it.") }
	}
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return replace(e, row.Info.Source, ai.Use(t.Name)) })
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
	if v.Layout.Plain.KeepsNodes {
		return list
	}
	if parent := row.Card.Parent; parent.Parent != nil && parent.Parent.Parent != nil && d.Accepts(parent.Parent) {
		list = append(list, Command{Name: "Move out", Do: Move(d, []*ai.Node{row.Info.Source}, parent.PlaceAfter())})
	}
	if canRestack(v) {
		up, down := restack(d, row, -1), restack(d, row, 1)
		list = append(list, Command{Name: "Raise", Off: up == nil, Do: up}, Command{Name: "Lower", Off: down == nil, Do: down})
	}
	// The palette replaces the placeholder, and does not leave its name behind.
	swap := Command{Name: "Replace", Icon: "loop", Off: row == Placeholder(v), Do: openChangeType(v, row)}
	return append(list, swap, deleteCommand(removeOrEmpty(v, row)))
}

// removeOrEmpty leaves the placeholder in place of the topmost card, which so keeps its services.
func removeOrEmpty(v *session.View, row *graph.Row) session.Command {
	d, placeholder := v.Tree.Draft, v.Layout.Plain.Placeholder
	root := v.Tree.Graph.Cards[0]
	if placeholder == nil || row != row.Card.Main() || row.Card.Parent != root || len(root.Children) > 1 {
		return remove(d, row)
	}
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return replace(e, row.Info.Source, placeholder) })
}

// replace gives a node the type and name of another, and no children, as one step to undo.
func replace(e *edit.Editor, n, with *ai.Node) (*ai.Node, error) {
	e.History().Begin()
	defer e.History().End()
	for _, child := range slices.Clone(n.Children) {
		if err := e.Delete(child); err != nil {
			return nil, err
		}
	}
	changed, err := e.ChangeType(n, with.Type)
	if err != nil {
		return nil, err
	}
	return changed, e.Rename(changed, with.Name)
}

// Placeholder returns the row that stands for the nodes that the draft on show has yet to be given, or nil.
func Placeholder(v *session.View) *graph.Row {
	wanted := v.Layout.Plain.Placeholder
	if wanted == nil || v.Tree.Draft == nil {
		return nil
	}
	for _, c := range v.Tree.Graph.Cards[1:] {
		if n := c.Main().Info.Source; n.Type == wanted.Type && n.Name == wanted.Name {
			return c.Main()
		}
	}
	return nil
}
