package trials

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// updatePanes is the screen while the whole inspector is not up.
func (s *Screen) updatePanes(f kit.Frame) {
	own := s.view.LeftOver(f)
	rest := f.Canvas.Bounds()
	s.updateBar(own, f.Bar(rest.CutTop, 46))
	l := s.arrange(f, rest)
	if !s.introduced && !l.roomy && s.stars == 0 && s.work.visitor == "" {
		s.openBrief()
	}
	s.introduced = true
	for _, area := range []ui.Rect{l.brief, l.visit, l.verdict, l.run} {
		f.Canvas.Fill(area, ui.Surface)
	}
	s.updateBrief(own, l)
	s.updateVisit(own, l.visit)
	s.updateVerdict(own, l)
	s.updateRun(own, l)
	s.view.Update(f, l.view)
	// Escape, with nothing selected, closes the plain editor.
	if !s.Inspector().IsOpen() || f.In.AskedOnPad(f.Keys.Back) {
		s.trials.OpenList()
	}
}

func (s *Screen) updateBar(f kit.Frame, row ui.Rect) {
	c := f.Canvas
	bar := f.Toolbar(row)
	if bar.Left(kit.Action{}, ui.Button{Icon: "left", Label: "Trials"}) {
		s.trials.OpenList()
	}
	if bar.Right(kit.Action{}, ui.Button{Icon: "menu", Label: "More"}) {
		s.openMore()
	}
	if bar.Right(kit.Action{}, ui.Button{Label: "Hint"}) {
		s.openHints()
	}
	line := bar.Row.Inset(4, 0)
	title, style := s.trials.titleOf(s.trial), ui.Style{Size: 18, Font: ui.Bold}
	if f.Small() {
		style.Size = 15
	}
	line.CutLeft(c.Text(line, title, style) + 10)
	const starsWidth, kindWidth = 60, 90
	if line.W >= starsWidth+kindWidth {
		lookOf(s.trial.Kind).paint(c, &line)
	}
	if line.W >= starsWidth {
		line.W = starsWidth
		kit.CutStars(c, &line, 17, s.stars)
	}
}

// briefPassages are the brief and the goal, or unless whole the goal alone.
func (s *Screen) briefPassages(whole bool) []passage {
	goal := passage{icon: "target", text: s.trial.Goal, style: ui.Style{Size: 13, Font: ui.Bold, Color: ui.Caution}}
	if !whole {
		return []passage{goal}
	}
	goal.style.Size = 15
	return []passage{{text: s.trial.Brief, style: ui.Style{Size: 15}}, goal}
}

const briefPad = 12

func (s *Screen) briefHeight(c *ui.Canvas, width float64, whole bool) float64 {
	height := 6.0
	for _, p := range s.briefPassages(whole) {
		height += p.height(c, width-2*briefPad) + 6
	}
	return max(height, ui.FingerSize)
}

// updateBrief lets a tap on the goal of a small screen bring up the rest.
func (s *Screen) updateBrief(f kit.Frame, l layout) {
	if l.brief.Empty() {
		return
	}
	column := l.brief.Inset(briefPad, 4)
	for _, p := range s.briefPassages(l.roomy) {
		if !l.roomy {
			column.CutTop((column.H - p.height(f.Canvas, column.W)) / 2)
		}
		p.paint(f.Canvas, &column)
		column.CutTop(6)
	}
	if !l.roomy && f.Clicked("Brief", l.brief) {
		s.openBrief()
	}
}

// updateRun is the big button, which is whatever the player is likeliest to want next.
func (s *Screen) updateRun(f kit.Frame, l layout) {
	c, in := f.Canvas, &f.In.Input
	area := l.run.Inset(8, 5)
	look, do := ui.Button{Icon: "play", Label: "Run", Lit: true}, s.run
	edit := func() {
		s.watching = false
		s.Inspector().SetPaused(true)
	}
	switch a := s.attempt; {
	case a == nil || !l.roomy && !s.watching:
	case !a.allShown():
		look = ui.Button{Icon: "step", Label: "Skip to the verdict", Disabled: a.revealing}
		do = func() { a.revealing = true }
		if a.revealing {
			look.Icon, look.Label = "", "Judging"
		}
	case a.result.Passed():
		next := s.nextItem()
		look, do = ui.Button{Icon: next.Icon, Label: next.Label, Lit: true}, next.Do
	case l.roomy:
		look.Label = "Run again"
	default:
		look, do = ui.Button{Icon: "pencil", Label: "Edit the tree", Lit: true}, edit
	}
	if !l.roomy && s.watching && look.Icon != "pencil" {
		if (ui.Button{Label: "Edit", Size: 15}).Do(c, in, area.CutLeft(72)) {
			edit()
		}
		area.CutLeft(6)
	}
	if bigButton(c, in, area, look) || f.In.Asked(f.Keys.Restart) && s.attempt == nil {
		do()
	}
}

// nextItem leads to the next trial that is not passed, or else to the list.
func (s *Screen) nextItem() kit.Item {
	next := s.trials.nextAfter(s.trial)
	if next == nil {
		return kit.Item{Icon: "right", Label: "All the trials", Do: s.trials.OpenList}
	}
	return kit.Item{Icon: "right", Label: "Next trial", Do: func() { s.trials.open(next) }}
}

// aims has a line for each star, as it stands before a run.
func (s *Screen) aims() [kit.MostStars]string {
	par := s.trial.Par
	return [...]string{
		fmt.Sprintf("Win all %d seeds: similar fights, of up to %s", trial.Seeds, s.timeLimit()),
		fmt.Sprintf("Use %s or fewer (it has %d)", kit.Counted(par.Nodes, "node"), trial.Nodes(&s.work.file.Definition)),
		"Take " + seconds(par.Ticks) + " or less, on average",
	}
}

func (s *Screen) timeLimit() string { return fmt.Sprintf("%d s", s.trial.Clock/world.TicksPerSecond) }

// editsLeft is "" unless the trial limits them.
func (s *Screen) editsLeft() string {
	if s.trial.MostEdits == 0 {
		return ""
	}
	return fmt.Sprintf("You may %s. You have made %d of the %s allowed.", s.trial.Allowed(), s.work.entry.Edits, kit.Counted(s.trial.MostEdits, "edit"))
}
