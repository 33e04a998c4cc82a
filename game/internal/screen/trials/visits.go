package trials

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// This file changes which tree is on show. Any but the player's own is a
// visitor, which can be read and run, and replaces nothing unless it is kept.

// openOwnTree shows the player's tree, or the starter in place of one that cannot be opened.
func (s *Screen) openOwnTree() {
	if err := s.work.openOwn(); err != nil {
		s.trials.needs.Notices.Fault(fmt.Errorf("your tree cannot be opened, and goes to Earlier trees if you edit this one: %w", err))
	}
	s.showAfresh()
}

// showVisitor changes nothing if the trial refuses the tree.
func (s *Screen) showVisitor(whose string, tree []byte) error {
	s.finishTyping()
	err := s.work.open(whose, tree)
	if err == nil {
		s.dialog = nil
		s.view.Inspect(false)
		s.showAfresh()
	}
	return err
}

func (s *Screen) showSolution() {
	s.trials.needs.Notices.Fault(s.showVisitor("The solution", s.trial.Solution()))
}

// showEarlier hands over as a file what it cannot show, so that even that is not lost.
func (s *Screen) showEarlier(tree []byte) {
	if err := s.showVisitor("This earlier tree", tree); err != nil {
		s.trials.needs.Actions.Download(downloadName(s.trial), tree)
		s.trials.needs.Notices.Fault(fmt.Errorf("it cannot be opened, so it was downloaded: %w", err))
	}
}

// replaceOwnTree reports whether it could, which is only once the old one has been kept.
func (s *Screen) replaceOwnTree(tree []byte) (replaced bool) {
	needs := s.trials.needs
	hadOwn := needs.Shelf.Get(treeName(s.trial)) != nil
	if err := needs.Shelf.Replace(treeName(s.trial), tree); err != nil {
		needs.Notices.Fault(fmt.Errorf("your tree was left as it is: %w", err))
		return false
	}
	s.openOwnTree()
	if hadOwn {
		needs.Notices.Tell("The tree that you had is under More, in Earlier trees.")
	}
	return true
}

func (s *Screen) startAgain() { s.replaceOwnTree(s.trial.Starter()) }

// keepVisitor makes the visitor the player's own, with any stars that it has just earned.
func (s *Screen) keepVisitor() {
	judged := s.attempt
	if !s.replaceOwnTree(s.work.text) || judged == nil || !judged.allShown() {
		return
	}
	s.attempt = judged
	s.watching = true
	s.keepResult()
	s.stars = s.trials.progress.stars(s.trial)
}

// updateVisit is the strip that says whose tree is on show.
func (s *Screen) updateVisit(f kit.Frame, area ui.Rect) {
	if area.Empty() {
		return
	}
	f.Canvas.Fill(area, ui.Caution.Fade(0.12))
	bar := f.Toolbar(area.Inset(8, 5))
	keep := bar.Right(kit.Action{}, ui.Button{Label: "Keep it"})
	back := bar.Right(kit.Action{}, ui.Button{Label: "Back to mine"})
	text, style := s.work.visitor+" is on show. Yours is untouched.", ui.Style{Size: 14, Font: ui.Bold, Color: ui.Caution}
	if f.Canvas.Measure(text, style) > bar.Row.W {
		text, style.Size = s.work.visitor, 13
	}
	f.Canvas.Text(bar.Row, text, style)
	if keep {
		s.keepVisitor()
	} else if back {
		s.openOwnTree()
	}
}
