package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addWait(r *registry) {
	r.Task(taskSpec("Wait", world.Idle, "idle", "Stands still, for a second unless told otherwise."), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 60, "How long it waits.")
		vary := intPort(s, "vary", 0, maxTicks, "The most ticks by which the wait is cut short, at random.")
		return task{
			Start: func(_ *body, c ai.Context) {
				skipped := c.IntN(vary.Get(c) + 1)
				*timer.elapsed.Of(c) = int32(skipped)
			},
			Tick: timer.holding(world.Upright),
		}
	})
}

type lookAroundMemory struct {
	look world.Vec
	turn world.Vec // the heading of one tick's angle
}

func addLookAround(r *registry) {
	r.Task(taskSpec("LookAround", world.Idle, "eye", "Turns a full circle on the spot."), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 90, "How long the turn takes.")
		memory := ai.Local[lookAroundMemory](s)
		return task{
			Start: func(b *body, c ai.Context) {
				degreesEach := 360 / float64(max(1, timer.ticks.Get(c)))
				*memory.Of(c) = lookAroundMemory{look: b.Facing, turn: world.Heading(degreesEach)}
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				if !timer.hold(b, c, world.Upright) {
					return ai.Success
				}
				m := memory.Of(c)
				m.look = m.look.TurnBy(m.turn)
				b.Look = m.look
				return ai.Running
			},
		}
	})
}

type wanderMemory struct {
	goal      world.Vec
	ticksLeft int32
}

func addWander(r *registry) {
	const leastSpeed = 0.1 // so that one that cannot move still gives up
	r.Task(taskSpec("Wander", world.Idle, "idle", "Strolls to a random place in plain view."), func(s *ai.Setup) task {
		reach := floatPort(s, "range", 160, maxDistance, "The furthest that it goes.")
		pace := pacePort(s, 0.5)
		scent := ai.Setting[bool](s, ai.Port{
			Name: "scent", Default: "false",
			Doc: "Whether it favours places nearer its target.",
		})
		memory := ai.Local[wanderMemory](s)
		return task{
			Start: func(b *body, c ai.Context) {
				m := memory.Of(c)
				m.goal = pickStroll(b, c, reach.Get(c), scent)
				speed := max(b.Species.Speed*pace.Get(c), leastSpeed)
				m.ticksLeft = int32(min(b.At.Dist(m.goal)/speed, maxTicks))
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				m := memory.Of(c)
				m.ticksLeft--
				if m.ticksLeft < 0 {
					return ai.Success
				}
				b.Goal = m.goal
				b.Step = m.goal.Sub(b.At).Limit(b.Species.Speed * pace.Get(c))
				return ai.Running
			},
		}
	})
}

// pickStroll tries a few random places that the body can walk straight to. It
// takes the first, or with scent the nearest to its target, or else stays put.
func pickStroll(b *body, c ai.Context, reach float64, scent bool) world.Vec {
	const (
		tries        = 6
		leastPercent = 30 // of its reach
	)
	goal := b.At
	nearest := math.Inf(1)
	for range tries {
		direction := world.Heading(float64(c.IntN(360)))
		percent := leastPercent + c.IntN(100-leastPercent+1)
		place := b.At.Add(direction.Scale(reach * float64(percent) / 100))
		if !b.CanWalkTo(place) {
			continue
		}
		if !scent {
			return place
		}
		distance := b.WalkingDistance(b.World.Arena.Inside(place), foePlace(b))
		if distance < nearest {
			goal = place
			nearest = distance
		}
	}
	return goal
}

func addPatrol(r *registry) {
	const doc = "Walks to the arena's next post. It fails if there are none."
	r.Task(taskSpec("Patrol", world.Idle, "pin", doc), func(s *ai.Setup) task {
		pace := pacePort(s, 0.7)
		visited := ai.Kept[int32](s)
		walk := newWalk(s)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			posts := b.World.Arena.Posts
			if len(posts) == 0 {
				return ai.Failure
			}
			// Counting from its id spreads several sentries along the round.
			next := (int(b.ID) + int(*visited.Of(c))) % len(posts)
			status := walk.toward(b, c, posts[next], world.Tile/2, pace.Get(c))
			if status == ai.Success {
				*visited.Of(c)++
			}
			return status
		}}
	})
}
