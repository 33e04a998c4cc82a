package duels

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// This file says how the bout on show stands.

// paintStrip has each squad's health on the side from which it started, and the clock between them.
func (m *matchView) paintStrip(c *ui.Canvas, area ui.Rect) {
	const clockWidth, hurry = 56, 10
	w := m.bout.Stage().World
	c.Fill(area, ui.Surface)
	area = area.Inset(10, 4)
	left := world.PlayerSide
	if duel.BoutAt(duel.FirstSeed, m.watched).Swapped {
		left = world.EnemySide
	}
	half := (area.W - clockWidth) / 2
	m.paintHealth(c, area.CutLeft(half), left, ui.Left)
	m.paintHealth(c, area.CutRight(half), left.Other(), ui.Right)

	now := w.Tick
	if w.Outcome != world.Playing {
		now = w.EndedAt
	}
	seconds := (duel.Bell - now + world.TicksPerSecond - 1) / world.TicksPerSecond
	clock := ui.Style{Size: 20, Font: ui.Bold, Align: ui.Center, Color: ui.Ink}
	if seconds <= hurry {
		clock.Color = ui.Caution
	}
	c.Icon("bell", area.CutBottom(12).Center(), 12, ui.Muted)
	c.Text(area, fmt.Sprint(seconds), clock)
}

func (m *matchView) paintHealth(c *ui.Canvas, area ui.Rect, side world.Side, align ui.Align) {
	team := m.pairing().Team(side)
	name := team.Name
	if side == world.PlayerSide {
		name = "You"
	}
	c.Text(area.CutTop(22), name, ui.Style{Size: 14, Font: ui.Bold, Align: align, Color: render.SideColor(side)})
	bar := area.CutTop(9)
	c.Box(bar, 4, ui.Edge)
	cut := bar.CutLeft
	if align == ui.Right {
		cut = bar.CutRight
	}
	c.Box(cut(bar.W*duel.StandingOf(m.bout.Stage().World, side).Health/team.Health()), 4, render.SideColor(side))
}

// paintRing gives the ring the colour of the squad that would win if the bell rang now.
func (m *matchView) paintRing(c *ui.Canvas) {
	s := m.bout.Stage()
	color := ui.White.Fade(0.25)
	switch home, away := duel.StandingOf(s.World, world.PlayerSide), duel.StandingOf(s.World, world.EnemySide); {
	case home.InRing > away.InRing:
		color = render.SideColor(world.PlayerSide).Fade(0.5)
	case home.InRing < away.InRing:
		color = render.SideColor(world.EnemySide).Fade(0.5)
	}
	flag, _ := s.World.Flag()
	c.Clip(s.Camera.View, func() { c.Ring(s.Camera.Screen(flag), duel.RingRadius*s.Camera.Zoom, 2, color) })
}

// lookOf returns how an outcome is shown.
func lookOf(outcome world.Outcome) (word, icon string, color ui.Color) {
	switch outcome {
	case world.Won:
		return "won", "check", ui.Accent
	case world.Lost:
		return "lost", "cross", ui.Danger
	default:
		return "drawn", "minus", ui.Caution
	}
}

// paintEnding says over the arena how the bout ended, once it has.
func (m *matchView) paintEnding(c *ui.Canvas, arena ui.Rect) {
	const pad = 10
	w := m.bout.Stage().World
	if w.Outcome == world.Playing || m.bout.Inspector().HasKeyboard() {
		return
	}
	word, _, color := lookOf(w.Outcome)
	heading := fmt.Sprintf("Bout %d %s", m.watched+1, word)
	reason := w.Reason
	if m.bout.Altered() {
		heading, color = "Changed midway", ui.Ink
		reason = "Press play to see this bout again from its start."
	}
	words := ui.Style{Size: 13, Align: ui.Center}
	width := min(arena.W-2*pad, 280)
	box := ui.Around(arena.Center(), width, 28+kit.TextHeight(c, reason, width-2*pad, words)+2*pad)
	c.Box(box, 10, ui.Surface.Fade(0.94))
	c.Frame(box, 10, 1.5, color)
	box = box.Inset(pad, pad-2)
	c.Text(box.CutTop(28), heading, ui.Style{Size: 20, Font: ui.Bold, Align: ui.Center, Color: color})
	c.Paragraph(box, reason, words)
}

// updateRoleTabs chooses whose tree is beside the arena.
func (m *matchView) updateRoleTabs(f kit.Frame, area ui.Rect) {
	const tabWidth, labelWidth = 48, 58
	c := f.Canvas
	c.Fill(area, ui.Surface)
	shown := m.bout.Inspector().State().Kind
	for _, side := range []world.Side{world.PlayerSide, world.EnemySide} {
		label := map[world.Side]string{world.PlayerSide: "Yours", world.EnemySide: "Theirs"}[side]
		c.Text(area.CutLeft(labelWidth+10).Inset(6, 0), label, ui.Style{Size: 14, Font: ui.Bold, Align: ui.Right, Color: render.SideColor(side)})
		team := m.pairing().Team(side)
		for i, member := range team.Members {
			kind := team.KindID(side, i)
			tab := area.CutLeft(tabWidth).Inset(2, 3)
			c.Box(tab, 6, ui.Raised)
			if kind == shown {
				c.Frame(tab, 6, 2, render.SideColor(side))
			}
			m.paintBody(c, member.Body.ID, tab.Center(), 38)
			if f.Clicked(kind, tab) {
				m.selectRole(side, i)
			}
		}
	}
}
