package main

import (
	"math"

	"example.com/thicket/ai"
)

type guard struct {
	yard  *yard
	mind  *ai.Instance[guard]
	at    ai.Vector
	swing int // ticks into a blow
}

func guardTree() *ai.Definition {
	keys := []ai.KeyDecl{
		{Name: "distance", Type: ai.TypeInt}, {Name: "sees", Type: ai.TypeBool}, {Name: "thief_at", Type: ai.TypeVector},
	}
	when := func(test, aborts string, child *ai.Node) *ai.Node {
		return ai.Use("When", child).With("test", test).With("aborts", aborts)
	}
	strike := ai.Use("WeightedRandom", ai.Use("Jab"), ai.Use("Smash")).Named("Strike").With("weights", "70;30")
	return ai.Define("Guard", keys, ai.Use("Look", ai.Use("Selector",
		when("distance < 40", "lower", ai.Use("Cooldown", strike).With("ticks", "50").With("aborts", "lower")),
		when("sees", "both", ai.Use("Walk").Named("Chase").With("to", "{thief_at}").With("speed", "1.6")),
		ai.Use("Sequence", ai.Use("Stroll"), ai.Use("Sleep").With("msec", "700").With("_behaviour", "idle")).Named("Patrol"),
	)).With("interval", "8"))
}

func newRegistry() *ai.Registry[guard] {
	r := ai.NewRegistry[guard]()
	r.Service(ai.Spec{Name: "Look", Icon: "eye", Doc: "Looks for the thief."}, func(s *ai.Setup) ai.Service[guard] {
		distance := ai.Output[int](s, ai.Port{Name: "distance", Default: "{=}"})
		sees := ai.Output[bool](s, ai.Port{Name: "sees", Default: "{=}"})
		thiefAt := ai.Output[ai.Vector](s, ai.Port{Name: "thief_at", Default: "{=}"})
		return ai.Service[guard]{Run: func(g *guard, c ai.Context) {
			gap := math.Hypot(g.yard.thief.X-g.at.X, g.yard.thief.Y-g.at.Y)
			distance.Set(c, int(gap))
			sees.Set(c, gap < 140)
			if gap < 140 {
				thiefAt.Set(c, g.yard.thief)
			}
		}}
	})
	r.Task(ai.Spec{Name: "Walk", Behaviour: "move", Doc: "Walks to a point."}, func(s *ai.Setup) ai.Task[guard] {
		to := ai.Input[ai.Vector](s, ai.Port{Name: "to", Doc: "Where to go."})
		speed := ai.Input[float64](s, ai.Port{Name: "speed", Doc: "Pixels a tick.", Default: "1", Max: 5})
		return ai.Task[guard]{Tick: func(g *guard, c ai.Context) ai.Status {
			g.walk(to.Get(c), speed.Get(c), 25)
			return ai.Running
		}}
	})
	r.Task(ai.Spec{Name: "Stroll", Behaviour: "move", Doc: "Walks to a point at random."}, func(s *ai.Setup) ai.Task[guard] {
		goal := ai.Local[ai.Vector](s)
		return ai.Task[guard]{
			Start: func(_ *guard, c ai.Context) { *goal.Of(c) = ai.Vector{X: c.Float64() * width, Y: c.Float64() * height} },
			Tick:  func(g *guard, c ai.Context) ai.Status { return g.walk(*goal.Of(c), 1.2, 2) },
		}
	})
	r.Task(ai.Spec{Name: "Jab", Behaviour: "attack", Doc: "A quick blow."}, blow(12))
	r.Task(ai.Spec{Name: "Smash", Behaviour: "hyper-attack", Doc: "A slow blow."}, blow(36))
	return r
}

func (g *guard) walk(to ai.Vector, speed, within float64) ai.Status {
	gap := math.Hypot(to.X-g.at.X, to.Y-g.at.Y)
	if gap <= within {
		return ai.Success
	}
	g.at = ai.Vector{X: g.at.X + (to.X-g.at.X)*speed/gap, Y: g.at.Y + (to.Y-g.at.Y)*speed/gap}
	return ai.Running
}

func blow(ticks int) func(*ai.Setup) ai.Task[guard] {
	return func(*ai.Setup) ai.Task[guard] {
		return ai.Task[guard]{
			Tick: func(g *guard, _ ai.Context) ai.Status {
				g.swing++
				if g.swing < ticks {
					return ai.Running
				}
				return ai.Success
			},
			End: func(g *guard, _ ai.Context, _ ai.Status) { g.swing = 0 },
		}
	}
}
