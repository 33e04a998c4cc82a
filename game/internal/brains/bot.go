package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

type scout struct {
	reaction          ai.Param[int]
	danger, distance  ai.Key[int]
	escape, target    ai.Key[ai.Vector]
	canDash, wayClear ai.Key[bool]
}

func addScout(r *registry) {
	const doc = "For the bot: reads the warnings on the ground, and picks an enemy to go for."
	// It reads the poses of others, which their trees write.
	spec := ai.Spec{Name: "Scout", Icon: "eye", Doc: doc, Traits: ai.Traits{TouchesOthers: true}}
	addService(r, spec, func(s *ai.Setup) service {
		n := &scout{
			reaction: intPort(s, "reaction", 14, 600, "How many ticks it takes to notice a warning."),
			danger:   output[int](s, "danger_in", "Ticks until it is too late to leave where it stands, or 999."),
			escape:   output[ai.Vector](s, "escape", "The safest place nearby."),
			canDash:  output[bool](s, "can_dash", "Whether the dash is ready."),
			target:   output[ai.Vector](s, "target", "Where the best enemy to hit is."),
			distance: output[int](s, "distance", "The gap to that enemy. It is unset if a wall is between."),
			wayClear: output[bool](s, "way_clear", "Whether the first steps towards that enemy are safe."),
		}
		return service{Run: n.run}
	})
}

func (n *scout) run(b *body, c ai.Context) {
	const (
		lookAhead = 28 // how far it takes its first steps to be
		soonTicks = 24
	)
	goal := b.At
	prey := pickPrey(b)
	if prey == nil {
		n.target.Unset(c)
	} else {
		goal = prey.At
		n.target.Set(c, rounded(goal))
	}
	if prey != nil && b.HasLineTo(goal) {
		n.distance.Set(c, int(b.Gap(prey)))
	} else {
		n.distance.Unset(c)
	}
	eye := lookout{bot: b, reaction: n.reaction.Get(c)}
	harm := eye.timeToHarm(b.At)
	n.danger.Set(c, harm)
	if harm < safe {
		n.escape.Set(c, rounded(eye.safestToward(goal)))
	}
	n.canDash.Set(c, b.World.CanDash())
	ahead := b.At.Add(goal.Sub(b.At).Limit(lookAhead))
	n.wayClear.Set(c, eye.timeToHarm(ahead) > soonTicks)
}

// pickPrey looks close by first, and only then far off.
func pickPrey(b *body) *body {
	const (
		closeBy = 250
		farOff  = 1300
	)
	if prey := easiestWithin(b, closeBy); prey != nil {
		return prey
	}
	return easiestWithin(b, farOff)
}

// easiestWithin prefers the near, the open and the nearly dead.
func easiestWithin(b *body, reach float64) *body {
	// These count as so much distance.
	const (
		mostHealth = 80
		openBonus  = 90
	)
	var easiest *body
	leastCost := math.Inf(1)
	for enemy := range b.Members(b.Side.Other(), reach) {
		cost := b.Gap(enemy) + min(enemy.Health, mostHealth)
		if enemy.Open() || enemy.Pose == world.Mending {
			cost -= openBonus
		}
		if cost < leastCost {
			easiest = enemy
			leastCost = cost
		}
	}
	return easiest
}

func addSlash(r *registry) {
	const doc = "For the bot: slashes at the nearest enemy."
	r.Task(taskSpec("Slash", world.Attack, "attack", doc), func(s *ai.Setup) task {
		timer := newPoseTimer(s, world.SlashTicks, "How long it holds the button.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			b.Slash = timer.hold(b, c, world.Upright)
			if b.Slash {
				return ai.Running
			}
			return ai.Success
		}}
	})
}

func addDash(r *registry) {
	const doc = "For the bot: dashes towards a place. It fails if the key is unset."
	r.Task(taskSpec("Dash", world.Move, "move", doc), func(s *ai.Setup) task {
		to := ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "The place.", Default: "{escape}"})
		timer := newPoseTimer(s, 12, "How long it keeps that way.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			goal, ok := required(to, c)
			if !ok {
				return ai.Failure
			}
			b.Dash = timer.hold(b, c, world.Upright)
			if !b.Dash {
				return ai.Success
			}
			b.Walk(world.Vec(goal), 1)
			return ai.Running
		}}
	})
}
