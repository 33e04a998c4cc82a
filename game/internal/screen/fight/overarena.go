package fight

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// paintBossBar shows a boss's health along the foot of the arena.
func paintBossBar(c *ui.Canvas, w *world.World, view ui.Rect) {
	at := slices.IndexFunc(w.Bodies, func(b world.Body) bool { return b.Species.Boss })
	if at < 0 || view.W < kit.NarrowScreen {
		return
	}
	boss := &w.Bodies[at]
	bar := ui.Around(ui.Pt(view.Center().X, view.Bottom()-19), view.W/2, 26)
	c.Box(bar, 13, ui.Backdrop.Fade(0.9))
	bar = bar.Inset(12, 0)
	nameWidth := c.Text(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W / 2, H: bar.H}, boss.Species.Name, ui.Style{Font: ui.Bold})
	bar.CutLeft(nameWidth + 10)
	paintMeter(c, bar.Inset(0, 8), boss.Health/boss.Species.Health, ui.Danger)
}

// paintWaveNews says for a moment that a wave has begun, or is cleared.
func paintWaveNews(c *ui.Canvas, w *world.World, view ui.Rect) {
	const showTicks = 80
	text, since := w.Wave.Title, w.Tick-w.BeganAt
	if w.ClearedAt > 0 {
		text, since = "Wave cleared", w.Tick-w.ClearedAt
	}
	if w.WaveNumber == 0 || since >= showTicks {
		return
	}
	opacity := min(1, float64(showTicks-since)/20)
	style := ui.Style{Size: min(34, view.W/14), Font: ui.Bold, Align: ui.Center, Color: ui.Ink.Fade(opacity)}
	box := ui.Around(ui.Pt(view.Center().X, view.Y+view.H*0.26), min(view.W, c.Measure(text, style)+56), 64)
	c.Box(box, 14, ui.Backdrop.Fade(0.8*opacity))
	c.Text(box, text, style)
}

// paintTimeState says that time has stopped, or that the bot is playing.
func paintTimeState(f kit.Frame, w *world.World, paused bool, view ui.Rect) {
	var state string
	switch {
	case paused && f.In.Device == kit.WithTouch:
		state = fmt.Sprint("Paused at tick ", w.Tick)
	case paused:
		state = fmt.Sprintf("Paused at tick %d: %s resumes", w.Tick, f.In.Name(f.Keys.Pause))
	case w.Autopilot:
		state = "The bot is playing"
	default:
		return
	}
	style := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Center, Color: ui.Backdrop}
	tag := ui.Around(ui.Pt(view.Center().X, view.Y+17), f.Canvas.Measure(state, style)+24, 24)
	f.Canvas.Box(tag, 12, ui.Accent)
	f.Canvas.Text(tag, state, style)
}
