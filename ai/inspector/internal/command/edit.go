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

// Edit returns the command that makes a change to a draft.
func Edit(d *draft.Draft, change func(*edit.Editor) error) session.Command {
	return func(s *session.Session) { s.Edit(d, change) }
}

// editAndSelect is Edit for a change that returns the node to select.
func editAndSelect(d *draft.Draft, change func(*edit.Editor) (*ai.Node, error)) session.Command {
	return func(s *session.Session) { s.EditAndSelect(d, change) }
}

// History lists Undo and Redo, if the kind on show can be edited.
func History(v *session.View) []Command {
	d := v.Tree.KindDraft
	if d == nil {
		return nil
	}
	take := func(verb string, step func(*edit.History) (string, bool)) session.Command {
		return func(s *session.Session) {
			s.Edit(d, func(e *edit.Editor) error {
				label, _ := step(e.History())
				s.Notify(verb + label)
				return nil
			})
		}
	}
	undo := Command{Name: "Undo", Icon: "undo", repeats: true, Off: !d.CanUndo(), Do: take("Undone: ", (*edit.History).Undo)}
	undo.key = key(ebiten.KeyZ).withControl()
	redo := Command{Name: "Redo", Icon: "redo", repeats: true, Off: !d.CanRedo(), Do: take("Redone: ", (*edit.History).Redo)}
	redo.key = key(ebiten.KeyY).withControl()
	redo.otherKey = undo.key.withShift()
	return []Command{undo, redo}
}

// Edits lists the commands that change a row of a draft. The row may be nil.
func Edits(v *session.View, row *graph.Row) []Command {
	d := v.Tree.Draft
	if d == nil || row == nil {
		return nil
	}
	n := row.Info.Source
	rename := Command{Name: "Rename", Icon: "pencil", key: key(ebiten.KeyF2), Do: askName(d, row)}
	if n == nil {
		return []Command{rename, DeclareKey(d, row.Inner)}
	}
	duplicate := editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return e.Duplicate(n) })
	left, up := keyCalled(ebiten.KeyArrowLeft, "←").withControl(), key(ebiten.KeyArrowUp).withControl()
	right, down := keyCalled(ebiten.KeyArrowRight, "→").withControl(), key(ebiten.KeyArrowDown).withControl()
	return []Command{
		{Name: "Make real", Icon: "check", key: key(ebiten.KeyEnter), InPanel: true, Off: n.Presence != ai.Ghost, Do: MakeReal(d, n)},
		{Name: "Add after", Icon: "plus", key: key(ebiten.KeyN).withShift(), Do: openAdd(v, row, true)},
		{Name: "Attach", Icon: "guard", key: key(ebiten.KeyU), InPanel: true, Do: openAttach(v, row)},
		rename,
		{Name: "Duplicate", Icon: "copy", key: key(ebiten.KeyY), InPanel: true, Do: duplicate},
		disableOrEnable(d, n),
		{Name: "Delete", Icon: "bin", key: key(ebiten.KeyDelete), otherKey: key(ebiten.KeyBackspace), InPanel: true, Do: remove(d, row)},
		{Name: "Make a subtree", Icon: "subtree", Off: !row.Runs(), Do: askSubtree(d, row)},
		{Name: "Set any parameter", Do: AskParam(d, n)},
		{Name: "Move to", Do: openMove(v, row)},
		{Name: "Move earlier", key: left, otherKey: up, Do: reorder(d, row, -1)},
		{Name: "Move later", key: right, otherKey: down, Do: reorder(d, row, 1)},
	}
}

// MakeReal turns a ghost into a node that runs.
func MakeReal(d *draft.Draft, ghost *ai.Node) session.Command {
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return ghost, e.Realise(ghost) })
}

func disableOrEnable(d *draft.Draft, n *ai.Node) Command {
	disabled := n.Presence == ai.Disabled
	c := Command{Name: "Disable", Icon: "minus", key: keyCalled(ebiten.KeyBackslash, `\`), InPanel: true}
	if disabled {
		c.Name = "Enable"
		c.Icon = "check"
	}
	c.Do = Edit(d, func(e *edit.Editor) error { return e.SetDisabled(n, !disabled) })
	return c
}

// remove takes a decorator or service off its card, and deletes anything else with all below it.
func remove(d *draft.Draft, row *graph.Row) session.Command {
	n, main := row.Info.Source, row.Card.Main()
	if row != main {
		return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return main.Info.Source, e.Strip(n) })
	}
	return func(s *session.Session) {
		if s.Edit(d, func(e *edit.Editor) error { return e.Delete(n) }) {
			s.Viewport.Select(row.Card.Parent.Main())
		}
	}
}

// Move moves a row's whole card.
func Move(d *draft.Draft, row *graph.Row, to edit.Place) session.Command {
	n := row.Info.Source
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return n, e.Move(n, to) })
}

// reorder moves a card past the sibling before it (-1) or after it (1).
func reorder(d *draft.Draft, row *graph.Row, step int) session.Command {
	to := row.Card.PlaceBefore()
	if step > 0 {
		to = row.Card.PlaceAfter()
	}
	to.Index += step
	return Move(d, row, to)
}

// canRestack reports whether the selected row is one of several decorators and services on its card.
func canRestack(v *session.View) bool {
	row := v.Tree.Selected
	return v.Tree.Draft != nil && row != nil && row != row.Card.Main() && len(row.Card.Wrappers()) > 1
}

// restack moves a decorator or service up (-1) or down (1) within its card. It is nil at either end.
func restack(d *draft.Draft, row *graph.Row, step int) session.Command {
	stack := row.Card.Wrappers()
	upper := slices.Index(stack, row) + min(step, 0)
	if upper < 0 || upper+1 >= len(stack) {
		return nil
	}
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return row.Info.Source, e.Lower(stack[upper].Info.Source) })
}

func openMove(v *session.View, row *graph.Row) session.Command {
	return func(s *session.Session) {
		d := v.Tree.Draft
		m := session.Menu{At: besideRow(v, row), Title: "Move " + row.Card.Main().Info.Label() + " into", Hint: "Type to find a parent"}
		for _, c := range v.Tree.Graph.Cards {
			if d.Accepts(c) && !c.Within(row.Card) {
				m.Items = append(m.Items, session.Item{
					Label: c.Main().Name,
					Note:  branchName(c),
					Icon:  card.Icon(c.Main().Info),
					Do:    Move(d, row, c.PlaceInside()),
				})
			}
		}
		s.OpenTreeMenu(m)
	}
}

// branchName returns the name that a card has from a guard on it, or "".
func branchName(c *graph.Card) string {
	for _, row := range c.Wrappers() {
		if row.Info.Name != "" {
			return row.Info.Name
		}
	}
	return ""
}
