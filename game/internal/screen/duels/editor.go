package duels

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
)

// updateEditor gives the plain editor a page of its own, on a screen with no room for it beside the match.
func (m *matchView) updateEditor(f kit.Frame) {
	rest := f.Canvas.Bounds()
	bar := rest.CutTop(kit.TopBarHeight)
	f.Canvas.Fill(bar, ui.Surface)
	leaving := m.bout.LeftOver(f).TopBar(bar.Inset(10, 0), m.runningScore(), nil)
	m.paintRing(f.Canvas)
	m.bout.Update(f, m.arrangeEditor(rest))
	if leaving || !m.treeNeedsPage {
		m.Leave()
		m.editing = false
		if m.edited {
			m.watch(m.watched)
		}
	}
}

// runningScore shows what each edit does to the match.
func (m *matchView) runningScore() string {
	switch {
	case m.judged == nil:
		return "It cannot fight yet"
	case !m.judged.Done():
		return "Playing the bouts…"
	}
	return fmt.Sprintf("You win %d, and lose %d", m.judged.Won, m.judged.Lost)
}

// arrangeEditor has the fight and the selected card's details take turns, so that the tree keeps its place.
func (m *matchView) arrangeEditor(rest ui.Rect) bout.Places {
	var shared ui.Rect
	if rest.W > rest.H {
		shared = rest.CutLeft(rest.W * 0.44)
	} else {
		shared = rest.CutTop(rest.H * 0.38)
	}
	at := bout.Places{Panes: &inspector.Panes{}}
	state := m.bout.Inspector().State()
	if state.Selected == "" {
		at.Controls = shared.CutBottom(bout.ControlsHeight)
		at.Arena = shared
	} else {
		at.Panes.Details = shared
	}
	if slices.Contains(m.workshop.Kinds(), state.Kind) {
		at.Panes.Palette = rest.CutBottom(bout.PaletteHeight)
	}
	at.Panes.Tree = rest
	return at
}
