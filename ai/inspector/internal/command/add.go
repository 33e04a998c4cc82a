package command

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// Add adds a node at the selected row. Over an earlier tree, it turns to the draft instead.
func Add(v *session.View) Command { return addAt(v, v.Tree.Selected) }

func addAt(v *session.View, row *graph.Row) Command {
	c := Command{Name: "Add", Icon: "plus", key: key(ebiten.KeyN), Off: v.Tree.KindDraft == nil, Do: (*session.Session).AskForDraft}
	if v.Tree.Draft != nil {
		c.Do = openAdd(v, addTarget(v, row), false)
	}
	return c
}

// addTarget is the row, or if that is nil the topmost composite.
func addTarget(v *session.View, row *graph.Row) *graph.Row {
	if row != nil {
		return row
	}
	return Top(v.Tree.Graph).Main()
}

// Top returns the root's only child if that is a composite, and otherwise the root.
func Top(g *graph.Graph) *graph.Card {
	root := g.Cards[0]
	if len(root.Children) == 1 && root.Children[0].Main().Info.Kind == ai.KindComposite {
		return root.Children[0]
	}
	return root
}

func openAdd(v *session.View, row *graph.Row, after bool) session.Command {
	return func(s *session.Session) { s.OpenTreeMenu(addMenu(v, row, after)) }
}

// A spot is where a new node goes: at a place, or in place of a ghost.
type spot struct {
	words string
	place edit.Place
	ghost *ai.Node
}

// spotAt is inside a card if that has room, and otherwise after it, or in its place if it is a ghost.
func spotAt(d *draft.Draft, c *graph.Card, after bool) spot {
	main := c.Main()
	hasRoom := d.Accepts(c)
	if main.Info.Kind == ai.KindSubTree {
		hasRoom = main.Inner != nil && len(c.Children) == 0
	}
	switch {
	case c.Parent == nil || !after && hasRoom:
		return spot{words: "Add to ", place: c.PlaceInside()}
	case !after && main.Presence == ai.Ghost:
		return spot{words: "Add in place of ", ghost: main.Info.Source}
	}
	return spot{words: "Add after ", place: c.PlaceAfter()}
}

// fill has put make some nodes at the spot, as one step to undo.
func (s spot) fill(e *edit.Editor, put func(edit.Place) ([]*ai.Node, error)) ([]*ai.Node, error) {
	e.History().Begin()
	defer e.History().End()
	place := s.place
	if s.ghost != nil {
		place, _ = e.Find(e.Card(s.ghost)[0]) // the place of a ghost that has gone is refused
	}
	nodes, err := put(place)
	if _, remains := e.Find(s.ghost); err == nil && remains {
		err = e.Delete(s.ghost)
	}
	return nodes, err
}

// add returns the command that puts a new node at the spot.
func (s spot) add(d *draft.Draft, nodeType string, params ...ai.Attr) session.Command {
	return func(state *session.Session) {
		state.EditAndSelectAll(d, func(e *edit.Editor) ([]*ai.Node, error) {
			return s.fill(e, func(at edit.Place) ([]*ai.Node, error) {
				n, err := e.Add(at, nodeType, params...)
				return []*ai.Node{n}, err
			})
		})
	}
}

// addMenu lists what can be added at a row. Decorators and services attach to it.
func addMenu(v *session.View, row *graph.Row, after bool) session.Menu {
	d := v.Tree.Draft
	at := spotAt(d, row.Card, after)
	m := session.Menu{At: besideRow(v, row), Title: at.words + row.Card.Main().Info.Label(), Hint: "Type to find a node"}
	for _, t := range d.Offered() {
		if draft.Wraps(t) && row.Card.Parent != nil && !after {
			m.Items = append(m.Items, typeItem(t, wrap(d, row, t)))
		} else {
			m.Items = append(m.Items, typeItem(t, at.add(d, t.Name)))
		}
	}
	var subtrees []session.Item
	for _, tree := range d.Definition().Trees {
		if tree == row.Owner || tree == d.Definition().MainTree() {
			continue
		}
		subtrees = append(subtrees, session.Item{
			Label:  tree.ID,
			Icon:   "subtree",
			Color:  ui.Special,
			Note:   "subtree",
			Detail: "Runs the tree " + tree.ID + ", which shares this one's keys.",
			Do:     at.add(d, "SubTree", ai.Attr{Name: "ID", Value: tree.ID}, ai.Attr{Name: "_autoremap", Value: "true"}),
		})
	}
	// A few subtrees are worth a place in sight, after Selector and Sequence. Many would push all else out.
	const few, commonest = 3, 2
	place := len(m.Items)
	if len(subtrees) <= few {
		place = min(place, commonest)
	}
	m.Items = slices.Insert(m.Items, place, subtrees...)
	return m
}

func typeItem(t ai.NodeType, do session.Command) session.Item {
	n := ai.NodeInfo{Kind: t.Kind, Icon: t.Icon, Behaviour: t.Behaviour}
	return session.Item{Label: t.Name, Icon: card.Icon(n), Color: card.Color(n), Note: t.Kind.String(), Detail: t.Doc, Do: do}
}

func wrap(d *draft.Draft, row *graph.Row, t ai.NodeType) session.Command {
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return e.Wrap(row.Info.Source, t.Name) })
}

func openAttach(v *session.View, row *graph.Row) session.Command {
	return func(s *session.Session) {
		d := v.Tree.Draft
		var wrappers, composites []session.Item
		for _, t := range d.Offered() {
			if draft.Wraps(t) {
				wrappers = append(wrappers, typeItem(t, wrap(d, row, t)))
			} else if t.Kind == ai.KindComposite {
				composites = append(composites, typeItem(t, wrap(d, row, t)))
			}
		}
		s.OpenTreeMenu(session.Menu{
			At:    besideRow(v, row),
			Title: "Put round " + row.Info.Label(),
			Hint:  "A decorator, service or composite",
			Items: append(wrappers, composites...),
		})
	}
}

// openChangeType lists the types that could take a row's place and keep its children, those of its own kind first.
func openChangeType(v *session.View, row *graph.Row) session.Command {
	return func(s *session.Session) {
		d, n := v.Tree.Draft, row.Info.Source
		isWrapper := row != row.Card.Main()
		children := len(slices.DeleteFunc(slices.Clone(n.Children), func(child *ai.Node) bool { return child.Presence == ai.Ghost }))
		var alike, others []session.Item
		for _, t := range d.Offered() {
			if t.Name == n.Type || t.MaxChildren < children || draft.Wraps(t) != isWrapper {
				continue
			}
			item := typeItem(t, editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return e.ChangeType(n, t.Name) }))
			if t.Kind == row.Info.Kind {
				alike = append(alike, item)
			} else {
				others = append(others, item)
			}
		}
		s.OpenTreeMenu(session.Menu{
			At:    besideRow(v, row),
			Title: "Change " + row.Info.Label() + " to",
			Hint:  "Type to find a node",
			Items: append(alike, others...),
		})
	}
}
