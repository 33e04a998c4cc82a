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
	runHeight   = 56
	visitHeight = 50
	leastTree   = 170
	leastArena  = 80
)

// arrange divides what is under the top bar.
func (s *Screen) arrange(f kit.Frame, rest ui.Rect) layout {
	const roomyWidth, roomyHeight = 960, 560
	l := layout{roomy: rest.W >= roomyWidth && rest.H >= roomyHeight}
	l.view.Panes = &inspector.Panes{New: s.trial.NewTypes()}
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
	const paletteWidth, verdictHeight, detailsHeight = 196, 132, 220
	fight := rest.CutLeft(min(rest.W*0.41, 760))
	l.brief = fight.CutTop(s.briefHeight(f.Canvas, fight.W, true))
	l.run = fight.CutBottom(runHeight + 6)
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

// cutFoot gives the foot of the tree's column to Run, and above that to the palette or what stands in for it.
func (s *Screen) cutFoot(column *ui.Rect, paletteRows float64, l *layout) {
	const paletteRow = ui.FingerSize + 2
	l.run = column.CutBottom(runHeight - 4)
	switch {
	case s.watching:
	case s.work.visitor != "":
		l.visit = column.CutBottom(visitHeight)
	case s.trial.Kind != trial.Sabotage:
		l.view.Panes.Palette = column.CutBottom(paletteRows * paletteRow)
	}
}

// cutFight fills an area with the goal and the fight, or while a card is selected with its details.
func (s *Screen) cutFight(f kit.Frame, area ui.Rect, l *layout) {
	if s.Inspector().State().Selected != "" {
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

const shortVerdict = 104

// arrangeUpright is one column. The tree keeps its place while a card is selected.
func (s *Screen) arrangeUpright(f kit.Frame, rest ui.Rect, l *layout) {
	const above = 48 // the goal or the controls
	s.cutFoot(&rest, 2.3, l)
	if s.watching && s.attempt != nil && s.attempt.revealing {
		l.verdict = rest.CutBottom(shortVerdict)
	}
	height := min(s.arenaHeight(rest.W)+above, rest.H*0.5, rest.H-leastTree)
	s.cutFight(f, rest.CutTop(max(height, leastArena+above)), l)
	l.view.Panes.Tree = rest
}

// arrangeSideways has the fight at the left and the tree at the right.
func (s *Screen) arrangeSideways(f kit.Frame, rest ui.Rect, l *layout) {
	const tall = 420
	s.cutFight(f, rest.CutLeft(rest.W*0.46), l)
	paletteRows := 1.35
	if rest.H >= tall {
		paletteRows = 2.3
	}
	s.cutFoot(&rest, paletteRows, l)
	if s.watching && s.attempt != nil && s.attempt.revealing {
		l.verdict = rest.CutBottom(shortVerdict)
	}
	l.view.Panes.Tree = rest
}
