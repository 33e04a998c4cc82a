package pane

import (
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func paintSide(p *session.Painter, v *session.View, r ui.Rect) {
	p.Canvas.Fill(r, ui.Surface)
	p.Mark("side", r)
	panels := panel.All()
	paintTabs(p, v, r.CutTop(p.Target(32)), panels)
	// Where the panels have the tree's place, this note of the tree's must still be seen.
	if n, ok := heldNote(v); ok && v.Areas.Tree.Empty() {
		foot := r.CutBottom(64).Inset(8, 4)
		paintNote(p, &foot, n)
	}
	r.CutLeft(8)
	for _, each := range panels {
		if each.Name == v.Layout.Panel {
			p.List(each.Name, r.Inset(0, 4), func(column *ui.Rect) { each.Paint(p, v, column) })
		}
	}
}

// paintTabs gives each tab the width of its name, and an equal part of what is left.
func paintTabs(p *session.Painter, v *session.View, bar ui.Rect, panels []panel.Panel) {
	c := p.Canvas
	c.Fill(ui.Rect{X: bar.X, Y: bar.Bottom() - 1, W: bar.W, H: 1}, ui.Edge)
	plain := widget.Plain(ui.Muted)
	plain.Align = ui.Center
	spare := bar.W
	for _, each := range panels {
		spare -= c.Measure(each.Name, plain)
	}
	for _, each := range panels {
		area := bar.CutLeft(c.Measure(each.Name, plain) + spare/float64(len(panels)))
		p.Row("tab:"+each.Name, area.Inset(3, 3), false, func(s *session.Session) { s.Layout.Panel = each.Name })
		style := plain
		if each.Name == v.Layout.Panel {
			style.Color = ui.Accent
			c.Fill(ui.Rect{X: area.X + 6, Y: area.Bottom() - 2, W: area.W - 12, H: 2}, ui.Accent)
		}
		c.Text(area, each.Name, style)
	}
}
