package inspector

import (
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func typeItems(chosen ai.Type, choose func(ai.Type)) (list []widget.Item) {
	for t := ai.TypeBool; t <= ai.TypeEntity; t++ {
		list = append(list, widget.Item{Label: t.String(), Lit: t == chosen, Do: func() { choose(t) }})
	}
	return list
}

// askKey asks for a new key's name, and then its type.
func (i *Inspector) askKey(tree *ai.Tree) {
	e := i.tree.draft.editor
	i.Ask(Prompt{Title: "Declare a key", Message: "Its name: letters, digits and _.", Check: needsText, Submit: func(name string) {
		i.kit.Open(widget.Menu{Title: "The type of " + name, Hint: "Type to find one", Items: typeItems(ai.TypeAny, func(t ai.Type) {
			if i.report(e.DeclareKey(tree, ai.KeyDecl{Name: strings.TrimSpace(name), Type: t})) {
				i.Notify("Declared " + name + ". Its default is on the root's card.")
			}
		})})
	}})
}

func (i *Inspector) declareAction(tree *ai.Tree) []Action {
	return []Action{{Label: "Declare a key", Icon: "plus", Do: func() { i.askKey(tree) }}}
}

// paintDeclarations lists a tree's keys: name, type, default and whether it is shared.
func (i *Inspector) paintDeclarations(column *ui.Rect, tree *ai.Tree) {
	k, e := &i.kit, i.tree.draft.editor
	i.heading(column, "The keys of "+tree.ID)
	for _, key := range tree.Keys {
		old, name := key.Name, "declared:"+key.Name
		change := func() { i.report(e.ChangeKey(tree, old, key)) }
		r := column.CutTop(30).Inset(2, 2)
		if k.Button(name+":remove", r.CutRight(30).Inset(1, 0), ui.Button{Icon: "bin"}, "Remove") {
			i.report(e.RemoveKey(tree, old))
		}
		if k.Button(name+":shared", r.CutRight(30).Inset(1, 0), ui.Button{Icon: "bell", Lit: key.Shared}, "Share it among the agents of a group") {
			key.Shared = !key.Shared
			change()
		}
		k.Field(name+":default", r.CutRight(r.W*0.25).Inset(1, 0), widget.Field{
			Text: key.Default, Hint: "unset",
			Check: func(text string) error {
				_, err := parseValue(key.Type, text)
				return err
			},
			Commit: func(text string) { key.Default = text; change() },
		})
		if area := r.CutRight(60).Inset(1, 0); k.Button(name+":type", area, ui.Button{Label: key.Type.String(), Size: 12}, "Its type") {
			k.Open(widget.Menu{At: ui.Pt(area.X, area.Bottom()), Items: typeItems(key.Type, func(t ai.Type) {
				if _, err := parseValue(t, key.Default); err != nil {
					key.Default = ""
				}
				key.Type = t
				change()
			})})
		}
		k.Field(name, r.Inset(1, 0), widget.Field{Text: old, Check: needsText, Commit: func(text string) { key.Name = text; change() }})
	}
	i.buttons(column, "edit:", i.declareAction(tree))
}
