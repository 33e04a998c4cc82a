package pane

import (
	"cmp"
	"slices"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// iconButtonWidth is the room that a button with no label takes, at the most.
const iconButtonWidth = 36

func paintToolbar(p *session.Painter, v *session.View, r ui.Rect) {
	c := p.Canvas
	c.Fill(r, ui.Surface)
	c.Fill(ui.Rect{X: r.X, Y: r.Bottom() - 1, W: r.W, H: 1}, ui.Edge)
	bar := insideBar(p, r, 6)
	if !p.ByTouch() {
		bar.CutBottom(1) // the line
	}
	p.Button("Close", cutIconButton(p, &bar), session.Button{
		Look: ui.Button{Icon: "cross"},
		Tip:  "Close  (Escape)",
		Do:   func(s *session.Session) { s.SetOpen(false) },
	})
	p.Button("Commands", cutIconButton(p, &bar), session.Button{
		Look: ui.Button{Icon: "menu"},
		Tip:  "All commands and their keys  (M)",
		Do:   command.OpenList(v),
	})
	paintAgentButton(p, v, bar.CutLeft(agentButtonWidth(p, v, bar.W)).Inset(2, 0))
	if v.Screen.W >= session.Narrow {
		bar.CutLeft(8)
	}
	// Redo gives way to Panels, Add and the game's menu. Like all that do not fit, it is among the commands.
	for _, each := range command.History(v) {
		if bar.W >= 4*p.Target(iconButtonWidth) {
			paintCommand(p, &bar, each, "")
		}
	}

	// As room runs out, the commands lose their labels, and then the game's buttons fold into a menu.
	commands, actions := toolbarCommands(v), v.Actions()
	room := bar.W
	for _, a := range actions {
		room -= roomFor(p, command.ActionButton(a).Look)
	}
	var labelled float64
	for _, each := range commands {
		labelled += roomFor(p, ui.Button{Icon: each.Icon, Label: each.Name})
	}
	paintActions(p, &bar, actions, room >= p.Target(iconButtonWidth)*float64(len(commands)))
	for _, each := range commands {
		if labelled <= room {
			paintCommand(p, &bar, each, each.Name)
		} else {
			paintCommand(p, &bar, each, "")
		}
	}
}

// agentButtonWidth leaves an editor room for Undo, Redo, Panels, Add and the game's menu.
func agentButtonWidth(p *session.Painter, v *session.View, room float64) float64 {
	const widest, narrowest, editorsButtons = 170, 52, 5
	if v.Tree.KindDraft == nil {
		return min(widest, room/2)
	}
	return max(min(widest, room-editorsButtons*p.Target(iconButtonWidth)), narrowest)
}

func toolbarCommands(v *session.View) (list []command.Command) {
	if v.Screen.W < session.Narrow {
		list = append(list, command.Panels(v))
	}
	if v.Tree.KindDraft != nil {
		list = append(list, command.Add(v))
	}
	return append(list, withIcons(command.Views(v))...)
}

func withIcons(commands []command.Command) []command.Command {
	return slices.DeleteFunc(commands, func(c command.Command) bool { return c.Icon == "" })
}

// insideBar takes a bar's margins off. A finger needs nearly all of it.
func insideBar(p *session.Painter, r ui.Rect, aboveAndBelow float64) ui.Rect {
	if p.ByTouch() {
		return r.Inset(2, 3)
	}
	return r.Inset(6, aboveAndBelow)
}

func cutIconButton(p *session.Painter, bar *ui.Rect) ui.Rect {
	return bar.CutRight(p.Target(34)).Inset(2, 0)
}

func roomFor(p *session.Painter, b ui.Button) float64 { return p.Target(b.Width(p.Canvas) + 4) }

// paintCommand cuts a command's button off the left of a bar, if there is room.
func paintCommand(p *session.Painter, bar *ui.Rect, c command.Command, label string) {
	look := ui.Button{Icon: c.Icon, Label: label, Lit: c.Lit, Disabled: c.Off, Repeats: c.Repeats}
	width := roomFor(p, look)
	if width > bar.W {
		return
	}
	r := bar.CutLeft(width).Inset(2, 0)
	tip := c.Name
	if p.Hovered(r) {
		tip += "  (" + c.Key() + ")" // asking the system for a key's name is slow
	}
	p.Button(c.Name, r, session.Button{Look: look, Tip: tip, Do: c.Do})
}

// paintActions cuts the game's buttons off the right of a bar, or unless they fit one that lists them.
func paintActions(p *session.Painter, bar *ui.Rect, actions []session.Action, fit bool) {
	if !fit && len(actions) > 0 {
		r := cutIconButton(p, bar)
		open := command.OpenUnder(r, session.Menu{Items: command.ActionItems(actions)})
		p.Button("More", r, session.Button{Look: ui.Button{Icon: "down"}, Tip: "More", Do: open})
		return
	}
	for _, a := range slices.Backward(actions) {
		b := command.ActionButton(a)
		p.Button("action:"+a.Label, bar.CutRight(roomFor(p, b.Look)).Inset(2, 0), b)
	}
}

func paintAgentButton(p *session.Painter, v *session.View, r ui.Rect) {
	p.Button("Agent", r, session.Button{Look: ui.Button{Label: "Agent", IconOnly: true}, Tip: "Choose an agent  (G)", Do: command.OpenAgents})
	name := cmp.Or(session.KindName(v.Agent.Kind), "No agent")
	if v.Agent.Chosen {
		name = v.AgentName(v.Agent.Kind, v.Agent.ID)
	}
	color, icon := ui.Faint, "root"
	if row := v.Tree.RunningRow; row != nil {
		color, icon = ui.Behaviour(row.Info.Behaviour)
	}
	p.Canvas.Icon(icon, r.CutLeft(30).Center(), 16, color)
	style := ui.Style{Font: ui.Bold}
	if p.Canvas.Measure(name, style) > r.W && r.W < 60 {
		p.Canvas.Icon("down", r.CutLeft(10).Center(), 12, ui.Muted)
		return
	}
	if p.Canvas.Measure(name, style) <= r.W-24 {
		p.Canvas.Icon("down", r.CutRight(24).Center(), 12, ui.Muted)
	}
	p.Canvas.Text(r, name, style)
}
