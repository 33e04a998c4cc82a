package inspector

import (
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// gameShows reports whether the arena is the game's own picture, and not the inspector's map.
func (i *Inspector) gameShows() bool { return i.options.ToScreen != nil && i.inWorld() }

func (i *Inspector) paintArena(r ui.Rect) {
	k := &i.kit
	if r.Empty() {
		return
	}
	k.Mark("arena", r)
	k.Clip(r, func() {
		toScreen := i.options.ToScreen
		if !i.gameShows() {
			toScreen = i.paintMap(r)
		}
		if m := i.subject.moment; m != nil {
			i.paintKeysInArena(m, toScreen, r)
		}
		// While the game runs, a click on it is the game's.
		if k.In.Pressed && k.Hovered(r.Inset(4, 4)) && (i.clock.paused || !i.gameShows()) {
			i.pickAgent(toScreen)
		}
	})
	k.Fill(r.CutBottom(1), ui.Edge)
}

// present returns the agents that were watched at the tick on show, with no views.
func (i *Inspector) present() []trace.Agent {
	i.agents = i.agents[:0]
	for _, lane := range i.lanes {
		if !lane.At(i.clock.tick).Present {
			continue
		}
		if m := i.history.Moment(lane.ID, i.clock.tick, trace.AllEvents); m != nil {
			i.agents = append(i.agents, trace.Agent{ID: lane.ID, Kind: m.Kind, Position: m.Position})
		}
	}
	return i.agents
}

func (i *Inspector) pickAgent(toScreen func(ai.Vector) ui.Point) {
	var agents []trace.Agent
	if i.gameShows() {
		agents = i.living()
	} else {
		agents = i.present()
	}
	nearest, id, found := 24.0, ai.Entity(0), false
	for _, a := range agents {
		if distance := toScreen(a.Position).Sub(i.kit.In.Pointer).Len(); distance < nearest && i.thinks(a) {
			nearest, id, found = distance, a.ID, true
		}
	}
	if found {
		i.Select(id)
	}
}

func (i *Inspector) thinks(a trace.Agent) bool {
	m := i.history.Moment(a.ID, i.clock.tick, trace.AllEvents)
	return a.View != ai.View{} || m != nil && m.Tree != nil
}

// paintMap draws the recorded walls and positions. Its frame only ever grows,
// so that it holds still.
func (i *Inspector) paintMap(r ui.Rect) (toScreen func(ai.Vector) ui.Point) {
	k, agents, walls := &i.kit, i.present(), i.history.Scenery(i.clock.tick)
	for _, a := range agents {
		i.mapped.include(a.Position)
	}
	for _, wall := range walls {
		i.mapped.include(wall.Min)
		i.mapped.include(wall.Max)
	}
	low, high, room := i.mapped.Min, i.mapped.Max, r.Inset(14, 14)
	scale := min(room.W/max(high.X-low.X, 1), room.H/max(high.Y-low.Y, 1))
	toScreen = func(p ai.Vector) ui.Point {
		return r.Center().Add(ui.Pt(p.X-(low.X+high.X)/2, p.Y-(low.Y+high.Y)/2).Mul(scale))
	}
	k.Fill(r, ui.Backdrop)
	for _, wall := range walls {
		from, to := toScreen(wall.Min), toScreen(wall.Max)
		k.Fill(ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}, ui.Edge)
	}
	if at := slices.IndexFunc(agents, func(a trace.Agent) bool { return a.ID == i.subject.id }); at >= 0 {
		agents = append(agents, agents[at]) // on top
	}
	for _, a := range agents {
		at, m := toScreen(a.Position), i.history.Moment(a.ID, i.clock.tick, trace.AllEvents)
		if m.Tree == nil {
			k.Box(ui.Around(at, 10, 10), 5, ui.White)
			k.Text(ui.Around(at.Add(ui.Pt(0, 13)), 90, 12), a.Kind, ui.Style{Size: 11, Align: ui.Center})
			continue
		}
		color, icon := ui.Faint, "other"
		if node := m.Current(); node >= 0 {
			color, icon = laneColor(m.Tree.Nodes[node].Behaviour)
		}
		k.Box(ui.Around(at, 16, 16), 8, color)
		k.Icon(icon, at, 10, ui.Backdrop)
	}
	return toScreen
}

// An extent is the box round some points.
type extent struct {
	trace.Box
	any bool
}

func (e *extent) include(p ai.Vector) {
	if !e.any {
		e.Min, e.Max, e.any = p, p, true
	}
	e.Min, e.Max = ai.Vector{X: min(e.Min.X, p.X), Y: min(e.Min.Y, p.Y)}, ai.Vector{X: max(e.Max.X, p.X), Y: max(e.Max.Y, p.Y)}
}

// place returns the point that a key holds, or that of the entity that it holds.
func (i *Inspector) place(value ai.Value) (ai.Vector, bool) {
	if value.Type() == ai.TypeVector {
		p, _ := ai.As[ai.Vector](value)
		return p, math.Abs(p.X)+math.Abs(p.Y) < 1e9
	}
	if value.Type() != ai.TypeEntity {
		return ai.Vector{}, false
	}
	id, _ := ai.As[ai.Entity](value)
	if i.inWorld() {
		a, alive := i.find(id)
		return a.Position, alive
	}
	if m := i.history.Moment(id, i.clock.tick, trace.AllEvents); m != nil {
		return m.Position, true
	}
	return ai.Vector{}, false
}

func (i *Inspector) paintKeysInArena(m *trace.Moment, toScreen func(ai.Vector) ui.Point, r ui.Rect) {
	k, from := &i.kit, toScreen(m.Position)
	k.Ring(from, 13, 2, ui.White)
	var labels []ui.Rect
	for index := range m.Keys {
		key, _ := i.key(index)
		p, ok := i.place(key.Value)
		if !ok || len(labels) == 12 {
			continue
		}
		to, color, name := toScreen(p), keyColor(index), m.Tree.Keys[index].Name
		if way := to.Sub(from); way.Len() > 20 {
			k.Line(from.Add(way.Mul(14/way.Len())), to, 1.2, color.Fade(0.7))
		}
		k.Ring(to, 4, 2, color)
		style := ui.Style{Size: 11, Color: color, Align: ui.Center}
		label := widget.Within(ui.Rect{X: to.X + 8, Y: to.Y - 20, W: k.Measure(name, style) + 8, H: 15}, r)
		for tries := 0; tries < 12 && slices.ContainsFunc(labels, label.Overlaps); tries++ {
			label.Y += math.Copysign(16, r.Center().Y-to.Y)
		}
		labels = append(labels, label)
		k.Box(label, 4, ui.Backdrop.Fade(0.85))
		k.Text(label, name, style)
	}
}
