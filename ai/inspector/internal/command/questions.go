package command

import (
	"errors"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
)

func ask(question session.Menu) session.Command {
	return func(s *session.Session) { s.OpenMenu(question) }
}

// NeedsName refuses a name that is blank.
func NeedsName(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it needs a name")
	}
	return nil
}

// NeedsValue refuses a value that is blank.
func NeedsValue(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it needs a value")
	}
	return nil
}

func askName(d *draft.Draft, row *graph.Row) session.Command {
	rename := func(s *session.Session, name string) {
		s.Edit(d, func(e *edit.Editor) error {
			if row.Info.Source == nil {
				return e.RenameTree(row.Inner, name)
			}
			return e.Rename(row.Info.Source, name)
		})
	}
	return ask(session.Menu{Title: "Rename " + row.Info.Label(), Text: row.Info.Name, Submit: rename})
}

func askSubtree(d *draft.Draft, row *graph.Row) session.Command {
	return ask(session.Menu{
		Title:   "Make a subtree of " + row.Info.Label(),
		Message: "It behaves as before, and can then be added anywhere by this name.",
		Text:    row.Info.Name,
		Check:   NeedsName,
		Submit: func(s *session.Session, id string) {
			s.EditAndSelect(d, func(e *edit.Editor) (*ai.Node, error) { return e.Extract(row.Info.Source, id) })
		},
	})
}

// AskParam sets a parameter that has no widget, such as a subtree's key or a script attribute.
func AskParam(d *draft.Draft, n *ai.Node) session.Command {
	return ask(session.Menu{
		Title:   "Set a parameter",
		Message: "Write it as name=value.",
		Check: func(text string) error {
			if name, _, ok := strings.Cut(text, "="); !ok || strings.TrimSpace(name) == "" {
				return errors.New("it needs a name, = and a value")
			}
			return nil
		},
		Submit: func(s *session.Session, text string) {
			name, value, _ := strings.Cut(text, "=")
			s.Edit(d, func(e *edit.Editor) error { return e.Set(n, strings.TrimSpace(name), strings.TrimSpace(value)) })
		},
	})
}
