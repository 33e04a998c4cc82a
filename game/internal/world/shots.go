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
	volley       int32 // which of those shot in the fight
	spent        bool  // it ends in this tick
}

// Behaviour returns what its owner was doing when it shot.
func (s *Shot) Behaviour() Behaviour { return s.by.behaviour }

// Side returns its owner's.
func (s *Shot) Side() Side { return s.by.side }

func (w *World) flyShots() {
	for i := range w.Shots {
		s := &w.Shots[i]
		if !s.spent {
			s.fly(w)
		}
		if s.spent {
			w.Events = append(w.Events, Event{
				Kind:      ShotEnded,
				At:        s.At,
				Direction: s.Velocity.Unit(),
				Behaviour: s.by.behaviour,
				Side:      s.by.side,
			})
		}
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s Shot) bool { return s.spent })
}

// fly moves a shot on, unless it meets a wall or a foe.
func (s *Shot) fly(w *World) {
	next := s.At.Add(s.Velocity)
	if !w.Arena.Sees(s.At, next) {
		s.spent = true
		return
	}
	for foe := range s.by.side.Other().membersNear(w, next, maxRadius+ShotRadius) {
		dodges := foe.ID == PlayerID && w.Dashing()
		if dodges || !next.Within(foe.At, foe.Species.Radius+ShotRadius) {
			continue
		}
		if foe.lastVolley != s.volley || foe.ID == PlayerID {
			foe.lastVolley = s.volley
			s.by.hurt(foe, s.damage, s.Velocity.Unit().Scale(shotPush))
		}
		s.spent = true
		return
	}
	s.At = next
}
