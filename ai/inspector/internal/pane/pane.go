// Package pane paints the inspector's screen from a view. A pane cannot reach
// the session: each of its controls carries a command, which the next tick runs.
package pane

import (
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// Paint paints every pane that has room.
func Paint(p *session.Painter, v *session.View) {
	paint := func(pane func(*session.Painter, *session.View, ui.Rect), area ui.Rect) {
		if !area.Empty() {
			pane(p, v, area)
		}
	}
	paint(paintTree, v.Areas.Tree)
	if plain := v.Layout.Plain; plain != nil {
		paint(paintTreeButtons, plain.Tree)
		paint(paintPalette, plain.Palette)
		paint(paintDetails, plain.Details)
		paintCarriedOffer(p.Canvas, v)
		paintNotice(p.Canvas, v)
		return
	}
	paint(paintWhy, v.Areas.Why)
	paint(paintArena, v.Areas.Arena)
	paint(paintSide, v.Areas.Side)
	paint(paintTimeline, v.Areas.Timeline)
	paint(paintToolbar, v.Areas.Toolbar)
	if !p.ByTouch() {
		paintSplitters(p, v)
	}
	paintNotice(p.Canvas, v)
}

func paintSplitters(p *session.Painter, v *session.View) {
	a := v.Areas
	if !a.Side.Empty() && !a.Tree.Empty() {
		line := ui.Rect{X: a.Side.X, Y: a.Tree.Y, W: 1, H: a.Timeline.Y - a.Tree.Y}
		paintSplitter(p, "splitter:side", line, func(s *session.Session, d widget.Drag) {
			s.Layout.SetSideWidth(v.Screen.Right() - d.At.X)
		})
	}
	line := ui.Rect{X: a.Timeline.X, Y: a.Timeline.Y, W: a.Timeline.W, H: 1}
	paintSplitter(p, "splitter:timeline", line, func(s *session.Session, d widget.Drag) {
		s.Layout.SetTimelineHeight(v.Screen.Bottom() - d.At.Y)
	})
}

func paintSplitter(p *session.Painter, name string, line ui.Rect, drag func(*session.Session, widget.Drag)) {
	handle := line.Inset(-3, -3)
	p.Mark(name, handle)
	p.Zone(name, handle, session.Gestures{Drag: drag})
	p.Canvas.Fill(line, ui.Edge)
	if p.Held(name) || p.Hovered(handle) {
		p.Canvas.Fill(line.Inset(-1, -1), ui.Accent)
	}
}

// paintNotice paints any notice at the foot of the tree, or of the panels where those have its place.
func paintNotice(c *ui.Canvas, v *session.View) {
	const mostLines = 4
	text := v.Notice.Text
	if text == "" {
		return
	}
	over := v.Areas.Tree
	if over.Empty() {
		over = v.Areas.Side
	}
	color := ui.Info
	if v.Notice.IsError {
		color = ui.Danger
	}
	style := ui.Style{Align: ui.Center}
	width := min(c.Measure(text, style)+2, over.W-56)
	height := float64(min(len(c.Wrap(text, width, style)), mostLines)) * style.LineHeight()
	r := ui.Around(ui.Pt(over.Center().X, over.Bottom()-22-height/2), width, height)
	// A tree fills a low place, and its root matters less than its leaves.
	const low = 320
	if v.Layout.Plain != nil && over.H < low {
		r.Y = over.Y + 10
	}
	c.Box(r.Inset(-14, -8), 8, ui.Surface.Mix(color, 0.2))
	c.Frame(r.Inset(-14, -8), 8, 1, color)
	c.Paragraph(r, text, style)
}
