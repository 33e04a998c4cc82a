package screen

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

func meter(c *ui.Canvas, r ui.Rect, part float64, color ui.Color) {
	c.Box(r, r.H/2, ui.Raised)
	c.Box(r.CutLeft(r.W*part), r.H/2, color)
}

// thousands writes a count below a million with its comma.
func thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%d,%03d", n/1000, n%1000)
}

func (g *fight) heading() (title, hint string) {
	w := g.arena.World
	if l := g.lesson(); l != nil {
		return fmt.Sprintf("Lesson %d: %s", l.number+1, l.Title), ""
	}
	switch w.Mode {
	case world.Run:
		return fmt.Sprintf("Wave %d of %d: %s", w.WaveNumber, w.Waves(), w.Wave.Title), w.Wave.Hint
	case world.Crowd:
		return thousands(len(w.Enemies)) + " minds", ""
	case world.Sandbox:
		return "Sandbox", ""
	default:
		return w.Wave.Title, ""
	}
}

func (g *fight) topBar(f frame, view *ui.Rect) {
	w, hintStyle := g.arena.World, ui.Style{Size: 13, Color: ui.Muted}
	title, hint := g.heading()
	bar := view.CutTop(42)
	f.c.Fill(bar, ui.Surface)
	if lines := f.c.Wrap(hint, view.W-24, hintStyle); hint != "" && view.H > 380 {
		strip := view.CutTop(float64(min(len(lines), 3))*hintStyle.LineHeight() + 4)
		f.c.Fill(strip, ui.Surface)
		f.c.Paragraph(ui.Rect{X: strip.X + 12, Y: strip.Y - 2, W: strip.W - 24, H: strip.H}, hint, hintStyle)
	}
	t := toolbar{f, bar.Inset(10, 6)}
	if t.right(f.keys.menu, ui.Button{Icon: "menu", Label: "Menu"}) {
		g.openMenu()
	}
	if view.W >= narrowScreen && t.right(f.keys.help, ui.Button{Icon: "selector", Label: "Help"}) || f.in.hit(f.keys.help) {
		g.dialog = (&help{}).do
	}
	if t.right(f.keys.inspect, ui.Button{Icon: "search", Label: "Inspect"}) {
		f.desk.SetOpen(true)
	}
	if w.Mode == world.Run || w.Mode == world.Endless {
		score := ui.Style{Size: 16, Font: ui.Bold, Align: ui.Right, Color: ui.Caution}
		t.row.CutRight(8)
		t.row.CutRight(f.c.Text(t.row, fmt.Sprint(w.Score), score) + 12)
	}
	g.vitals(f.c, t.row.CutLeft(min(200, t.row.W*0.42)))
	t.row.CutLeft(12)
	style := ui.Style{Size: 16, Font: ui.Bold}
	if f.c.Measure(title, style) > t.row.W {
		title, _, _ = strings.Cut(title, ":")
	}
	f.c.Text(t.row, title, style)
}

// vitals shows the player's health, and under it the wait for a dash.
func (g *fight) vitals(c *ui.Canvas, area ui.Rect) {
	w := g.arena.World
	left, color, icon := w.Player.Health/w.Player.Species.Health, ui.Accent, "heart"
	if left <= 0.3 {
		color = ui.Danger
	}
	if w.Invulnerable {
		icon = "guard"
	}
	c.Icon(icon, area.CutLeft(20).Center(), 18, color)
	c.Text(area.CutLeft(34), fmt.Sprintf("%.0f", w.Player.Health), ui.Style{Size: 14, Font: ui.Bold, Align: ui.Center})
	area.CutTop(area.H/2 - 8)
	meter(c, area.CutTop(10), left, color)
	area.CutTop(3)
	meter(c, area.CutTop(3), float64(w.Tick-w.DashedAt)/world.DashRest, ui.Info)
}

