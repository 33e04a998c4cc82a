package brains

import (
	"cmp"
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
	ai.AddFunction1(r, ai.Function{Name: "health_of", Doc: "The damage that would kill someone: 0 if dead."}, healthOf)
	ai.AddFunction1(r, ai.Function{Name: "body_of", Doc: "Someone's sprite, such as 'healer': '' if dead."}, bodyOf)
	ai.AddFunction1(r, ai.Function{Name: "place_of", Doc: "Where someone is: its own place if they are dead."}, placeOf)
	ai.AddFunction1(r, ai.Function{Name: "is_open", Doc: "Whether someone is recovering or dazed, and so takes double damage."}, isOpen)
	ai.AddFunction1(r, ai.Function{Name: "is_moving", Doc: "Whether someone moved in the last tick."}, isMoving)
	ai.AddFunction1(r, ai.Function{Name: "target_of", Doc: "Whom someone is after: themselves if no one, or if dead."}, targetOf)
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

func healthOf(b *body, who ai.Entity) float64 {
	if other := b.World.Body(who); other != nil {
		return max(0, other.Health)
	}
	return 0
}

func bodyOf(b *body, who ai.Entity) string {
	if other := b.World.Body(who); other != nil {
		return other.Species.Sprite
	}
	return ""
}

func placeOf(b *body, who ai.Entity) ai.Vector {
	return rounded(cmp.Or(b.World.Body(who), b).At)
}

func isOpen(b *body, who ai.Entity) bool {
	other := b.World.Body(who)
	return other != nil && other.WasOpen()
}

func isMoving(b *body, who ai.Entity) bool {
	const leastSpeed = 0.3 // below which it is only being jostled
	other := b.World.Body(who)
	return other != nil && other.Velocity.Len() > leastSpeed
}

func targetOf(b *body, who ai.Entity) ai.Entity {
	if other := b.World.Body(who); other != nil && other.Target() != nil {
		return other.Target().ID
	}
	return who
}
