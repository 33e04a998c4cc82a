package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addSense(r *registry) {
	const doc = "Looks for a foe, within its range and cone of sight. The nearest becomes its target, unless a Target has chosen one."
	addService(r, ai.Spec{Name: "Sense", Icon: "eye", Doc: doc}, func(s *ai.Setup) service {
		sees := output[bool](s, "sees_player", "Whether its target is in sight.")
		distance := output[int](s, "distance", "The gap to its target. It is unset while that is out of sight.")
		lastSeen := output[ai.Vector](s, "last_seen", "Where its target was last seen.")
		return service{Run: func(b *body, c ai.Context) {
			foe := b.Spot()
			if foe != nil {
				sees.Set(c, true)
				distance.Set(c, int(b.Gap(foe)))
				lastSeen.Set(c, rounded(foe.At))
			} else if saw, _ := sees.Lookup(c); saw {
				sees.Set(c, false)
				distance.Unset(c)
			}
		}}
	})
}

// rounded keeps the blackboard readable, and quiet while its target barely moves.
func rounded(p world.Vec) ai.Vector { return ai.Vector{X: math.Round(p.X), Y: math.Round(p.Y)} }

func addFeel(r *registry) {
	const doc = "Notices the enemy's own wounds."
	addService(r, ai.Spec{Name: "Feel", Icon: "heart", Doc: doc}, func(s *ai.Setup) service {
		health := output[int](s, "health", "Its health, as a percentage.")
		wounds := ai.Output[int](s, ai.Port{Name: "wounds", Doc: "The percentage that it has lost.", Optional: true})
		staggered := output[bool](s, "staggered", "Whether quick hits have broken its poise.")
		return service{Run: func(b *body, c ai.Context) {
			percent := healthPercent(b)
			health.Set(c, percent)
			wounds.Set(c, 100-percent)
			staggered.Set(c, b.Staggered())
		}}
	})
}

func addListen(r *registry) {
	const doc = "Hears the player dash, even through walls, and feels a blow from behind."
	addService(r, ai.Spec{Name: "Listen", Icon: "service", Doc: doc}, func(s *ai.Setup) service {
		earshot := floatPort(s, "range", 320, maxDistance, "How far off it hears a dash.")
		noise := output[ai.Vector](s, "noise", "Where it last heard something.")
		event := ai.Setting[string](s, ai.Port{
			Name: "event", Optional: true,
			Doc: "If given, it sends an event of this name with the place, and leaves noise for an On to write.",
		})
		lastRun := ai.Kept[int64](s)
		return service{Run: func(b *body, c ai.Context) {
			w := b.World
			since := max(int(*lastRun.Of(c)), b.BornAt)
			heardDash := b.Side == world.EnemySide && w.DashedAt >= since && b.At.Within(w.Player.At, earshot.Get(c))
			heard := heardDash || b.HurtAt >= since
			from := w.Player.At
			if heard && !heardDash {
				from = foePlace(b)
			}
			switch {
			case heard && event != "":
				c.Send(event, ai.ValueOf(rounded(from)))
			case heard:
				noise.Set(c, rounded(from))
			}
			*lastRun.Of(c) = int64(w.Tick)
		}}
	})
}

func addClaim(r *registry) {
	const doc = "Holds a key while its branch runs, and lets go however that ends. It puts its own id there. With a shared key, allies can take turns."
	// The next enemy to tick must see that the key is taken.
	spec := ai.Spec{Name: "Claim", Icon: "pin", Doc: doc, Traits: ai.Traits{TouchesOthers: true}}
	addService(r, spec, func(s *ai.Setup) service {
		key := ai.Output[ai.Entity](s, ai.Port{Name: "key", Doc: "The key to hold."})
		return service{
			Run: func(b *body, c ai.Context) { key.Set(c, b.ID) },
			Stop: func(b *body, c ai.Context) {
				if holder, held := key.Lookup(c); held && holder == b.ID {
					key.Unset(c)
				}
			},
		}
	})
}
