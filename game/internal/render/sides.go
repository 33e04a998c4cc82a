package render

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// The sides differ in shape as well as colour: all that is the player's side's
// is round or dashed, and all that is the enemy's is spiked or solid.

// SideColor returns the colour of a side.
func SideColor(side world.Side) ui.Color {
	if side == world.PlayerSide {
		return 0x7ff0ffff
	}
	return ui.Danger
}

// blowColor is that of a warning, a blow or a thorn.
func blowColor(side world.Side, b world.Behaviour) ui.Color {
	if side == world.PlayerSide {
		return SideColor(side)
	}
	return Color(b)
}

// hasAllies reports whether anyone but the player fights on the player's side, so that sides must be told apart.
func hasAllies(w *world.World) bool { return !w.HasPlayer() || w.Standing(world.PlayerSide) > 0 }

// paintSideMark paints a side's mark round a point: a round collar, or a ring of thorns.
func paintSideMark(c *ui.Canvas, side world.Side, at ui.Point, radius float64) {
	const thorns, thornWidth = 8, 0.2
	color := SideColor(side)
	if side == world.PlayerSide {
		c.Disc(at, radius, color.Fade(0.22))
		c.Ring(at, radius, max(2, radius/8), color)
		return
	}
	c.Ring(at, radius, 1.2, color.Fade(0.8))
	for i := range thorns {
		way := 2 * math.Pi * (float64(i) + 0.5) / thorns
		tip := at.Add(polar(radius+max(4, radius/3), way))
		c.Polygon([]ui.Point{tip, at.Add(polar(radius, way-thornWidth)), at.Add(polar(radius, way+thornWidth))}, color)
	}
}

func (p *painter) markRadius(b *world.Body) float64 { return p.size(b.Species.Radius*1.45) + 1 }

func (p *painter) sideMark(b *world.Body) {
	if b.Side == world.PlayerSide || p.sided && !p.crowded {
		paintSideMark(p.c, b.Side, p.place(b), p.markRadius(b))
	}
}

// pursuit joins a body to whom it is after. That most enemies are after the player needs no saying.
func (p *painter) pursuit(b *world.Body) {
	const head, headAngle = 9, 0.5
	target := b.Target()
	if !p.sided || p.crowded || target == nil || target.ID == world.PlayerID || b.Behaviour == world.Idle {
		return
	}
	way := p.place(target).Sub(p.place(b))
	length := way.Len() - p.markRadius(b) - p.markRadius(target) - 6
	if length < head {
		return
	}
	heading := math.Atan2(way.Y, way.X)
	// Each keeps to its own right, so that two who are after each other have a line each.
	from := p.place(b).Add(polar(p.markRadius(b)+2, heading)).Add(polar(3, heading+math.Pi/2))
	to := from.Add(polar(length, heading))
	color := SideColor(b.Side)
	p.dashes(from, to, 2, 1.5, color.Fade(0.55))
	p.c.Polygon([]ui.Point{to, to.Sub(polar(head, heading-headAngle)), to.Sub(polar(head, heading+headAngle))}, color.Fade(0.9))
}

// dashes paints a broken line.
func (p *painter) dashes(from, to ui.Point, dash, width float64, color ui.Color) {
	const gap = 5
	length := to.Sub(from).Len()
	for along := 0.0; along < length; along += dash + gap {
		step := to.Sub(from).Mul(1 / length)
		p.c.Line(from.Add(step.Mul(along)), from.Add(step.Mul(min(along+dash, length))), width, color)
	}
}

// dashedOutline breaks each long side of a shape, and leaves out every other short one.
func (p *painter) dashedOutline(outline []ui.Point, width float64, color ui.Color) {
	const dash = 7
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		if i%2 == 0 || to.Sub(from).Len() > 2*dash {
			p.dashes(from, to, dash, width, color)
		}
	}
}

// shot paints a foe's thorn bare, and a friend's with a halo.
func (p *painter) shot(shot world.Shot) {
	at := p.Camera.Screen(shot.At.Sub(shot.Velocity.Scale(p.Lag)))
	color := blowColor(shot.Side(), shot.Behaviour())
	if shot.Side() == world.PlayerSide {
		p.c.Ring(at, max(4, p.size(9)), 1.5, color)
	}
	p.c.Sprite(p.thorn, at, max(12, p.size(22)), ui.Pose{Angle: angle(shot.Velocity), Tint: color})
}

// ward marks the one to protect with a second ring and a heart.
func (p *painter) ward(b *world.Body) {
	if !b.Ward {
		return
	}
	const pink = ui.Color(0xffb3d1ff)
	radius := p.markRadius(b) + 5
	badge := p.place(b).Add(polar(radius, -math.Pi/4))
	p.c.Ring(p.place(b), radius, 1.5, pink)
	p.c.Disc(badge, 9, ui.Backdrop)
	p.c.Icon("heart", badge, 14, pink)
}

// flag paints a bout's flag, and the ground that counts as being at it.
func (p *painter) flag() {
	const cloth = ui.Color(0xfff3c4ff)
	place, has := p.World.Flag()
	if !has {
		return
	}
	at, radius := p.Camera.Screen(place), p.size(world.FlagRadius)
	p.c.Disc(at, radius, cloth.Fade(0.1))
	p.c.Ring(at, radius, 1.5, cloth.Fade(0.6))
	height := max(20, p.size(44))
	foot := at.Add(ui.Pt(-height/8, height/4))
	top := foot.Sub(ui.Pt(0, height))
	flutter := 0.05 * height * math.Sin(float64(p.World.Tick)/9)
	p.c.Polygon([]ui.Point{top, top.Add(ui.Pt(0.65*height, 0.25*height+flutter)), top.Add(ui.Pt(0, 0.5*height))}, ui.Caution)
	p.c.Line(foot, top, 2, cloth)
}