func (g *fight) bottomBar(f frame, view *ui.Rect) {
	bar, k, c := view.CutBottom(38), &f.keys, &g.clock
	f.c.Fill(bar, ui.Surface)
	t := toolbar{f, bar.Inset(10, 5)}
	switch f.in.device {
	case withKeys:
		t.hint("Move", moveKeys())
		t.hint("Slash", "Click", f.in.name(k.slash))
		t.hint("Dash", f.in.name(k.dash))
	case withPad:
		t.hint("Move", "L stick")
		t.hint("Slash", f.in.name(k.slash))
		t.hint("Dash", f.in.name(k.dash))
	case withTouch:
	}
	if d := &f.desk; t.left(k.pause, ui.Button{Icon: "pause", Label: "Pause", Lit: d.Paused()}) {
		d.SetPaused(!d.Paused())
	}
	if t.left(k.stepBack, ui.Button{Icon: "step-back", Label: "Back"}) || f.in.repeated(k.stepBack) {
		f.desk.Step(false)
	}
	if t.left(k.step, ui.Button{Icon: "step", Label: "Step"}) || f.in.repeated(k.step) {
		f.desk.Step(true)
	}
	if t.left(k.slow, ui.Button{Icon: "clock", Label: "Slow", Lit: c.slow}) {
		c.slow = !c.slow
	}
	if t.left(k.panel, ui.Button{Icon: "root", Label: "Tree"}) {
		g.flipped = !g.flipped
	}
	if f.in.device == withKeys && t.left(k.restart, ui.Button{Label: "Restart"}) {
		g.restart(f, 0)
	}
}

// bossBar shows a boss's health along the foot of the arena.
func (g *fight) bossBar(c *ui.Canvas, view ui.Rect) {
	w := g.arena.World
	at := slices.IndexFunc(w.Enemies, func(b world.Body) bool { return b.Species.Boss })
	if at < 0 || view.W < narrowScreen {
		return
	}
	boss, bar := &w.Enemies[at], ui.Around(ui.Pt(view.Center().X, view.Bottom()-19), view.W/2, 26)
	c.Box(bar, 13, ui.Backdrop.Fade(0.9))
	bar = bar.Inset(12, 0)
	bar.CutLeft(c.Text(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W / 2, H: bar.H}, boss.Species.Name, ui.Style{Font: ui.Bold}) + 10)
	meter(c, bar.Inset(0, 8), boss.Health/boss.Species.Health, ui.Danger)
}

// announce says over the arena what has just happened, or that time has stopped.
func (g *fight) announce(f frame, view ui.Rect) {
	const showTicks = 80
	w := g.arena.World
	say := func(text string, since int) {
		if since >= showTicks {
			return
		}
		opacity := min(1, float64(showTicks-since)/20)
		style := ui.Style{Size: min(34, view.W/14), Font: ui.Bold, Align: ui.Center, Color: ui.Ink.Fade(opacity)}
		box := ui.Around(ui.Pt(view.Center().X, view.Y+view.H*0.26), min(view.W, f.c.Measure(text, style)+56), 64)
		f.c.Box(box, 14, ui.Backdrop.Fade(0.8*opacity))
		f.c.Text(box, text, style)
	}
	switch {
	case f.desk.Paused() || g.dialog != nil:
	case w.ClearedAt > 0:
		say("Wave cleared", w.Tick-w.ClearedAt)
	case w.WaveNumber > 0:
		say(w.Wave.Title, w.Tick-w.BeganAt)
	}
	state := ""
	if f.desk.Paused() {
		state = fmt.Sprint("Paused at tick ", w.Tick)
		if f.in.device != withTouch {
			state += ": " + f.in.name(f.keys.pause) + " resumes"
		}
	} else if w.Autopilot {
		state = "The bot is playing"
	}
	if style := (ui.Style{Size: 13, Font: ui.Bold, Align: ui.Center, Color: ui.Backdrop}); state != "" {
		tag := ui.Around(ui.Pt(view.Center().X, view.Y+17), f.c.Measure(state, style)+24, 24)
		f.c.Box(tag, 12, ui.Accent)
		f.c.Text(tag, state, style)
	}
}
