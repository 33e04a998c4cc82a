package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A walk counts the ticks in a row for which a walker has been blocked.
type walk struct{ blockedTicks ai.Memory[int32] }

func newWalk(s *ai.Setup) walk { return walk{ai.Local[int32](s)} }

// toward succeeds at the goal, or as near to it as the crowd allows.
func (k walk) toward(b *body, c ai.Context, goal world.Vec, within, pace float64) ai.Status {
	const (
		sidestepAfter = 3
		giveUpAfter   = 40
	)
	blockedTicks := k.blockedTicks.Of(c)
	*blockedTicks++
	if !b.Blocked {
		*blockedTicks = 0
	}
	b.Walk(goal, pace)
	if b.At.Within(b.Goal, within+b.Species.Radius) || *blockedTicks > giveUpAfter {
		b.Step = world.Vec{}
		return ai.Success
	}
	// Two that meet head on both keep right. At a wall that would undo the way round its corner.
	if *blockedTicks > sidestepAfter && b.Touching > 0 {
		b.Step = b.Step.Add(b.Step.Side()).Scale(0.7)
	}
	return ai.Running
}

func addMoveTo(r *registry) {
	const doc = "Walks round walls to a place, which may move. It fails if the key is unset."
	r.Task(taskSpec("MoveTo", world.Move, "move", doc), func(s *ai.Setup) task {
		to := ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "The place.", Default: "{last_seen}"})
		within := floatPort(s, "within", 16, maxDistance, "How near is near enough.")
		pace := pacePort(s, 1)
		walk := newWalk(s)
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
	const doc = "Backs away from its target, towards open ground."
	r.Task(taskSpec("Retreat", world.Move, "left", doc), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 45, "How long it backs away.")
		pace := pacePort(s, 1.2)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if !timer.hold(b, c, world.Upright) {
				return ai.Success
			}
			b.Step = wayOut(b).Scale(b.Species.Speed * pace.Get(c))
			b.Look = towardFoe(b)
			return ai.Running
		}}
	})
}

// wayOut weighs distance from its target against room, and favours the way it is already going.
func wayOut(b *body) world.Vec {
	const enoughRoom = 3 * world.Tile
	away := towardFoe(b).Scale(-1)
	preferred := away.Scale(0.5).Add(b.Velocity.Unit().Scale(0.2))
	var best world.Vec
	bestWorth := math.Inf(-1)
	for _, degrees := range [...]float64{0, 35, -35, 70, -70, 105, -105} {
		direction := away.Turn(degrees)
		room := b.Ray(b.At, direction, enoughRoom)
		worth := room/enoughRoom + direction.Dot(preferred)
		if worth > bestWorth {
			best = direction
			bestWorth = worth
		}
	}
	return best
}

type strafe struct {
	ticks  ai.Param[int]
	pace   ai.Param[float64]
	to     ai.Param[ai.Vector]
	memory ai.Memory[strafeMemory]
}

type strafeMemory struct {
	side    int32 // 1 or -1
	elapsed int32 // since it began to step aside
}

func addStrafe(r *registry) {
	const doc = "Steps to one side of its target, chosen at random, and turns back at a wall."
	r.Task(taskSpec("Strafe", world.Move, "right", doc), func(s *ai.Setup) task {
		t := &strafe{
			ticks:  intPort(s, "ticks", 50, maxTicks, "How long it keeps to one side."),
			pace:   pacePort(s, 0.7),
			to:     ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "A place to step straight to first, if it is set.", Optional: true}),
			memory: ai.Local[strafeMemory](s),
		}
		return task{Start: t.start, Tick: t.tick}
	})
}

func (t *strafe) start(_ *body, c ai.Context) { t.memory.Of(c).side = int32(2*c.IntN(2) - 1) }

func (t *strafe) tick(b *body, c ai.Context) ai.Status {
	// It turns back only so often, which gives it time to get clear.
	const turnEvery = 8
	m := t.memory.Of(c)
	speed := b.Species.Speed * t.pace.Get(c)
	if goal, ok := t.placeToReach(b, c); ok {
		b.Goal = goal
		b.Step = b.At.Toward(goal).Scale(speed)
	} else {
		m.elapsed++
		if int(m.elapsed) > t.ticks.Get(c) {
			return ai.Success
		}
		if b.Blocked && m.elapsed%turnEvery == 0 {
			m.side = -m.side
		}
		b.Step = towardFoe(b).Side().Scale(float64(m.side) * speed)
	}
	if b.Look == (world.Vec{}) {
		b.Look = towardFoe(b)
	}
	return ai.Running
}

// placeToReach reports false from when the body has got there, or is blocked on its way.
func (t *strafe) placeToReach(b *body, c ai.Context) (goal world.Vec, ok bool) {
	const nearEnough = 4
	place, isSet := t.to.Lookup(c)
	if !isSet || t.memory.Of(c).elapsed > 0 {
		return world.Vec{}, false
	}
	goal = b.World.Arena.Inside(world.Vec(place))
	return goal, !b.Blocked && !b.At.Within(goal, nearEnough)
}

func addCircle(r *registry) {
	const doc = "Takes its own place in a slowly turning ring of its kind round its target. It never ends."
	r.Task(taskSpec("Circle", world.Move, "loop", doc), func(s *ai.Setup) task {
		radius := floatPort(s, "radius", 125, maxDistance, "The size of the ring.")
		pace := pacePort(s, 1)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			b.Walk(placeInRing(b, radius.Get(c)), pace.Get(c))
			if b.At.Within(b.Goal, world.Tile) {
				b.Look = towardFoe(b)
			}
			return ai.Running
		}}
	})
}

// placeInRing returns where a body should head for, to reach its place round its target.
func placeInRing(b *body, radius float64) world.Vec {
	const (
		ticksPerDegree = 3
		// It goes round the ring to its place, so far at a time, and not through its target.
		strideDegrees = 45
		strideCosine  = 0.7
	)
	foe := foePlace(b)
	degrees := 360*b.Rank/max(b.Kin(), 1) + b.World.Tick/ticksPerDegree
	direction := world.Heading(float64(degrees))
	if here := foe.Toward(b.At); here.Dot(direction) < strideCosine {
		direction = here.Turn(math.Copysign(strideDegrees, here.Side().Dot(direction)))
	}
	// A wall draws the ring in.
	room := b.Ray(foe, direction, radius+b.Species.Radius) - b.Species.Radius
	return foe.Add(direction.Scale(max(0, room)))
}
