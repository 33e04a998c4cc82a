package command

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/session"
)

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
			s.ShowLastEdit()
		}
	}
	undo := Command{Name: "Undo", Icon: "undo", Repeats: true, Off: !d.CanUndo(), Do: take("Undone: ", (*edit.History).Undo)}
	undo.key = key(ebiten.KeyZ).withControl()
	redo := Command{Name: "Redo", Icon: "redo", Repeats: true, Off: !d.CanRedo(), Do: take("Redone: ", (*edit.History).Redo)}
	redo.key = key(ebiten.KeyY).withControl()
	redo.otherKey = undo.key.withShift()
	return []Command{undo, redo}
}
