package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addSense(r *registry) {
	addService(r, ai.Spec{Name: "Sense", Icon: "eye", Doc: "Looks for the player, within the enemy's range and cone of sight."},
		func(s *ai.Setup) service {
			sees := output[bool](s, "sees_player", "Whether the player is in sight.")
			distance := output[int](s, "distance", "The gap to the player. It is unset while they are out of sight.")
			lastSeen := output[ai.Vector](s, "last_seen", "Where the player was last seen.")
			return service{Run: func(b *body, c ai.Context) {
				player := &b.World.Player
				if b.Sees(player) {
					sees.Set(c, true)
					distance.Set(c, int(b.Gap(player)))
					lastSeen.Set(c, rounded(player.At))
				} else if sees.Get(c) {
					sees.Set(c, false)
					distance.Unset(c)
				}
			}}
		})
}

// rounded keeps the blackboard readable, and quiet while the player barely moves.
func rounded(p world.Vec) ai.Vector { return ai.Vector{X: math.Round(p.X), Y: math.Round(p.Y)} }

func addFeel(r *registry) {
	addService(r, ai.Spec{Name: "Feel", Icon: "heart", Doc: "Notices the enemy's own wounds."}, func(s *ai.Setup) service {
		health := output[int](s, "health", "Its health, as a percentage.")
		wounds := ai.Output[int](s, ai.Port{Name: "wounds", Doc: "The percentage that it has lost.", Optional: true})
		staggered := output[bool](s, "staggered", "Whether quick hits have broken its poise.")
		return service{Run: func(b *body, c ai.Context) {
			left := int(math.Ceil(100 * b.Health / b.Species.Health))
			health.Set(c, left)
			wounds.Set(c, 100-left)
			staggered.Set(c, b.Staggered())
		}}
	})
}

func addListen(r *registry) {
	addService(r, ai.Spec{Name: "Listen", Icon: "service", Doc: "Hears the player dash, even through walls, and feels a blow from behind."},
		func(s *ai.Setup) service {
			earshot := number(s, "range", 320, furthest, "How far off it hears a dash.")
			noise := output[ai.Vector](s, "noise", "Where it last heard something.")
			listened := ai.Kept[int64](s)
			return service{Run: func(b *body, c ai.Context) {
				w, since := b.World, max(int(*listened.Of(c)), b.BornAt)
				if w.DashedAt >= since && b.At.Within(w.Player.At, earshot.Get(c)) || b.HurtAt >= since {
					noise.Set(c, rounded(w.Player.At))
				}
				*listened.Of(c) = int64(w.Tick)
			}}
		})
}

func addFindWounded(r *registry) {
	addService(r, ai.Spec{Name: "FindWounded", Icon: "plus", Doc: "Looks over the allies of other kinds, for one to tend and one to hide behind."},
		func(s *ai.Setup) service {
			const coverDepth = 70
			reach := number(s, "range", 600, furthest, "How far off it notices an ally.")
			patient := output[ai.Entity](s, "patient", "The nearest wounded ally, if any.")
			patientAt := output[ai.Vector](s, "patient_at", "Where that one is.")
			cover := output[ai.Vector](s, "cover", "The place behind the nearest ally, seen from the player.")
			return service{Run: func(b *body, c ai.Context) {
				w := b.World
				ally := func(other *body) bool { return other.Species != b.Species }
				wounded := func(other *body) bool { return ally(other) && other.Health < other.Species.Health }
				if found := w.Nearest(b.At, reach.Get(c), wounded); found != nil {
					patient.Set(c, found.ID)
					patientAt.Set(c, rounded(found.At))
				} else {
					patient.Unset(c)
					patientAt.Unset(c)
				}
				if found := w.Nearest(b.At, reach.Get(c), ally); found != nil {
					cover.Set(c, rounded(w.Arena.NearestFloor(found.At.Sub(towardPlayer(found).Scale(coverDepth)))))
				} else {
					cover.Unset(c)
				}
			}}
		})
}

func addClaim(r *registry) {
	addService(r, ai.Spec{Name: "Claim", Icon: "pin", Doc: "Puts the enemy's id in a key while its branch runs. With a shared key, allies can take turns."},
		func(s *ai.Setup) service {
			key := ai.Output[ai.Entity](s, ai.Port{Name: "key", Doc: "The key to hold."})
			return service{
				Run: func(b *body, c ai.Context) { key.Set(c, b.ID) },
				Stop: func(b *body, c ai.Context) {
					if key.Get(c) == b.ID {
						key.Unset(c)
					}
				},
			}
		})
}
