package session

import "example.com/thicket/ai/inspector/internal/widget"

type (
	// Painter paints controls whose commands change a session.
	Painter = widget.Painter[*Session]
	// Gestures are an area's commands.
	Gestures = widget.Gestures[*Session]
	// Button is a button with its command.
	Button = widget.Button[*Session]
	// Field is a line of text with its command.
	Field = widget.Field[*Session]
	// Slider is a number in a range with its commands.
	Slider = widget.Slider[*Session]
	// Menu is a list of items, or a question.
	Menu = widget.Menu[*Session]
	// Item is one choice of a menu.
	Item = widget.Item[*Session]
)

// leaveField commits the text of the open field, or says why it cannot.
func (s *Session) leaveField() {
	if commit := s.Widgets.LeaveField(); commit != nil {
		commit(s)
	}
}

// LetGo gives back the keyboard and the pointer.
func (s *Session) LetGo() {
	s.leaveField()
	s.Widgets.Release()
}

// FinishTyping commits whatever is being typed, and hands any edit to the game.
// If the text is refused it stays where it is, and the error says why.
func (s *Session) FinishTyping() error {
	commit, err := s.Widgets.Finish()
	if commit != nil {
		s.notice = notice{} // any refusal of this text no longer holds
		commit(s)
	}
	s.applyEdits()
	return err
}

// Run does what a button of the game's does, once the game has all that was typed.
func (s *Session) Run(a Action) {
	if s.notice.report(s.FinishTyping()) && a.Do != nil {
		a.Do()
	}
}

// OpenMenu opens a menu, and the inspector if it is closed.
func (s *Session) OpenMenu(m Menu) {
	s.leaveField()
	s.open = true
	s.Widgets.Open(m)
}

// OpenTreeMenu opens a menu about the tree on show. The game goes on under it,
// so its items do nothing if another tree is shown by then.
func (s *Session) OpenTreeMenu(m Menu) {
	was := s.shown
	hadGraph := s.Viewport.Graph() != nil
	for i, item := range m.Items {
		m.Items[i].Do = func(s *Session) {
			if s.shown.kind != was.kind || s.shown.draft != was.draft || hadGraph && s.Viewport.Graph() == nil {
				s.Notify("Another tree is on show now, so nothing was done.")
			} else if item.Do != nil {
				item.Do(s)
			}
		}
	}
	s.OpenMenu(m)
}
