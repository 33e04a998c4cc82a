package fight

import (
	"fmt"
	"strings"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// awaitResult opens the result a moment after the fight ends.
func (g *Fight) awaitResult() {
	const moment = 70
	w := g.stage.World
	ended := w.Outcome != world.Playing
	g.resultShown = g.resultShown && ended
	if ended && w.Tick-w.EndedAt >= moment && !g.resultShown && !g.Inspector().Paused() {
		g.resultShown = true
		g.dialog = &result{fight: g}
	}
}

// A result is the dialog at the end of a fight.
type result struct {
	fight  *Fight
	menu   kit.Menu
	closed bool
}

func (r *result) items(f kit.Frame) []kit.Item {
	g := r.fight
	w := g.stage.World
	again := kit.Item{Icon: "loop", Label: "Play again", Detail: f.In.Name(f.Keys.Restart), Do: func() { g.restart(0) }}
	inspect := kit.Item{Icon: "search", Label: "Rewind and inspect", Do: r.rewind}
	switch {
	case w.Outcome == world.Won && g.mode.next != nil:
		next := kit.Item{Icon: "dice", Label: modeOf(g.mode.next).label + " mode", Do: g.starter.starting(Request{Mode: g.mode.next})}
		return []kit.Item{again, next, g.titleItem()}
	case w.Outcome == world.Lost && g.mode.wave != nil && w.WaveNumber > 1:
		goOn := kit.Item{Icon: "undo", Label: fmt.Sprint("Go on from wave ", w.WaveNumber), Detail: "score starts at 0"}
		goOn.Do = func() { g.restart(w.WaveNumber) }
		return []kit.Item{goOn, again, inspect, g.titleItem()}
	}
	return []kit.Item{again, inspect, g.titleItem()}
}

func (r *result) rewind() {
	const lastMoments = 3 * world.TicksPerSecond
	insp := r.fight.Inspector()
	insp.SeekTo(int64(r.fight.stage.World.EndedAt - lastMoments))
	insp.SetOpen(true)
	r.closed = true
}

// Update reports whether the result is to close.
func (r *result) Update(f kit.Frame) (closed bool) {
	const summaryHeight = 150
	g := r.fight
	items := r.items(f)
	heading, color := "The thicket has you", ui.Danger
	if g.stage.World.Outcome == world.Won {
		heading, color = "The thicket is yours", ui.Accent
	}
	area := kit.Dialog(f.Canvas, heading, color, kit.DialogWidth, summaryHeight+kit.MenuHeight(items))
	paintSummary(f.Canvas, g.stage.World, r.verdict(), area.CutTop(min(summaryHeight, area.H*0.55)))
	r.menu.Do(f, area, items)
	if f.In.Asked(f.Keys.Restart) {
		g.restart(0)
	} else if f.In.Asked(f.Keys.Back) {
		g.needs.OpenTitle()
	}
	return r.closed
}

// verdict says what has become of the score.
func (r *result) verdict() string {
	g := r.fight
	company := ""
	if g.companion != nil {
		company = " with a companion"
	}
	switch {
	case g.score.isNewBest(g.stage.World.Score):
		return "New best score" + company
	case g.score.assisted:
		return "Not kept, since the bot played"
	case g.score.best == nil:
		return "Not kept, in the " + strings.ToLower(g.mode.label)
	}
	return fmt.Sprintf("Score%s (best %d)", company, *g.score.best)
}

func paintSummary(c *ui.Canvas, w *world.World, verdict string, area ui.Rect) {
	unit := area.H / 6
	c.Text(area.CutTop(1.8*unit), fmt.Sprint(w.Score), ui.Style{Size: 38, Font: ui.Bold, Align: ui.Center, Color: ui.Caution})
	c.Text(area.CutTop(0.9*unit), verdict, ui.Style{Align: ui.Center, Color: ui.Muted})
	area.CutTop(0.5 * unit)
	figures := figuresOf(w)
	width := area.W / float64(len(figures))
	for _, each := range figures {
		cell := area.CutLeft(width)
		c.Text(cell.CutTop(1.1*unit), each.value, ui.Style{Size: 20, Font: ui.Bold, Align: ui.Center})
		c.Text(cell.CutTop(0.8*unit), each.name, ui.Style{Size: 13, Align: ui.Center, Color: ui.Muted})
	}
}

// A figure is one number of the summary.
type figure struct{ value, name string }

func figuresOf(w *world.World) (figures []figure) {
	if w.WaveNumber > 0 {
		figures = append(figures, figure{fmt.Sprint(w.WaveNumber), "wave"})
	}
	seconds := w.EndedAt / world.TicksPerSecond
	return append(figures,
		figure{fmt.Sprintf("%d:%02d", seconds/60, seconds%60), "time"},
		figure{fmt.Sprint(w.Kills), "beaten"},
		figure{fmt.Sprint(w.Counters), "counters"},
	)
}
