package command

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/trace"
)

// Views lists the commands that choose what is shown. The toolbar has buttons for those with an icon.
func Views(v *session.View) []Command {
	zoomBy := func(factor float64) session.Command {
		return func(s *session.Session) { s.Viewport.ZoomBy(factor, v.Tree.Area.Center()) }
	}
	needGraph := []Command{
		{Name: "Search", Icon: "search", key: keyCalled(ebiten.KeySlash, "/"), Do: openSearch(v)},
		{Name: "Fit", Icon: "fit", key: key(ebiten.KeyF), Do: onViewport((*viewport.Viewport).Fit)},
		{Name: "Follow", Icon: "target", key: key(ebiten.KeyL), Lit: v.Tree.Follow, Do: onViewport((*viewport.Viewport).ToggleFollow)},
		{Name: "Heat", Icon: "flame", key: key(ebiten.KeyH), Lit: v.HeatScope != session.NoHeat, Do: func(s *session.Session) { s.Heat.Next() }},
		{Name: "Zoom in", key: key(ebiten.KeyX), Repeats: true, Do: zoomBy(1.25)},
		{Name: "Zoom out", key: key(ebiten.KeyZ), Repeats: true, Do: zoomBy(0.8)},
		{Name: "Unfold all", key: key(ebiten.KeyC).withShift(), Do: onViewport((*viewport.Viewport).UnfoldAll)},
		{Name: "Leaves in columns", key: key(ebiten.KeyO), Lit: v.Tree.Compact, Do: onViewport((*viewport.Viewport).ToggleCompact)},
	}
	for i := range needGraph {
		needGraph[i].Off = v.Tree.Graph == nil
	}
	return append(needGraph,
		Command{Name: "Choose an agent", key: key(ebiten.KeyG), Do: OpenAgents},
		Command{Name: "Next panel", key: key(ebiten.KeyV), Do: func(s *session.Session) { s.Layout.NextPanel() }},
		Command{Name: "Go to the panel", key: key(ebiten.KeyK), Do: func(s *session.Session) { focusPanel(s, v) }},
		Command{Name: "Show or hide the panels", key: key(ebiten.KeyJ), Do: toggleSolo},
	)
}

// Panels is the button with which a narrow window turns from the tree to the panels, and back.
func Panels(v *session.View) Command {
	return Command{Name: "Panels", Icon: "eye", key: key(ebiten.KeyJ), Lit: v.Layout.Solo, Do: toggleSolo}
}

func onViewport(do func(*viewport.Viewport)) session.Command {
	return func(s *session.Session) { do(&s.Viewport) }
}

func toggleSolo(s *session.Session) { s.Layout.Solo = !s.Layout.Solo }

func focusPanel(s *session.Session, v *session.View) {
	s.Layout.Solo = v.Screen.W < session.Narrow
	s.Widgets.Focus("tab:" + s.Layout.Panel)
}

// forNode lists the commands for a row, which may be nil, that change no tree.
func forNode(v *session.View, row *graph.Row) []Command {
	if row == nil {
		return nil
	}
	details := Command{Name: "Details", Icon: "eye", key: key(ebiten.KeyEnter), Do: func(s *session.Session) {
		s.Layout.Panel = session.NodePanel
		focusPanel(s, v)
	}}
	fold := Command{Name: "Fold", Icon: "minus", key: key(ebiten.KeyC), Off: len(row.Card.Children) == 0}
	fold.Do = func(s *session.Session) { s.Viewport.ToggleFold(row.Card) }
	if row.Card.Folded {
		fold.Name = "Unfold"
		fold.Icon = "plus"
	}
	list := []Command{details, fold}
	for _, b := range v.BreakpointsFor(row) {
		c := Command{Name: "Break on " + b.On.String(), Icon: "breakpoint", Lit: v.HasBreakpoint(b), Do: ToggleBreakpoint(b)}
		if b.On == trace.OnStart {
			c.key = key(ebiten.KeyB)
		}
		list = append(list, c)
	}
	return list
}

// ToggleBreakpoint sets a breakpoint, or removes it if it is set.
func ToggleBreakpoint(b trace.Breakpoint) session.Command {
	return func(s *session.Session) { s.ToggleBreakpoint(b) }
}

// RevealNode selects a node of the running tree, and brings it into view.
func RevealNode(node int) session.Command {
	return func(s *session.Session) { s.Viewport.Reveal(s.Viewport.Graph().OfNode(node)) }
}
