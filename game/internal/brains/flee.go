package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addFlee(r *registry) {
	const doc = "Runs from its target to open ground. It will break past it rather than be cornered, and fails if no foe is left."
	r.Task(taskSpec("Flee", world.Move, "left", doc), func(s *ai.Setup) task {
		goal := ai.Local[world.Vec](s)
		walk := newWalk(s)
		return task{
			Start: func(b *body, c ai.Context) { *goal.Of(c) = refuge(b, foePlace(b)) },
			Tick: func(b *body, c ai.Context) ai.Status {
				if b.Foe() == nil {
					return ai.Failure
				}
				return walk.toward(b, c, *goal.Of(c), 0, 1)
			},
		}
	})
}

// refuge picks a place to run straight to: far from a threat, clear of walls, and by a way that does not pass it closely.
func refuge(b *body, threat world.Vec) world.Vec {
	const (
		directions = 16
		stride     = 5 * world.Tile
		// Each unit by which the way comes nearer than this to the threat counts for so many of distance.
		berth, berthWeight = 2.5 * world.Tile, 3
	)
	best := b.At
	bestWorth := math.Inf(-1)
	for turn := range directions {
		direction := world.Heading(float64(turn) * 360 / directions)
		length := max(0, b.Ray(b.At, direction, stride+world.Tile)-world.Tile)
		place := b.At.Add(direction.Scale(length))
		along := min(max(threat.Sub(b.At).Dot(direction), 0), length)
		closest := b.At.Add(direction.Scale(along)).Dist(threat)
		worth := place.Dist(threat) + clearance(b, place) - float64(berthWeight*max(0, berth-closest))
		if worth > bestWorth {
			best = place
			bestWorth = worth
		}
	}
	return best
}

// clearance is high in the open, lower by a wall, and lowest in a corner.
func clearance(b *body, place world.Vec) float64 {
	const enough = 3 * world.Tile
	var total float64
	for _, direction := range [...]world.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		total += b.Ray(place, direction, enough)
	}
	return float64(total / 2)
}
