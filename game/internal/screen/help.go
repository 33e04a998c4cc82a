package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// help is the dialog that lists the controls. A small screen shows a column at a time.
type help struct{ column int }

type helpLine struct {
	// A line is a heading if it has no keys and no icon.
	keys  []string
	icon  string
	color ui.Color
	text  string
}

func helpColumns(f frame) [][]helpLine {
	if f.in.device == withTouch {
		return [][]helpLine{touchHelp(), readingHelp()}
	}
	k := &f.keys
	line := func(text string, actions ...action) helpLine {
		l := helpLine{text: text}
		for _, a := range actions {
			if f.in.device == withPad && a.padName != "" {
				l.keys = append(l.keys, a.padName)
			} else {
				l.keys = append(l.keys, keyName(a.keys[0], a.keyName))
			}
		}
		return l
	}
	fighting := []helpLine{
		{text: "Fight"}, {keys: []string{moveKeys()}, text: "Move (or the arrows)"},
		{keys: []string{"Click"}, text: "Slash at the pointer"}, line("Slash at the nearest enemy", k.slash),
		line("Dash through anything", k.dash),
	}
	if f.in.device == withPad {
		fighting[1], fighting[2] = helpLine{keys: []string{"L stick"}, text: "Move"}, helpLine{keys: []string{"R stick"}, text: "Aim"}
	}
	return [][]helpLine{
		append(fighting, helpLine{text: "Game"}, line("Restart", k.restart), line("Mute", k.mute), line("Zoom (or the wheel)", k.zoomIn, k.zoomOut),
			line("Let the bot play", k.bot), line("Menu", k.menu)),
		{
			{text: "Look inside"}, line("Next enemy (or click one)", k.nextEnemy), line("Inspect, rewind and edit", k.inspect),
			line("Pause, tick back, tick on", k.pause, k.stepBack, k.step), line("Slow motion", k.slow), line("Hide the labels, the panel", k.labels, k.panel),
			line("Save a recording", k.record),
			{text: "Change the odds"}, line("Choose a weight (or 1 to 9)", k.lastWeight, k.nextWeight),
			line("Lower it, raise it", k.lower, k.raise), line("Reset it", k.reset),
		},
		readingHelp(),
	}
}

func touchHelp() []helpLine {
	line := func(icon, text string) helpLine { return helpLine{icon: icon, color: ui.Ink, text: text} }
	return []helpLine{
		{text: "Fight"}, line("move", "Drag in the arena to move"), line("attack", "Slash hits the nearest enemy"), line("guard", "Nothing hurts you in a Dash"),
		{text: "Look inside"}, line("target", "Tap an enemy to see its tree"), line("search", "Inspect, rewind and edit"), line("pause", "Pause, then step back or on"),
		{text: "Change the odds"}, line("dice", "Tap a weight, in the panel"), line("plus", "Lower, raise or reset it"),
	}
}

func readingHelp() []helpLine {
	legend := func(b world.Behaviour, text string) helpLine {
		color, icon := ui.Behaviour(b.String())
		return helpLine{icon: icon, color: color, text: text}
	}
	return []helpLine{
		{text: "Read an enemy"}, legend(world.Idle, "Idle: it has not seen you"), legend(world.Move, "Move: it is on its way"),
		legend(world.Attack, "Attack: step off the mark"), legend(world.HyperAttack, "Hyper-attack: get well clear"),
		legend(world.Other, "Staggered, calling or healing"), {text: "Win"},
		{icon: "clock", color: ui.Accent, text: "A green arc: it is recovering"}, {icon: "attack", color: ui.Accent, text: "Hit then, for double damage"},
		{icon: "other", color: ui.Ink, text: "Quick hits stagger it"}, {icon: "guard", color: ui.Ink, text: "But not during a hyper-attack"},
	}
}

func moveKeys() string {
	return keyName(ebiten.KeyW, "W") + keyName(ebiten.KeyA, "A") + keyName(ebiten.KeyS, "S") + keyName(ebiten.KeyD, "D")
}

// do reports whether the dialog is to close.
func (h *help) do(f frame) bool {
	const columnWidth, lineHeight, lines, footer = 270, 30, 11, 46
	all := helpColumns(f)
	fits := min(max(int((f.c.Bounds().W-52)/columnWidth), 1), len(all))
	area := dialog(f.c, "How to play", ui.Ink, float64(fits)*columnWidth, lines*lineHeight+footer)
	bottom, more := area.CutBottom(footer), h.column+fits < len(all)
	height := min(lineHeight, area.H/lines)
	for _, column := range all[min(h.column, len(all)-1):min(h.column+fits, len(all))] {
		strip := area.CutLeft(columnWidth)
		for _, l := range column {
			l.paint(f.c, strip.CutTop(height))
		}
	}
	button := ui.Button{Key: f.in.name(f.keys.confirm), Label: "Close", Lit: true}
	if more {
		button.Label = "More"
	}
	if button.Do(f.c, &f.in.Input, ui.Around(bottom.Center().Add(ui.Pt(0, 6)), 140, 32)) || f.in.hit(f.keys.confirm) {
		h.column += fits
		return !more
	}
	return f.in.hit(f.keys.back) || f.in.hit(f.keys.help)
}

func (l helpLine) paint(c *ui.Canvas, row ui.Rect) {
	style := ui.Style{Size: 14}
	switch {
	case l.icon != "":
		c.Icon(l.icon, row.CutLeft(18).Center(), 16, l.color)
		row.CutLeft(10)
	case l.keys != nil:
		caps := row.CutLeft(72)
		for _, name := range l.keys {
			caps.CutLeft(c.Key(caps, name) + 3)
		}
	default:
		style = ui.Style{Size: 15, Font: ui.Bold, Color: ui.Accent}
	}
	c.Text(row, l.text, style)
}
