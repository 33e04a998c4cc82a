// Package help is the dialog that lists the controls.
package help

import (
	"cmp"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A Dialog shows as many columns at a time as the screen has room for.
type Dialog struct{ firstColumn int }

// A line is a heading if it has no keys and no icon.
type line struct {
	keys  []string
	icon  string
	color ui.Color
	text  string
}

func columns(f kit.Frame) [][]line {
	if f.In.Device == kit.WithTouch {
		return [][]line{touchColumn(), readingColumn()}
	}
	k := f.Keys
	control := func(text string, actions ...kit.Action) line {
		l := line{text: text}
		for _, a := range actions {
			l.keys = append(l.keys, cmp.Or(f.In.Name(a), a.KeyName()))
		}
		return l
	}
	move := line{keys: []string{k.MoveKeys()}, text: "Move (or the arrows)"}
	aim := line{keys: []string{"Click"}, text: "Slash at the pointer"}
	if f.In.Device == kit.WithPad {
		move = line{keys: []string{"L stick"}, text: "Move"}
		aim = line{keys: []string{"R stick"}, text: "Aim"}
	}
	return [][]line{
		{
			{text: "Fight"},
			move,
			aim,
			control("Slash at the nearest enemy", k.Slash),
			control("Dash through anything", k.Dash),
			{text: "Game"},
			control("Restart", k.Restart),
			control("Mute", k.Mute),
			control("Zoom (or the wheel)", k.ZoomIn, k.ZoomOut),
			control("Let the bot play", k.Bot),
			control("Menu", k.Menu),
		},
		{
			{text: "Look inside"},
			control("Next enemy (or click one)", k.NextEnemy),
			control("Inspect, rewind and edit", k.Inspect),
			control("Pause, tick back, tick on", k.Pause, k.StepBack, k.Step),
			control("Slow motion, follow it", k.Slow, k.Follow),
			control("Hide the labels, the panel", k.Labels, k.Panel),
			control("Save a recording", k.Record),
			{text: "Change the odds"},
			control("Choose a weight (or 1 to 9)", k.LastWeight, k.NextWeight),
			control("Lower it, raise it", k.Lower, k.Raise),
			control("Reset it", k.Reset),
		},
		readingColumn(),
	}
}

func tip(icon, text string) line { return line{icon: icon, color: ui.Ink, text: text} }

func touchColumn() []line {
	return []line{
		{text: "Fight"},
		tip("target", "Drag in the arena to move"),
		tip("attack", "Slash hits the nearest enemy"),
		tip("move", "Nothing hurts you in a Dash"),
		{text: "Look inside"},
		tip("root", "Tap an enemy to see its tree"),
		tip("search", "Inspect, rewind and edit"),
		tip("pause", "Pause, then step back or on"),
		tip("target", "Follow it; pinch to zoom"),
		{text: "Change the odds"},
		tip("dice", "Under Weights, hold − or +"),
	}
}

func readingColumn() []line {
	legend := func(b world.Behaviour, text string) line {
		color, icon := ui.Behaviour(b.String())
		return line{icon: icon, color: color, text: text}
	}
	return []line{
		{text: "Read an enemy"},
		legend(world.Idle, "Idle: it has not seen you"),
		legend(world.Move, "Move: it is on its way"),
		legend(world.Attack, "Attack: step off the mark"),
		legend(world.HyperAttack, "Hyper-attack: get well clear"),
		legend(world.Other, "Staggered, calling or healing"),
		{text: "Win"},
		{icon: "clock", color: ui.Accent, text: "Green: it is recovering"},
		{icon: "attack", color: ui.Accent, text: "Hit then, for double damage"},
		tip("other", "Quick hits stagger it"),
		tip("guard", "But not during a hyper-attack"),
	}
}

// Update reports whether the dialog is to close.
func (d *Dialog) Update(f kit.Frame) (closed bool) {
	const columnWidth, lineHeight, lines, footerHeight = 270, 30, 11, 46
	all := columns(f)
	fits := min(max(int((f.Canvas.Bounds().W-kit.DialogMargins)/columnWidth), 1), len(all))
	area := kit.Dialog(f.Canvas, "How to play", ui.Ink, float64(fits)*columnWidth, lines*lineHeight+footerHeight)
	footer := area.CutBottom(footerHeight)
	height := min(lineHeight, area.H/lines)
	for _, column := range all[min(d.firstColumn, len(all)-1):min(d.firstColumn+fits, len(all))] {
		strip := area.CutLeft(columnWidth)
		for _, l := range column {
			l.paint(f.Canvas, strip.CutTop(height))
		}
	}
	more := d.firstColumn+fits < len(all)
	button := ui.Button{Key: f.In.Name(f.Keys.Confirm), Label: "Close", Lit: true}
	if more {
		button.Label = "More"
	}
	clicked := button.Do(f.Canvas, &f.In.Input, ui.Around(footer.Center().Add(ui.Pt(0, 6)), 140, f.In.Target(32)-4))
	if clicked || f.In.Asked(f.Keys.Confirm) {
		d.firstColumn += fits
		return !more
	}
	return f.In.Asked(f.Keys.Back) || f.In.Asked(f.Keys.Help)
}

func (l line) paint(c *ui.Canvas, row ui.Rect) {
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
