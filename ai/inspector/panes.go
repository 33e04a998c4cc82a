package inspector

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// panes holds the sizes that the user can drag.
type panes struct {
	side, time float64
	// solo gives the tree the whole width, or in a narrow window gives it to the side instead.
	solo bool
}

type areas struct{ toolbar, tree, why, arena, side, timeline ui.Rect }

const (
	toolbarHeight   = 42
	transportHeight = 38
	whyHeight       = 70
	leastTimeline   = transportHeight + rulerHeight + ownLaneHeight + 4
	narrow          = 640 // Ebitengine's own window is just wide enough for the panels
)

// Arena returns the part of the screen in which the game is to draw its world:
// all of it while the inspector is closed. It may be empty.
func (i *Inspector) Arena(screen ui.Rect) ui.Rect {
	if !i.open {
		return screen
	}
	return i.arrange(screen).arena
}

func (i *Inspector) arrange(r ui.Rect) (a areas) {
	screen := r
	a.toolbar = r.CutTop(toolbarHeight)
	if screen.H < 480 {
		a.timeline = r.CutBottom(leastTimeline)
	} else {
		a.timeline = r.CutBottom(math.Round(min(i.panes.time, screen.H/2)))
	}
	switch {
	case screen.W >= narrow && !i.panes.solo:
		a.side = r.CutRight(math.Round(min(i.panes.side, screen.W-340)))
	case screen.W < narrow && i.panes.solo:
		a.side = r.CutRight(r.W)
	}
	if !i.options.NoArena && a.side.H >= 300 {
		a.arena = a.side.CutTop(math.Round(min(a.side.W*0.56, a.side.H-200)))
	}
	if r.H >= 240 {
		a.why = r.CutBottom(whyHeight)
	}
	a.tree = r
	return a
}

func (i *Inspector) dragSplitters(a areas) {
	k := &i.kit
	drag := func(name string, line ui.Rect) bool {
		k.Mark(name, line.Inset(-3, -3))
		held := k.Grab(name, line.Inset(-3, -3))
		k.Fill(line, ui.Edge)
		if held || k.Hovered(line.Inset(-3, -3)) {
			k.Fill(line.Inset(-1, -1), ui.Accent)
		}
		return held
	}
	if !a.side.Empty() && !a.tree.Empty() && drag("splitter:side", ui.Rect{X: a.side.X, Y: a.tree.Y, W: 1, H: a.timeline.Y - a.tree.Y}) {
		i.panes.side = max(320, k.Bounds().Right()-k.In.Pointer.X)
	}
	if drag("splitter:timeline", ui.Rect{X: a.timeline.X, Y: a.timeline.Y, W: a.timeline.W, H: 1}) {
		i.panes.time = max(leastTimeline, k.Bounds().Bottom()-k.In.Pointer.Y)
	}
}

// small is the style of secondary text.
func small(color ui.Color) ui.Style { return ui.Style{Size: 12, Color: color} }

func plain(color ui.Color) ui.Style { return ui.Style{Size: 13, Color: color} }

// paragraph cuts wrapped text off the top of a column.
func (i *Inspector) paragraph(column *ui.Rect, text string, style ui.Style) {
	if text != "" {
		column.CutTop(i.kit.Paragraph(column.Inset(4, 0), text, style) + 4)
	}
}

func (i *Inspector) heading(column *ui.Rect, text string) {
	column.CutTop(4)
	i.kit.Text(column.CutTop(22).Inset(4, 0), text, ui.Style{Size: 12, Font: ui.Bold, Color: ui.Faint})
}

// buttons cuts as many lines off a column as the actions need.
func (i *Inspector) buttons(column *ui.Rect, prefix string, actions []Action) {
	var line ui.Rect
	for _, a := range actions {
		b := ui.Button{Label: a.Label, Icon: a.Icon, Lit: a.Lit, Disabled: a.Disabled}
		width := b.Width(i.kit.Canvas) + 6
		if line.W < width {
			line = column.CutTop(32).Inset(1, 3)
		}
		if i.kit.Button(prefix+a.Label, line.CutLeft(width).Inset(3, 0), b, a.Tip) && a.Do != nil {
			a.Do()
		}
	}
}
