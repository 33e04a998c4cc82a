package duels

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// This file says how the whole match stands.

// The heights of the results' parts, and of them all when the buttons are beside the rest, or under it.
const (
	verdictHeight = 54
	resultsRow    = ui.FingerSize + 2

	flatResultsHeight    = verdictHeight + 2*resultsRow + 16
	stackedResultsHeight = verdictHeight + 4*resultsRow + 6
)

func (m *matchView) updateResults(f kit.Frame, view ui.Rect) {
	const flatFrom = 560
	f.Canvas.Fill(view, ui.Backdrop)
	view = view.Inset(8, 2)
	if view.W >= flatFrom {
		m.paintVerdict(f.Canvas, view.CutTop(verdictHeight+4).Inset(4, 2))
		m.paintAbout(f.Canvas, view.CutBottom(max(0, view.H-2*resultsRow)))
		m.updateNextSteps(f, view.CutRight(view.W*0.42))
		view.CutRight(12)
		m.updateBouts(f, view)
		return
	}
	m.paintAbout(f.Canvas, view.CutBottom(max(0, view.H-stackedResultsHeight)))
	m.scroll.Do(f, view, stackedResultsHeight, func(f kit.Frame, area ui.Rect) {
		m.paintVerdict(f.Canvas, area.CutTop(verdictHeight).Inset(2, 0))
		m.updateBouts(f, area.CutTop(2*resultsRow))
		area.CutTop(6)
		m.updateNextSteps(f, area)
	})
}

// paintAbout says what the opponent's idea is, if there is room.
func (m *matchView) paintAbout(c *ui.Canvas, area ui.Rect) {
	style := ui.Style{Size: 13, Color: ui.Muted}
	area = area.Inset(4, 6)
	words := m.opponent.Name + ": " + cmp.Or(m.opponent.About, m.describe(m.opponent.Squad))
	if kit.TextHeight(c, words, area.W, style) <= area.H {
		c.Paragraph(area, words, style)
	}
}

func (m *matchView) verdict() (heading, remark string, color ui.Color) {
	if m.judged == nil {
		all := m.locker.team.Diagnostics()
		first := all[slices.IndexFunc(all, func(d ai.Diagnostic) bool { return !d.Warning })]
		return "Your squad cannot fight yet", first.Message, ui.Danger
	}
	switch score := m.judged.Score; {
	case !m.judged.Done():
		return fmt.Sprintf("You %d, they %d", score.Won, score.Lost), fmt.Sprintf("Playing %d bouts…", 2*duel.Seeds), ui.Ink
	case score.Stars() == 3:
		return fmt.Sprintf("You win, %d to 0", score.Won), "A clean sweep. Pick a bout to watch it.", ui.Accent
	case score.Won > score.Lost:
		return fmt.Sprintf("You win, %d to %d", score.Won, score.Lost), "Win more bouts for more stars.", ui.Accent
	case score.Won < score.Lost:
		return fmt.Sprintf("They win, %d to %d", score.Lost, score.Won), "Pick a lost bout to see where it went wrong.", ui.Danger
	default:
		return fmt.Sprintf("A draw, %d all", score.Won), "One good idea will tip it.", ui.Caution
	}
}

func (m *matchView) paintVerdict(c *ui.Canvas, area ui.Rect) {
	heading, remark, color := m.verdict()
	top := area.CutTop(32)
	if m.judged != nil {
		kit.CutStars(c, &top, 26, m.starsLit())
	}
	c.Text(top, heading, ui.Style{Size: 20, Font: ui.Bold, Color: color})
	c.Text(area.CutTop(18), remark, ui.Style{Size: 13, Color: ui.Muted})
}

// updateBouts has a column for each seed, and a row for each side from which it is played.
func (m *matchView) updateBouts(f kit.Frame, area ui.Rect) {
	width := area.W / duel.Seeds
	for number := range 2 * duel.Seeds {
		cell := ui.Rect{X: area.X + width*float64(number/2), Y: area.Y + resultsRow*float64(number%2), W: width, H: resultsRow}.Inset(2, 2)
		outcome := m.outcomeOf(number)
		m.paintBout(f.Canvas, cell, number, outcome)
		clicked := f.Clicked(fmt.Sprint("Bout ", number+1), cell)
		switch {
		case clicked && outcome == world.Lost:
			m.lookInto(number)
		case clicked:
			m.watch(number)
		}
	}
}

func (m *matchView) outcomeOf(number int) world.Outcome {
	if m.judged == nil || number >= len(m.judged.Results) {
		return world.Playing
	}
	return m.judged.Results[number].Outcome
}

func (m *matchView) paintBout(c *ui.Canvas, cell ui.Rect, number int, outcome world.Outcome) {
	if outcome == world.Playing {
		c.Box(cell, 7, ui.Raised)
	} else {
		_, icon, color := lookOf(outcome)
		c.Box(cell, 7, ui.Raised.Mix(color, 0.24))
		c.Icon(icon, cell.Center().Add(ui.Pt(3, 2)), 20, color)
	}
	if m.judged != nil && number == len(m.judged.Results) {
		turn := float64(m.age) / 5
		c.Arc(cell.Center(), 9, turn, turn+4.5, 2, ui.Muted)
	}
	c.Text(ui.Rect{X: cell.X + 5, Y: cell.Y + 2, W: 20, H: 16}, fmt.Sprint(number+1), ui.Style{Size: 12, Color: ui.Muted})
	if number == m.watched {
		c.Frame(cell, 7, 2, ui.Ink)
	}
}

func (m *matchView) updateNextSteps(f kit.Frame, area ui.Rect) {
	button := func(look ui.Button, at ui.Rect) bool { return look.Do(f.Canvas, &f.In.Input, at.Inset(2, 2)) }
	trees := area.CutTop(resultsRow)
	editing := button(ui.Button{Label: "Edit your trees", Size: 14}, trees.CutLeft(trees.W/2))
	reading := button(ui.Button{Label: "Read theirs", Size: 14}, trees)
	next := m.nextStep()
	look := ui.Button{Icon: next.Icon, Label: next.Label, Size: 15, Lit: next.Do != nil, Disabled: next.Do == nil}
	switch goingOn := button(look, area.CutTop(resultsRow)); {
	case editing:
		m.chooseRole(world.PlayerSide, "Edit whose tree?")
	case reading:
		m.chooseRole(world.EnemySide, "Read whose tree?")
	case next.Do != nil && (goingOn || m.bout.Inspector().State().Selected == "" && f.In.Asked(f.Keys.Confirm)):
		next.Do()
	}
}

// nextStep is what the player most likely wants now.
func (m *matchView) nextStep() kit.Item {
	if m.judged == nil || !m.judged.Done() {
		return kit.Item{Label: "Waiting for the result"}
	}
	firstLoss := slices.IndexFunc(m.judged.Results, func(r duel.Result) bool { return r.Outcome == world.Lost })
	switch rival := m.nextRival(); {
	case m.judged.Stars() == 0 && firstLoss >= 0:
		return kit.Item{Icon: "search", Label: "See what went wrong", Do: func() { m.lookInto(firstLoss) }}
	case m.opponent.rivalID == "":
		return kit.Item{Icon: "copy", Label: "Challenge them back", Do: m.challengeFriend}
	case rival != nil && rival != m.opponent:
		return kit.Item{Icon: "right", Label: "Next: " + rival.Name, Do: func() { m.fight(rival) }}
	}
	return kit.Item{Icon: "copy", Label: "Challenge a friend", Do: m.challengeFriend}
}
