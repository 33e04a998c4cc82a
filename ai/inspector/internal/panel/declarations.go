package panel

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// paintDeclarations lists a tree's keys.
func paintDeclarations(p *session.Painter, v *session.View, column *ui.Rect, tree *ai.Tree) {
	p.Heading(column, "The keys of "+tree.ID)
	for _, key := range tree.Keys {
		declaration{p: p, draft: v.Tree.Draft, tree: tree, key: key}.paint(column)
	}
	paintCommandButton(p, column, command.DeclareKey(v.Tree.Draft, tree))
}

func paintCommandButton(p *session.Painter, column *ui.Rect, c command.Command) {
	p.Buttons(column, "edit:", session.Button{Look: ui.Button{Label: c.Name, Icon: c.Icon}, Do: c.Do})
}

// A declaration edits a key's name, type and default, and whether it is shared.
type declaration struct {
	p     *session.Painter
	draft *draft.Draft
	tree  *ai.Tree
	key   ai.KeyDecl
}

func (d declaration) control(part string) string { return "declared:" + d.key.Name + part }

// change alters the key as it is by then: a field that was left for a button has just been committed.
func (d declaration) change(s *session.Session, alter func(*ai.KeyDecl)) {
	changed := d.key
	if at := slices.IndexFunc(d.tree.Keys, func(k ai.KeyDecl) bool { return k.Name == d.key.Name }); at >= 0 {
		changed = d.tree.Keys[at]
	}
	alter(&changed)
	s.Edit(d.draft, func(e *edit.Editor) error { return e.ChangeKey(d.tree, d.key.Name, changed) })
}

func (d declaration) paint(column *ui.Rect) {
	r := d.p.Line(column, 30).Inset(2, 2)
	d.p.Button(d.control(":remove"), r.CutRight(d.p.Target(30)).Inset(1, 0), session.Button{
		Look: ui.Button{Icon: "bin"},
		Tip:  "Remove",
		Do:   command.Edit(d.draft, func(e *edit.Editor) error { return e.RemoveKey(d.tree, d.key.Name) }),
	})
	d.p.Button(d.control(":shared"), r.CutRight(d.p.Target(30)).Inset(1, 0), session.Button{
		Look: ui.Button{Icon: "bell", Lit: d.key.Shared},
		Tip:  "Share it among the agents of a group",
		Do:   func(s *session.Session) { d.change(s, func(k *ai.KeyDecl) { k.Shared = !k.Shared }) },
	})
	defaultArea := r.CutRight(r.W*0.25).Inset(1, 0)
	typeArea := r.CutRight(60).Inset(1, 0)
	if d.key.TypeName != "" {
		// A longer type takes the room of its default, which gets a line of its own.
		typeArea.W = defaultArea.Right() - typeArea.X
		defaultArea = d.p.Labelled(column, "  starts as", "Its default")
	}
	setName := func(s *session.Session, text string) {
		d.change(s, func(k *ai.KeyDecl) { k.Name = strings.TrimSpace(text) })
	}
	d.p.Field(d.control(""), r.Inset(1, 0), session.Field{Text: d.key.Name, Check: command.NeedsName, Commit: setName})
	d.paintType(typeArea)
	d.paintDefault(defaultArea)
}

func (d declaration) paintType(r ui.Rect) {
	setType := func(s *session.Session, typeName string) {
		d.change(s, func(k *ai.KeyDecl) {
			k.TypeName = typeName
			if checkValue(d.draft.TypeOf(*k))(k.Default) != nil {
				k.Default = ""
			}
		})
	}
	name := draft.TypeName(d.key)
	d.p.Button(d.control(":type"), r, session.Button{
		Look: ui.Button{Label: name, Size: 12},
		Tip:  "Its type",
		Do:   command.OpenUnder(r, session.Menu{Items: command.KeyTypeItems(d.draft, name, setType)}),
	})
}

func (d declaration) paintDefault(r ui.Rect) {
	t := d.draft.TypeOf(d.key)
	set := func(s *session.Session, text string) {
		d.change(s, func(k *ai.KeyDecl) { k.Default = readable.AsWritten(t, text) })
	}
	if t.Type == ai.TypeEnum {
		paintDropDown(d.p, d.control(":default"), r, cmp.Or(d.key.Default, unsetWord), "Its default", enumItems(t, d.key.Default, unsetWord, set))
		return
	}
	field := session.Field{Text: d.key.Default, Hint: unsetWord, Check: checkValue(t), Complete: completeItems(t), Commit: set}
	if t.Item != nil {
		field.Hint += "; part items with |"
	}
	d.p.Field(d.control(":default"), r, field)
}

// paintEnums lists the enums of a definition.
func paintEnums(p *session.Painter, d *draft.Draft, column *ui.Rect) {
	enums := d.Definition().Enums
	if len(enums) > 0 {
		p.Heading(column, "Enums")
	}
	listed := map[string]bool{}
	for _, enum := range enums {
		if !listed[enum.Name] {
			listed[enum.Name] = true
			paintEnum(p, d, p.Line(column, 30).Inset(2, 2), enum)
		}
	}
	paintCommandButton(p, column, command.DeclareEnum(d))
}

func paintEnum(p *session.Painter, d *draft.Draft, r ui.Rect, enum ai.EnumDecl) {
	name := "enum:" + enum.Name
	change := func(s *session.Session, changed ai.EnumDecl) {
		s.Edit(d, func(e *edit.Editor) error { return e.ChangeEnum(enum.Name, changed) })
	}
	p.Button(name+":remove", r.CutRight(p.Target(30)).Inset(1, 0), session.Button{
		Look: ui.Button{Icon: "bin"},
		Tip:  "Remove",
		Do:   command.Edit(d, func(e *edit.Editor) error { return e.RemoveEnum(enum.Name) }),
	})
	p.Field(name, r.CutLeft(r.W*0.3).Inset(1, 0), session.Field{
		Text:  enum.Name,
		Check: command.CheckName,
		Commit: func(s *session.Session, text string) {
			change(s, ai.EnumDecl{Name: strings.TrimSpace(text), Values: enum.Values})
		},
	})
	p.Field(name+":values", r.Inset(1, 0), session.Field{
		Text:  strings.Join(enum.Values, ", "),
		Check: command.CheckEnumValues,
		Commit: func(s *session.Session, text string) {
			change(s, ai.EnumDecl{Name: enum.Name, Values: command.EnumValues(text)})
		},
	})
}
