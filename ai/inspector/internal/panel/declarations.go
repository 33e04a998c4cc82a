package panel

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// paintDeclarations lists a tree's keys.
func paintDeclarations(p *session.Painter, v *session.View, column *ui.Rect, tree *ai.Tree) {
	p.Heading(column, "The keys of "+tree.ID)
	for _, key := range tree.Keys {
		paintDeclaration(p, v.Tree.Draft, column.CutTop(30).Inset(2, 2), tree, key)
	}
	paintDeclareButton(p, v, column, tree)
}

func paintDeclareButton(p *session.Painter, v *session.View, column *ui.Rect, tree *ai.Tree) {
	declare := command.DeclareKey(v.Tree.Draft, tree)
	p.Buttons(column, "edit:", session.Button{Look: ui.Button{Label: declare.Name, Icon: declare.Icon}, Do: declare.Do})
}

// paintDeclaration edits a key's name, type and default, and whether it is shared.
func paintDeclaration(p *session.Painter, d *draft.Draft, r ui.Rect, tree *ai.Tree, key ai.KeyDecl) {
	name := "declared:" + key.Name
	change := func(s *session.Session, alter func(*ai.KeyDecl)) {
		changed := key
		alter(&changed)
		s.Edit(d, func(e *edit.Editor) error { return e.ChangeKey(tree, key.Name, changed) })
	}
	setShared := func(s *session.Session) { change(s, func(k *ai.KeyDecl) { k.Shared = !k.Shared }) }
	setDefault := func(s *session.Session, text string) { change(s, func(k *ai.KeyDecl) { k.Default = text }) }
	setName := func(s *session.Session, text string) { change(s, func(k *ai.KeyDecl) { k.Name = text }) }
	setType := func(s *session.Session, t ai.Type) {
		change(s, func(k *ai.KeyDecl) {
			k.Type = t
			if checkValue(t)(k.Default) != nil {
				k.Default = ""
			}
		})
	}

	p.Button(name+":remove", r.CutRight(30).Inset(1, 0), session.Button{
		Look: ui.Button{Icon: "bin"},
		Tip:  "Remove",
		Do:   command.Edit(d, func(e *edit.Editor) error { return e.RemoveKey(tree, key.Name) }),
	})
	p.Button(name+":shared", r.CutRight(30).Inset(1, 0), session.Button{
		Look: ui.Button{Icon: "bell", Lit: key.Shared},
		Tip:  "Share it among the agents of a group",
		Do:   setShared,
	})
	p.Field(name+":default", r.CutRight(r.W*0.25).Inset(1, 0), session.Field{
		Text:   key.Default,
		Hint:   "unset",
		Check:  checkValue(key.Type),
		Commit: setDefault,
	})
	typeArea := r.CutRight(60).Inset(1, 0)
	p.Button(name+":type", typeArea, session.Button{
		Look: ui.Button{Label: key.Type.String(), Size: 12},
		Tip:  "Its type",
		Do:   command.OpenUnder(typeArea, session.Menu{Items: command.KeyTypeItems(key.Type, setType)}),
	})
	p.Field(name, r.Inset(1, 0), session.Field{Text: key.Name, Check: command.NeedsName, Commit: setName})
}
