package command

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
)

func copyCommand(d *draft.Draft, cards []*graph.Card) Command {
	return Command{Name: "Copy", Icon: "copy", key: key(ebiten.KeyC).withControl(), InPanel: true, Do: func(s *session.Session) {
		if copyCards(s, d, cards) {
			s.Notify("Copied " + Count(cards) + ". Paste into any tree, or anywhere as XML.")
		}
	}}
}

func cutCommand(d *draft.Draft, cards []*graph.Card) Command {
	return Command{Name: "Cut", Icon: "copy", key: key(ebiten.KeyX).withControl(), InPanel: true, Do: func(s *session.Session) {
		if copyCards(s, d, cards) {
			deleteCards(d, cards)(s)
			s.Notify("Cut " + Count(cards) + ".")
		}
	}}
}

// pasteCommand only asks for the text, which comes to Paste in a later tick. So does that of the keys.
func pasteCommand(v *session.View) Command {
	ask := func(s *session.Session) { s.Clipboard.WantsPaste = true }
	return Command{Name: "Paste", Icon: "copy", key: key(ebiten.KeyV).withControl(), InPanel: true, Off: v.Tree.Draft == nil, Do: ask}
}

// Count names one card, or counts several.
func Count(cards []*graph.Card) string {
	if len(cards) == 1 {
		return cards[0].Main().Info.Label()
	}
	return fmt.Sprintf("%d cards", len(cards))
}

func copyCards(s *session.Session, d *draft.Draft, cards []*graph.Card) (ok bool) {
	return s.Edit(d, func(e *edit.Editor) (err error) {
		s.Clipboard.Latest = nodesOf(cards)
		s.Clipboard.ToCopy, err = e.Copy(s.Clipboard.Latest...)
		return err
	})
}

// Paste puts the cards of some XML where Add would put a node. Those that were
// just copied or pasted get them beside them, and not inside.
func Paste(v *session.View, text string) session.Command {
	d := v.Tree.Draft
	if d == nil {
		return func(s *session.Session) { s.Notify("This tree cannot be edited, so nothing was pasted.") }
	}
	card := addTarget(v, v.Tree.Selected).Card
	return func(s *session.Session) {
		isLatest := func(row *graph.Row) bool { return slices.Contains(s.Clipboard.Latest, row.Info.Source) }
		beside := v.Tree.Selected != nil && slices.ContainsFunc(card.Rows, isLatest)
		s.EditAndSelectAll(d, func(e *edit.Editor) ([]*ai.Node, error) {
			pasted, err := spotAt(d, card, beside).fill(e, func(at edit.Place) ([]*ai.Node, error) { return e.Paste(at, text) })
			s.Clipboard.Latest = pasted
			return mainsOf(e, pasted), err
		})
	}
}

// mainsOf returns the task or composite of each node's card.
func mainsOf(e *edit.Editor, nodes []*ai.Node) (mains []*ai.Node) {
	for _, n := range nodes {
		card := e.Card(n)
		mains = append(mains, card[len(card)-1])
	}
	return mains
}
