package brains

import (
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// These tasks move at the body's own speed, and need no keys.

func addChase(r *registry) {
	const doc = "Walks up to a foe, or fails if none is left. It stops once an Attack would reach its target."
	r.Task(taskSpec("Chase", world.Move, "move", doc), func(s *ai.Setup) task {
		walk := newWalk(s)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			foe := b.Foe()
			switch {
			case foe == nil:
				return ai.Failure
			case inReach(b, foe) && b.HasLineTo(foe.At):
				b.Look = b.At.Toward(foe.At)
				return ai.Success
			}
			return walk.toward(b, c, foe.At, 0, 1)
		}}
	})
}

func addGoToFlag(r *registry) {
	r.Task(taskSpec("GoToFlag", world.Move, "pin", "Walks to the flag. It fails if there is none."), func(s *ai.Setup) task {
		walk := newWalk(s)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			flag, ok := b.World.Flag()
			if !ok {
				return ai.Failure
			}
			return walk.toward(b, c, flag, 0, 1)
		}}
	})
}

func addFollow(r *registry) {
	const (
		doc = "Walks to the side of the one that it is to protect, or the player, or else its nearest friend. It fails if it is alone."
		gap = 30
	)
	r.Task(taskSpec("Follow", world.Move, "move", doc), func(s *ai.Setup) task {
		walk := newWalk(s)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			leader := leaderOf(b)
			if leader == nil {
				return ai.Failure
			}
			return walk.toward(b, c, leader.At, leader.Species.Radius+gap, 1)
		}}
	})
}

// leaderOf returns whom a body would follow, or nil.
func leaderOf(b *body) *body {
	var nearest *body
	least := math.Inf(1)
	for friend := range b.Members(b.Side, maxDistance) {
		switch distance := b.At.Dist(friend.At); {
		case friend == b:
		case friend.Ward || friend.ID == world.PlayerID:
			return friend
		case distance < least:
			nearest = friend
			least = distance
		}
	}
	return nearest
}

// fighterLookout is how a body with ready-made tasks sees danger.
func fighterLookout(b *body) lookout {
	const reaction = 4
	return lookout{bot: b, reaction: reaction, wary: true}
}

type dodgeMemory struct {
	from, to world.Vec // where it stood, and where it is going
	ticks    int32
}

func addDodge(r *registry) {
	const (
		doc = "Steps out of danger, and keeps out until the blow has fallen. It fails if it is in none."
		// It looks for a place again only so often, which keeps it from dithering.
		rethinkEvery = 2
	)
	spec := taskSpec("Dodge", world.Move, "left", doc)
	spec.Traits.TouchesOthers = true // it reads their poses, which their trees write
	r.Task(spec, func(s *ai.Setup) task {
		memory := ai.Local[dodgeMemory](s)
		return task{
			Start: func(b *body, c ai.Context) { *memory.Of(c) = dodgeMemory{from: b.At, to: b.At} },
			Tick: func(b *body, c ai.Context) ai.Status {
				m := memory.Of(c)
				eye := fighterLookout(b)
				inDanger := eye.timeToHarm(b.At) < safe
				switch {
				case !inDanger && m.ticks == 0:
					return ai.Failure
				case !inDanger && eye.timeToHarm(m.from) == safe:
					return ai.Success
				case inDanger && m.ticks%rethinkEvery == 0 && (eye.timeToHarm(m.to) < safe || b.Blocked):
					m.to = eye.safestToward(b.At)
				}
				m.ticks++
				b.Walk(m.to, 1)
				b.Look = towardFoe(b)
				return ai.Running
			},
		}
	})
}
