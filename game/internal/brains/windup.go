package brains

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

type windUp struct {
	timer        *poseTimer
	shape        world.Shape
	reach, width ai.Param[float64]
	lock         ai.Param[int]
	braced       bool
}

func addWindUp(r *registry) {
	const doc = "The tell: marks the ground that the next Hit, Shoot or Rush will cover."
	r.Task(taskSpec("WindUp", world.Attack, "warning", doc), func(s *ai.Setup) task {
		shapes := []string{world.Arc: "arc", world.Ring: "ring", world.Lane: "lane", world.Spot: "spot"}
		shape := ai.Setting[string](s, ai.Port{
			Name: "shape", Default: "arc", Choices: shapes,
			Doc: "An arc in front, a ring all round, a lane ahead, or a spot under its target.",
		})
		w := &windUp{
			shape: world.Shape(slices.Index(shapes, shape)),
			timer: newPoseTimer(s, 30, "How long the warning lasts."),
			reach: floatPort(s, "reach", 45, maxDistance, "How far it goes from the enemy's edge, or the radius of a spot."),
			width: floatPort(s, "width", 110, 360, "Degrees for an arc, or the breadth of a lane."),
			lock:  intPort(s, "lock", 16, maxTicks, "For how many of its last ticks the aim is fixed."),
			braced: ai.Setting[bool](s, ai.Port{
				Name: "braced", Default: "false",
				Doc: "Whether it takes half damage meanwhile, and cannot be staggered.",
			}),
		}
		return task{Start: w.start, Tick: w.tick}
	})
}

func (w *windUp) start(b *body, c ai.Context) {
	b.Blow = world.Blow{Shape: w.shape, At: b.At, Direction: b.Facing}
	b.AimBlow()
	b.SizeBlow(w.reach.Get(c), w.width.Get(c))
	b.Announce(world.Warned, float64(w.timer.ticks.Get(c)))
}

func (w *windUp) tick(b *body, c ai.Context) ai.Status {
	if !w.timer.hold(b, c, world.Warning) {
		return ai.Success
	}
	if b.Left > w.lock.Get(c) {
		b.AimBlow()
	}
	b.SizeBlow(w.reach.Get(c), w.width.Get(c))
	b.Look = b.Blow.Direction
	b.Braced = w.braced
	return ai.Running
}
