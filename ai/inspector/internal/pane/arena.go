package pane

import (
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func paintArena(p *session.Painter, v *session.View, r ui.Rect) {
	p.Mark("arena", r)
	p.Clip(r, func() {
		if !v.Arena.ByGame {
			paintMap(p.Canvas, v, r)
		}
		if v.Agent.Moment != nil {
			p.Canvas.Ring(v.Arena.ToScreen(v.Agent.Moment.Position), 13, 2, ui.White)
			paintPlaces(p.Canvas, v, r)
			paintKeysInArena(p.Canvas, v, r)
		}
	})
	corner := r.Inset(6, 6)
	paintVitals(p.Canvas, v, &corner)
	// While the game runs, a click on it is the game's.
	if v.Time.Paused || !v.Arena.ByGame {
		p.Zone("arena", r, session.Gestures{Press: func(s *session.Session, at ui.Point) { s.SelectNear(v.Arena, at) }})
	}
	p.Canvas.Fill(r.CutBottom(1), ui.Edge)
}

// paintMap draws the recorded walls and positions.
func paintMap(c *ui.Canvas, v *session.View, r ui.Rect) {
	toScreen := v.Arena.ToScreen
	c.Fill(r, ui.Backdrop)
	for _, wall := range v.Arena.Walls {
		from, to := toScreen(wall.Min), toScreen(wall.Max)
		c.Fill(ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}, ui.Edge)
	}
	paintCrowd(c, v, r)
	for _, onTop := range [...]bool{false, true} {
		for _, agent := range v.Arena.Watched {
			if (agent.ID == v.Agent.ID) == onTop {
				paintOnMap(c, v, toScreen(agent.Moment.Position), agent.Moment)
			}
		}
	}
}

func paintOnMap(c *ui.Canvas, v *session.View, at ui.Point, m *trace.Moment) {
	if m.Tree == nil {
		c.Box(ui.Around(at, 10, 10), 5, ui.White)
		c.Text(ui.Around(at.Add(ui.Pt(0, 13)), 90, 12), m.Kind, ui.Style{Size: 11, Align: ui.Center})
		return
	}
	color, icon := ui.Faint, "other"
	if node := m.Current(); node >= 0 {
		color, icon = v.BehaviourLook(m.Tree.Nodes[node].Behaviour)
	}
	c.Box(ui.Around(at, 16, 16), 8, color)
	c.Icon(icon, at, 10, ui.Backdrop)
}

// placeOf returns the point that a value is, or that of the entity that it is.
func placeOf(v *session.View, value ai.Value) (at ai.Vector, ok bool) {
	const tooFar = 1e9
	if value.Type() == ai.TypeEntity {
		id, _ := ai.As[ai.Entity](value)
		return v.Past.Locate(id, v.Time.Tick)
	}
	at, ok = value.Position()
	return at, ok && math.Abs(at.X)+math.Abs(at.Y) < tooFar
}

// paintPlaces marks the points in the agent's lists, and over those the candidates of its pick.
func paintPlaces(c *ui.Canvas, v *session.View, r ui.Rect) {
	const mostItems = 256
	for index, key := range v.Agent.Moment.Keys {
		for i := range min(key.Value.Len(), mostItems) {
			if item := key.Value.Item(i); item.Type() != ai.TypeEntity {
				paintItem(c, v, item, panel.KeyColor(index))
			}
		}
	}
	if pick, ok := v.Pick(); ok {
		locate := func(id ai.Entity) (ai.Vector, bool) { return v.Past.Locate(id, v.Time.Tick) }
		overlay.Arena{Area: r, ToScreen: v.Arena.ToScreen, Locate: locate}.DrawPick(c, pick)
	}
}

func paintItem(c *ui.Canvas, v *session.View, item ai.Value, color ui.Color) {
	if place, ok := placeOf(v, item); ok {
		c.Disc(v.Arena.ToScreen(place), 2, color.Fade(0.7))
	}
}

// paintKeysInArena joins the agent on show to the places that its keys hold.
func paintKeysInArena(c *ui.Canvas, v *session.View, r ui.Rect) {
	const mostLabels = 12
	m := v.Agent.Moment
	from := v.Arena.ToScreen(m.Position)
	var labels []ui.Rect
	for index, info := range m.Tree.Keys {
		key, _ := v.Key(index)
		place, ok := placeOf(v, key.Value)
		if !ok || len(labels) == mostLabels {
			continue
		}
		to, color := v.Arena.ToScreen(place), panel.KeyColor(index)
		if way := to.Sub(from); way.Len() > 20 {
			c.Line(from.Add(way.Mul(14/way.Len())), to, 1.2, color.Fade(0.7))
		}
		c.Ring(to, 4, 2, color)
		style := ui.Style{Size: 11, Color: color, Align: ui.Center}
		label := ui.Rect{X: to.X + 8, Y: to.Y - 20, W: c.Measure(info.Name, style) + 8, H: 15}.MovedInto(r)
		for tries := 0; tries < mostLabels && slices.ContainsFunc(labels, label.Overlaps); tries++ {
			label.Y += math.Copysign(16, r.Center().Y-to.Y)
		}
		labels = append(labels, label)
		c.Box(label, 4, ui.Backdrop.Fade(0.85))
		c.Text(label, info.Name, style)
	}
}
