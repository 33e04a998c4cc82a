package session

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// An Arena is the picture of the world: the game's own, or else a map.
type Arena struct {
	// ToScreen says where a point of the world is drawn. It is nil if there is no room for the arena.
	ToScreen func(ai.Vector) ui.Point
	// ByGame is set if the game draws it. Otherwise Walls and Watched are the map.
	ByGame  bool
	Walls   []trace.Box
	Watched []Watched
	// census is all of a world in another process, as it lately was.
	census []trace.Listing
}

// Crowd yields the agents on the map that are not watched.
func (a Arena) Crowd(yield func(trace.Listing) bool) {
	watched := map[ai.Entity]bool{}
	for _, w := range a.Watched {
		watched[w.ID] = true
	}
	for _, l := range a.census {
		if !watched[l.ID] && !yield(l) {
			return
		}
	}
}

// A Watched is an agent on the map.
type Watched struct {
	ID     ai.Entity
	Moment *trace.Moment
}

// An extent is the box round some points.
type extent struct {
	trace.Box
	started bool
}

func (e *extent) include(p ai.Vector) {
	if !e.started {
		*e = extent{Box: trace.Box{Min: p, Max: p}, started: true}
	}
	e.Min = ai.Vector{X: min(e.Min.X, p.X), Y: min(e.Min.Y, p.Y)}
	e.Max = ai.Vector{X: max(e.Max.X, p.X), Y: max(e.Max.Y, p.Y)}
}

// fittedTo returns the mapping that shows all of the extent in an area.
func (e extent) fittedTo(area ui.Rect) func(ai.Vector) ui.Point {
	room := area.Inset(14, 14)
	scale := min(room.W/max(e.Max.X-e.Min.X, 1), room.H/max(e.Max.Y-e.Min.Y, 1))
	middle := ui.Point(e.Min).Add(ui.Point(e.Max)).Mul(0.5)
	return func(p ai.Vector) ui.Point { return area.Center().Add(ui.Point(p).Sub(middle).Mul(scale)) }
}

// arenaOf returns a view's arena. The extent of a map only ever grows, so that it holds still.
func arenaOf(v *View, mapped *extent) Arena {
	t, area := v.Time, v.Areas.Arena
	if v.host.ToScreen != nil && t.CanChange {
		return Arena{ToScreen: v.host.ToScreen, ByGame: true}
	}
	if area.Empty() {
		return Arena{}
	}
	a := Arena{Walls: v.Past.Scenery(t.Tick)}
	for _, wall := range a.Walls {
		mapped.include(wall.Min)
		mapped.include(wall.Max)
	}
	for _, lane := range v.Lanes {
		if !lane.At(t.Tick).Present {
			continue
		}
		if m := v.Past.Moment(lane.ID, t.Tick, trace.AllEvents); m != nil {
			a.Watched = append(a.Watched, Watched{ID: lane.ID, Moment: m})
			mapped.include(m.Position)
		}
	}
	if v.Source.Remote != nil && !t.InPast() {
		a.census = v.Source.Remote.Census
	}
	for _, l := range a.census {
		mapped.include(l.Position)
	}
	a.ToScreen = mapped.fittedTo(area)
	return a
}

// SelectNear shows the agent that an arena has nearest to a point of the screen, if any is close.
func (s *Session) SelectNear(a Arena, at ui.Point) {
	var bodies []source.Body
	for l := range a.Crowd {
		bodies = append(bodies, source.Body{ID: l.ID, Position: l.Position, HasTree: !l.Mindless})
	}
	if a.ByGame {
		bodies = s.source.Living()
	}
	for _, w := range a.Watched {
		bodies = append(bodies, source.Body{ID: w.ID, Position: w.Moment.Position, HasTree: w.Moment.Tree != nil})
	}
	var nearest *source.Body
	least := 24.0
	for i, b := range bodies {
		if distance := a.ToScreen(b.Position).Sub(at).Len(); b.HasTree && distance < least {
			nearest = &bodies[i]
			least = distance
		}
	}
	if nearest != nil {
		s.Select(nearest.ID)
	}
}
