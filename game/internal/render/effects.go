package render

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

const maxEffects = 300

// Effects are the sparks, flashes and numbers that events leave behind. They
// have their own randomness. The zero Effects has none.
type Effects struct {
	live  []effect
	shake float64
	rng   rand.PCG
}

type effect struct {
	form         form
	at, velocity world.Vec
	moved        world.Vec // in the last tick
	age, life    int
	size         float64
	color        ui.Color
	text         string
	blow         world.Blow
}

type form uint8

const (
	spark form = iota
	ripple
	flash // of a blow
	words
)

func (fx *Effects) random() float64 { return float64(fx.rng.Uint64()>>11) / (1 << 53) }

// Clear forgets them all, as when time jumps.
func (fx *Effects) Clear() {
	fx.live = fx.live[:0]
	fx.shake = 0
}

// Step ages the effects by a tick, and adds those of the world's last
// step. In a crowd, only what happens near the player leaves any.
func (fx *Effects) Step(w *world.World) {
	const nearby = 260
	for i := range fx.live {
		e := &fx.live[i]
		e.age++
		e.moved = e.velocity
		e.at = e.at.Add(e.moved)
		e.velocity = e.velocity.Scale(0.9)
	}
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return e.age >= e.life })
	fx.shake *= 0.85
	for _, e := range w.Events {
		if len(fx.live) < maxEffects && (len(w.Bodies) <= MostInFull || e.At.Within(w.Player.At, nearby)) {
			fx.show(e)
		}
	}
}

// Shake jolts a camera by what is left of the last heavy blow.
func (fx *Effects) Shake(c *Camera, allowed bool) {
	c.shake = ui.Point{}
	if allowed && fx.shake > 0.6 {
		c.shake = polar(fx.shake, 2*math.Pi*fx.random())
	}
}

func (fx *Effects) show(e world.Event) {
	isHurt := e.Kind == world.EnemyHurt || e.Kind == world.Countered || e.Kind == world.Glanced
	if isHurt && e.Side == world.PlayerSide {
		fx.burst(e.At, 6, 4, ui.Danger)
		fx.say(e, "-%.0f", 14, ui.Danger)
		return
	}
	switch color := blowColor(e.Side, e.Behaviour); e.Kind {
	case world.Struck:
		fx.live = append(fx.live, effect{form: flash, life: 10, color: color, blow: e.Blow})
		if e.Behaviour == world.HyperAttack {
			fx.burst(e.Blow.At, 18, 8, color)
			fx.shake = max(fx.shake, 3)
		}
	case world.Crashed:
		fx.burst(e.At.Add(e.Direction.Scale(18)), 16, 5, 0x5fae6cff)
		fx.shake = max(fx.shake, 5)
	case world.Called:
		fx.ripple(e.At, 260, ui.Special)
	case world.Mended, world.WaveCleared:
		fx.burst(e.At, 8, 2.5, ui.Special)
		fx.say(e, "+%.0f", 14, ui.Special)
	case world.EnemyHurt:
		fx.burst(e.At, 5, 4, ui.Ink)
		fx.say(e, "%.0f", 13, ui.Ink)
	case world.Countered:
		fx.burst(e.At, 10, 6, ui.Accent)
		fx.say(e, "%.0f!", 18, ui.Accent)
	case world.Glanced:
		fx.say(e, "%.0f braced", 12, ui.Muted)
	case world.EnemyDied:
		fx.burst(e.At, int(e.Amount), e.Amount/2.5, 0xe3c9a0ff)
		fx.ripple(e.At, 3*e.Amount, ui.Ink)
	case world.ShotEnded:
		fx.burst(e.At, 3, 2.5, color)
	case world.PlayerHurt:
		fx.burst(e.At, 10, 5, ui.Danger)
		fx.say(e, "-%.0f", 17, ui.Danger)
		fx.shake = max(fx.shake, 3+e.Amount/6)
	case world.Arrived, world.Dashed:
		fx.burst(e.At, 6, 3, 0x5fae6cff)
	default:
	}
}

func (fx *Effects) burst(at world.Vec, sparks int, speed float64, color ui.Color) {
	for range sparks {
		velocity := world.Vec(polar(speed*(0.4+0.8*fx.random()), 2*math.Pi*fx.random()))
		life := 14 + int(14*fx.random())
		fx.live = append(fx.live, effect{at: at, velocity: velocity, life: life, size: 11, color: color})
	}
}

func (fx *Effects) ripple(at world.Vec, radius float64, color ui.Color) {
	fx.live = append(fx.live, effect{form: ripple, at: at, life: 22, size: radius, color: color})
}

func (fx *Effects) say(e world.Event, format string, size float64, color ui.Color) {
	if e.Amount >= 0.5 {
		drift := world.Vec{X: 3*fx.random() - 1.5, Y: -1.6}
		fx.live = append(fx.live, effect{
			form:     words,
			at:       e.At,
			velocity: drift,
			life:     40,
			size:     size,
			color:    color,
			text:     fmt.Sprintf(format, e.Amount),
		})
	}
}

// left returns how much of its life an effect has to go, from 1 to 0.
func (e effect) left() float64 { return 1 - float64(e.age)/float64(e.life) }

// blowFlashes paints the effects that lie on the ground.
func (p *painter) blowFlashes() {
	for _, e := range p.Effects.live {
		if e.form == flash && p.worthDetail(e.blow) {
			p.c.Polygon(p.outline(e.blow, 1), e.color.Mix(ui.White, 0.4).Fade(0.5*e.left()))
		}
	}
}

// sparksAndWords paints the effects that go over the bodies.
func (p *painter) sparksAndWords() {
	for _, e := range p.Effects.live {
		at := p.Camera.Screen(e.at.Sub(e.moved.Scale(p.Lag)))
		left := e.left()
		switch e.form {
		case spark:
			p.c.Sprite(p.spark, at, p.size(e.size), ui.Pose{Angle: angle(e.velocity), Tint: e.color.Fade(2 * left)})
		case ripple:
			p.c.Ring(at, p.size(e.size*(1-left*left)), 2, e.color.Fade(left))
		case flash:
		case words:
			style := ui.Style{Size: e.size, Font: ui.Bold, Align: ui.Center, Color: ui.Backdrop.Fade(3 * left)}
			p.c.Text(ui.Around(at.Add(ui.Pt(1, 1)), 120, 20), e.text, style)
			style.Color = e.color.Fade(3 * left)
			p.c.Text(ui.Around(at, 120, 20), e.text, style)
		}
	}
}
