package world

import "slices"

// ShotRadius is the size of a shot.
const ShotRadius = 4

// maxShots bounds what a tree that shoots on every tick can cost.
const maxShots = 2000

// A Shot is a thorn in flight.
type Shot struct {
	At, Velocity Vec
	damage       float64
	by           source
	spent        bool
}

// Behaviour returns what its owner was doing when it shot.
func (s Shot) Behaviour() Behaviour { return s.by.behaviour }

// Shoot lets a shot fly.
func (b *Body) Shoot(velocity Vec, damage float64) {
	if w := b.World; len(w.Shots) < maxShots {
		w.Shots = append(w.Shots, Shot{At: b.At, Velocity: velocity, damage: damage * b.Species.Power, by: b.source()})
	}
}

func (w *World) flyShots() {
	const push = 3
	p := &w.Player
	for i := range w.Shots {
		s := &w.Shots[i]
		next := s.At.Add(s.Velocity)
		switch {
		case s.spent:
		case !w.Arena.Sees(s.At, next):
			s.spent = true
		case !w.Dashing() && next.Within(p.At, p.Species.Radius+ShotRadius):
			w.hurtPlayer(s.by, s.damage, s.Velocity.Unit().Scale(push))
			s.spent = true
		default:
			s.At = next
		}
		if s.spent {
			w.Events = append(w.Events, Event{Kind: ShotEnded, At: s.At, Direction: s.Velocity.Unit(), Behaviour: s.by.behaviour})
		}
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s Shot) bool { return s.spent })
}
