package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// safe is the time to harm of a place that nothing threatens.
const safe = 999

func addScout(r *registry) {
	addService(r, ai.Spec{Name: "Scout", Icon: "eye", Doc: "For the bot: reads the warnings on the ground, and picks an enemy to go for."},
		func(s *ai.Setup) service {
			reaction := count(s, "reaction", 14, 600, "How many ticks it takes to notice a warning.")
			danger := output[int](s, "danger_in", "Ticks until it is too late to leave where it stands, or 999.")
			escape := output[ai.Vector](s, "escape", "The safest place nearby.")
			canDash := output[bool](s, "can_dash", "Whether the dash is ready.")
			target := output[ai.Vector](s, "target", "Where the best enemy to hit is.")
			distance := output[int](s, "distance", "The gap to that enemy. It is unset if a wall is between.")
			wayClear := output[bool](s, "way_clear", "Whether the first steps towards that enemy are safe.")
			return service{Run: func(b *body, c ai.Context) {
				const lookAhead, soon = 28, 24
				eye, prey, goal := lookout{b, reaction.Get(c)}, pickPrey(b), b.At
				if prey == nil {
					target.Unset(c)
				} else {
					goal = prey.At
					target.Set(c, rounded(goal))
				}
				if prey != nil && b.World.Arena.Sees(b.At, goal) {
					distance.Set(c, int(b.Gap(prey)))
				} else {
					distance.Unset(c)
				}
				harm := eye.timeToHarm(b.At)
				danger.Set(c, harm)
				if harm < safe {
					escape.Set(c, rounded(eye.safestToward(goal)))
				}
				canDash.Set(c, b.World.CanDash())
				wayClear.Set(c, eye.timeToHarm(b.At.Add(goal.Sub(b.At).Limit(lookAhead))) > soon)
			}}
		})
}

// A lookout sees what a player would: the warnings that have been up for a while.
type lookout struct {
	bot      *body
	reaction int
}

// A spot is a place, and the time to harm there.
type spot struct {
	at   world.Vec
	harm int
}

func (l lookout) timeToHarm(at world.Vec) int {
	spots := [...]spot{{at: at}}
	l.judge(spots[:])
	return spots[0].harm
}

// judge finds the time to harm of places near the bot, in one pass over what may be a crowd.
func (l lookout) judge(spots []spot) {
	const notice, margin = 450, 4
	w, radius, spread := l.bot.World, l.bot.Species.Radius+margin, 0.0
	for i := range spots {
		spots[i].harm, spread = safe, max(spread, spots[i].at.Dist(l.bot.At))
	}
	if w.Reckless() {
		return
	}
	threaten := func(timeAt func(world.Vec) int) {
		for i := range spots {
			spots[i].harm = min(spots[i].harm, timeAt(spots[i].at))
		}
	}
	for e := range w.Near(l.bot.At, notice+spread) {
		if e.Pose == world.Rushing {
			threaten(func(at world.Vec) int { return timeToMeet(e.At, e.Velocity, at, radius+e.Species.Radius) })
		} else if e.Pose == world.Warning && e.Span-e.Left >= l.reaction && e.Blow.Covers(l.bot.At, radius+spread) {
			threaten(func(at world.Vec) int { return timeToLand(e, at, radius) })
		}
	}
	for _, s := range w.Shots {
		threaten(func(at world.Vec) int { return timeToMeet(s.At, s.Velocity, at, radius+world.ShotRadius) })
	}
}

func timeToLand(e *body, at world.Vec, radius float64) int {
	if !e.Blow.Covers(at, radius) {
		return safe
	}
	return max(0, e.Left+leeway(e.Blow, at))
}

// leeway is the time that a far blow takes to arrive, or less than none deep inside a circle.
func leeway(blow world.Blow, at world.Vec) int {
	const melee, flight, walk = 160, 9, 4
	switch distance := at.Dist(blow.At); {
	case blow.Shape == world.Ring || blow.Shape == world.Spot:
		return int((distance - blow.Reach) / walk)
	case blow.Reach > melee:
		return int(distance / flight)
	}
	return 0
}

// safestToward picks, of the safest places nearby, one that is close and keeps near the goal.
func (l lookout) safestToward(goal world.Vec) world.Vec {
	const enough, around = 50, 12
	strides := [...]float64{32, 64, 110}
	b, best, spots := l.bot, math.Inf(-1), make([]spot, 0, len(strides)*around)
	for turn := range around {
		direction := world.Heading(float64(turn * 360 / around))
		for _, stride := range strides {
			if place := b.At.Add(direction.Scale(stride)); b.World.Arena.Clear(b.At, place, b.Species.Radius) {
				spots = append(spots, spot{at: place})
			}
		}
	}
	l.judge(spots)
	safest := b.At
	for _, s := range spots {
		if worth := float64(20*min(s.harm, enough)) - s.at.Dist(b.At) - float64(s.at.Dist(goal)*0.6); worth > best {
			safest, best = s.at, worth
		}
	}
	return safest
}

func timeToMeet(from, velocity, at world.Vec, radius float64) int {
	ticks := at.Sub(from).Dot(velocity) / max(velocity.Dot(velocity), 1)
	if ticks < 0 || !from.Add(velocity.Scale(ticks)).Within(at, radius) {
		return safe
	}
	return int(ticks)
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
			b.Slash = time.hold(b, c, world.Upright)
			if b.Slash {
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
			b.Dash = time.hold(b, c, world.Upright)
			if !b.Dash {
				return ai.Success
			}
			b.Walk(world.Vec(to.Get(c)), 1)
			return ai.Running
		}}
	})
}
