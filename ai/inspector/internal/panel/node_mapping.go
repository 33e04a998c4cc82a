package panel

import (
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// This file edits what a SubTree or a Slot hands to the tree that it runs.

const autoremapAttr = "_autoremap"

// isMapping reports whether an attribute of a node is part of how it hands keys to a tree.
func isMapping(t ai.NodeType, attr string) bool {
	isKey := attr != "ID" && attr != t.Traits.Slot && !strings.HasPrefix(attr, "_")
	return t.Kind == ai.KindSubTree && (isKey || attr == autoremapAttr)
}

// slotTree chooses the tree that is shown below a Slot, to be edited there.
func (f form) slotTree(column *ui.Rect) {
	const doc, plugged = "The tree to edit here. The game chooses which one an agent runs", "what is plugged in"
	open := func(tree *ai.Tree) session.Command {
		return func(*session.Session) { f.draft.OpenInSlot(f.node, tree) }
	}
	shown := f.card.Main().Inner
	list := []session.Item{{Label: plugged, Do: open(nil)}}
	for _, tree := range f.draft.TreesFor(f.node) {
		list = append(list, session.Item{Label: tree.ID, Icon: "subtree", Lit: tree == shown, Do: open(tree)})
	}
	create := func(s *session.Session, id string) {
		s.Edit(f.draft, func(e *edit.Editor) error {
			tree, err := e.AddTree(id)
			if err == nil {
				open(tree)(s)
			}
			return err
		})
	}
	question := session.Menu{Title: "A new tree", Message: "The name by which the game plugs it in.", Check: command.NeedsName, Submit: create}
	list = append(list, session.Item{Label: "A new tree", Icon: "plus", Do: func(s *session.Session) { s.OpenMenu(question) }})
	label := plugged
	if shown != nil {
		label = shown.ID
	}
	paintDropDown(f.p, "slot:tree", f.p.Labelled(column, "shows", doc), label, doc, list)
}

func (f form) mapping(column *ui.Rect, t ai.NodeType) {
	f.p.Heading(column, "The keys that it hands to its tree")
	for _, a := range f.node.Attrs {
		if isMapping(t, a.Name) && a.Name != autoremapAttr {
			f.port(f.p.Labelled(column, a.Name, "A key in braces, or a value. Empty it to remove it"), f.draft.Param(f.node, a.Name))
		}
	}
	written, _ := f.node.Attr(autoremapAttr)
	value, _ := ai.ParseValue(ai.TypeBool, written) // anything else is false, and a fault
	sharesAll := value == ai.ValueOf(true)
	f.p.Buttons(column, "mapping:", session.Button{
		Look: ui.Button{Label: "Share all keys", Lit: sharesAll},
		Tip:  "Each name in that tree means the key of that name here, unless it is handed another",
		Do:   f.setTo(autoremapAttr, strconv.FormatBool(!sharesAll)),
	}, session.Button{
		Look: ui.Button{Label: "Hand it a key", Icon: "plus"},
		Do:   f.askMapping,
	})
}

// askMapping asks which key to hand over, and then what the tree calls it.
func (f form) askMapping(s *session.Session) {
	m := session.Menu{Title: "Hand it which key?", Hint: "Type to find a key"}
	for _, key := range f.draft.Keys(f.tree) {
		m.Items = append(m.Items, session.Item{Label: key.Name, Note: draft.TypeName(key), Do: f.askInnerName(key)})
	}
	if len(m.Items) == 0 {
		s.Notify("There are no keys to hand it. Declare one on the root's card.")
		return
	}
	s.OpenTreeMenu(m)
}

func (f form) askInnerName(outer ai.KeyDecl) session.Command {
	title, value := "Inside the subtree, "+outer.Name+" is called", "{"+outer.Name+"}"
	names := []string{strings.TrimPrefix(outer.Name, "@")}
	for _, tree := range f.draft.TreesFor(f.node) {
		for _, inner := range tree.Keys {
			if draft.TypeName(inner) == draft.TypeName(outer) && !slices.Contains(names, inner.Name) {
				names = append(names, inner.Name)
			}
		}
	}
	m := session.Menu{Title: title}
	for _, name := range names {
		m.Items = append(m.Items, session.Item{Label: name, Do: f.setTo(name, value)})
	}
	question := session.Menu{
		Title:  title,
		Check:  command.CheckName,
		Submit: func(s *session.Session, name string) { f.set(s, strings.TrimSpace(name), value) },
	}
	m.Items = append(m.Items, session.Item{Label: "Another name", Icon: "pencil", Do: func(s *session.Session) { s.OpenMenu(question) }})
	return func(s *session.Session) { s.OpenTreeMenu(m) }
}
