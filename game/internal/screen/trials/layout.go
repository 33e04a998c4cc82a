package trials

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// A layout has the places of a trial's parts. Any may be empty.
type layout struct {
	brief, visit, verdict, run ui.Rect
	view                       bout.Places
	// roomy means that the whole brief is on show, and that the fight and the palette need not take turns.
	roomy bool
}

const (
	runHeight   = 52
	visitHeight = 50
	leastTree   = 215
	leastArena  = 80
	// fightMargin is what the goal, or the controls, take beside the arena.
	fightMargin = 48
)

// arrange divides what is under the top bar.
func (s *Screen) arrange(f kit.Frame, rest ui.Rect) layout {
	const roomyWidth, roomyHeight = 960, 560
	l := layout{roomy: rest.W >= roomyWidth && rest.H >= roomyHeight}
	l.view.Panes = &inspector.Panes{New: s.trial.NewTypes(), KeepsNodes: s.trial.Kind == trial.Sabotage}
	if s.trial.Kind == trial.Build {
		l.view.Panes.Placeholder = &ai.Node{Type: "Wait", Name: "Do nothing"}
	}
	switch {
	case l.roomy:
		s.arrangeRoomy(f, rest, &l)
	case rest.W > rest.H:
		s.arrangeSideways(f, rest, &l)
	default:
		s.arrangeUpright(f, rest, &l)
	}
	return l
}

// arenaHeight is what shows all of the arena across a width.
func (s *Screen) arenaHeight(width float64) float64 {
	size := s.Stage().World.Arena.Size()
	return width * size.Y / size.X
}

// arrangeRoomy has three columns: the fight, the palette and the tree.
func (s *Screen) arrangeRoomy(f kit.Frame, rest ui.Rect, l *layout) {
	const paletteWidth, verdictHeight, detailsHeight = 196, 132, 240
	fight := rest.CutLeft(min(rest.W*0.41, 760))
	l.brief = fight.CutTop(s.briefHeight(f.Canvas, fight.W, true))
	l.run = fight.CutBottom(runHeight + 10)
	l.view.Arena = fight.CutTop(min(s.arenaHeight(fight.W), fight.H-verdictHeight-bout.ControlsHeight))
	l.view.Controls = fight.CutTop(bout.ControlsHeight)
	l.verdict = fight

	panes := l.view.Panes
	if s.work.visitor != "" {
		l.visit = rest.CutTop(visitHeight)
	} else if s.trial.Kind != trial.Sabotage {
		panes.Palette = rest.CutLeft(paletteWidth)
	}
	panes.Details = rest.CutBottom(max(detailsHeight, rest.H*0.3))
	panes.Tree = rest
}

// cutFoot gives the foot of the tree's column to the palette, or to what stands in for it.
func (s *Screen) cutFoot(column *ui.Rect, l *layout) {
	const verdictHeight = 104
	switch {
	case s.watching && s.attempt != nil && s.attempt.revealing:
		l.verdict = column.CutBottom(verdictHeight)
	case s.watching:
	case s.work.visitor != "":
		l.visit = column.CutBottom(visitHeight)
	case s.trial.Kind != trial.Sabotage:
		l.view.Panes.Palette = column.CutBottom(bout.PaletteHeight)
	}
}

// cutFight fills an area with the goal or the controls, and the arena. The details
// go under those if there is room, and otherwise take their place while a card is selected.
func (s *Screen) cutFight(f kit.Frame, area ui.Rect, l *layout) {
	const leastDetails = 190
	if spare := area.H - s.arenaHeight(area.W) - fightMargin; spare >= leastDetails {
		l.view.Panes.Details = area.CutBottom(spare)
	} else if s.Inspector().State().Selected != "" {
		l.view.Panes.Details = area
		return
	}
	if s.watching {
		l.view.Controls = area.CutBottom(bout.ControlsHeight)
	} else {
		l.brief = area.CutTop(s.briefHeight(f.Canvas, area.W, false))
	}
	l.view.Arena = area
}

// arrangeUpright is one column. The tree keeps its place while a card is selected.
func (s *Screen) arrangeUpright(f kit.Frame, rest ui.Rect, l *layout) {
	l.run = rest.CutBottom(runHeight)
	s.cutFoot(&rest, l)
	height := min(s.arenaHeight(rest.W)+fightMargin, rest.H/2, rest.H-leastTree)
	s.cutFight(f, rest.CutTop(max(height, leastArena+fightMargin)), l)
	l.view.Panes.Tree = rest
}

// arrangeSideways has the fight at the left and the tree at the right.
func (s *Screen) arrangeSideways(f kit.Frame, rest ui.Rect, l *layout) {
	fight := rest.CutLeft(rest.W * 0.44)
	l.run = fight.CutBottom(runHeight)
	s.cutFight(f, fight, l)
	s.cutFoot(&rest, l)
	l.view.Panes.Tree = rest
}
