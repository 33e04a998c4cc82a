package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// safe is the time to harm of a place that nothing threatens.
const safe = 999

func addScout(r *registry) {
	r.Service(ai.Spec{Name: "Scout", Icon: "eye", Doc: "For the bot: reads the warnings on the ground, and picks an enemy to go for."},
		func(s *ai.Setup) service {
			danger := output[int](s, "danger_in", "Ticks until something hits where it stands, or 999.")
			escape := output[ai.Vector](s, "escape", "The safest place nearby.")
			canDash := output[bool](s, "can_dash", "Whether the dash is ready.")
			target := output[ai.Vector](s, "target", "Where the best enemy to hit is.")
			distance := output[int](s, "distance", "The gap to that enemy. It is unset if a wall is between.")
			wayClear := output[bool](s, "way_clear", "Whether the first steps towards that enemy are safe.")
			return service{Run: func(b *body, c ai.Context) {
				harm := timeToHarm(b.World, b.At)
				if danger.Set(c, harm); harm < safe {
					escape.Set(c, rounded(safestNear(b)))
				}
				canDash.Set(c, b.World.CanDash())
				prey := pickPrey(b)
				if prey == nil {
					target.Unset(c)
				} else {
					const lookAhead, soon = 50, 60
					target.Set(c, rounded(prey.At))
					wayClear.Set(c, timeToHarm(b.World, b.At.Add(prey.At.Sub(b.At).Limit(lookAhead))) > soon)
				}
				if prey != nil && b.World.Arena.Sees(b.At, prey.At) {
					distance.Set(c, int(b.Gap(prey)))
				} else {
					distance.Unset(c)
				}
			}}
		})
}

func timeToHarm(w *world.World, at world.Vec) int {
	const notice, margin = 450, 6
	soonest, radius := safe, w.Player.Species.Radius+margin
	for e := range w.Near(at, notice) {
		if e.Pose == world.Warning && e.Blow.Covers(at, radius) {
			soonest = min(soonest, e.Left)
		} else if e.Pose == world.Rushing {
			soonest = min(soonest, timeToMeet(e.At, e.Velocity, at, radius+e.Species.Radius))
		}
	}
	for _, s := range w.Shots {
		soonest = min(soonest, timeToMeet(s.At, s.Velocity, at, radius+world.ShotRadius))
	}
	return soonest
}

func timeToMeet(from, velocity, at world.Vec, radius float64) int {
	ticks := at.Sub(from).Dot(velocity) / max(velocity.Dot(velocity), 1)
	if ticks < 0 || !from.Add(velocity.Scale(ticks)).Within(at, radius) {
		return safe
	}
	return int(ticks)
}

func safestNear(b *body) (safest world.Vec) {
	best := -1
	for _, stride := range [...]float64{70, 130} {
		for degrees := 0.0; degrees < 360; degrees += 30 {
			place := b.At.Add(b.Facing.Turn(degrees).Scale(stride))
			if !b.World.Arena.Clear(b.At, place, b.Species.Radius) {
				continue
			}
			if harm := timeToHarm(b.World, place); harm > best {
				safest, best = place, harm
			}
		}
	}
	return safest
}

// pickPrey prefers the near, the open and the nearly dead.
func pickPrey(b *body) (prey *body) {
	for _, reach := range [...]float64{250, 1300} {
		best := math.Inf(1)
		for e := range b.World.Near(b.At, reach) {
			cost := b.Gap(e) + min(e.Health, 80)
			if e.Open() || e.Pose == world.Mending {
				cost -= 90
			}
			if cost < best {
				prey, best = e, cost
			}
		}
		if prey != nil {
			break
		}
	}
	return prey
}

func addSlash(r *registry) {
	r.Task(spec("Slash", world.Attack, "attack", "For the bot: slashes at the nearest enemy."), func(s *ai.Setup) task {
		time := newSpan(s, world.SlashTicks, "How long it holds the button.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if b.Slash = time.hold(b, c, world.Upright); b.Slash {
				return ai.Running
			}
			return ai.Success
		}}
	})
}

func addDash(r *registry) {
	r.Task(spec("Dash", world.Move, "move", "For the bot: dashes towards a place."), func(s *ai.Setup) task {
		to := ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "The place.", Default: "{escape}"})
		time := newSpan(s, 12, "How long it keeps that way.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if b.Dash = time.hold(b, c, world.Upright); !b.Dash {
				return ai.Success
			}
			b.Walk(world.Vec(to.Get(c)), 1)
			return ai.Running
		}}
	})
}
