// Package brains holds the tasks and services through which trees sense and
// act on the world, for enemies and for the bot.
package brains

import (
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
	r.SetLimits(world.TreeLimits())
	for _, add := range []func(*registry){
		addSenses, addSense, addFeel, addListen, addFindWounded, addLocate, addClaim, addMingle,
		addFindSpots, addFindPosts, addFunctions,
		addChase, addSkills, addDodge, addFlee, addFollow, addGoToFlag, addTarget, addFace,
		addWait, addLookAround, addWander, addPatrol,
		addMoveTo, addRetreat, addStrafe, addCircle, addTrack,
		addWindUp, addHit, addLash, addShoot, addRush, addRecover,
		addStagger, addCall, addMend, addSummon, addNoRepeat,
		addScout, addSlash, addDash,
	} {
		add(r)
	}
	return r
}

func taskSpec(name string, behaviour world.Behaviour, icon, doc string) ai.Spec {
	return ai.Spec{Name: name, Behaviour: behaviour.String(), Icon: icon, Doc: doc}
}

// addService adds a type of service whose time the world's meter can measure.
func addService(r *registry, spec ai.Spec, setup func(*ai.Setup) service) {
	r.Service(spec, func(s *ai.Setup) service {
		built := setup(s)
		run := built.Run
		built.Run = func(b *body, c ai.Context) {
			meter := b.ServiceMeter()
			if meter == nil || !meter.Begin() {
				run(b, c)
				return
			}
			run(b, c)
			meter.End()
		}
		return built
	})
}

// foePlace returns where the body's target is, or its own place if no foe is left.
func foePlace(b *body) world.Vec {
	if foe := b.Foe(); foe != nil {
		return foe.At
	}
	return b.At
}

func towardFoe(b *body) world.Vec { return b.At.Toward(foePlace(b)) }
