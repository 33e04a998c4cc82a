package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addStagger(r *registry) {
	r.Task(spec("Stagger", world.Other, "other", "Reels from a hit, and then has its poise back."), func(s *ai.Setup) task {
		return task{
			Tick: newSpan(s, 26, "How long it reels.").holding(world.Reeling),
			End:  func(b *body, _ ai.Context, _ ai.Status) { b.Strain = 0 },
		}
	})
}

func addCall(r *registry) {
	r.Task(spec("Call", world.Other, "bell", "The tell before an alarm or a summons."), func(s *ai.Setup) task {
		return task{
			Tick: newSpan(s, 50, "How long it calls.").holding(world.Calling),
			End: func(b *body, _ ai.Context, how ai.Status) {
				if how == ai.Success {
					b.Announce(world.Called, 0)
				}
			},
		}
	})
}

func addMend(r *registry) {
	r.Task(spec("Mend", world.Other, "heart", "Heals an ally after a time. It fails if the ally dies or gets out of range."),
		func(s *ai.Setup) task {
			who := ai.Input[ai.Entity](s, ai.Port{Name: "patient", Doc: "The ally.", Default: "{=}"})
			amount := number(s, "amount", 25, 10_000, "The health that it gives.")
			reach, time := number(s, "range", 220, furthest, "How far it reaches."), newSpan(s, 45, "How long it takes.")
			return task{Tick: func(b *body, c ai.Context) ai.Status {
				id, ok := who.Lookup(c)
				patient := b.World.Body(id)
				if !ok || patient == nil || patient.Health <= 0 || !b.At.Within(patient.At, reach.Get(c)) {
					return ai.Failure
				}
				if time.hold(b, c, world.Mending) {
					b.Goal, b.Look = patient.At, b.At.Toward(patient.At)
					return ai.Running
				}
				b.Mend(patient, amount.Get(c))
				return ai.Success
			}}
		})
}

func addSummon(r *registry) {
	r.Task(spec("Summon", world.Other, "plus", "Brings enemies to its side. It fails if there is no such kind."), func(s *ai.Setup) task {
		kind := ai.Input[string](s, ai.Port{Name: "kind", Doc: "The name of their tree file, without .xml.", Default: "grunt"})
		many := count(s, "count", 2, 12, "How many.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if b.Summon(kind.Get(c), many.Get(c)) {
				return ai.Success
			}
			return ai.Failure
		}}
	})
}
