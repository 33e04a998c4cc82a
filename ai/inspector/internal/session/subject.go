package session

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

// A subject is the agent on show.
type subject struct {
	// id means something if chosen is set. kind may be set without it.
	id     ai.Entity
	chosen bool
	kind   string
	// byKind is set while a kind is shown for itself, with any agent of it or none.
	byKind bool
	// standsIn is set if it was picked only for want of any other, as a bot is between waves.
	standsIn bool
	// sight is from the last refresh, and has no moment once the world has stepped.
	sight source.Sight
	// gone is set if that is of its last tick.
	gone bool
}

// Selected returns the agent on show, if there is one.
func (s *Session) Selected() (id ai.Entity, ok bool) { return s.subject.id, s.subject.chosen }

// Kind returns the kind on show.
func (s *Session) Kind() string { return s.subject.kind }

// Select shows an agent, and in a crowd starts to watch it.
func (s *Session) Select(id ai.Entity) {
	s.subject.standsIn = false
	if s.subject.chosen && s.subject.id == id {
		return
	}
	s.subject.byKind = false
	s.show(id)
}

func (s *Session) show(id ai.Entity) {
	s.subject.id = id
	s.subject.chosen = true
	s.clock.events = trace.AllEvents
	s.source.Watch(id)
}

// SelectKind shows an agent of a kind, as soon as there is one.
func (s *Session) SelectKind(kind string) {
	s.subject.standsIn = false
	if s.subject.kind != kind || !s.subject.chosen {
		s.subject.kind = kind
		s.subject.chosen = false
		s.subject.byKind = true
	}
}

// Lanes lists what each watched agent has done. They are good until the world next steps.
func (s *Session) Lanes() []trace.Lane {
	s.lanes = s.source.AppendLanes(s.lanes[:0])
	return s.lanes
}

// Living lists all the agents where the world stands, watched or not.
func (s *Session) Living() []source.Body { return s.source.Living() }

// EditableKinds lists the kinds that have a definition, with living agents or without.
func (s *Session) EditableKinds() []string { return s.drafts.Kinds() }

// refreshSubject looks at the agent on show, or at another if that one has gone.
func (s *Session) refreshSubject(lanes []trace.Lane) {
	s.look(lanes)
	absent := s.subject.sight.Moment == nil && s.subject.sight.Awaited == nil
	playing := !s.clock.paused
	if absent && !s.subject.chosen || playing && (absent || s.subject.standsIn) {
		s.pickAnother(lanes)
		s.look(lanes)
	}
	if s.Layout.Plain != nil && s.subject.sight.Moment == nil {
		s.lookAtLastTick(lanes)
	}
}

// lookAtLastTick keeps the dead on show in the plain editor, which has no timeline to say where they went.
func (s *Session) lookAtLastTick(lanes []trace.Lane) {
	subject := &s.subject
	lane := subject.laneAmong(lanes)
	if lane == nil {
		return
	}
	if gap := lane.At(s.clock.tick); !gap.Present {
		subject.sight = s.source.Look(subject.id, gap.From-1, trace.AllEvents)
		subject.gone = subject.sight.Moment != nil
	}
}

func (s *Session) look(lanes []trace.Lane) {
	subject := &s.subject
	subject.sight = source.Sight{}
	subject.gone = false
	if !subject.chosen {
		return
	}
	subject.sight = s.source.Look(subject.id, s.clock.tick, s.clock.events)
	if m := subject.sight.Moment; m != nil {
		subject.kind = m.Kind
	} else if awaited := subject.sight.Awaited; awaited != nil {
		subject.kind = awaited.Kind
	} else if lane := subject.laneAmong(lanes); lane != nil && !lane.Mindless {
		subject.kind = lane.Kind
	}
}

// laneAmong returns the subject's own lane, or nil.
func (s *subject) laneAmong(lanes []trace.Lane) *trace.Lane {
	if at := slices.IndexFunc(lanes, func(l trace.Lane) bool { return l.ID == s.id }); at >= 0 && s.chosen {
		return &lanes[at]
	}
	return nil
}

// pickAnother shows a living agent, of the same kind if there is one.
func (s *Session) pickAnother(lanes []trace.Lane) {
	subject := &s.subject
	var others []ai.Entity
	for _, lane := range lanes {
		if lane.Mindless || !lane.At(s.clock.tick).Present || subject.standsIn && lane.ID == subject.id {
			continue
		}
		if lane.Kind == subject.kind {
			subject.standsIn = false
			s.show(lane.ID)
			return
		}
		others = append(others, lane.ID)
	}
	// Someone at work on a tree stays with it, though its last agent has died.
	atWork := subject.byKind || s.Layout.Plain != nil || s.Viewport.Selected() != nil || s.Widgets.Typing()
	if len(others) == 0 || atWork {
		return
	}
	died := subject.chosen && subject.sight.Moment == nil
	if died || subject.standsIn {
		s.show(others[len(others)-1]) // the newest is the likeliest to matter
	} else {
		s.show(others[0])
	}
	subject.standsIn = died && len(others) == 1
}
