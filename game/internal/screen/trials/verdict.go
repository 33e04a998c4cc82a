package trials

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// updateVerdict shows what the stars ask for, and after a run the seeds.
func (s *Screen) updateVerdict(f kit.Frame, l layout) {
	if l.verdict.Empty() {
		return
	}
	area := l.verdict.Inset(8, 3)
	if s.attempt == nil {
		s.paintAims(f.Canvas, area.Inset(4, 2))
		return
	}
	if l.roomy {
		s.paintTally(f.Canvas, area.CutTop(26).Inset(4, 0))
	}
	s.updateSeeds(f, area.CutTop(ui.FingerSize))
	s.updateReason(f, area.Inset(2, 3), l.roomy)
}

func (s *Screen) paintAims(c *ui.Canvas, area ui.Rect) {
	earned := s.trials.progress.earned(s.trial)
	for i, aim := range s.aims() {
		line := area.CutTop(23)
		kit.PaintStar(c, line.CutLeft(18).Center(), 17, earned[i])
		line.CutLeft(8)
		c.Text(line, aim, ui.Style{Size: 14})
	}
	area.CutTop(4)
	if edits := s.editsLeft(); edits != "" {
		passage{text: edits, style: ui.Style{Size: 14, Font: ui.Bold, Color: ui.Special}}.paint(c, &area)
	}
	c.Paragraph(area, s.lastLoss, ui.Style{Size: 13, Color: ui.Muted})
}

func (s *Screen) paintTally(c *ui.Canvas, line ui.Rect) {
	a := s.attempt
	text, color := fmt.Sprintf("Won %d of %d seeds", a.wonSoFar(), trial.Seeds), ui.Ink
	switch {
	case !a.revealing:
		text, color = fmt.Sprintf("This is seed %d. All %d must be won.", s.seed, trial.Seeds), ui.Muted
	case a.allShown() && a.result.Passed():
		color = ui.Accent
	case a.explained >= 0:
		color = ui.Danger
	}
	c.Text(line, text, ui.Style{Size: 15, Font: ui.Bold, Color: color})
}

// updateSeeds has a tile for each seed. One that was won plays it, and one that was lost opens the inspector.
func (s *Screen) updateSeeds(f kit.Frame, row ui.Rect) {
	a := s.attempt
	width := row.W / trial.Seeds
	// Ten are too narrow for a finger on a phone, where "See why" and a tap on the row do their job.
	oneControl := f.In.Target(0) > width
	if oneControl && a.shown > 0 && f.Clicked("Seeds", row) {
		s.chooseSeed(min(int((f.In.Pointer.X-row.X)/width), a.shown-1))
	}
	for i := range trial.Seeds {
		tile := row.CutLeft(width).Inset(2, 2)
		if i >= a.shown {
			paintWaitingSeed(f.Canvas, tile, i+1, uint64(i+1) == s.seed)
			continue
		}
		round := a.result.Rounds[i]
		if f.In.Over(tile) && !round.Won {
			a.explained = i
		}
		if !oneControl && f.Clicked(fmt.Sprint("Seed ", round.Seed), tile) {
			s.chooseSeed(i)
		}
		if i == a.shown-1 {
			const popTicks, swell = 8, 4
			grown := swell * max(0, 1-float64(a.sinceShown)/popTicks)
			tile = tile.Inset(-grown, -grown)
		}
		paintSeed(f.Canvas, tile, round, i == a.explained)
	}
}

func (s *Screen) chooseSeed(index int) {
	round := s.attempt.result.Rounds[max(index, 0)]
	if round.Won {
		s.watch(round.Seed)
		return
	}
	s.attempt.explained = max(index, 0)
	s.inspectLoss(round)
}

func paintWaitingSeed(c *ui.Canvas, tile ui.Rect, number int, onShow bool) {
	color := ui.Edge
	if onShow {
		color = ui.Muted
	}
	c.Frame(tile, 7, 1.5, color)
	c.Text(tile, fmt.Sprint(number), ui.Style{Size: 13, Align: ui.Center, Color: ui.Faint})
}

func paintSeed(c *ui.Canvas, tile ui.Rect, round trial.Round, explained bool) {
	if round.Won {
		c.Box(tile, 7, ui.Accent)
		c.Icon("check", tile.Center(), 18, ui.Backdrop)
		return
	}
	c.Box(tile, 7, ui.Danger.Fade(0.22))
	c.Frame(tile, 7, 1.5, ui.Danger)
	c.Icon("cross", tile.Center(), 16, ui.Danger)
	if explained {
		c.Frame(tile.Inset(-2, -2), 9, 1.5, ui.Ink)
	}
}

// updateReason says why a seed was lost, or else how the tree did against par.
func (s *Screen) updateReason(f kit.Frame, area ui.Rect, roomy bool) {
	c, a := f.Canvas, s.attempt
	style := ui.Style{Size: 13}
	if roomy {
		style.Size = 14
	}
	switch {
	case a.explained >= 0:
		round := a.result.Rounds[a.explained]
		why := ui.Button{Label: "See why", Lit: true, Size: 14}
		place := area.CutRight(why.Width(c))
		if why.Do(c, &f.In.Input, place.CutTop(ui.FingerSize-4)) {
			s.inspectLoss(round)
		}
		area.CutRight(8)
		c.Paragraph(area, fmt.Sprintf("Seed %d: %s", round.Seed, cmp.Or(round.Reason, "it was lost.")), style)
	case a.allShown():
		par := s.trial.Par
		text := fmt.Sprintf("Passed, with %s (par %d) in %s (par %s).",
			kit.Counted(a.result.Nodes, "node"), par.Nodes, seconds(a.result.Ticks), seconds(par.Ticks))
		c.Paragraph(area, text, style)
	}
}
