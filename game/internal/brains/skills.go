package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// These tasks have no numbers. Those belong to the body: see world.Skill.

func addSkills(r *registry) {
	hasFoe := func(b *body) bool { return b.Foe() != nil }
	hasPatient := func(b *body) bool { return b.Patient() != nil }
	addSkill(r, world.AttackSkill, hasFoe, taskSpec("Attack", world.Attack, "attack",
		"Strikes from where it stands. It succeeds whether it hits or misses. Once the blow falls, an abort waits for it to recover."))
	addSkill(r, world.HyperSkill, hasFoe, taskSpec("HyperAttack", world.HyperAttack, "hyper-attack",
		"Its big move: a long wind-up, a heavy blow and a long recovery."))
	addSkill(r, world.HealSkill, hasPatient, taskSpec("Heal", world.Other, "heart",
		"Heals the worst hurt friend nearby. It fails if there is none, or if the body is not a healer's."))
}

func addSkill(r *registry, slot world.SkillSlot, isOfUse func(*body) bool, spec ai.Spec) {
	r.Task(spec, func(s *ai.Setup) task {
		begun := ai.Local[bool](s)
		callOff := func(b *body, c ai.Context) {
			if *begun.Of(c) {
				b.CallOffSkill()
			}
		}
		return task{
			Tick: func(b *body, c ai.Context) ai.Status {
				switch {
				case *begun.Of(c) && !b.UsingSkill():
					return ai.Success
				case *begun.Of(c):
				case !isOfUse(b):
					return ai.Failure
				default:
					*begun.Of(c) = b.BeginSkill(slot)
				}
				return ai.Running
			},
			WindDown: func(b *body, c ai.Context) (done bool) {
				callOff(b, c)
				return !*begun.Of(c) || !b.UsingSkill()
			},
			End: func(b *body, c ai.Context, _ ai.Status) { callOff(b, c) },
		}
	})
}

// inReach reports whether a foe is near enough for the body's Attack, walls aside.
func inReach(b, foe *body) bool { return b.Gap(foe) < b.Species.Skill(world.AttackSkill).Range }

func addTarget(r *registry) {
	const doc = "Goes after the foe that a PickBest chose. That one is its target until it dies. If the key holds no foe, this fails, and the nearest is its target again."
	r.Task(taskSpec("Target", world.Other, "target", doc), func(s *ai.Setup) task {
		who := ai.Input[ai.Entity](s, ai.Port{Name: "who", Doc: "The foe, as from a PickBest.", Default: "{best}"})
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			id, ok := who.Lookup(c)
			if foe := b.World.Body(id); ok && b.IsFoe(foe) {
				b.ChooseTarget(foe)
				return ai.Success
			}
			b.ChooseTarget(nil)
			return ai.Failure
		}}
	})
}

func addFace(r *registry) {
	r.Task(taskSpec("Face", world.Idle, "eye", "Stands and watches its target, or turns its back on it."), func(s *ai.Setup) task {
		timer := newPoseTimer(s, 30, "How long it stands so.")
		away := ai.Setting[bool](s, ai.Port{Name: "away", Default: "false", Doc: "Whether it turns its back."})
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			if !timer.hold(b, c, world.Upright) {
				return ai.Success
			}
			b.Look = towardFoe(b)
			if away {
				b.Look = b.Look.Scale(-1)
			}
			return ai.Running
		}}
	})
}
