// Package command lists the things that the user can ask for by name. A
// command's shortcut, its button and its place in the menus all come from here.
package command

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// A Command is one thing that the user can do, as a view offers it.
type Command struct {
	Name, Icon string
	// Lit marks a switch that is on. Off marks what cannot be done now.
	Lit, Off bool
	// InPanel marks an edit that has a button in the Node panel.
	InPanel bool
	// Repeats is set if it goes on while its key or its button is held.
	Repeats bool
	Do      session.Command

	key, otherKey chord // the menus show only the first
}

// Key names the command's shortcut as the user's keyboard does, or is "".
func (c Command) Key() string { return c.key.label() }

// all lists every command. Of two with one key, the first that is not off has it.
func all(v *session.View) []Command {
	row := v.Tree.Selected
	general := []Command{Add(v)}
	if row == nil {
		general = append(general, pasteCommand(v))
	}
	return slices.Concat(general, Edits(v, row), forNode(v, row), History(v), Views(v), Times(v))
}

// ForKeys returns what a tick's keys ask for, or nil. v is the view that the user was looking at.
func ForKeys(v *session.View, keys *ui.Input) session.Command {
	way := widget.Arrow(keys)
	switch {
	case len(keys.Held)+len(keys.Struck) == 0:
		return nil
	case keys.Hit(ebiten.KeyEscape):
		return backOut
	case keys.Hit(ebiten.KeyM, ebiten.KeyF1), keys.Shift() && keys.Hit(ebiten.KeySlash):
		return OpenList(v)
	case way != ui.Point{} && !keys.Command():
		return walk(v, way, keys.Shift() && v.Tree.Draft != nil)
	case way.Y != 0 && canRestack(v) && !keys.Shift():
		return restack(v.Tree.Draft, v.Tree.Selected, int(way.Y))
	}
	for _, c := range all(v) {
		if !c.Off && (c.key.struck(keys, c.Repeats) || c.otherKey.struck(keys, c.Repeats)) {
			return c.Do
		}
	}
	return nil
}

// backOut lets go of a dragged card, or else of the selection, or else closes the inspector.
func backOut(s *session.Session) {
	switch {
	case s.Carried != nil:
		s.Carried.Abandoned = true
	case s.Gathering:
		s.Gathering = false
	case s.Viewport.Selected() != nil:
		s.Viewport.Select(nil)
	default:
		s.SetOpen(false)
	}
}

// walk moves the selection with an arrow key. The first selects the running task.
// With adds, the card that it comes to is selected too.
func walk(v *session.View, way ui.Point, adds bool) session.Command {
	row := v.Tree.Selected
	switch {
	case v.Tree.Graph == nil:
		return nil
	case row == nil && v.Tree.RunningRow != nil:
		row = v.Tree.RunningRow
	case row == nil:
		row = v.Tree.Graph.Rows[0]
	case way.X != 0:
		row = row.Across(int(way.X))
	case way.Y < 0:
		row = row.Above()
	default:
		row = row.Below()
	}
	if adds {
		return func(s *session.Session) {
			s.Viewport.Include(row)
			s.Viewport.BringIntoView(row)
		}
	}
	return func(s *session.Session) { s.Viewport.Reveal(row) }
}
