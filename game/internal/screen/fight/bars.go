package fight

import (
	"fmt"
	"strings"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

func paintMeter(c *ui.Canvas, r ui.Rect, part float64, color ui.Color) {
	c.Box(r, r.H/2, ui.Raised)
	c.Box(r.CutLeft(r.W*part), r.H/2, color)
}

func (g *Fight) updateTopBar(f kit.Frame, view *ui.Rect) {
	c := f.Canvas
	w := g.stage.World
	title, hint := g.mode.heading(g)
	t := f.Toolbar(f.Bar(view.CutTop, 42))
	if hint != "" && view.H > 380 {
		paintHint(c, hint, view)
	}
	if t.Right(f.Keys.Menu, ui.Button{Icon: "menu", Label: "Menu"}) {
		g.dialog = &pauseMenu{fight: g}
	}
	helpClicked := view.W >= kit.NarrowScreen && t.Right(f.Keys.Help, ui.Button{Icon: "selector", Label: "Help"})
	if helpClicked || f.In.Asked(f.Keys.Help) {
		g.openHelp(nil)
	}
	inspect := ui.Button{Icon: "search", Label: "Inspect"}
	if g.lesson() != nil && f.Small() {
		inspect.Icon = "" // a lesson asks for it by name
	}
	if t.Right(f.Keys.Inspect, inspect) {
		g.Inspector().SetOpen(true)
	}
	if g.mode.best != nil {
		t.Row.CutRight(8)
		width := c.Text(t.Row, fmt.Sprint(w.Score), ui.Style{Size: 16, Font: ui.Bold, Align: ui.Right, Color: ui.Caution})
		t.Row.CutRight(width + 12)
	}
	paintVitals(c, w, t.Row.CutLeft(min(200, t.Row.W*0.42)))
	t.Row.CutLeft(12)
	style := ui.Style{Size: 16, Font: ui.Bold}
	if c.Measure(title, style) > t.Row.W {
		title, _, _ = strings.Cut(title, ":")
	}
	if c.Measure(title, style) > t.Row.W {
		style.Size = 13
	}
	c.Text(t.Row, title, style)
}

// paintHint cuts its place from the top of the view.
func paintHint(c *ui.Canvas, hint string, view *ui.Rect) {
	style := ui.Style{Size: 13, Color: ui.Muted}
	lines := min(len(c.Wrap(hint, view.W-24, style)), 3)
	strip := view.CutTop(float64(lines)*style.LineHeight() + 4)
	c.Fill(strip, ui.Surface)
	c.Paragraph(ui.Rect{X: strip.X + 12, Y: strip.Y - 2, W: strip.W - 24, H: strip.H}, hint, style)
}

// paintVitals shows the player's health, and under it the wait for a dash.
func paintVitals(c *ui.Canvas, w *world.World, area ui.Rect) {
	left := w.Player.Health / w.Player.Species.Health
	color := ui.Accent
	if left <= 0.3 {
		color = ui.Danger
	}
	icon := "heart"
	if w.Invulnerable {
		icon = "guard"
	}
	c.Icon(icon, area.CutLeft(20).Center(), 18, color)
	c.Text(area.CutLeft(34), fmt.Sprintf("%.0f", w.Player.Health), ui.Style{Size: 14, Font: ui.Bold, Align: ui.Center})
	area.CutTop(area.H/2 - 8)
	paintMeter(c, area.CutTop(10), left, color)
	area.CutTop(3)
	paintMeter(c, area.CutTop(3), float64(w.Tick-w.DashedAt)/world.DashRest, ui.Info)
}

func (g *Fight) updateBottomBar(f kit.Frame, view *ui.Rect) {
	row := f.Bar(view.CutBottom, 38)
	tools := g.timeAndViewTools(f)
	hints := f.Toolbar(row)
	hints.Row.CutRight(f.ToolsWidth(row, tools...) + 12)
	paintControlHints(f, hints)
	row.CutLeft(hints.Row.X - row.X)
	f.Tools(row, tools...)
}

// paintControlHints says how to fight, as far as there is room.
func paintControlHints(f kit.Frame, t *kit.Toolbar) {
	k := f.Keys
	switch f.In.Device {
	case kit.WithKeys:
		t.Hint("Move", k.MoveKeys())
		t.Hint("Slash", "Click", f.In.Name(k.Slash))
		t.Hint("Dash", f.In.Name(k.Dash))
	case kit.WithPad:
		t.Hint("Move", "L stick")
		t.Hint("Slash", f.In.Name(k.Slash))
		t.Hint("Dash", f.In.Name(k.Dash))
	case kit.WithTouch:
	}
}

func (g *Fight) timeAndViewTools(f kit.Frame) []kit.Tool {
	k := f.Keys
	insp := g.Inspector()
	step := func(action kit.Action, icon, label string, forwards bool) kit.Tool {
		return kit.Tool{Action: action, Button: ui.Button{Icon: icon, Label: label, Repeats: true}, Do: func() { insp.Step(forwards) }}
	}
	toggle := func(action kit.Action, icon, label string, on *bool) kit.Tool {
		return kit.Tool{Action: action, Button: ui.Button{Icon: icon, Label: label, Lit: *on}, Do: func() { *on = !*on }}
	}
	tools := []kit.Tool{
		{Action: k.Pause, Button: ui.Button{Icon: "pause", Label: "Pause", Lit: insp.Paused()}, Do: func() { insp.SetPaused(!insp.Paused()) }},
		step(k.StepBack, "step-back", "Back", false),
		step(k.Step, "step", "Step", true),
		toggle(k.Slow, "clock", "Slow", &g.clock.slow),
		toggle(k.Follow, "target", "Follow", &g.stage.Follows),
		{Action: k.Panel, Button: ui.Button{Icon: "root", Label: "Panel"}, Do: func() { g.flipPanel = !g.flipPanel }},
	}
	if f.In.Device == kit.WithKeys {
		tools = append(tools, kit.Tool{Action: k.Restart, Button: ui.Button{Icon: "loop", Label: "Restart"}, Do: func() { g.restart(0) }})
	}
	return tools
}
