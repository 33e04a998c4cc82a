package screen

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/stopwatch"
	"example.com/thicket/game/internal/world"
)

// A crowd adds a histogram of behaviours and a performance panel.
type crowd struct {
	watch stopwatch.Stopwatch
	// doing is smoothed, so that the figures can be read.
	doing [world.Behaviours]float64
}

const crowdRow = 19

func (k *crowd) update(f frame, g *fight, view *ui.Rect) {
	w := g.arena.World
	k.watch.Attach(w)
	for b, now := range w.Doing {
		k.doing[b] += (float64(now) - k.doing[b]) / 15
		if f.desk.Paused() {
			k.doing[b] = float64(now)
		}
	}
	strip := view.CutTop(4*crowdRow + 10)
	f.c.Fill(strip, ui.Surface)
	strip = strip.Inset(12, 3)
	if strip.W > 560 {
		k.paintTimes(f, strip.CutRight(strip.W*0.44))
		strip.CutRight(24)
	}
	k.paintHistogram(f.c, strip)
}

// paintHistogram gives the two attacks a scale of their own: only those who can reach the player attack.
func (k *crowd) paintHistogram(c *ui.Canvas, area ui.Rect) {
	for b := range world.Other {
		row, all, of := area.CutTop(crowdRow), k.doing[world.Attack]+k.doing[world.HyperAttack], "of attackers"
		if b < world.Attack {
			all, of = all+k.doing[world.Idle]+k.doing[world.Move]+k.doing[world.Other], "of all"
		}
		color, icon := ui.Behaviour(b.String())
		c.Icon(icon, row.CutLeft(16).Center(), 13, color)
		c.Text(row.CutLeft(90).Inset(4, 0), b.String(), ui.Style{Size: 13})
		c.Text(row.CutLeft(42), fmt.Sprintf("%.0f", k.doing[b]), ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right})
		share := k.doing[b] / max(all, 0.01)
		c.Text(row.CutRight(110), fmt.Sprintf("%.0f%% %s", 100*share, of), ui.Style{Size: 12, Color: ui.Muted})
		meter(c, row.Inset(8, 4), share, color)
	}
}

func (k *crowd) paintTimes(f frame, area ui.Rect) {
	const budget = 1000.0 / world.TicksPerSecond
	times, side := k.watch.Read(), area.CutRight(92)
	for i, text := range [...]string{fmt.Sprintf("%.0f frames/s", f.raw.FrameRate), fmt.Sprintf("%.0f ticks/s", f.pace.rate)} {
		f.c.Text(side.CutTop(crowdRow), text, ui.Style{Size: 13, Align: ui.Right, Color: [...]ui.Color{ui.Ink, ui.Muted}[i]})
	}
	for _, part := range [...]struct {
		name string
		ms   float64
	}{{"services", times.Services}, {"trees", times.Trees}, {"movement", times.Movement}, {"drawing", f.raw.DrawingMs}} {
		row := area.CutTop(crowdRow)
		f.c.Text(row.CutLeft(70), part.name, ui.Style{Size: 13})
		f.c.Text(row.CutLeft(62), fmt.Sprintf("%.2f ms", part.ms), ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right})
		meter(f.c, row.Inset(8, 4), part.ms/budget, ui.Accent)
	}
}
