package pane

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// paintTreeButtons puts the little that the plain editor keeps of the toolbar in a corner of the tree.
func paintTreeButtons(p *session.Painter, v *session.View, tree ui.Rect) {
	if v.Tree.Graph == nil {
		return
	}
	corner := tree.Inset(6, 6)
	bar := corner.CutBottom(p.Target(36) - 4)
	commands := command.History(v)
	if !v.Tree.Overview.Empty() {
		commands = append(commands, withIcons(command.Views(v))...)
	}
	for _, each := range commands {
		if slices.Contains([]string{"Undo", "Redo", "Fit"}, each.Name) && !each.Off {
			paintCommand(p, &bar, each, each.Name)
		}
	}
}

func paintDetails(p *session.Painter, v *session.View, r ui.Rect) {
	p.Canvas.Fill(r, ui.Surface)
	p.Mark("details", r)
	p.Canvas.Fill(r.CutTop(1), ui.Edge)
	r.CutLeft(8)
	p.List(session.NodePanel, r.Inset(0, 4), func(column *ui.Rect) { panel.PaintDetails(p, v, column) })
}
