package trials

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// A kindLook is how a kind of trial is named and marked.
type kindLook struct {
	name, icon, about string
	color             ui.Color
}

func lookOf(kind trial.Kind) kindLook {
	switch kind {
	case trial.Mend:
		return kindLook{"Mend", "search", "find the bug in an enemy's tree", ui.Info}
	case trial.Sabotage:
		return kindLook{"Sabotage", "flame", "spoil an enemy's tree in an edit or two", ui.Special}
	default:
		return kindLook{"Build", "plus", "give an ally a mind", ui.Accent}
	}
}

// paint cuts the kind's icon and name from the left of a line.
func (k kindLook) paint(c *ui.Canvas, line *ui.Rect) {
	c.Icon(k.icon, line.CutLeft(14).Center(), 13, k.color)
	line.CutLeft(4)
	line.CutLeft(c.Text(*line, k.name, ui.Style{Size: 13, Font: ui.Bold, Color: k.color}) + 8)
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/world.TicksPerSecond) }

// bigButton is the one thing on a screen that most wants pressing. It is only outlined unless it is lit.
func bigButton(c *ui.Canvas, in *ui.Input, r ui.Rect, b ui.Button) (clicked bool) {
	b.Size = 17
	if !b.Lit {
		return b.Do(c, in, r)
	}
	clicked = in.Clicked(c.Announce(ui.Control, b.Label, in.Reach(r)))
	fill := ui.Accent
	if in.Over(r) {
		fill = fill.Mix(ui.White, 0.3)
	}
	c.Box(r, 6, fill)
	style := ui.Style{Size: b.Size + 1, Font: ui.Bold, Color: ui.Backdrop}
	line := ui.Around(r.Center(), min(r.W, c.Measure(b.Label, style)+28), r.H)
	c.Icon(b.Icon, line.CutLeft(20).Center(), 20, ui.Backdrop)
	line.CutLeft(7)
	c.Text(line, b.Label, style)
	return clicked
}
