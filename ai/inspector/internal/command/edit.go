package command

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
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

// Edits lists the commands that change a row of a draft. The row may be nil.
func Edits(v *session.View, row *graph.Row) []Command {
	d := v.Tree.Draft
	if d == nil || row == nil {
		return nil
	}
	n, cards := row.Info.Source, v.Tree.Branches(row)
	rename := Command{Name: "Rename", Icon: "pencil", key: key(ebiten.KeyF2), Do: askName(d, row)}
	switch {
	case n == nil:
		return []Command{rename, DeclareKey(d, row.Inner), DeclareEnum(d), pasteCommand(v)}
	case v.Tree.Several(row):
		return append([]Command{
			copyCommand(d, cards),
			cutCommand(d, cards),
			pasteCommand(v),
			duplicate(d, cards),
			disableOrEnable(d, nodesOf(cards)),
			deleteCommand(deleteCards(d, cards)),
			moveTo(v, row),
		}, selections(v, row)...)
	}
	left, up := keyCalled(ebiten.KeyArrowLeft, "←").withControl(), key(ebiten.KeyArrowUp).withControl()
	right, down := keyCalled(ebiten.KeyArrowRight, "→").withControl(), key(ebiten.KeyArrowDown).withControl()
	return append([]Command{
		{Name: "Make real", Icon: "check", key: key(ebiten.KeyEnter), InPanel: true, Off: n.Presence != ai.Ghost, Do: MakeReal(d, n)},
		{Name: "Add after", Icon: "plus", key: key(ebiten.KeyN).withShift(), Do: openAdd(v, row, true)},
		{Name: "Attach", Icon: "guard", key: key(ebiten.KeyU), InPanel: true, Do: openAttach(v, row)},
		{Name: "Change type", Icon: "loop", key: key(ebiten.KeyU).withShift(), InPanel: true, Do: openChangeType(v, row)},
		rename,
		copyCommand(d, cards),
		cutCommand(d, cards),
		pasteCommand(v),
		duplicate(d, cards),
		disableOrEnable(d, []*ai.Node{n}),
		deleteCommand(remove(d, row)),
		{Name: "Make a subtree", Icon: "subtree", Off: !row.Runs(), Do: askSubtree(d, row)},
		{Name: "Set any parameter", Do: AskParam(d, n)},
		moveTo(v, row),
		{Name: "Move earlier", key: left, otherKey: up, Do: reorder(d, row, -1)},
		{Name: "Move later", key: right, otherKey: down, Do: reorder(d, row, 1)},
	}, selections(v, row)...)
}

// MakeReal turns a ghost into a node that runs.
func MakeReal(d *draft.Draft, ghost *ai.Node) session.Command {
	return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return ghost, e.Realise(ghost) })
}

// remove takes a decorator or service off its card, and deletes anything else with all below it.
func remove(d *draft.Draft, row *graph.Row) session.Command {
	n, main := row.Info.Source, row.Card.Main()
	if row != main {
		return editAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return main.Info.Source, e.Strip(n) })
	}
	return deleteCards(d, []*graph.Card{row.Card})
}

// reorder moves a card past the sibling before it (-1) or after it (1).
func reorder(d *draft.Draft, row *graph.Row, step int) session.Command {
	to := row.Card.PlaceBefore()
	if step > 0 {
		to = row.Card.PlaceAfter()
	}
	to.Index += step
	return Move(d, []*ai.Node{row.Info.Source}, to)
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
