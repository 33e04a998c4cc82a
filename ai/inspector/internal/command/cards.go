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
)

// This file has the edits that act on one card or on several.

// nodesOf returns each card's task or composite.
func nodesOf(cards []*graph.Card) (nodes []*ai.Node) {
	for _, c := range cards {
		nodes = append(nodes, c.Main().Info.Source)
	}
	return nodes
}

// editEach changes some nodes as one step to undo, and selects those that it returns.
func editEach(d *draft.Draft, nodes []*ai.Node, change func(*edit.Editor, *ai.Node) (*ai.Node, error)) session.Command {
	return func(s *session.Session) {
		s.EditAndSelectAll(d, func(e *edit.Editor) (changed []*ai.Node, err error) {
			e.History().Begin()
			defer e.History().End()
			for _, n := range nodes {
				result, err := change(e, n)
				if err != nil {
					return nil, err
				}
				changed = append(changed, result)
			}
			return changed, nil
		})
	}
}

func duplicate(d *draft.Draft, cards []*graph.Card) Command {
	do := editEach(d, nodesOf(cards), (*edit.Editor).Duplicate)
	return Command{Name: "Duplicate", Icon: "copy", key: key(ebiten.KeyY), InPanel: true, Do: do}
}

func disableOrEnable(d *draft.Draft, nodes []*ai.Node) Command {
	disable := slices.ContainsFunc(nodes, func(n *ai.Node) bool { return n.Presence != ai.Disabled })
	c := Command{Name: "Disable", Icon: "minus", key: keyCalled(ebiten.KeyBackslash, `\`), InPanel: true}
	if !disable {
		c.Name = "Enable"
		c.Icon = "check"
	}
	c.Do = editEach(d, nodes, func(e *edit.Editor, n *ai.Node) (*ai.Node, error) { return n, e.SetDisabled(n, disable) })
	return c
}

func deleteCommand(do session.Command) Command {
	return Command{Name: "Delete", Icon: "bin", key: key(ebiten.KeyDelete), otherKey: key(ebiten.KeyBackspace), InPanel: true, Do: do}
}

// deleteCards selects the parent of the first.
func deleteCards(d *draft.Draft, cards []*graph.Card) session.Command {
	return func(s *session.Session) {
		deleted := s.Edit(d, func(e *edit.Editor) (err error) {
			e.History().Begin()
			defer e.History().End()
			for i := 0; i < len(cards) && err == nil; i++ {
				err = e.Delete(cards[i].Main().Info.Source)
			}
			return err
		})
		if deleted {
			s.Viewport.Select(cards[0].Parent.Main())
		}
	}
}

// Move moves the whole cards of some nodes to a place, in order.
func Move(d *draft.Draft, nodes []*ai.Node, to edit.Place) session.Command {
	return func(s *session.Session) {
		next := to
		editEach(d, nodes, func(e *edit.Editor, n *ai.Node) (*ai.Node, error) {
			err := e.Move(n, next)
			next, _ = e.Find(e.Card(n)[0])
			next.Index++
			return n, err
		})(s)
	}
}

// Targets returns the nodes that an edit of a row acts on: the row's own, or those of several selected cards.
func Targets(t *session.Tree, row *graph.Row) []*ai.Node {
	if t.Several(row) {
		return nodesOf(t.Branches(row))
	}
	return []*ai.Node{row.Info.Source}
}

func moveTo(v *session.View, row *graph.Row) Command {
	return Command{Name: "Move to", Do: func(s *session.Session) {
		d, cards := v.Tree.Draft, v.Tree.Branches(row)
		m := session.Menu{At: besideRow(v, row), Title: "Move " + Count(cards) + " into", Hint: "Type to find a parent"}
		for _, c := range v.Tree.Graph.Cards {
			if d.Accepts(c) && !slices.ContainsFunc(cards, c.Within) {
				m.Items = append(m.Items, session.Item{
					Label: c.Main().Name,
					Note:  BranchName(c),
					Icon:  card.Icon(c.Main().Info),
					Do:    Move(d, Targets(&v.Tree, row), c.PlaceInside()),
				})
			}
		}
		s.OpenTreeMenu(m)
	}}
}

// BranchName returns the name that a card has from a guard on it, or "".
func BranchName(c *graph.Card) string {
	for _, row := range c.Wrappers() {
		if row.Info.Name != "" {
			return row.Info.Name
		}
	}
	return ""
}

// selections lists the commands that select several cards.
func selections(v *session.View, row *graph.Row) []Command {
	beside := Command{Name: "Select all beside it", key: key(ebiten.KeyA).withControl(), Do: func(s *session.Session) {
		for _, sibling := range row.Card.Parent.Children {
			s.Viewport.Include(sibling.Main())
		}
	}}
	several := Command{Name: "Select several", Icon: "check", Lit: v.Tree.Gathering, Do: func(s *session.Session) {
		s.Gathering = !s.Gathering
		s.Layout.Solo = s.Layout.Solo && v.Screen.W >= session.Narrow
	}}
	return []Command{several, beside}
}
