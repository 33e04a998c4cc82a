package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addWait(r *registry) {
	r.Task(spec("Wait", world.Idle, "idle", "Stands still."), func(s *ai.Setup) task {
		time := newSpan(s, 60, "How long it waits.")
		vary := count(s, "vary", 0, longestTask, "The most ticks by which the wait is cut short, at random.")
		return task{
			Start: func(_ *body, c ai.Context) { *time.spent.Of(c) = int32(c.IntN(vary.Get(c) + 1)) },
			Tick:  time.holding(world.Upright),
		}
	})
}

func addLookAround(r *registry) {
	r.Task(spec("LookAround", world.Idle, "eye", "Turns a full circle on the spot."), func(s *ai.Setup) task {
		time, turn := newSpan(s, 90, "How long the turn takes."), ai.Local[struct{ look, by world.Vec }](s)
		return task{
			Start: func(b *body, c ai.Context) {
				turn.Of(c).look, turn.Of(c).by = b.Facing, world.Heading(360/float64(max(1, time.ticks.Get(c))))
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				if !time.hold(b, c, world.Upright) {
					return ai.Success
				}
				t := turn.Of(c)
				t.look = t.look.Scale(t.by.X).Add(t.look.Side().Scale(t.by.Y))
				b.Look = t.look
				return ai.Running
			},
		}
	})
}

func addWander(r *registry) {
	r.Task(spec("Wander", world.Idle, "idle", "Strolls to a random place in plain view."), func(s *ai.Setup) task {
		reach, pace := number(s, "range", 160, furthest, "The furthest that it goes."), pacePort(s, 0.5)
		scent := ai.Setting[bool](s, ai.Port{Name: "scent", Default: "false", Doc: "Whether it favours places nearer the player."})
		stroll := ai.Local[struct {
			goal world.Vec
			left int32
		}](s)
		return task{
			Start: func(b *body, c ai.Context) {
				goal := pickStroll(b, c, reach.Get(c), scent)
				stroll.Of(c).goal = goal
				stroll.Of(c).left = int32(min(b.At.Dist(goal)/max(b.Species.Speed*pace.Get(c), 0.1), longestTask))
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				m := stroll.Of(c)
				m.left--
				if m.left < 0 {
					return ai.Success
				}
				b.Goal, b.Step = m.goal, m.goal.Sub(b.At).Limit(b.Species.Speed*pace.Get(c))
				return ai.Running
			},
		}
	})
}

func pickStroll(b *body, c ai.Context, reach float64, scent bool) world.Vec {
	w, goal, best := b.World, b.At, math.Inf(1)
	for range 6 {
		place := b.At.Add(world.Heading(float64(c.IntN(360))).Scale(reach * float64(30+c.IntN(71)) / 100))
		if !w.Arena.Clear(b.At, place, b.Species.Radius) {
			continue
		}
		if !scent {
			return place
		}
		if far := b.WalkingDistance(w.Arena.Inside(place), w.Player.At); far < best {
			goal, best = place, far
		}
	}
	return goal
}

func addPatrol(r *registry) {
	r.Task(spec("Patrol", world.Idle, "pin", "Walks to the arena's next post. It fails if there are none."), func(s *ai.Setup) task {
		pace, visited, walk := pacePort(s, 0.7), ai.Kept[int32](s), newWalk(s)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			posts := b.World.Arena.Posts
			if len(posts) == 0 {
				return ai.Failure
			}
			// Counting from its id spreads several sentries along the round.
			status := walk.toward(b, c, posts[(int(b.ID)+int(*visited.Of(c)))%len(posts)], world.Tile/2, pace.Get(c))
			if status == ai.Success {
				*visited.Of(c)++
			}
			return status
		}}
	})
}
