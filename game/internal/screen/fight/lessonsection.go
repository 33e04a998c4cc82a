package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/screen/kit"
)

// The sections that a lesson can add to the panel.
const (
	traceSection    = "Trace"
	sleepersSection = "Sleepers"
	pickSection     = "Pick"
	machineSection  = "Machine"
)

// updateBesideTree cuts the lesson's section, if it has one, from the bottom of the panel.
func (l *lessonCard) updateBesideTree(f kit.Frame, subject panelSubject, panel *ui.Rect) {
	height := map[string]float64{
		traceSection:    max(panel.H*0.5, 200),
		sleepersSection: max(panel.H*0.6, sleepersHeight),
		pickSection:     pickHeight,
		machineSection:  max(panel.H*0.3, 170),
	}[l.Shows]
	l.updateSection(f, subject, panel.CutBottom(height))
}

func (l *lessonCard) updateSection(f kit.Frame, subject panelSubject, area ui.Rect) {
	w := subject.stage.World
	switch l.Shows {
	case traceSection:
		cutSection(f.Canvas, &area, traceSection)
		l.log.follow(w, subject.history, subject.stage.Selected)
		l.log.update(f, area)
	case sleepersSection:
		paintSleepers(f.Canvas, w, l.Actors, area)
	case pickSection:
		if actor := lesson.ActorOf(w, l.Actors[0].Tree); actor != nil {
			paintPick(f.Canvas, actor.Species.Program.Outline(), lesson.LastPick(actor, subject.history), area)
		}
	case machineSection:
		paintMachine(f.Canvas, w, area)
	}
}
