package world

import (
	"fmt"

	"example.com/thicket/ai"
)

// A Command changes a world between ticks. It may be given again to a rewound
// world, so it holds nothing of the world that it was made for.
type Command func(*World) error

func (w *World) species(id string) (*Species, error) {
	if s := w.SpeciesOf(id); s != nil {
		return s, nil
	}
	return nil, fmt.Errorf("there is no enemy called %s", id)
}

// Spawn puts an enemy in the arena at once, or at a gate if at is zero.
func Spawn(kind string, at Vec) Command { return spawnOn(EnemySide, kind, at) }

// SpawnAlly puts one on the player's side, and beside them if at is zero.
func SpawnAlly(kind string, at Vec) Command { return spawnOn(PlayerSide, kind, at) }

func spawnOn(side Side, kind string, at Vec) Command {
	return func(w *World) error {
		s, err := w.species(kind)
		switch {
		case err != nil:
			return err
		case len(w.Bodies) >= MaxEnemies:
			return fmt.Errorf("the limit is %d enemies", MaxEnemies)
		}
		if err := s.checkRoomFor(s.Alive + 1); err != nil {
			return err
		}
		if err := side.admit(w, s); err != nil {
			return err
		}
		place := at
		switch {
		case at != Vec{}:
		case side == PlayerSide:
			place = besidePlayer(w)
		default:
			place = w.Arena.Gates[w.rng.below(len(w.Arena.Gates))]
		}
		w.spawn(s, place, side)
		w.bodiesChanged()
		w.reindex()
		return nil
	}
}

// Clear takes every enemy and ally away, resets their shared keys, and revives the player and their companion.
func Clear() Command {
	return func(w *World) error {
		for i := range w.Bodies {
			w.Bodies[i].halt()
		}
		w.Bodies = w.Bodies[:0]
		w.Shots = w.Shots[:0]
		w.Arrivals = w.Arrivals[:0]
		for _, group := range w.groups {
			group.Restore(&ai.Group{})
		}
		w.Outcome = Playing
		w.companionSeenAt = longAgo
		w.Player.Health = w.Player.Species.Health
		w.bodiesChanged()
		w.reindex()
		return nil
	}
}

// SetInvulnerable says whether the player keeps their health.
func SetInvulnerable(on bool) Command {
	return func(w *World) error {
		w.Invulnerable = on
		return nil
	}
}

// SetAutopilot says whether the bot plays.
func SetAutopilot(on bool) Command {
	return func(w *World) error {
		w.Player.halt()
		w.Autopilot = on
		return nil
	}
}

// OnMind does something to one body's tree, such as editing a key.
func OnMind(id ai.Entity, change func(*ai.Instance[Body]) error) Command {
	return func(w *World) error {
		b := w.Body(id)
		if b == nil {
			return fmt.Errorf("enemy %d is dead", id)
		}
		return change(b.Mind)
	}
}

// SetKind adds a kind, or replaces the one with its ID. Living enemies keep
// their blackboards and their share of health, and tuned weights are dropped.
// A kind that was stopped runs again.
func SetKind(k *Kind) Command {
	return func(w *World) error {
		if k.ID == w.Player.Species.ID {
			return w.Player.become(newSpecies(k, 0))
		}
		old := w.SpeciesOf(k.ID)
		if old != nil {
			if err := k.checkRoomFor(old.Alive); err != nil {
				return err
			}
		}
		k := k
		if old != nil && old.Side != k.Side {
			k = k.OnSide(old.Side)
		}
		for side := range sides {
			if side != k.Side && (old == nil || !old.fightsFor(w, side)) {
				continue
			}
			if err := addSharedKeys(k, w.groups[side]); err != nil {
				return err
			}
		}
		if old == nil {
			w.Species = append(w.Species, newSpecies(k, len(w.Species)))
			return nil
		}
		s := newSpecies(k, old.index)
		s.Damage = old.Damage
		w.Species[old.index] = s
		for i := range w.Bodies {
			if b := &w.Bodies[i]; b.Species == old {
				mustFit(b.become(s))
			}
		}
		w.bodiesChanged()
		w.reindex()
		return nil
	}
}

// become makes a living body a member of another species.
func (b *Body) become(s *Species) error {
	b.used = usage{}
	if err := b.Mind.Swap(b, s.Program, s.tuning); err != nil {
		return err
	}
	b.Health = b.Health * s.Health / b.Species.Health
	b.At = b.World.Arena.pushOut(b.At, wallRadius(s.Radius))
	b.Species = s
	b.Node = 0
	b.skill = skillProgress{}
	b.Intent = Intent{}
	b.problemsTold = 0
	return b.Mind.SetCounts(s.counts)
}
