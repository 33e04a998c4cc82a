package brains

import (
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addStagger(r *registry) {
	const doc = "Reels from a hit, and then has its poise back."
	r.Task(taskSpec("Stagger", world.Other, "other", doc), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 26, "How long it reels.")
		return task{
			Tick: timer.holding(world.Reeling),
			End:  func(b *body, _ ai.Context, _ ai.Status) { b.Strain = 0 },
		}
	})
}

func addCall(r *registry) {
	r.Task(taskSpec("Call", world.Other, "bell", "Stands and cries out. That does nothing by itself, but warns of what comes next."), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 50, "How long it calls.")
		return task{
			Tick: timer.holding(world.Calling),
			End: func(b *body, _ ai.Context, how ai.Status) {
				if how == ai.Success {
					b.Announce(world.Called, 0)
				}
			},
		}
	})
}

func addMend(r *registry) {
	const doc = "Heals an ally after a time. It fails if the ally dies or gets out of range."
	r.Task(taskSpec("Mend", world.Other, "heart", doc), func(s *ai.Setup) task {
		who := ai.Input[ai.Entity](s, ai.Port{Name: "patient", Doc: "The ally.", Default: "{=}"})
		amount := floatPort(s, "amount", 25, 10_000, "The health that it gives.")
		reach := floatPort(s, "range", 220, maxDistance, "How far it reaches.")
		timer := newPoseTimer(s, 45, "How long it takes.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			id, ok := who.Lookup(c)
			if !ok {
				return ai.Failure
			}
			patient := b.World.Body(id)
			if patient == nil || patient.Health <= 0 || !b.At.Within(patient.At, reach.Get(c)) {
				return ai.Failure
			}
			if timer.hold(b, c, world.Mending) {
				b.Goal = patient.At
				b.Look = b.At.Toward(patient.At)
				return ai.Running
			}
			b.Mend(patient, amount.Get(c))
			return ai.Success
		}}
	})
}

func addSummon(r *registry) {
	const doc = "Brings enemies to its side. It fails if there is no such kind."
	r.Task(taskSpec("Summon", world.Other, "plus", doc), func(s *ai.Setup) task {
		kind := ai.Input[string](s, ai.Port{
			Name: "kind", Default: "grunt",
			Doc: "The name of their tree file, without .xml.",
		})
		count := intPort(s, "count", 2, 12, "How many.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			name, ok := required(kind, c)
			if !ok {
				return ai.Failure
			}
			if !b.Summon(name, count.Get(c)) {
				c.Complain(fmt.Sprintf("kind: there is no enemy called %.40q", name))
				return ai.Failure
			}
			return ai.Success
		}}
	})
}
