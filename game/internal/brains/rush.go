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
	const doc = "Charges down the last WindUp's lane until it is aborted. " +
		"The abort is slow: a skid, or a long daze if it met a wall."
	r.Task(taskSpec("Rush", world.HyperAttack, "move", doc), func(s *ai.Setup) task {
		t := &rush{
			speed:   floatPort(s, "speed", 9, 20, "How fast it goes."),
			damage:  damagePort(s, 24),
			skid:    intPort(s, "skid", 25, 500, "How long an abort takes in the open."),
			stun:    intPort(s, "stun", 130, 500, "How long an abort takes after a wall."),
			crashed: output[bool](s, "crashed", "Set when it meets a wall, for a guard to abort it."),
			memory:  ai.Local[rushMemory](s),
		}
		return task{Tick: t.tick, WindDown: t.windDown, End: t.end}
	})
}

func (t *rush) tick(b *body, c ai.Context) ai.Status {
	m := t.memory.Of(c)
	direction := b.Blow.Direction
	speed := t.speed.Get(c)
	b.Pose = world.Rushing
	b.Braced = true
	b.Look = direction
	if m.underWay && !m.hitWall && b.HasCrashed(speed) {
		m.hitWall = true
		t.crashed.Set(c, true)
		b.Announce(world.Crashed, 0)
	}
	m.underWay = true
	if m.hitWall {
		return ai.Running
	}
	b.Step = direction.Scale(speed)
	b.Trample(t.damage.Get(c))
	return ai.Running
}

func (t *rush) windDown(b *body, c ai.Context) (done bool) {
	const speedKept = 0.8 // in each tick of a skid
	m := t.memory.Of(c)
	m.stopping++
	if m.hitWall {
		b.Pose = world.Dazed
		b.Span = t.stun.Get(c)
	} else {
		b.Pose = world.Exposed
		b.Span = t.skid.Get(c)
		b.Step = b.Velocity.Scale(speedKept)
	}
	b.Left = max(0, b.Span-int(m.stopping))
	return b.Left == 0
}

func (t *rush) end(_ *body, c ai.Context, _ ai.Status) { t.crashed.Set(c, false) }
