package world

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
)

const (
	// graceTicks is how long the player cannot be hurt again.
	graceTicks = 30
	// strainTicks is how long an enemy must go unhit to get its poise back.
	strainTicks  = 100
	counterHeal  = 1
	counterScore = 10
)

// A source is who is to blame for damage.
type source struct {
	species   int
	behaviour Behaviour
}

func (b *Body) source() source { return source{b.Species.index, b.Behaviour} }

// Strike lands the body's Blow.
func (b *Body) Strike(damage, push float64) {
	b.Announce(Struck, damage)
	if p := &b.World.Player; b.Blow.Covers(p.At, p.Species.Radius) && b.World.Arena.Sees(b.Blow.At, p.At) {
		b.Wound(damage, b.Blow.At.Toward(p.At).Scale(push))
	}
}

// Scatter pushes the other enemies out of the body's Blow.
func (b *Body) Scatter(push float64) {
	for other := range b.World.Near(b.Blow.At, b.Blow.Reach) {
		if other != b && !other.Braced && b.Blow.Covers(other.At, 0) {
			other.knock = b.Blow.At.Toward(other.At).Scale(push * usualMass / other.mass())
		}
	}
}

// Wound hurts and pushes the player.
func (b *Body) Wound(damage float64, push Vec) {
	b.World.hurtPlayer(b.source(), float64(damage*b.Species.Power), push)
}

func (w *World) hurtPlayer(by source, damage float64, push Vec) {
	p := &w.Player
	if w.Outcome != Playing || w.Dashing() || w.Tick-p.HurtAt < graceTicks {
		return
	}
	p.HurtAt, p.knock, damage = w.Tick, push, float64(damage*(1+w.Wave.ExtraDamage))
	w.Species[by.species].Damage[by.behaviour] += damage
	p.Announce(PlayerHurt, damage)
	if w.Invulnerable {
		return
	}
	p.Health = max(0, p.Health-damage)
	if p.Health == 0 {
		w.end(Lost)
	}
}

func (w *World) hurtEnemy(b *Body, damage float64, push Vec) {
	kind := EnemyHurt
	switch {
	case b.Braced:
		kind, damage, push = Glanced, damage/2, Vec{}
	case b.Open():
		kind, damage = Countered, damage+damage
		w.Score += counterScore
		w.Counters++
		w.Player.Heal(counterHeal)
	}
	// An enemy that is open stays so: staggering it would cut the player's reward short.
	if kind == EnemyHurt && b.Pose != Reeling {
		b.Strain += damage
	}
	b.Health, b.HurtAt = b.Health-damage, w.Tick
	b.knock = push.Scale(usualMass / b.mass())
	b.Announce(kind, damage)
}

// Heal gives back health, and returns how much was needed.
func (b *Body) Heal(amount float64) float64 {
	amount = min(amount, b.Species.Health-b.Health)
	b.Health += amount
	return amount
}

// removeDead takes the dead out of the arena, and lets the living regain their poise.
func (w *World) removeDead() {
	died := false
	for i := range w.Enemies {
		b := &w.Enemies[i]
		if b.Strain > 0 && w.Tick-b.HurtAt > strainTicks {
			b.Strain = 0
		}
		if b.Health > 0 {
			continue
		}
		b.Announce(EnemyDied, b.Species.Radius)
		b.Mind.Halt(b)
		w.Kills++
		w.Score += int(b.Species.Score)
		if w.mode.revive != nil {
			w.mode.revive(w, b)
		} else {
			died = true
		}
	}
	if died {
		w.Enemies = slices.DeleteFunc(w.Enemies, func(b Body) bool { return b.Health <= 0 })
		w.countSpecies()
	}
}

// Body returns the player or a living enemy, or nil.
func (w *World) Body(id ai.Entity) *Body {
	if id == PlayerID {
		return &w.Player
	}
	low, high := 0, len(w.Enemies)
	for low < high {
		middle := (low + high) / 2
		switch cmp.Compare(w.Enemies[middle].ID, id) {
		case 0:
			return &w.Enemies[middle]
		case -1:
			low = middle + 1
		default:
			high = middle
		}
	}
	return nil
}
