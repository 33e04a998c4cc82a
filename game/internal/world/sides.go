package world

import (
	"fmt"
	"iter"

	"example.com/thicket/ai"
)

// A Side is who fights together. Each has its own shared keys.
type Side uint8

// The sides, and how many there are.
const (
	EnemySide Side = iota
	PlayerSide
	sides
)

// Other returns the side that this one fights.
func (side Side) Other() Side { return 1 - side }

// MaxAllies is the most that fight on the player's side. Every enemy looks over all of them.
const MaxAllies = 24

// groups hold the shared keys of each side.
type groups [sides]*ai.Group

func newGroups() groups { return groups{{}, {}} }

func (g groups) clone() groups { return groups{g[EnemySide].Clone(), g[PlayerSide].Clone()} }

// OnSide returns a copy of the kind that usually fights for a side.
func (k *Kind) OnSide(side Side) *Kind {
	changed := *k
	changed.Side = side
	return &changed
}

// HasPlayer reports whether the player takes part. If not, World.Player is only a place to look at.
func (w *World) HasPlayer() bool { return !w.mode.noPlayer }

// Standing returns how many of a side are in the arena or on their way, the player aside.
func (w *World) Standing(side Side) int {
	count := len(w.allies)
	if side == EnemySide {
		count = len(w.Bodies) - count
	}
	for _, a := range w.Arrivals {
		count += oneIf(a.Side == side)
	}
	return count
}

// StandingOf returns how many of a species are in the arena or on their way.
func (w *World) StandingOf(s *Species) int {
	count := s.Alive
	for _, a := range w.Arrivals {
		count += oneIf(a.species == s.index)
	}
	return count
}

// admit gets a side ready for one more of a species, or says why it cannot have one.
func (side Side) admit(w *World, s *Species) error {
	if side == PlayerSide && w.Standing(side) >= MaxAllies {
		return fmt.Errorf("the limit is %d allies", MaxAllies)
	}
	if side == s.Side {
		return nil
	}
	return addSharedKeys(s.Kind, w.groups[side])
}

// fightsFor reports whether a species has members on a side, or will have.
func (s *Species) fightsFor(w *World, side Side) bool {
	for _, a := range w.Arrivals {
		if a.species == s.index && a.Side == side {
			return true
		}
	}
	return s.aliveOn[side] > 0
}

// Kin returns how many of the body's kind live on its side.
func (b *Body) Kin() int { return b.Species.aliveOn[b.Side] }

// IsFoe reports whether another body, which may be nil, is alive and on the other side.
func (b *BodyState) IsFoe(other *Body) bool {
	return other != nil && other.Side != b.Side && other.Health > 0
}

// membersNear yields those of a side, the player included, whose centres are within a distance of p.
func (side Side) membersNear(w *World, p Vec, distance float64) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		// A bout's sides are searched alike, so that a tie goes the same way for both.
		if !w.HasPlayer() {
			for i := range w.Bodies {
				if b := &w.Bodies[i]; b.Side == side && b.At.Within(p, distance) && !yield(b) {
					return
				}
			}
			return
		}
		if side == EnemySide {
			for b := range w.Near(p, distance) {
				if b.Side == EnemySide && !yield(b) {
					return
				}
			}
			return
		}
		if w.Player.At.Within(p, distance) && !yield(&w.Player) {
			return
		}
		for _, i := range w.allies {
			if b := &w.Bodies[i]; b.At.Within(p, distance) && !yield(b) {
				return
			}
		}
	}
}

// Members yields those of a side, the player included, whose centres are within a distance of the body's.
func (b *Body) Members(side Side, distance float64) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		if b.spendOnMembers(side, b.At, distance) {
			side.membersNear(b.World, b.At, distance)(yield)
		}
	}
}

func (b *Body) spendOnMembers(side Side, around Vec, distance float64) bool {
	switch {
	case !b.World.HasPlayer():
		return b.spend(len(b.World.Bodies))
	case side == PlayerSide:
		return b.spend(len(b.World.allies))
	}
	return b.spendOnSearch(around, distance)
}
