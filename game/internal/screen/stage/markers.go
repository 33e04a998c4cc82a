package stage

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// A Marker points, from the edge of the view, at a body that is out of it.
type Marker struct {
	At   ui.Point
	Body *world.Body
}

const markerRadius = 9

// Markers returns those of the player and of every enemy, or in a crowd of only the selected one.
// Any that would lie on a control stands over it.
func (s *Stage) Markers(controls ...ui.Rect) (markers []Marker) {
	bodies := s.few()
	if chosen := s.Subject(); len(bodies) == 0 && chosen != nil {
		bodies = append(bodies, chosen)
	}
	if s.Follows {
		bodies = append(bodies, &s.World.Player)
	}
	view := s.Camera.View
	edge := view.Inset(2*markerRadius, 2*markerRadius)
	for _, b := range bodies {
		at := s.Camera.Screen(b.At)
		if !view.Contains(at) {
			at = ui.Around(at, 0, 0).MovedInto(edge).Center()
			markers = append(markers, Marker{At: above(controls, at), Body: b})
		}
	}
	return markers
}

// above lifts a place clear of some areas, which are in order from the lowest.
func above(areas []ui.Rect, at ui.Point) ui.Point {
	for _, area := range areas {
		if round := area.Inset(-markerRadius, -markerRadius); round.Contains(at) {
			at.Y = round.Y - markerRadius
		}
	}
	return at
}

// few lists the enemies, unless they are a crowd.
func (s *Stage) few() (bodies []*world.Body) {
	if len(s.World.Bodies) > render.MostInFull {
		return nil
	}
	for i := range s.World.Bodies {
		bodies = append(bodies, &s.World.Bodies[i])
	}
	return bodies
}

// PaintMarkers paints each in the colour of what its body is doing.
func (s *Stage) PaintMarkers(c *ui.Canvas, controls []ui.Rect) {
	for _, m := range s.Markers(controls...) {
		look := render.LookOf(m.Body)
		if m.Body.ID == world.PlayerID {
			look = render.Look{Color: ui.White, Icon: "heart"}
		}
		away := s.Camera.Screen(m.Body.At).Sub(m.At)
		away = away.Mul(markerRadius / math.Max(away.Len(), 1))
		across := ui.Pt(-away.Y, away.X).Mul(0.8)
		base := m.At.Add(away.Mul(0.6))
		c.Polygon([]ui.Point{m.At.Add(away.Mul(1.9)), base.Add(across), base.Sub(across)}, look.Color)
		c.Disc(m.At, markerRadius, look.Color)
		c.Icon(look.Icon, m.At, 12, ui.Backdrop)
		if m.Body.ID == s.Selected {
			c.Ring(m.At, markerRadius+2, 1.5, ui.Ink)
		}
	}
}
