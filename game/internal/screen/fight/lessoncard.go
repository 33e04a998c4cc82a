package fight

import (
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// A lessonCard is a lesson's part of the screen, and how far the learner has got.
type lessonCard struct {
	lesson.Lesson
	index int
	// met means that the thing to try has been done.
	met bool
	// switched means that the lesson's Switch button has been used.
	switched bool
	log      traceLog
	progress lesson.Progress
	pick     trace.Pick
}

func (l *lessonCard) afterStep(s *stage.Stage, history *trace.History, p *profile.Profile) {
	if l.Shows == "trace" {
		l.log.follow(s.Subject())
	}
	if l.Shows == "pick" {
		l.pick = lastPick(s, history)
	}
	l.met = l.progress.Follow(l.Lesson, s.World, l.pick)
	if l.met && !slices.Contains(p.Lessons, l.ID) {
		p.Lessons = append(p.Lessons, l.ID)
	}
}

// task is what to try, or once that is done, what it showed.
func (l *lessonCard) task() string {
	if l.met {
		return l.Done
	}
	return "Try it: " + l.Try
}

func (l *lessonCard) update(f kit.Frame, g *Fight, view *ui.Rect) {
	const pad, buttonsHeight, iconRoom = 14, 40, 26
	c := f.Canvas
	text := ui.Style{Size: 15}
	if view.W < kit.NarrowScreen || view.H < 450 {
		text.Size = 12
	}
	task := ui.Style{Size: text.Size, Font: ui.Bold, Color: ui.Caution}
	icon := "target"
	if l.met {
		icon = "check"
		task.Color = ui.Accent
	}
	heightOf := func(s string, width float64, style ui.Style) float64 {
		return float64(len(c.Wrap(s, width, style))) * style.LineHeight()
	}
	// Room for the longer of the two keeps the arena still when the task is done.
	width := view.W - 2*pad
	taskHeight := max(heightOf("Try it: "+l.Try, width-iconRoom, task), heightOf(l.Done, width-iconRoom, task))
	card := view.CutTop(heightOf(l.Text, width, text) + taskHeight + buttonsHeight + pad)
	c.Fill(card, ui.Surface)
	card = card.Inset(pad, 0)
	card.CutTop(c.Paragraph(card, l.Text, text) + 6)
	row := card.CutTop(taskHeight)
	gutter := row.CutLeft(iconRoom)
	c.Icon(icon, ui.Pt(gutter.X+9, gutter.Y+task.LineHeight()/2), 17, task.Color)
	c.Paragraph(row, l.task(), task)
	l.updateButtons(f, g, card.Inset(0, 9))
}

func (l *lessonCard) updateButtons(f kit.Frame, g *Fight, row ui.Rect) {
	t := f.Toolbar(row)
	next := f.Keys.OK
	if l.Switch != "" && !l.switched {
		next = kit.Action{}
		if t.Left(f.Keys.OK, ui.Button{Label: l.Switch, Lit: true}) {
			l.switched = true
			g.needs.Notices.Fault(enableAll(g.trees))
		}
	}
	switch last := l.index+1 == len(g.needs.Lessons); {
	case last && t.Left(next, ui.Button{Label: "Play the game", Lit: l.met}):
		g.starter.Start(Request{})
	case !last && t.Left(next, ui.Button{Label: "Next lesson", Lit: l.met}):
		g.starter.Start(lessonRequest(l.index + 1))
	case l.index > 0 && t.Left(kit.Action{}, ui.Button{Label: "Previous"}):
		g.starter.Start(lessonRequest(l.index - 1))
	}
}

// enableAll enables what the trees have disabled.
func enableAll(trees treeSource) (err error) {
	for _, kind := range trees.Kinds() {
		editor := trees.Editor(kind)
		err = errors.Join(err, enable(editor, editor.Definition().MainTree().Children))
	}
	return err
}

func enable(editor *edit.Editor, nodes []*ai.Node) (err error) {
	for _, n := range nodes {
		err = errors.Join(err, enable(editor, n.Children))
		if n.Presence == ai.Disabled {
			err = errors.Join(err, editor.SetDisabled(n, false))
		}
	}
	return err
}

// tabs returns the tab that the lesson adds to a short panel, and the one to show first. Either may be empty.
func (l *lessonCard) tabs() (own, first string) {
	switch l.Shows {
	case "trace", "machine":
		return lessonTab, ""
	case "pick":
		return lessonTab, lessonTab
	case "scores":
		return "", scoresTab
	}
	return "", ""
}

// paintBesideTree cuts what the lesson shows beside the tree from the bottom of the panel.
func (l *lessonCard) paintBesideTree(c *ui.Canvas, w *world.World, panel *ui.Rect) {
	switch l.Shows {
	case "trace":
		area := panel.CutBottom(max(panel.H*0.58, 200))
		cutSection(c, &area, "Trace")
		l.log.paint(c, area)
	case "pick":
		outline := w.SpeciesOf(l.Actors[0].Tree).Program.Outline()
		paintPick(c, outline, l.pick, panel.CutBottom(pickHeight))
	case "machine":
		paintMachine(c, w, panel.CutBottom(max(panel.H*0.48, 200)))
	}
}
