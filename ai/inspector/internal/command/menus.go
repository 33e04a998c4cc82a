package command

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// items makes menu items of the commands that are not off.
func items(commands ...Command) (list []session.Item) {
	for _, c := range commands {
		if !c.Off {
			list = append(list, session.Item{Label: c.Name, Icon: c.Icon, Key: c.Key(), Lit: c.Lit, Do: c.Do})
		}
	}
	return list
}

// ActionItems makes menu items of the game's actions that are not disabled.
func ActionItems(actions []session.Action) (list []session.Item) {
	for _, a := range actions {
		if !a.Disabled {
			list = append(list, session.Item{Label: a.Label, Icon: a.Icon, Detail: a.Tip, Lit: a.Lit, Do: run(a)})
		}
	}
	return list
}

// ActionButton makes a button of one of the game's actions.
func ActionButton(a session.Action) session.Button {
	look := ui.Button{Label: a.Label, Icon: a.Icon, Lit: a.Lit, Disabled: a.Disabled}
	return session.Button{Look: look, Tip: a.Tip, Do: run(a), NeedsTyping: true}
}

func run(a session.Action) session.Command {
	return func(s *session.Session) { s.Run(a) }
}

// OpenUnder opens a menu under a control.
func OpenUnder(control ui.Rect, m session.Menu) session.Command {
	m.At = ui.Pt(control.X, control.Bottom())
	return func(s *session.Session) { s.OpenMenu(m) }
}

// OpenList opens the menu of every command.
func OpenList(v *session.View) session.Command {
	return func(s *session.Session) {
		advice := "The arrows move through the tree, or through a panel once you are in it. Escape backs out."
		if v.Layout.ByTouch {
			advice = ""
		}
		s.OpenTreeMenu(session.Menu{
			Title:   "Commands",
			Hint:    "Type to find one",
			Message: advice,
			Items:   slices.Concat(ActionItems(v.NodeActions(v.Tree.Selected)), items(all(v)...), ActionItems(v.Actions())),
		})
	}
}

// NodeMenu is the menu of a right click on a row, or with nil on no card.
func NodeMenu(v *session.View, row *graph.Row, at ui.Point) session.Menu {
	m := session.Menu{At: at}
	m.Items = slices.Concat(ActionItems(v.NodeActions(row)), items(Edits(v, row)...), items(forNode(v, row)...))
	switch {
	case v.Tree.Draft != nil:
		add := addMenu(v, addTarget(v, row), false)
		if row != nil {
			m.Items = slices.Concat(items(addAt(v, row)), m.Items)
		}
		m.Items = append(m.Items, add.Items...)
		m.Hint = add.Title + ", or find a command"
		m.Tip = "Type the name of a node to add it, or of a decorator or service to attach it."
	case row == nil:
		m.Items = items(Views(v)...)
	}
	return m
}

// besideRow returns where a menu about a row opens.
func besideRow(v *session.View, row *graph.Row) ui.Point {
	r := v.Tree.ToScreen(row.Area()).MovedInto(v.Tree.Area)
	return ui.Pt(r.Right()+10, r.Y)
}

func openSearch(v *session.View) session.Command {
	return func(s *session.Session) {
		m := session.Menu{At: ui.Pt(v.Tree.Area.X+8, v.Tree.Area.Y+6), Title: card.SearchTitle, Hint: "A name, a type or a key"}
		for _, row := range v.Tree.Graph.Rows {
			item := session.Item{Label: row.Name, Icon: row.Info.Icon, Note: session.Written(row)}
			if row.Info.Name != "" {
				item.Note = row.Info.Type + " " + item.Note
			}
			// The graph may have been made again while the menu was open.
			item.Do = func(s *session.Session) { s.Viewport.Reveal(s.Viewport.Graph().Named(row.Name)) }
			m.Items = append(m.Items, item)
		}
		s.OpenTreeMenu(m)
	}
}

// OpenAgents opens the menu of the agents and the kinds.
func OpenAgents(s *session.Session) {
	m := session.Menu{At: ui.Pt(8, session.ToolbarHeight), Hint: "Find an agent"}
	selected, chosen := s.Selected()
	tick := s.Time().Tick
	listed := map[ai.Entity]bool{}
	for _, lane := range s.Lanes() {
		if lane.Mindless {
			continue
		}
		listed[lane.ID] = true
		item := session.Item{
			Label: s.AgentName(lane.Kind, lane.ID),
			Note:  "not here now",
			Lit:   chosen && lane.ID == selected,
			Do:    func(s *session.Session) { s.Select(lane.ID) },
		}
		if span := lane.At(tick); span.Present {
			item.Note = span.Behaviour
			item.Color, item.Icon = ui.Behaviour(span.Behaviour)
		}
		m.Items = append(m.Items, item)
	}
	for _, kind := range s.EditableKinds() {
		show := func(s *session.Session) { s.SelectKind(kind) }
		m.Items = append(m.Items, session.Item{Label: session.KindName(kind), Icon: "root", Note: "its tree", Do: show})
	}
	for _, body := range s.Living() {
		if body.HasTree && !listed[body.ID] {
			show := func(s *session.Session) { s.Select(body.ID) }
			m.Items = append(m.Items, session.Item{Label: s.AgentName(body.Kind, body.ID), Note: "not watched yet", Do: show})
		}
	}
	s.OpenMenu(m)
}
