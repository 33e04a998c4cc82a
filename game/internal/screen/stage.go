package screen

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// mostLabels is how many enemies have labels: those nearest the player. In a crowd only the selected one has.
const mostLabels = 20

// A stage is a world on the screen, with its labels and its selected enemy.
type stage struct {
	*timeline.Timeline
	camera  render.Camera
	effects render.Effects
	labels  overlay.Labels
	// selected may be dead. Its kind is remembered, so that the weights stay in hand.
	selected     ai.Entity
	selectedKind string
	// pinned is set if the player chose it. Otherwise the selection follows the fight.
	pinned   bool
	lag      float64
	survey   bool
	subjects []overlay.Subject
	seen     []*world.Body
}

// noOne is the selection while there are no enemies.
const noOne ai.Entity = -1

func newStage(w *world.World) *stage {
	return &stage{Timeline: timeline.New(w), selected: noOne, selectedKind: w.Species[0].ID}
}

func (s *stage) scene() render.Scene {
	return render.Scene{World: s.World, Camera: &s.camera, Effects: &s.effects, Selected: s.selected, Survey: s.survey, Lag: s.lag}
}

func (s *stage) step(c world.Controls) {
	s.Step(c)
	s.effects.Step(s.World)
}

// subject returns the selected body, or nil.
func (s *stage) subject() *world.Body {
	if s.selected == world.PlayerID && !s.World.Autopilot {
		return nil
	}
	return s.World.Body(s.selected)
}

func (s *stage) choose(b *world.Body) {
	if b != nil {
		s.selected, s.selectedKind = b.ID, b.Species.ID
	}
}

func (s *stage) pin(b *world.Body) {
	s.choose(b)
	if b != nil {
		s.pinned = true
	}
}

// keepSelection replaces a dead selection with the nearest enemy, of the same
// kind if there is one. If it may roam, it also moves to one that is much nearer.
func (s *stage) keepSelection(roam bool) {
	const anywhere, settleTicks, muchNearer = 2000, 45, 0.5
	w := s.World
	if b := s.subject(); b == nil {
		same := func(b *world.Body) bool { return b.Species.ID == s.selectedKind }
		s.selected, s.pinned = noOne, false
		s.choose(cmp.Or(w.Nearest(w.Player.At, anywhere, same), w.Nearest(w.Player.At, anywhere, nil)))
	} else if roam && !s.pinned && w.Tick%settleTicks == 0 {
		s.choose(w.Nearest(w.Player.At, muchNearer*b.At.Dist(w.Player.At), nil))
	}
}

// focus is what the camera follows: the player, or the selected enemy while
// paused. The inspector's inset keeps both in view if it can.
func (s *stage) focus(paused bool) world.Vec {
	player, chosen := s.World.Player.At.Sub(s.World.Player.Velocity.Scale(s.lag)), s.subject()
	switch {
	case chosen == nil:
	case s.camera.Inset:
		return chosen.At.Add(player.Sub(chosen.At).Scale(0.5).Limit(0.38 * s.camera.View.H / max(s.camera.Zoom, 0.001)))
	case paused && s.pinned:
		return chosen.At
	}
	return player
}

// inView lists the bodies with minds that are on the screen, by ID. The list lasts until the next call.
func (s *stage) inView() []*world.Body {
	bodies := s.seen[:0]
	if s.World.Autopilot {
		bodies = append(bodies, &s.World.Player)
	}
	for i := range s.World.Enemies {
		if b := &s.World.Enemies[i]; s.camera.View.Contains(s.camera.Screen(b.At)) {
			bodies = append(bodies, b)
		}
	}
	s.seen = bodies
	return bodies
}

func (s *stage) cycle(backwards bool) {
	bodies := s.inView()
	if backwards {
		slices.Reverse(bodies)
	}
	if len(bodies) > 0 {
		at := slices.IndexFunc(bodies, func(b *world.Body) bool { return b.ID == s.selected })
		s.pin(bodies[(at+1)%len(bodies)])
	}
}

// pick selects the enemy, or the label, at a point of the screen.
func (s *stage) pick(at ui.Point) {
	const slack = 34
	if b := s.World.Nearest(s.camera.World(at), slack/min(s.camera.Zoom, 1), nil); b != nil {
		s.pin(b)
	} else if id, ok := s.labels.At(at); ok {
		s.pin(s.World.Body(id))
	}
}

// drawLabels labels the enemies within part of the view.
func (s *stage) drawLabels(c *ui.Canvas, area ui.Rect) {
	w := s.World
	s.subjects = s.subjects[:0]
	add := func(b *world.Body) {
		subject := overlay.Subject{
			ID: b.ID, At: s.camera.Screen(b.At.Sub(b.Velocity.Scale(s.lag))), Radius: 1.15 * b.Species.Radius * s.camera.Zoom,
			Outline: b.Species.Program.Outline(), Node: b.Node, Selected: b.ID == s.selected,
		}
		if b.Node == 0 || b.ID == world.PlayerID && !subject.Selected {
			subject.Outline = nil
		}
		s.subjects = append(s.subjects, subject)
	}
	add(&w.Player)
	chosen := s.subject()
	if chosen != nil && chosen != &w.Player {
		add(chosen)
	}
	if bodies := s.inView(); !s.camera.Distant() && len(bodies) <= render.MostInFull {
		bodies = slices.DeleteFunc(bodies, func(b *world.Body) bool { return b == chosen || b == &w.Player })
		if len(bodies) > mostLabels {
			slices.SortFunc(bodies, func(a, b *world.Body) int { return cmp.Compare(a.At.Dist(w.Player.At), b.At.Dist(w.Player.At)) })
			bodies = bodies[:mostLabels]
			slices.SortFunc(bodies, func(a, b *world.Body) int { return cmp.Compare(a.ID, b.ID) })
		}
		for _, b := range bodies {
			add(b)
		}
	}
	c.Clip(area, func() { s.labels.Draw(c, area, s.subjects) })
}
