package world

import "slices"

const (
	// ShotRadius is the size of a shot.
	ShotRadius = 4
	// maxShots is how many may be in flight. Further ones are not shot.
	maxShots     = 2000
	tooManyShots = "some thorns were not shot: the limit is 2000 in flight"
	shotPush     = 3
)

// A Shot is a thorn in flight.
type Shot struct {
	At, Velocity Vec
	damage       float64
	by           source
	spent        bool // it ends in this tick
}

// Behaviour returns what its owner was doing when it shot.
func (s Shot) Behaviour() Behaviour { return s.by.behaviour }

func (w *World) flyShots() {
	for i := range w.Shots {
		s := &w.Shots[i]
		if !s.spent {
			w.fly(s)
		}
		if s.spent {
			w.Events = append(w.Events, Event{
				Kind:      ShotEnded,
				At:        s.At,
				Direction: s.Velocity.Unit(),
				Behaviour: s.by.behaviour,
			})
		}
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s Shot) bool { return s.spent })
}

// fly moves a shot on, unless it meets a wall or the player.
func (w *World) fly(s *Shot) {
	next := s.At.Add(s.Velocity)
	switch {
	case !w.Arena.Sees(s.At, next):
		s.spent = true
	case !w.Dashing() && next.Within(w.Player.At, w.Player.Species.Radius+ShotRadius):
		w.hurtPlayer(s.by, s.damage, s.Velocity.Unit().Scale(shotPush))
		s.spent = true
	default:
		s.At = next
	}
}
