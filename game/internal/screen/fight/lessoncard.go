package fight

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A lessonCard is a lesson's part of the screen, and how far the learner has got.
type lessonCard struct {
	lesson.Lesson
	index int
	// met means that the thing to try has been done, by the tick on show.
	met bool
	// introduced is set once the lesson has been laid out, and on a phone its sheet shown.
	introduced bool
	log        traceLog
	progress   lesson.Progress
}

func (l *lessonCard) afterStep(w *world.World, history *trace.History, p *profile.Profile) {
	l.progress.Follow(l.Lesson, w, history)
	l.met = l.progress.DoneBy(w.Tick)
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
	l.met = l.progress.DoneBy(g.stage.World.Tick)
	if !l.introduced {
		l.introduced = true
		g.panel.tab = l.Tab
		if f.Small() {
			l.openSheet(g)
		}
	}
	if f.Small() {
		l.updateStrip(f, g, view)
	} else {
		l.updateWhole(f, g, view)
	}
}

func (l *lessonCard) keepFrom(old, next *Fight) {
	l.introduced = true
	next.panel.tab = old.panel.tab
}

const taskIconRoom = 26

func (l *lessonCard) taskStyle(size float64) ui.Style {
	if l.met {
		return ui.Style{Size: size, Font: ui.Bold, Color: ui.Accent}
	}
	return ui.Style{Size: size, Font: ui.Bold, Color: ui.Caution}
}

// taskHeight has room for the longer of the task and what it showed, which keeps the arena still.
func (l *lessonCard) taskHeight(c *ui.Canvas, width float64, style ui.Style) float64 {
	return max(kit.TextHeight(c, "Try it: "+l.Try, width, style), kit.TextHeight(c, l.Done, width, style))
}

func (l *lessonCard) updateWhole(f kit.Frame, g *Fight, view *ui.Rect) {
	const pad, gap = 14, 6
	c := f.Canvas
	text := ui.Style{Size: 15}
	if view.W < kit.NarrowScreen {
		text.Size = 13
	}
	task := l.taskStyle(text.Size)
	width := view.W - 2*pad
	card := view.CutTop(kit.TextHeight(c, l.Text, width, text) + gap + l.taskHeight(c, width-taskIconRoom, task))
	c.Fill(card, ui.Surface)
	card = card.Inset(pad, 0)
	card.CutTop(c.Paragraph(card, l.Text, text) + gap)
	icon := "target"
	if l.met {
		icon = "check"
	}
	gutter := card.CutLeft(taskIconRoom)
	c.Icon(icon, ui.Pt(gutter.X+9, gutter.Y+task.LineHeight()/2), 17, task.Color)
	c.Paragraph(card, l.task(), task)
	f.Tools(f.Bar(view.CutTop, 42), slices.Concat(l.switchTools(f, g), l.leavingTools(f, g))...)
}

// updateStrip is the card on a phone: the task alone, and a button for the rest.
func (l *lessonCard) updateStrip(f kit.Frame, g *Fight, view *ui.Rect) {
	const pad, buttonWidth = 6, 48
	c := f.Canvas
	task := l.taskStyle(12)
	strip := view.CutTop(max(ui.FingerSize, l.taskHeight(c, view.W-buttonWidth-3*pad, task)+2))
	c.Fill(strip, ui.Surface)
	strip = strip.Inset(pad, 0)
	more := ui.Button{Label: "Read"}
	if l.met {
		more = ui.Button{Label: "Next", Lit: true}
	}
	place := ui.Around(strip.CutRight(buttonWidth).Center(), buttonWidth, ui.FingerSize-6)
	switches := l.switchTools(f, g)
	if more.Do(c, &f.In.Input, place) || len(switches) == 0 && f.In.Asked(f.Keys.OK) {
		l.openSheet(g)
	}
	strip.CutRight(pad)
	c.Paragraph(strip, l.task(), task)
	if len(switches) > 0 {
		f.Tools(f.Bar(view.CutTop, 38), switches...)
	}
}

// switchTools has the lesson's Switch button, for as long as there is something for it to enable.
func (l *lessonCard) switchTools(f kit.Frame, g *Fight) []kit.Tool {
	if l.Switch == "" || !hasDisabled(g.trees) {
		return nil
	}
	enable := func() { g.needs.Notices.Fault(enableAll(g.trees)) }
	return []kit.Tool{{Action: f.Keys.OK, Button: ui.Button{Label: l.Switch, Lit: true}, Do: enable}}
}

// leavingTools lead to other lessons, and at the end to the game.
func (l *lessonCard) leavingTools(f kit.Frame, g *Fight) []kit.Tool {
	next := kit.Tool{Button: ui.Button{Label: "Next lesson", Lit: l.met}, Do: g.starter.starting(lessonRequest(l.index + 1))}
	if l.index+1 == len(g.needs.Lessons) {
		next.Label = "Play the game"
		next.Do = g.starter.starting(Request{})
	}
	if len(l.switchTools(f, g)) == 0 {
		next.Action = f.Keys.OK
	}
	tools := []kit.Tool{next}
	if item, found := g.needs.Trials.ForLesson(l.ID); found {
		tools = append(tools, kit.Tool{Button: ui.Button{Label: item.Label, Lit: l.met}, Do: item.Do})
	}
	if l.index > 0 {
		tools = append(tools, kit.Tool{Button: ui.Button{Label: "Previous"}, Do: g.starter.starting(lessonRequest(l.index - 1))})
	}
	return tools
}
