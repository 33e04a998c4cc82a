package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A walk counts the ticks for which a walker has made no headway.
type walk struct{ jammed ai.Memory[int32] }

func newWalk(s *ai.Setup) walk { return walk{ai.Local[int32](s)} }

// toward succeeds at the goal, or as near to it as the crowd allows.
func (k walk) toward(b *body, c ai.Context, goal world.Vec, within, pace float64) ai.Status {
	const patience = 40
	jammed := k.jammed.Of(c)
	*jammed++
	if !b.Blocked {
		*jammed = 0
	}
	b.Walk(goal, pace)
	if b.At.Within(b.Goal, within+b.Species.Radius) || *jammed > patience {
		b.Step = world.Vec{}
		return ai.Success
	}
	// Two that meet head on both keep right. At a wall that would undo the way round its corner.
	if *jammed > 3 && b.Touching > 0 {
		b.Step = b.Step.Add(b.Step.Side()).Scale(0.7)
	}
	return ai.Running
}

func addMoveTo(r *registry) {
	r.Task(spec("MoveTo", world.Move, "move", "Walks round walls to a place, which may move. It fails if the key is unset."),
		func(s *ai.Setup) task {
			to := ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "The place.", Default: "{last_seen}"})
			within, pace, walk := number(s, "within", 16, furthest, "How near is near enough."), pacePort(s, 1), newWalk(s)
			return task{Tick: func(b *body, c ai.Context) ai.Status {
				goal, ok := to.Lookup(c)
				if !ok {
					return ai.Failure
				}
				return walk.toward(b, c, world.Vec(goal), within.Get(c), pace.Get(c))
			}}
		})
}

func addRetreat(r *registry) {
	r.Task(spec("Retreat", world.Move, "left", "Backs away from the player, towards open ground."), func(s *ai.Setup) task {
		time, pace := newSpan(s, 45, "How long it backs away."), pacePort(s, 1.2)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if !time.hold(b, c, world.Upright) {
				return ai.Success
			}
			b.Step, b.Look = wayOut(b).Scale(b.Species.Speed*pace.Get(c)), towardPlayer(b)
			return ai.Running
		}}
	})
}

// wayOut weighs distance from the player against room, and favours the way it is already going.
func wayOut(b *body) (way world.Vec) {
	const room = 3 * world.Tile
	away, best := towardPlayer(b).Scale(-1), math.Inf(-1)
	for _, degrees := range [...]float64{0, 35, -35, 70, -70, 105, -105} {
		try := away.Turn(degrees)
		lean := away.Scale(0.5).Add(b.Velocity.Unit().Scale(0.2))
		if worth := b.World.Arena.Ray(b.At, try, room)/room + try.Dot(lean); worth > best {
			way, best = try, worth
		}
	}
	return way
}

func addStrafe(r *registry) {
	r.Task(spec("Strafe", world.Move, "right", "Steps to one side of the player, chosen at random, and turns back at a wall."),
		func(s *ai.Setup) task {
			ticks, pace := count(s, "ticks", 50, longestTask, "How long it keeps to one side."), pacePort(s, 0.7)
			memory := ai.Local[struct{ side, spent int32 }](s)
			return task{
				Start: func(_ *body, c ai.Context) { memory.Of(c).side = int32(2*c.IntN(2) - 1) },
				Tick: func(b *body, c ai.Context) ai.Status {
					m := memory.Of(c)
					m.spent++
					if int(m.spent) > ticks.Get(c) {
						return ai.Success
					}
					if b.Blocked && m.spent%8 == 0 {
						m.side = -m.side
					}
					b.Step = towardPlayer(b).Side().Scale(float64(m.side) * b.Species.Speed * pace.Get(c))
					if b.Look == (world.Vec{}) {
						b.Look = towardPlayer(b)
					}
					return ai.Running
				},
			}
		})
}

func addCircle(r *registry) {
	r.Task(spec("Circle", world.Move, "loop", "Takes its own place in a slowly turning ring of its kind round the player. It never ends."),
		func(s *ai.Setup) task {
			radius, pace := number(s, "radius", 125, furthest, "The size of the ring."), pacePort(s, 1)
			return task{Tick: func(b *body, c ai.Context) ai.Status {
				w, ring := b.World, radius.Get(c)
				slot := world.Heading(float64(360*b.Rank/max(b.Species.Alive, 1) + w.Tick/3))
				// It goes round the ring to its place, not through the player.
				if here := w.Player.At.Toward(b.At); here.Dot(slot) < 0.7 {
					slot = here.Turn(math.Copysign(45, here.Side().Dot(slot)))
				}
				b.Walk(w.Player.At.Add(slot.Scale(max(0, w.Arena.Ray(w.Player.At, slot, ring+b.Species.Radius)-b.Species.Radius))), pace.Get(c))
				if b.At.Within(b.Goal, world.Tile) {
					b.Look = towardPlayer(b)
				}
				return ai.Running
			}}
		})
}
