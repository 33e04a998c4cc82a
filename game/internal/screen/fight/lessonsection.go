package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
)

// The sections that a lesson can add to the panel.
const (
	traceSection   = "Trace"
	pickSection    = "Pick"
	machineSection = "Machine"
)

// updateBesideTree cuts the lesson's section, if it has one, from the bottom of the panel.
func (l *lessonCard) updateBesideTree(f kit.Frame, s *stage.Stage, panel *ui.Rect) {
	height := map[string]float64{
		traceSection:   max(panel.H*0.5, 200),
		pickSection:    pickHeight,
		machineSection: max(panel.H*0.42, 200),
	}[l.Shows]
	l.updateSection(f, s, panel.CutBottom(height))
}

func (l *lessonCard) updateSection(f kit.Frame, s *stage.Stage, area ui.Rect) {
	switch l.Shows {
	case traceSection:
		cutSection(f.Canvas, &area, traceSection)
		l.log.paint(f.Canvas, area)
	case pickSection:
		paintPick(f.Canvas, s.World.SpeciesOf(l.Actors[0].Tree).Program.Outline(), l.pick, area)
	case machineSection:
		paintMachine(f.Canvas, s.World, area)
	}
}
