package render

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

const flashTicks = 7

// pose animates a body from its state alone, so that it also plays backwards.
func (p *painter) pose(b *world.Body) (body, limbs ui.Pose) {
	time := float64(p.World.Tick) - p.Lag + 7*float64(b.ID)
	stride := math.Sin(time*0.45) * min(b.Velocity.Len()/1.5, 1)
	body = ui.Pose{Angle: angle(b.Facing) + 0.06*stride, Stretch: 0.025 * math.Sin(time*0.08)}
	switch b.Pose {
	case world.Warning:
		body.Stretch = -0.18 * b.Progress()
		if b.Braced {
			body.Angle += 0.09 * b.Progress() * math.Sin(time*1.6)
		}
	case world.Striking, world.Rushing, world.Lashing:
		body.Stretch = 0.2
	case world.Exposed:
		body.Stretch = -0.05 + 0.05*math.Sin(time*0.3)
	case world.Dazed, world.Reeling:
		body.Angle += 0.35 * math.Sin(time*0.3)
	default:
	}
	if since := p.World.Tick - b.HurtAt; since < flashTicks {
		body.Flash = 1 - float64(since)/flashTicks
	}
	limbs = body
	limbs.Angle -= 0.24 * stride
	limbs.Stretch += 0.05 * math.Sin(time*0.5)
	return body, limbs
}

func (p *painter) draw(b *world.Body, size float64, tint ui.Color) {
	art := p.creature(b.Species.Sprite)
	body, limbs := p.pose(b)
	body.Tint = tint
	limbs.Tint = tint
	p.c.Sprite(art.limbs, p.place(b), size, limbs)
	p.c.Sprite(art.body, p.place(b), size, body)
}

// drawnSimply reports whether an enemy is drawn as a plain beetle in its behaviour's colour.
func (p *painter) drawnSimply(b *world.Body) bool {
	const closeUp = 1.3
	return p.crowded && b.ID != p.Selected && p.Camera.Zoom < closeUp
}

// aura lights the ground under an enemy in its behaviour's colour.
func (p *painter) aura(b *world.Body) {
	if b.Behaviour != world.Idle && !p.drawnSimply(b) {
		p.c.Sprite(p.glow, p.place(b), p.size(b.Species.Radius*creatureScale*1.4), ui.Pose{Tint: LookOf(b).Color})
	}
}

func (p *painter) enemy(b *world.Body) {
	const growTicks = 10
	size := p.size(b.Species.Radius * creatureScale)
	if age := p.World.Tick - b.BornAt; age < growTicks && b.BornAt > 0 {
		size *= 0.5 + 0.5*float64(age)/growTicks
	}
	if p.drawnSimply(b) {
		pose, _ := p.pose(b)
		pose.Tint = LookOf(b).Color
		p.c.Sprite(p.mite, p.place(b), size*0.6, pose)
		return
	}
	p.draw(b, size, ui.White)
}

// healthAndOpening shows an enemy's health once it is hurt, and whether it is open to a counter.
func (p *painter) healthAndOpening(b *world.Body) {
	at := p.place(b)
	radius := p.size(b.Species.Radius)
	if b.Open() {
		p.c.Arc(at, radius*1.35+2, -math.Pi/2, -math.Pi/2+2*math.Pi*(1-b.Progress()), 3, ui.Accent)
	}
	if b.Open() && b.Behaviour == world.Idle {
		p.snores(at.Add(ui.Pt(radius, -radius/2)))
	}
	if b.Pose == world.Dazed || b.Pose == world.Reeling {
		for star := range 3 {
			orbit := polar(radius*0.8, float64(p.World.Tick)*0.12+2.1*float64(star))
			p.c.Icon("other", at.Add(orbit), 10, ui.Ink)
		}
	}
	if b.Health < b.Species.Health || !p.World.HasPlayer() {
		bar := ui.Around(at.Add(ui.Pt(0, radius+7)), max(2*radius, 16), 4)
		p.c.Fill(bar.Inset(-1, -1), ui.Backdrop)
		color := ui.Ink
		if p.sided {
			color = SideColor(b.Side)
		}
		p.c.Fill(bar.CutLeft(bar.W*b.Health/b.Species.Health), color)
	}
}

// snores drift up from one that is open because it sleeps.
func (p *painter) snores(from ui.Point) {
	for snore := range 3 {
		age := math.Mod(float64(p.World.Tick)/90+float64(snore)/3, 1)
		at := from.Add(ui.Pt(6+26*age, -16*age))
		style := ui.Style{Size: 15, Font: ui.Bold, Align: ui.Center, Color: ui.Ink.Fade(2 - 2*age)}
		p.c.Text(ui.Around(at, 20, 20), "z", style)
	}
}

func (p *painter) player() {
	const (
		swingTicks = 9
		blinkTicks = 30
	)
	w := p.World
	b := &p.World.Player
	at := p.place(b)
	size := p.size(b.Species.Radius * creatureScale * 1.15)
	tint := ui.White
	if w.Outcome == world.Lost {
		p.draw(b, size, ui.Faint.Fade(0.6))
		return
	}
	if p.crowded {
		p.c.Disc(at, size*0.55, ui.Backdrop)
		p.c.Ring(at, size*0.55, 2.5, ui.Accent)
	}
	p.c.Sprite(p.glow, at, size*2.4, ui.Pose{Tint: ui.Color(0xe9ffa8ff).Fade(0.6)})
	if w.Dashing() {
		p.dashTrail(b, size)
	}
	if since := w.Tick - b.HurtAt; since < blinkTicks && since/4%2 == 1 {
		tint = tint.Fade(0.45)
	}
	p.draw(b, size, tint)
	if swing := (float64(w.Tick-w.SlashedAt) + 1 - p.Lag) / swingTicks; swing < 1 {
		p.slash(at, angle(b.Blow.Direction), swing)
	}
}

// dashTrail paints fading copies of the player, back along a dash.
func (p *painter) dashTrail(b *world.Body, size float64) {
	ticksDashed := float64(p.World.Tick - p.World.DashedAt)
	for echo := 3.0; echo > 0; echo-- {
		behind := b.At.Sub(b.Velocity.Scale(min(1.5*echo+p.Lag, max(ticksDashed, p.Lag))))
		pose := ui.Pose{Angle: angle(b.Facing), Tint: ui.Accent.Fade(0.5 / echo)}
		p.c.Sprite(p.creature(b.Species.Sprite).body, p.Camera.Screen(behind), size, pose)
	}
}

// slash paints a crescent that sweeps across the player's reach.
func (p *painter) slash(at ui.Point, facing, swing float64) {
	const (
		span   = world.SlashArc * math.Pi / 180
		pieces = 12
	)
	swept := span * min(1, 0.45+swing*1.6)
	for i := range pieces {
		part := float64(i) / pieces
		from := facing - span/2 + swept*part
		width := p.size(2 + 11*math.Sin(math.Pi*part*part))
		color := ui.Accent.Mix(ui.White, part).Fade(1.3 - 1.3*swing)
		p.c.Arc(at, p.size(world.SlashReach)-width/2, from, from+swept/pieces, width, color)
	}
}
