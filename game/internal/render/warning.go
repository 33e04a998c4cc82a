package render

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// warning marks the ground that an attack will cover, and fills it as the blow nears.
func (p *painter) warning(b *world.Body) {
	color := blowColor(b.Side, b.Behaviour)
	switch b.Pose {
	case world.Warning:
		edge := 1.5
		if b.Behaviour == world.HyperAttack {
			edge = 3 + math.Sin(float64(p.World.Tick)/2.5)
		}
		outline := p.outline(b.Blow, 1)
		if b.Side == world.PlayerSide {
			// A friend's blow is no danger, so it stays faint.
			p.c.Polygon(p.outline(b.Blow, b.Progress()), color.Fade(0.14))
			p.dashedOutline(outline, 1.5, color.Fade(0.9))
			return
		}
		if !p.crowded {
			p.c.Polygon(outline, color.Fade(0.12))
			p.c.Polygon(p.outline(b.Blow, b.Progress()), color.Fade(0.25))
		}
		for i, point := range outline {
			p.c.Line(point, outline[(i+1)%len(outline)], edge, color.Fade(0.9))
		}
	case world.Calling:
		for wave := range 3 {
			spread := math.Mod(float64(p.World.Tick)/30+float64(wave)/3, 1)
			p.c.Ring(p.place(b), p.size(b.Species.Radius+60*spread), 2, color.Fade(1-spread))
		}
	case world.Lashing:
		p.tongue(b)
	case world.Mending:
		p.mending(b, color)
	default:
	}
}

// mending is a beam to the patient, with crosses rising round it. A ring would look like the arc of a counter.
func (p *painter) mending(b *world.Body, color ui.Color) {
	to := p.Camera.Screen(b.Goal)
	p.c.Line(p.place(b), to, 1+4*b.Progress(), color.Fade(0.55))
	for cross, aside := range [...]float64{-26, 26, -14, 14} {
		age := math.Mod(float64(p.World.Tick)/40+float64(cross)/4, 1)
		p.c.Icon("plus", to.Add(ui.Pt(p.size(aside), p.size(8-40*age))), 16, color.Fade(2-2*age))
	}
}

// tongue is out at full length at once, and draws back.
func (p *painter) tongue(b *world.Body) {
	const pink = ui.Color(0xf07f9cff)
	length := b.Blow.Reach * (1 - b.Progress()*b.Progress())
	tip := p.place(b).Add(polar(p.size(length), angle(b.Blow.Direction)))
	p.c.Line(p.place(b), tip, p.size(6), pink)
	p.c.Disc(tip, p.size(7), pink)
}

// outline returns the edge of a blow that has grown to a part of its reach.
func (p *painter) outline(blow world.Blow, part float64) []ui.Point {
	at := p.Camera.Screen(blow.At)
	reach := p.size(blow.Reach * part)
	facing := angle(blow.Direction)
	if blow.Shape == world.Lane {
		along := polar(reach, facing)
		across := polar(p.size(blow.Width/2), facing+math.Pi/2)
		return []ui.Point{at.Add(across), at.Sub(across), at.Sub(across).Add(along), at.Add(across).Add(along)}
	}
	steps := 40.0
	if blow.Shape == world.Arc {
		steps = math.Ceil(blow.Width/9) + 1
	}
	var points []ui.Point
	span := 2 * math.Pi * steps / (steps + 1)
	if blow.Shape == world.Arc {
		points = append(points, at)
		span = blow.Width * math.Pi / 180
	}
	for i := range int(steps) + 1 {
		points = append(points, at.Add(polar(reach, facing+span*(float64(i)/steps-0.5))))
	}
	return points
}

// sight shows what an enemy can see, if that is a cone or it is being surveyed.
func (p *painter) sight(b *world.Body) {
	cone := b.Species.Cone
	if cone >= 360 && (!p.Survey || b.ID != p.Selected) {
		return
	}
	points := []ui.Point{p.place(b)}
	rays := 2 + int(cone/2)
	for i := range rays {
		ray := b.Facing.Turn(cone * (float64(i)/float64(rays-1) - 0.5))
		points = append(points, p.Camera.Screen(b.At.Add(ray.Scale(p.World.Arena.Ray(b.At, ray, b.Species.Sight)))))
	}
	p.c.Polygon(points, ui.Color(0xfff3c4ff).Fade(0.07))
}
