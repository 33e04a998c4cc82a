package inspector

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func (i *Inspector) paintToolbar(r ui.Rect) {
	k := &i.kit
	k.Fill(r, ui.Surface)
	k.Fill(r.CutBottom(1), ui.Edge)
	bar := r.Inset(6, 6)
	if k.Button("Close", bar.CutRight(34).Inset(2, 0), ui.Button{Icon: "cross"}, "Close  (Escape)") {
		i.SetOpen(false)
	}
	if k.Button("Commands", bar.CutRight(34).Inset(2, 0), ui.Button{Icon: "menu"}, "All commands and their keys  (M)") {
		i.openCommands()
	}
	i.paintAgentButton(bar.CutLeft(min(170, bar.W/2)).Inset(2, 0))
	bar.CutLeft(8)
	commands := slices.DeleteFunc(i.viewCommands(), func(c command) bool { return c.icon == "" })
	if i.shownDraft() != nil {
		commands = slices.Insert(commands, 0, i.addCommand())
		for _, c := range i.undoCommands() {
			i.commandButton(&bar, c, "")
		}
	}
	if r.W < narrow {
		commands = slices.Insert(commands, 0, command{
			name: "Panels", icon: "eye", chord: letter(ebiten.KeyJ), lit: i.panes.solo, do: func() { i.panes.solo = !i.panes.solo },
		})
	}
	// Labels go before buttons do, and the game's buttons fold into a menu last.
	actions, room := i.gameActions(), bar.W
	for _, a := range actions {
		room -= actionButton(a).Width(k.Canvas) + 4
	}
	labelled := room
	for _, c := range commands {
		labelled -= ui.Button{Icon: c.icon, Label: c.name}.Width(k.Canvas) + 4
	}
	i.paintActions(&bar, actions, room >= 36*float64(len(commands)))
	for _, c := range commands {
		if labelled >= 0 {
			i.commandButton(&bar, c, c.name)
		} else {
			i.commandButton(&bar, c, "")
		}
	}
}

func actionButton(a Action) ui.Button {
	return ui.Button{Label: a.Label, Icon: a.Icon, Lit: a.Lit, Disabled: a.Disabled}
}

func (i *Inspector) paintActions(bar *ui.Rect, actions []Action, fit bool) {
	k := &i.kit
	if !fit && len(actions) > 0 {
		if r := bar.CutRight(34).Inset(2, 0); k.Button("More", r, ui.Button{Icon: "down"}, "More") {
			k.Open(widget.Menu{At: ui.Pt(r.X, r.Bottom()), Items: items(actions)})
		}
		return
	}
	for _, a := range slices.Backward(actions) {
		b := actionButton(a)
		if k.Button("action:"+a.Label, bar.CutRight(b.Width(k.Canvas)+4).Inset(2, 0), b, a.Tip) && a.Do != nil {
			a.Do()
		}
	}
}

func (i *Inspector) paintAgentButton(r ui.Rect) {
	k, s := &i.kit, &i.subject
	if k.Button("Agent", r, ui.Button{}, "Choose an agent  (G)") {
		i.openAgents()
	}
	name, color, icon := cmp.Or(kindName(s.kind), "No agent"), ui.Faint, "root"
	if s.chosen {
		name = agentName(s.kind, s.id)
	}
	if row := i.runningRow(); row != nil {
		color, icon = ui.Behaviour(row.Info.Behaviour)
	}
	k.Icon(icon, r.CutLeft(30).Center(), 16, color)
	k.Icon("down", r.CutRight(24).Center(), 12, ui.Muted)
	k.Text(r, name, ui.Style{Font: ui.Bold})
}
