package brains

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

type windUp struct {
	time         span
	shape        world.Shape
	reach, width ai.Param[float64]
	lock         ai.Param[int]
	braced       bool
}

func addWindUp(r *registry) {
	r.Task(spec("WindUp", world.Attack, "warning", "The tell: marks the ground that the next Hit, Shoot or Rush will cover."),
		func(s *ai.Setup) task {
			shapes := []string{world.Arc: "arc", world.Ring: "ring", world.Lane: "lane", world.Spot: "spot"}
			shape := ai.Setting[string](s, ai.Port{
				Name: "shape", Default: "arc", Choices: shapes,
				Doc: "An arc in front, a ring all round, a lane ahead, or a spot under the player.",
			})
			w := windUp{
				shape: world.Shape(slices.Index(shapes, shape)),
				time:  newSpan(s, 30, "How long the warning lasts."),
				reach: number(s, "reach", 45, furthest, "How far it goes from the enemy's edge, or the radius of a spot."),
				width: number(s, "width", 110, 360, "Degrees for an arc, or the breadth of a lane."),
				lock:  count(s, "lock", 16, longestTask, "For how many of its last ticks the aim is fixed."),
				braced: ai.Setting[bool](s, ai.Port{
					Name: "braced", Default: "false", Doc: "Whether it takes half damage meanwhile, and cannot be staggered.",
				}),
			}
			return task{Start: w.start, Tick: w.tick}
		})
}

func (w windUp) start(b *body, c ai.Context) {
	b.Blow = world.Blow{Shape: w.shape, At: b.At, Direction: b.Facing}
	w.aim(b)
	w.place(b, c)
	b.Announce(world.Warned, float64(w.time.ticks.Get(c)))
}

func (w windUp) tick(b *body, c ai.Context) ai.Status {
	if !w.time.hold(b, c, world.Warning) {
		return ai.Success
	}
	if b.Left > w.lock.Get(c) {
		w.aim(b)
	}
	w.place(b, c)
	b.Look, b.Braced = b.Blow.Direction, w.braced
	return ai.Running
}

// aim follows the player, unless they are too far or a wall hides them.
func (w windUp) aim(b *body) {
	if player := b.World.Player.At; player != b.At && b.At.Within(player, b.Species.Sight) && b.World.Arena.Sees(b.At, player) {
		b.Blow.At, b.Blow.Direction = player, towardPlayer(b)
	}
}

func (w windUp) place(b *body, c ai.Context) {
	blow := &b.Blow
	blow.Reach, blow.Width = w.reach.Get(c), w.width.Get(c)
	if w.shape != world.Spot {
		blow.At, blow.Reach = b.At, blow.Reach+b.Species.Radius
	}
	if w.shape == world.Lane {
		blow.Reach = b.World.Arena.Ray(b.At, blow.Direction, blow.Reach)
	}
}

func addHit(r *registry) {
	r.Task(spec("Hit", world.Attack, "attack", "Strikes the ground that the last WindUp marked."), func(s *ai.Setup) task {
		damage, push := damagePort(s, 10), number(s, "push", 5, 30, "How hard it knocks the player back.")
		lunge := number(s, "lunge", 0, 20, "How fast it springs forward as it strikes.")
		scatter := number(s, "scatter", 0, 30, "How hard it knocks other enemies out of the way.")
		time := newSpan(s, 8, "How long the blow takes.")
		return task{
			Start: func(b *body, c ai.Context) {
				b.Strike(damage.Get(c), push.Get(c))
				if force := scatter.Get(c); force > 0 {
					b.Scatter(force)
				}
			},
			Tick: func(b *body, c ai.Context) ai.Status {
				if !time.hold(b, c, world.Striking) {
					return ai.Success
				}
				b.Step, b.Look = b.Blow.Direction.Scale(lunge.Get(c)), b.Blow.Direction
				return ai.Running
			},
		}
	})
}

func addShoot(r *registry) {
	r.Task(spec("Shoot", world.Attack, "target", "Shoots thorns along the last WindUp: down its lane, across its arc or all round its ring."),
		func(s *ai.Setup) task {
			damage, shots := damagePort(s, 8), count(s, "count", 1, 64, "How many thorns.")
			speed := ai.Input[float64](s, ai.Port{Name: "speed", Doc: "How fast they fly.", Default: "6", Min: 1, Max: 14})
			return task{Tick: newSpan(s, 8, "How long the shot takes.").holding(world.Striking), Start: func(b *body, c ai.Context) {
				b.Shoot(shots.Get(c), speed.Get(c), damage.Get(c))
			}}
		})
}

func addRecover(r *registry) {
	r.Task(spec("Recover", world.Attack, "clock", "Catches its breath, open to counters, which do double damage."), func(s *ai.Setup) task {
		return task{Tick: newSpan(s, 35, "How long it is open.").holding(world.Exposed)}
	})
}
