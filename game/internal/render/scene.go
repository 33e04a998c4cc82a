package render

import (
	"cmp"
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// A Scene is a world as it is to be seen in one frame.
type Scene struct {
	World   *world.World
	Camera  *Camera
	Effects *Effects
	// Selected is marked, and has its way drawn.
	Selected ai.Entity
	// Survey also draws what it can see.
	Survey bool
	// Lag is how much of the last tick's movement is still to be shown, in slow motion or between ticks.
	Lag float64
}

type painter struct {
	*Art
	Scene
	c *ui.Canvas
	// seen are the enemies in view, or near it.
	seen []*world.Body
	// crowded means that so many are in view that each is drawn simply.
	crowded bool
	// sided means that there are allies, so that the sides must be told apart.
	sided bool
	// blowsLeft is how many more blows may be drawn while it is crowded.
	blowsLeft int
}

// MostInFull is how many enemies in view are drawn with all their detail.
const MostInFull = 60

// mostBlows is how many blows are drawn in a crowd.
const mostBlows = 8

// worthDetail reports whether to draw a blow. In a crowd, only a few that reach the player are.
func (p *painter) worthDetail(blow world.Blow) bool {
	player := &p.World.Player
	if p.crowded && (p.blowsLeft == 0 || !blow.Covers(player.At, player.Species.Radius)) {
		return false
	}
	p.blowsLeft--
	return true
}

// Action paints all that moves, over the Ground.
func (a *Art) Action(c *ui.Canvas, s Scene) {
	p := painter{Art: a, Scene: s, c: c, sided: hasAllies(s.World)}
	if s.Camera.Distant() {
		p.dots()
		return
	}
	p.findSeen()
	p.crowded = len(p.seen) > MostInFull
	p.blowsLeft = mostBlows
	p.flag()
	for _, b := range p.seen {
		if b.ID == s.Selected || !p.crowded || (b.Pose != world.Upright && p.worthDetail(b.Blow)) {
			p.sight(b)
			p.warning(b)
		}
	}
	for _, b := range p.seen {
		p.aura(b)
		p.pursuit(b)
		p.sideMark(b)
	}
	p.blowFlashes()
	p.selection()
	p.arrivals()
	for _, b := range p.seen {
		p.enemy(b)
	}
	for _, shot := range s.World.Shots {
		p.shot(shot)
	}
	for _, b := range p.seen {
		if !p.crowded || b.Health < b.Species.Health {
			p.healthAndOpening(b)
		}
		if !p.crowded || b.ID == s.Selected {
			p.scoreBars(b)
		}
		p.ward(b)
	}
	if s.World.HasPlayer() {
		p.player()
	}
	p.sparksAndWords()
}

func (p *painter) findSeen() {
	// A lane or a cone may reach into view from an enemy that is outside it.
	const margin = 200
	view := p.Camera.View.Inset(-p.size(margin), -p.size(margin))
	middle := p.Camera.World(view.Center())
	toCorner := middle.Dist(p.Camera.World(ui.Pt(view.X, view.Y)))
	for b := range p.World.Near(middle, toCorner) {
		if view.Contains(p.place(b)) {
			p.seen = append(p.seen, b)
		}
	}
	// In any other order, two that overlap would flicker as they cross the grid's cells.
	slices.SortFunc(p.seen, func(a, b *world.Body) int { return cmp.Compare(a.ID, b.ID) })
}

// Color returns the colour of a behaviour.
func Color(b world.Behaviour) ui.Color {
	color, _ := ui.Behaviour(b.String())
	return color
}

func angle(v world.Vec) float64 { return math.Atan2(v.Y, v.X) }

// polar returns the point at a distance and an angle from the origin.
func polar(distance, radians float64) ui.Point {
	sin, cos := math.Sincos(radians)
	return ui.Pt(distance*cos, distance*sin)
}

func (p *painter) place(b *world.Body) ui.Point {
	return p.Camera.Screen(b.At.Sub(b.Velocity.Scale(p.Lag)))
}

func (p *painter) size(length float64) float64 { return length * p.Camera.Zoom }

// dots shows a crowd from afar, coloured by behaviour.
func (p *painter) dots() {
	var colors [world.Behaviours]ui.Color
	for b := range world.Behaviours {
		colors[b] = Color(b)
	}
	colors[world.Idle] = colors[world.Idle].Fade(0.6)
	const widestDot = 24
	view := p.Camera.View.Inset(-widestDot/2, -widestDot/2)
	for i := range p.World.Bodies {
		b := &p.World.Bodies[i]
		if at := p.place(b); view.Contains(at) {
			side := max(2, p.size(1.5*b.Species.Radius))
			p.c.Fill(ui.Around(at, side, side), colors[b.Behaviour])
		}
	}
	p.c.Ring(p.place(&p.World.Player), 7, 2, ui.Accent)
	if b := p.World.Body(p.Selected); b != nil {
		p.c.Ring(p.place(b), 6, 1.5, ui.Ink)
	}
}

func (p *painter) arrivals() {
	for _, a := range p.World.Arrivals {
		if left := float64(a.Due-p.World.Tick) / world.ArrivalTicks; left <= 1 {
			at := p.Camera.Screen(a.At)
			p.c.Disc(at, p.size(16*(1-left)), ui.Backdrop.Fade(0.8))
			color := ui.Special
			if a.Side == world.PlayerSide {
				color = SideColor(a.Side)
			}
			p.c.Ring(at, p.size(16+14*left), 1.5, color.Fade(1-left))
		}
	}
}

// selection marks the selected enemy, and the way that it is going.
func (p *painter) selection() {
	b := p.World.Body(p.Selected)
	if b == nil || b.ID == world.PlayerID {
		return
	}
	radius := p.size(b.Species.Radius*1.35) + 7
	if p.sided {
		radius += 3 // clear of its side's mark
	}
	for corner := range 4 {
		middle := math.Pi/4 + math.Pi/2*float64(corner)
		p.c.Arc(p.place(b), radius, middle-0.3, middle+0.3, 2, ui.Ink)
	}
	if b.Goal == (world.Vec{}) || b.Pose != world.Upright {
		return
	}
	way := []ui.Point{p.place(b)}
	color := Color(b.Behaviour).Fade(0.35)
	for at := b.At; at != b.Goal && len(way) < 24; {
		at = p.World.Waypoint(at, p.World.Arena.NearestFloor(b.Goal), b.Species.Radius)
		way = append(way, p.Camera.Screen(at))
	}
	p.c.Polyline(way, 1.5, color)
	p.c.Ring(p.Camera.Screen(b.Goal), 4, 1.5, color)
}
