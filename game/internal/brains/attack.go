package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addHit(r *registry) {
	const doc = "Strikes the ground that the last WindUp marked."
	r.Task(taskSpec("Hit", world.Attack, "attack", doc), func(s *ai.Setup) task {
		damage := damagePort(s, 10)
		push := floatPort(s, "push", 5, 30, "How hard it knocks a foe back.")
		lunge := floatPort(s, "lunge", 0, 20, "How fast it springs forward as it strikes.")
		scatter := floatPort(s, "scatter", 0, 30, "How hard it knocks other enemies out of the way.")
		timer := newPoseTimer(s, 8, "How long the blow takes.")
		return task{
			Start: func(b *body, c ai.Context) {
				b.Strike(damage.Get(c), push.Get(c))
				if force := scatter.Get(c); force > 0 {
					b.Scatter(force)
				}
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				if !timer.hold(b, c, world.Striking) {
					return ai.Success
				}
				b.Step = b.Blow.Direction.Scale(lunge.Get(c))
				b.Look = b.Blow.Direction
				return ai.Running
			},
		}
	})
}

func addLash(r *registry) {
	const doc = "Flicks a tongue over the ground that the last WindUp marked, and drags a foe in."
	r.Task(taskSpec("Lash", world.Attack, "attack", doc), func(s *ai.Setup) task {
		damage := damagePort(s, 6)
		pull := floatPort(s, "pull", 12, 30, "How hard it drags.")
		timer := newPoseTimer(s, 14, "How long the tongue is out.")
		return task{
			Start: func(b *body, c ai.Context) { b.Strike(damage.Get(c), -pull.Get(c)) },
			Tick:  timer.holding(world.Lashing),
		}
	})
}

func addShoot(r *registry) {
	const doc = "Shoots thorns along the last WindUp: down its lane, across its arc or all round its ring."
	r.Task(taskSpec("Shoot", world.Attack, "target", doc), func(s *ai.Setup) task {
		damage := damagePort(s, 8)
		count := intPort(s, "count", 1, 64, "How many thorns.")
		speed := ai.Input[float64](s, ai.Port{Name: "speed", Doc: "How fast they fly.", Default: "6", Min: 1, Max: 14})
		timer := newPoseTimer(s, 8, "How long the shot takes.")
		return task{
			Start: func(b *body, c ai.Context) { b.Shoot(count.Get(c), speed.Get(c), damage.Get(c)) },
			Tick:  timer.holding(world.Striking),
		}
	})
}

func addRecover(r *registry) {
	const doc = "Catches its breath, open to counters, which do double damage."
	r.Task(taskSpec("Recover", world.Attack, "clock", doc), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 35, "How long it is open.")
		return task{Tick: timer.holding(world.Exposed)}
	})
}
