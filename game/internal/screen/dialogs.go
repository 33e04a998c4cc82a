package screen

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

const dialogWidth = 360

func (a *App) titleItem() item {
	return item{"left", "Title screen", "", func() { a.scene = newTitle(a) }}
}

func (g *fight) openMenu() {
	var m menu
	g.dialog = func(f frame) (closed bool) {
		items := []item{
			{"play", "Resume", f.in.name(f.keys.back), func() { closed = true; f.desk.SetPaused(false) }},
			{"loop", "Restart", f.in.name(f.keys.restart), func() { g.restart(f, 0) }},
			{"selector", "Controls and help", f.in.name(f.keys.help), func() { g.dialog = (&help{}).do }},
		}
		items = append(append(items, f.settingItems()...), f.titleItem())
		m.do(f, dialog(f.c, "Paused", ui.Ink, dialogWidth, itemHeight*float64(len(items))), items)
		for i, a := range []action{f.keys.back, f.keys.restart, f.keys.help} {
			if f.in.hit(a) {
				items[i].run()
			}
		}
		return closed
	}
}

// awaitResult opens the result a moment after the fight ends.
func (g *fight) awaitResult(f frame) {
	const moment = 70
	w := g.arena.World
	g.ended = g.ended && w.Outcome != world.Playing
	if w.Outcome == world.Playing || w.Tick-w.EndedAt < moment || g.ended || f.desk.Paused() {
		return
	}
	record := &f.profile.BestRun
	if w.Mode == world.Endless {
		record = &f.profile.BestEndless
	}
	newBest := !g.assisted && w.Mode != world.Sandbox && w.Score > *record
	if newBest {
		*record = w.Score
		f.notices.fault(f.profile.Save())
	}
	g.ended = true
	r := &result{fight: g, best: *record, newBest: newBest}
	g.dialog = r.do
}

// result is the dialog at the end of a fight.
type result struct {
	*fight
	menu            menu
	best            int
	newBest, closed bool
}

func (r *result) items(f frame) []item {
	const lastMoments = 3 * world.TicksPerSecond
	w := r.arena.World
	again := item{"loop", "Play again", f.in.name(f.keys.restart), func() { r.restart(f, 0) }}
	why := item{"search", "Rewind and inspect", "", func() {
		f.desk.Inspector.SeekTo(int64(w.EndedAt - lastMoments))
		f.desk.SetOpen(true)
		r.closed = true
	}}
	switch {
	case w.Outcome == world.Won:
		return []item{again, {"dice", "Endless mode", "", func() { f.play(world.Setup{Mode: world.Endless}) }}, f.titleItem()}
	case w.Mode == world.Run && w.WaveNumber > 1:
		retry := item{"undo", fmt.Sprint("Go on from wave ", w.WaveNumber), "score starts at 0", func() { r.restart(f, w.WaveNumber) }}
		return []item{retry, again, why, f.titleItem()}
	}
	return []item{again, why, f.titleItem()}
}

func (r *result) do(f frame) bool {
	const summaryHeight = 150
	w, items := r.arena.World, r.items(f)
	heading, color := "The thicket has you", ui.Danger
	if w.Outcome == world.Won {
		heading, color = "The thicket is yours", ui.Accent
	}
	area := dialog(f.c, heading, color, dialogWidth, summaryHeight+itemHeight*float64(len(items)))
	r.summary(f.c, area.CutTop(min(summaryHeight, area.H*0.55)))
	r.menu.do(f, area, items)
	if f.in.hit(f.keys.restart) {
		r.restart(f, 0)
	}
	if f.in.hit(f.keys.back) {
		f.titleItem().run()
	}
	return r.closed
}

func (r *result) summary(c *ui.Canvas, area ui.Rect) {
	w, unit := r.arena.World, area.H/6
	best := fmt.Sprint("Score (best ", r.best, ")")
	switch {
	case r.newBest:
		best = "New best score"
	case r.assisted:
		best = "Not kept, since the bot played"
	case w.Mode == world.Sandbox:
		best = "Not kept, in the sandbox"
	}
	c.Text(area.CutTop(1.8*unit), fmt.Sprint(w.Score), ui.Style{Size: 38, Font: ui.Bold, Align: ui.Center, Color: ui.Caution})
	c.Text(area.CutTop(0.9*unit), best, ui.Style{Align: ui.Center, Color: ui.Muted})
	area.CutTop(0.5 * unit)
	seconds, width := w.EndedAt/world.TicksPerSecond, area.W/4
	for _, figure := range [...][2]string{
		{fmt.Sprint(w.WaveNumber), "wave"}, {fmt.Sprintf("%d:%02d", seconds/60, seconds%60), "time"},
		{fmt.Sprint(w.Kills), "beaten"}, {fmt.Sprint(w.Counters), "counters"},
	} {
		cell := area.CutLeft(width)
		c.Text(cell.CutTop(1.1*unit), figure[0], ui.Style{Size: 20, Font: ui.Bold, Align: ui.Center})
		c.Text(cell.CutTop(0.8*unit), figure[1], ui.Style{Size: 13, Align: ui.Center, Color: ui.Muted})
	}
}

// A question is a dialog that any answer closes.
type question struct {
	heading, text string
	items         []item
	menu          menu
}

func (q *question) do(f frame) (closed bool) {
	style := ui.Style{Align: ui.Center, Color: ui.Muted}
	height := float64(min(len(f.c.Wrap(q.text, min(dialogWidth, f.c.Bounds().W-52), style)), 4)+1) * style.LineHeight()
	area := dialog(f.c, q.heading, ui.Ink, dialogWidth, height+itemHeight*float64(len(q.items)))
	f.c.Paragraph(area.CutTop(height), q.text, style)
	return q.menu.do(f, area, q.items) || f.in.hit(f.keys.back)
}
