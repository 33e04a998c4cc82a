package fight

import (
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// paintMachine draws the states and transitions of the enemy that is a state machine.
func paintMachine(c *ui.Canvas, w *world.World, area ui.Rect) {
	radius := min(22, (area.H-headingHeight)/8)
	for i := range w.Bodies {
		b := &w.Bodies[i]
		nodes := b.Species.Program.Outline().Nodes
		at := slices.IndexFunc(nodes, func(n ai.NodeInfo) bool { return n.Type == lesson.MachineType })
		if at < 0 {
			continue
		}
		states := len(nodes[at].Children)
		table := lesson.Transitions(states)
		c.Text(cutSection(c, &area, machineSection), fmt.Sprintf("%d states, %d transitions", states, len(table)), ui.Style{Size: 13, Align: ui.Right})
		inner := area.Inset(60, 2*radius+4)
		places := [...]ui.Point{{X: inner.X, Y: inner.Y}, {X: inner.Right(), Y: inner.Y}, {X: inner.X, Y: inner.Bottom()}, {X: inner.Right(), Y: inner.Bottom()}}
		for _, t := range table {
			color := ui.Muted
			if max(t.From, t.To) == world.HyperAttack {
				color = ui.Danger
			}
			arrow(c, places[t.From], places[t.To], radius+6, color)
		}
		for state := range world.Behaviour(min(states, len(places))) {
			at := places[state]
			color := render.Color(state)
			// A name goes on the side away from the arrows.
			above := float64(2*int(state/2) - 1)
			_, icon := ui.Behaviour(state.String())
			c.Ring(at, radius, 2, color)
			if state == b.Behaviour {
				c.Disc(at, radius, color)
				color = ui.Backdrop
			}
			c.Icon(icon, at, math.Round(0.9*radius), color)
			c.Text(ui.Around(at.Add(ui.Pt(0, above*(radius+9))), 110, 16), state.String(), ui.Style{Size: 13, Align: ui.Center})
		}
		return
	}
}

// arrow keeps to the right of the line between two points, so that there is room for one back.
func arrow(c *ui.Canvas, from, to ui.Point, margin float64, color ui.Color) {
	along := to.Sub(from).Mul(1 / max(to.Sub(from).Len(), 1))
	side := ui.Pt(-along.Y, along.X).Mul(5)
	tip := to.Sub(along.Mul(margin)).Add(side)
	base := tip.Sub(along.Mul(9))
	c.Line(from.Add(along.Mul(margin)).Add(side), base, 1.5, color)
	c.Polygon([]ui.Point{tip, base.Add(side.Mul(0.8)), base.Sub(side.Mul(0.8))}, color)
}
