package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

type rush struct {
	speed, damage ai.Param[float64]
	skid, stun    ai.Param[int]
	crashed       ai.Key[bool]
	memory        ai.Memory[rushMemory]
}

type rushMemory struct {
	underWay, hitWall bool
	stopping          int32 // ticks since the abort
}

func addRush(r *registry) {
	r.Task(spec("Rush", world.HyperAttack, "move",
		"Charges down the last WindUp's lane until it is aborted. The abort is slow: a skid, or a long daze if it met a wall."),
		func(s *ai.Setup) task {
			t := rush{
				speed: number(s, "speed", 9, 20, "How fast it goes."), damage: damagePort(s, 24),
				skid:    count(s, "skid", 25, 500, "How long an abort takes in the open."),
				stun:    count(s, "stun", 130, 500, "How long an abort takes after a wall."),
				crashed: output[bool](s, "crashed", "Set when it meets a wall, for a guard to abort it."),
				memory:  ai.Local[rushMemory](s),
			}
			return task{Tick: t.tick, WindDown: t.stop, End: func(_ *body, c ai.Context, _ ai.Status) { t.crashed.Set(c, false) }}
		})
}

func (t rush) tick(b *body, c ai.Context) ai.Status {
	const reach, push = 4, 9
	m, direction, speed := t.memory.Of(c), b.Blow.Direction, t.speed.Get(c)
	b.Pose, b.Braced, b.Look = world.Rushing, true, direction
	if m.underWay && !m.hitWall && b.Velocity.Dot(direction) < 0.85*speed {
		m.hitWall = true
		t.crashed.Set(c, true)
		b.Announce(world.Crashed, 0)
	}
	m.underWay = true
	if m.hitWall {
		return ai.Running
	}
	b.Step = direction.Scale(speed)
	if b.Gap(&b.World.Player) < reach {
		b.Wound(t.damage.Get(c), towardPlayer(b).Scale(push))
	}
	return ai.Running
}

func (t rush) stop(b *body, c ai.Context) (done bool) {
	m := t.memory.Of(c)
	m.stopping++
	b.Pose, b.Span = world.Exposed, t.skid.Get(c)
	if m.hitWall {
		b.Pose, b.Span = world.Dazed, t.stun.Get(c)
	} else {
		b.Step = b.Velocity.Scale(0.8)
	}
	b.Left = max(0, b.Span-int(m.stopping))
	return b.Left == 0
}
