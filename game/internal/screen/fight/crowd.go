package fight

import (
	"fmt"
	"strconv"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/stopwatch"
	"example.com/thicket/game/internal/world"
)

// StartCrowd starts the fight that the -enemies flag asks for.
func (s *Starter) StartCrowd(enemies int) { s.Start(Request{Mode: world.Crowd, Enemies: enemies}) }

func crowdItems(s *Starter) []kit.Item {
	sizes := []int{200, 1000, 2000, 10_000}
	if !page.InBrowser {
		sizes = append(sizes, 50_000, world.MaxEnemies)
	}
	var items []kit.Item
	for _, size := range sizes {
		start := s.starting(Request{Mode: world.Crowd, Enemies: size})
		items = append(items, kit.Item{Icon: "subtree", Label: kit.Thousands(size) + " enemies", Do: start})
	}
	return items
}

func readCrowdLink(_ *Starter, value string, r *Request) (err error) {
	r.Enemies = 1000
	if value != "" {
		r.Enemies, err = strconv.Atoi(value)
	}
	if err != nil || r.Enemies < 1 || r.Enemies > world.MaxEnemies {
		return fmt.Errorf("the link asks for a crowd of %.20q, but that must be from 1 to %d", value, world.MaxEnemies)
	}
	return nil
}

func crowdHeading(g *Fight) (title, hint string) {
	return kit.Thousands(len(g.stage.World.Bodies)) + " minds", ""
}

// A crowdBar is a crowd's part of the screen: a histogram of behaviours, and where the time goes.
type crowdBar struct {
	watch stopwatch.Stopwatch
	// doing is smoothed, so that the figures can be read.
	doing [world.Behaviours]float64
}

const crowdRow = 19

func (b *crowdBar) update(f kit.Frame, g *Fight, view *ui.Rect) {
	w := g.stage.World
	b.watch.Attach(w)
	for behaviour, now := range w.Doing {
		b.doing[behaviour] += (float64(now) - b.doing[behaviour]) / 15
		if g.Inspector().Paused() {
			b.doing[behaviour] = float64(now)
		}
	}
	strip := view.CutTop(4*crowdRow + 10)
	f.Canvas.Fill(strip, ui.Surface)
	strip = strip.Inset(12, 3)
	if strip.W > 560 {
		b.paintTimes(f, g.clock.pace.rate, strip.CutRight(strip.W*0.44))
		strip.CutRight(24)
	}
	b.paintHistogram(f.Canvas, strip)
}

// paintHistogram gives the two attacks a scale of their own: only those who can reach the player attack.
func (b *crowdBar) paintHistogram(c *ui.Canvas, area ui.Rect) {
	attackers := b.doing[world.Attack] + b.doing[world.HyperAttack]
	all := attackers + b.doing[world.Idle] + b.doing[world.Move] + b.doing[world.Other]
	for behaviour := range world.Other {
		total, ofWhat := attackers, "of attackers"
		if behaviour < world.Attack {
			total, ofWhat = all, "of all"
		}
		share := b.doing[behaviour] / max(total, 0.01)
		color, icon := ui.Behaviour(behaviour.String())
		row := area.CutTop(crowdRow)
		c.Icon(icon, row.CutLeft(16).Center(), 13, color)
		c.Text(row.CutLeft(90).Inset(4, 0), behaviour.String(), ui.Style{Size: 13})
		c.Text(row.CutLeft(48), fmt.Sprintf("%.0f", b.doing[behaviour]), ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right})
		c.Text(row.CutRight(110), fmt.Sprintf("%.0f%% %s", 100*share, ofWhat), ui.Style{Size: 12, Color: ui.Muted})
		paintMeter(c, row.Inset(8, 4), share, color)
	}
}

func (b *crowdBar) paintTimes(f kit.Frame, ticksPerSecond float64, area ui.Rect) {
	const budget = 1000.0 / world.TicksPerSecond
	c := f.Canvas
	side := area.CutRight(92)
	c.Text(side.CutTop(crowdRow), fmt.Sprintf("%.0f frames/s", f.Window.FrameRate), ui.Style{Size: 13, Align: ui.Right})
	c.Text(side.CutTop(crowdRow), fmt.Sprintf("%.0f ticks/s", ticksPerSecond), ui.Style{Size: 13, Align: ui.Right, Color: ui.Muted})
	paint := func(name string, ms float64) {
		row := area.CutTop(crowdRow)
		c.Text(row.CutLeft(70), name, ui.Style{Size: 13})
		c.Text(row.CutLeft(62), fmt.Sprintf("%.2f ms", ms), ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right})
		paintMeter(c, row.Inset(8, 4), ms/budget, ui.Accent)
	}
	times := b.watch.Read()
	paint("services", times.Services)
	paint("trees", times.Trees)
	paint("movement", times.Movement)
	paint("drawing", f.Window.DrawingMs)
}
