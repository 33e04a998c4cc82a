package brains

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// These tasks list places, for a PickBest to choose from or a ForEach to visit.

func placesOutput(s *ai.Setup, name, doc string) ai.HostKey[[]ai.Vector] {
	return ai.HostOutput[[]ai.Vector](s, ai.Port{Name: name, Doc: doc, Default: "{=}"})
}

func addFindSpots(r *registry) {
	const doc = "Lists places in rings round itself, to which it can walk straight."
	r.Task(taskSpec("FindSpots", world.Other, "target", doc), func(s *ai.Setup) task {
		radius := floatPort(s, "radius", 70, maxDistance, "The size of the outermost ring.")
		rings := intPort(s, "rings", 1, 8, "How many rings, evenly spaced.")
		count := intPort(s, "count", 12, 36, "How many places in each.")
		spots := placesOutput(s, "spots", "The places.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			spots.Set(c, spotsAround(b, radius.Get(c), rings.Get(c), count.Get(c)))
			return ai.Success
		}}
	})
}

func spotsAround(b *body, radius float64, rings, count int) []ai.Vector {
	spots := make([]ai.Vector, 0, rings*count)
	for ring := 1; ring <= rings; ring++ {
		reach := radius * float64(ring) / float64(rings)
		for turn := range count {
			direction := world.Heading(360 * float64(turn) / float64(count))
			spot := rounded(b.At.Add(direction.Scale(reach)))
			if b.CanWalkTo(world.Vec(spot)) {
				spots = append(spots, spot)
			}
		}
	}
	return spots
}

func addFindPosts(r *registry) {
	const doc = "Lists the arena's posts in order, from the nearest. If there are none, it lists where the enemy stands."
	r.Task(taskSpec("FindPosts", world.Other, "pin", doc), func(s *ai.Setup) task {
		route := placesOutput(s, "route", "The posts. Every other enemy goes round them backwards.")
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			route.Set(c, routeFor(b))
			return ai.Success
		}}
	})
}

func routeFor(b *body) []ai.Vector {
	posts := b.World.Arena.Posts
	if len(posts) == 0 {
		return []ai.Vector{rounded(b.At)}
	}
	nearest := 0
	for i, post := range posts {
		if b.At.Dist(post) < b.At.Dist(posts[nearest]) {
			nearest = i
		}
	}
	route := make([]ai.Vector, len(posts))
	for i := range route {
		route[i] = ai.Vector(posts[(nearest+i)%len(posts)])
	}
	// This parts two sentries that set out together.
	if b.ID%2 == 0 {
		slices.Reverse(route[1:])
	}
	return route
}
