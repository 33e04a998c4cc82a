package pane

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// paintTreeButtons puts the little that the plain editor keeps of the toolbar in a corner of the tree, beside its root.
func paintTreeButtons(p *session.Painter, v *session.View, tree ui.Rect) {
	if v.Tree.Graph == nil {
		return
	}
	corner := tree.Inset(4, 4)
	column := corner.CutRight(p.Target(36))
	whole := v.Tree.ToScreen(v.Tree.Graph.Bounds)
	isCut := whole.X < tree.X || whole.Y < tree.Y || whole.Right() > tree.Right() || whole.Bottom() > tree.Bottom()
	for _, each := range slices.Concat(command.History(v), command.Views(v)) {
		wanted := each.Name == "Undo" || each.Name == "Redo" || each.Name == "Fit" && isCut
		if wanted && !each.Off {
			look := ui.Button{Icon: each.Icon, Label: each.Name, IconOnly: true}
			p.Button(each.Name, p.Line(&column, 36).Inset(2, 2), session.Button{Look: look, Tip: each.Name, Do: each.Do})
		}
	}
}

func paintDetails(p *session.Painter, v *session.View, r ui.Rect) {
	p.Canvas.Fill(r, ui.Surface)
	p.Mark("details", r)
	p.Canvas.Fill(r.CutTop(1), ui.Edge)
	r.CutLeft(8)
	r = r.Inset(0, 4)
	const twoColumns, keysShare = 540, 0.4
	if r.W < twoColumns || !panel.HasKeys(v) {
		p.List(session.NodePanel, r, func(column *ui.Rect) {
			panel.PaintDetails(p, v, column)
			panel.PaintPlainKeys(p, v, column)
		})
		return
	}
	p.List("keys", r.CutRight(r.W*keysShare), func(column *ui.Rect) { panel.PaintPlainKeys(p, v, column) })
	p.List(session.NodePanel, r, func(column *ui.Rect) { panel.PaintDetails(p, v, column) })
}
