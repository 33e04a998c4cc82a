package screen

import (
	"bytes"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/studio"
	"example.com/thicket/game/internal/world"
)

// A lessonRun adds a lesson's card to a fight.
type lessonRun struct {
	lesson.Lesson
	number        int
	met, switched bool
	log           traceLog
}

func (a *App) teach(number int) {
	l := a.lessons[number]
	scene, err := l.Begin(a.studio.Rules.Bot)
	if err != nil {
		a.notices.fault(err)
		return
	}
	g := &fight{arena: newStage(scene.World), setup: world.Setup{Mode: world.Sandbox}, extra: &lessonRun{Lesson: l, number: number}}
	g.arena.pin(&scene.World.Enemies[0])
	a.scene = g
	a.seat(g, inspector.NewWorkshop(lesson.NewRegistry(), scene.Trees, func(kind string, p *ai.Program[world.Body]) error {
		return g.arena.Do(studio.Replace(world.NewKind(kind, g.arena.World.SpeciesOf(kind).Stats, p)))
	}))
}

// progress comes after each step.
func (l *lessonRun) progress(f frame, g *fight) {
	w := g.arena.World
	if len(w.Enemies) < len(l.Actors) {
		g.do(f, l.Refill())
	}
	if l.Shows == "trace" {
		l.log.follow(g.arena.subject())
	}
	if !l.met && l.Met(w) {
		l.met = true
		if !slices.Contains(f.profile.Lessons, l.ID) {
			f.profile.Lessons = append(f.profile.Lessons, l.ID)
			f.notices.fault(f.profile.Save())
		}
	}
}

// task is what to try, or once that is done, what it showed.
func (l *lessonRun) task() string {
	if l.met {
		return l.Done
	}
	return "Try it: " + l.Try
}

// update paints the lesson's card.
func (l *lessonRun) update(f frame, _ *fight, view *ui.Rect) {
	const pad, buttons, iconRoom = 14, 40, 26
	text, task := ui.Style{Size: 15}, ui.Style{Size: 15, Font: ui.Bold, Color: ui.Caution}
	if view.W < narrowScreen || view.H < 450 {
		text.Size, task.Size = 12, 12
	}
	icon := "target"
	if l.met {
		icon, task.Color = "check", ui.Accent
	}
	lines := func(s string, width float64, style ui.Style) float64 {
		return float64(len(f.c.Wrap(s, width, style))) * style.LineHeight()
	}
	// Room for the longer of the two keeps the arena still when the task is done.
	width := view.W - 2*pad
	taskHeight := max(lines("Try it: "+l.Try, width-iconRoom, task), lines(l.Done, width-iconRoom, task))
	card := view.CutTop(lines(l.Text, width, text) + taskHeight + buttons + pad)
	f.c.Fill(card, ui.Surface)
	card = card.Inset(pad, 0)
	card.CutTop(f.c.Paragraph(card, l.Text, text) + 6)
	row := card.CutTop(taskHeight)
	gutter := row.CutLeft(iconRoom)
	f.c.Icon(icon, ui.Pt(gutter.X+9, gutter.Y+task.LineHeight()/2), 17, task.Color)
	f.c.Paragraph(row, l.task(), task)
	l.buttons(f, card.Inset(0, 9))
}

func (l *lessonRun) buttons(f frame, row ui.Rect) {
	t, next := toolbar{f, row}, f.keys.ok
	if l.Switch != "" && !l.switched {
		next = (action{})
		if t.left(f.keys.ok, ui.Button{Label: l.Switch, Lit: true}) {
			l.flip(f)
		}
	}
	switch last := l.number+1 == len(f.lessons); {
	case last && t.left(next, ui.Button{Label: "Play the game", Lit: l.met}):
		f.play(world.Setup{})
	case !last && t.left(next, ui.Button{Label: "Next lesson", Lit: l.met}):
		f.teach(l.number + 1)
	case l.number > 0 && t.left(action{}, ui.Button{Label: "Previous"}):
		f.teach(l.number - 1)
	}
}

// flip enables what the lesson's trees have disabled.
func (l *lessonRun) flip(f frame) {
	var enable func(*edit.Editor, []*ai.Node)
	enable = func(editor *edit.Editor, nodes []*ai.Node) {
		for _, n := range nodes {
			enable(editor, n.Children)
			if n.Presence == ai.Disabled {
				f.notices.fault(editor.SetDisabled(n, false))
			}
		}
	}
	for _, kind := range f.desk.Kinds() {
		enable(f.desk.Editor(kind), f.desk.Editor(kind).Definition().MainTree().Children)
	}
	l.switched = true
}

// aside cuts what the lesson shows beside the tree from the bottom of the panel.
func (l *lessonRun) aside(f frame, s *stage, panel *ui.Rect) {
	switch area := panel.CutBottom(0); l.Shows {
	case "trace":
		area = panel.CutBottom(max(panel.H*0.58, 200))
		section(f.c, &area, "Trace")
		l.log.paint(f.c, area)
	case "machine":
		paintMachine(f.c, s.World, panel.CutBottom(max(panel.H*0.48, 200)))
	}
}

// A traceLog is the end of one mind's indented trace.
type traceLog struct {
	view   ai.View
	tracer *trace.Text
	text   bytes.Buffer
}

// A lessonTracer spares the learner the services.
type lessonTracer struct{ log ai.Tracer }

func (t lessonTracer) Trace(e ai.Event) {
	if e.Kind != ai.Served && e.Kind != ai.Wrote {
		t.log.Trace(e)
	}
}

func (t *traceLog) follow(b *world.Body) {
	const kept = 4096
	if b != nil && b.Mind.View() != t.view {
		t.view, t.tracer = b.Mind.View(), trace.NewText(&t.text, b.Mind.View())
		b.Mind.SetTracer(lessonTracer{t.tracer})
	}
	if t.tracer != nil {
		_ = t.tracer.Flush() // a buffer never fails
	}
	t.text.Next(max(0, t.text.Len()-kept))
}

func (t *traceLog) paint(c *ui.Canvas, area ui.Rect) {
	const height = 16
	lines := strings.Split(strings.TrimRight(t.text.String(), "\n"), "\n")
	for _, line := range lines[max(0, len(lines)-int(area.H/height)):] {
		style := ui.Style{Size: 12, Font: ui.Mono}
		if strings.Contains(line, ai.Failure.String()) {
			style.Color = ui.Danger
		} else if strings.Contains(line, ai.Success.String()) {
			style.Color = ui.Accent
		}
		c.Text(area.CutTop(height), line, style)
	}
}
