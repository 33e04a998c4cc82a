// Package brains holds the tasks and services through which trees sense and
// act on the world, for enemies and for the bot.
package brains

import (
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

type (
	body     = world.Body
	registry = ai.Registry[body]
	task     = ai.Task[body]
	service  = ai.Service[body]
)

// NewRegistry returns the built-in nodes and the game's.
func NewRegistry() *ai.Registry[world.Body] {
	r := ai.NewRegistry[body]()
	r.SetTickRate(world.TicksPerSecond)
	for _, add := range []func(*registry){
		addSense, addFeel, addListen, addFindWounded, addClaim, addMingle,
		addWait, addLookAround, addWander, addPatrol,
		addMoveTo, addRetreat, addStrafe, addCircle, addTrack,
		addWindUp, addHit, addShoot, addRush, addRecover,
		addStagger, addCall, addMend, addSummon, addNoRepeat,
		addScout, addSlash, addDash,
	} {
		add(r)
	}
	return r
}

func spec(name string, behaviour world.Behaviour, icon, doc string) ai.Spec {
	return ai.Spec{Name: name, Behaviour: behaviour.String(), Icon: icon, Doc: doc}
}

// addService adds a type of service whose time the world's meter can measure.
func addService(r *registry, spec ai.Spec, setup func(*ai.Setup) service) {
	r.Service(spec, func(s *ai.Setup) service {
		built := setup(s)
		run := built.Run
		built.Run = func(b *body, c ai.Context) {
			meter := b.World.Services
			timed := meter != nil && meter.Begin()
			run(b, c)
			if timed {
				meter.End()
			}
		}
		return built
	})
}

// number declares a tunable input from 0 to most.
func number(s *ai.Setup, name string, usual, most float64, doc string) ai.Param[float64] {
	return ai.Input[float64](s, ai.Port{Name: name, Doc: doc, Default: strconv.FormatFloat(usual, 'f', -1, 64), Max: most})
}

func count(s *ai.Setup, name string, usual, most int, doc string) ai.Param[int] {
	return ai.Input[int](s, ai.Port{Name: name, Doc: doc, Default: strconv.Itoa(usual), Max: float64(most)})
}

func pacePort(s *ai.Setup, usual float64) ai.Param[float64] {
	return number(s, "pace", usual, 4, "A multiple of its usual speed.")
}

func damagePort(s *ai.Setup, usual float64) ai.Param[float64] {
	return number(s, "damage", usual, 1000, "What it takes from the player's health.")
}

// output declares a key that a node writes: the one named like the port, unless it is given another.
func output[T ai.Data](s *ai.Setup, name, doc string) ai.Key[T] {
	return ai.Output[T](s, ai.Port{Name: name, Doc: doc, Default: "{=}"})
}

const (
	longestTask = 60 * world.TicksPerSecond
	furthest    = 2000
)

// A span is the length of a timed task.
type span struct {
	ticks ai.Param[int]
	spent ai.Memory[int32]
}

func newSpan(s *ai.Setup, usual int, doc string) span {
	return span{count(s, "ticks", usual, longestTask, doc), ai.Local[int32](s)}
}

// hold keeps a pose for one more tick, and reports false once the time is up.
func (t span) hold(b *body, c ai.Context, pose world.Pose) bool {
	spent, ticks := t.spent.Of(c), t.ticks.Get(c)
	if int(*spent) >= ticks {
		return false
	}
	*spent++
	b.Pose, b.Left, b.Span = pose, ticks-int(*spent), ticks
	return true
}

// holding returns the Tick of a task that only keeps a pose.
func (t span) holding(pose world.Pose) func(*body, ai.Context) ai.Status {
	return func(b *body, c ai.Context) ai.Status {
		if t.hold(b, c, pose) {
			return ai.Running
		}
		return ai.Success
	}
}

func towardPlayer(b *body) world.Vec { return b.At.Toward(b.World.Player.At) }
