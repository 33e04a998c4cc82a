package panel

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// These attributes are no type's parameters: any node may have them.
const (
	behaviourAttr = "_behaviour"
	hintAttr      = "_hint"
)

// paintWritten edits a row of a draft.
func paintWritten(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	if row.Info.Source == nil {
		paintExtras(p, v, column, row.Inner)
		paintDeclarations(p, v, column, row.Inner)
		paintEnums(p, v.Tree.Draft, column)
		return
	}
	f := form{p: p, v: v, draft: v.Tree.Draft, node: row.Info.Source, tree: row.Owner, card: row.Card}
	f.params(column)
	f.scores(column)
	f.behaviour(column)
	f.name(column)
	paintEditButtons(p, v, column, row)
	t, _ := f.draft.Type(f.node)
	p.Paragraph(column, t.Doc, widget.Small(ui.Faint))
	if row.Inner != nil {
		paintDeclarations(p, v, column, row.Inner)
	}
}

func paintEditButtons(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	var buttons []session.Button
	for _, c := range command.Edits(v, row) {
		if c.InPanel && !c.Off {
			buttons = append(buttons, session.Button{Look: ui.Button{Label: c.Name}, Tip: c.Key(), Do: c.Do})
		}
	}
	p.Buttons(column, "edit:", buttons...)
}

// paintSeveral offers what can be done to all the selected cards at once.
func paintSeveral(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	cards := v.Tree.Branches(row)
	p.Canvas.Text(column.CutTop(28).Inset(4, 0), command.Count(cards), ui.Style{Size: 15, Font: ui.Bold})
	paintEditButtons(p, v, column, row)
	var names []string
	for _, c := range cards {
		names = append(names, c.Main().Info.Label())
	}
	paintAdvice(p, column, strings.Join(names, ", ")+", and all below. Drag one to move them all.")
}

// paintExtras shows the game's own elements of the tree file.
func paintExtras(p *session.Painter, v *session.View, column *ui.Rect, main *ai.Tree) {
	for _, n := range v.Extras() {
		f := form{p: p, v: v, draft: v.Tree.Draft, node: n, tree: main, card: &graph.Card{}}
		p.Heading(column, n.Type)
		f.name(column)
		f.params(column)
		if _, known := f.draft.Type(n); !known {
			look := ui.Button{Label: "Another parameter", Icon: "plus"}
			p.Buttons(column, "extra:", session.Button{Look: look, Do: command.AskParam(f.draft, n)})
		}
	}
}

func (f form) name(column *ui.Rect) {
	rename := func(s *session.Session, name string) {
		s.Edit(f.draft, func(e *edit.Editor) error { return e.Rename(f.node, name) })
	}
	r := f.p.Labelled(column, "name", "What it is called")
	f.p.Field("name", r, session.Field{Text: f.node.Name, Hint: f.node.Type, Commit: rename})
}

// behaviour offers the labels that the game's tasks have, if they have any.
func (f form) behaviour(column *ui.Rect) {
	const usual, doc = "as its tasks say", "What an agent is said to be doing in this branch"
	own, _ := f.node.Attr(behaviourAttr)
	list := []session.Item{{Label: usual, Lit: own == "", Do: f.setTo(behaviourAttr, "")}}
	for _, t := range f.draft.Types() {
		label := t.Behaviour
		if label == "" || slices.ContainsFunc(list, func(item session.Item) bool { return item.Label == label }) {
			continue
		}
		item := session.Item{Label: label, Lit: label == own, Do: f.setTo(behaviourAttr, label)}
		item.Color, item.Icon = ui.Behaviour(label)
		list = append(list, item)
	}
	if len(list) > 1 || own != "" {
		paintDropDown(f.p, "param:behaviour", f.p.Labelled(column, "behaviour", doc), cmp.Or(own, usual), doc, list)
	}
}
