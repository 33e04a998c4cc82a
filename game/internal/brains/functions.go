package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// addFunctions adds what an expression can ask of the world, as a PickBest does of each item.
func addFunctions(r *registry) {
	ai.AddFunction2(r, ai.Function{Name: "sees", Doc: "Whether no wall stands between two places."}, sees)
	ai.AddFunction1(r, ai.Function{Name: "room_at", Doc: "How far a place is from the nearest other enemy, up to 120."}, roomAt)
	ai.AddFunction1(r, ai.Function{Name: "wounds_of", Doc: "The percentage of its health that someone has lost: 0 if dead."}, woundsOf)
	ai.AddFunction1(r, ai.Function{Name: "gap_to", Doc: "The gap to someone: 2000 if dead."}, gapTo)
}

func sees(b *body, from, to ai.Vector) bool {
	arena := b.World.Arena
	return b.HasLine(arena.Inside(world.Vec(from)), arena.Inside(world.Vec(to)))
}

func roomAt(b *body, place ai.Vector) float64 {
	const plenty = 120
	at := b.World.Arena.Inside(world.Vec(place))
	neighbour := b.NearestTo(at, plenty, func(other *body) bool { return other != b })
	if neighbour == nil {
		return plenty
	}
	return neighbour.At.Dist(at)
}

func woundsOf(b *body, who ai.Entity) int {
	other := b.World.Body(who)
	if other == nil {
		return 0
	}
	return 100 - healthPercent(other)
}

func healthPercent(b *body) int { return int(math.Ceil(100 * b.Health / b.Species.Health)) }

func gapTo(b *body, who ai.Entity) float64 {
	other := b.World.Body(who)
	if other == nil {
		return maxDistance
	}
	return b.Gap(other)
}
