package world

import "slices"

const (
	// graceTicks is how long the player cannot be hurt again.
	graceTicks = 30
	// strainTicks is how long an enemy must go unhit to get its poise back.
	strainTicks = 100
	// A counter is a hit on an enemy that is open. It heals the player, and scores.
	counterHeal  = 1
	counterScore = 10
)

// A source is who is to blame for damage.
type source struct {
	species   int // an index into World.Species
	behaviour Behaviour
	side      Side
}

// hurt is for the player or any other body.
func (by source) hurt(victim *Body, damage float64, push Vec) {
	w := victim.World
	if victim.ID == PlayerID {
		by.hurtPlayer(w, damage, push)
		return
	}
	if by.side == EnemySide {
		damage = float64(damage * (1 + w.Wave.ExtraDamage))
	}
	victim.takeBlow(damage, push)
}

func (by source) hurtPlayer(w *World, damage float64, push Vec) {
	p := &w.Player
	if w.Outcome != Playing || w.Dashing() || w.Tick-p.HurtAt < graceTicks {
		return
	}
	p.HurtAt = w.Tick
	p.knock = push
	damage = float64(damage * (1 + w.Wave.ExtraDamage))
	w.Species[by.species].Damage[by.behaviour] += damage
	p.emit(PlayerHurt, damage)
	if w.Invulnerable {
		return
	}
	p.Health = max(0, p.Health-damage)
	if p.Health == 0 {
		w.end(Lost)
	}
}

// takeBlow is for any but the player. It returns how the blow landed.
func (b *Body) takeBlow(damage float64, push Vec) EventKind {
	kind := EnemyHurt
	switch {
	case b.Braced:
		kind = Glanced
		damage = float64(damage / 2)
		push = Vec{}
	case b.Open():
		kind = Countered
		damage += damage
	}
	// An enemy that is open stays so: staggering it would cut the player's reward short.
	if kind == EnemyHurt && b.Pose != Reeling {
		b.Strain += damage
	}
	b.Health -= damage
	b.HurtAt = b.World.Tick
	b.knock = push.Scale(usualMass / b.mass())
	b.emit(kind, damage)
	return kind
}

func (w *World) rewardCounter() {
	w.Score += counterScore
	w.Counters++
	w.Player.heal(counterHeal)
}

// heal gives back health, and returns how much was needed.
func (b *Body) heal(amount float64) float64 {
	amount = min(amount, b.Species.Health-b.Health)
	b.Health += amount
	return amount
}

func (b *Body) regainPoise() {
	if b.Strain > 0 && b.World.Tick-b.HurtAt > strainTicks {
		b.Strain = 0
	}
}

// removeDead takes the enemies that have died out of the arena, unless the mode revives them.
func (w *World) removeDead() {
	anyDied := false
	for i := range w.chunks {
		for _, enemy := range w.chunks[i].dead {
			b := &w.Bodies[enemy]
			b.emit(EnemyDied, b.Species.Radius)
			b.halt()
			anyDied = true
			if b.Side == EnemySide {
				w.Kills++
				w.Score += int(b.Species.Score)
			}
			if w.mode.revive != nil {
				w.mode.revive(w, b)
				w.grid.record(enemy, b)
			}
		}
	}
	if anyDied && w.mode.revive == nil {
		w.Bodies = slices.DeleteFunc(w.Bodies, func(b Body) bool { return b.Health <= 0 })
		w.bodiesChanged()
	}
}
