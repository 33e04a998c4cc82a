// Package stage is a world on the screen, with its camera, its labels and its selected enemy.
package stage

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// NoOne is the selection while there are no enemies.
const NoOne ai.Entity = -1

// A Stage shows one world and its recent past.
type Stage struct {
	*timeline.Timeline
	Camera  render.Camera
	Effects render.Effects
	// Selected may be dead. Its kind is remembered, so that the weights stay in hand.
	Selected     ai.Entity
	SelectedKind string
	// Pinned means that the player chose the selection. Otherwise it follows the fight.
	Pinned bool
	// Follows means that the camera keeps to the selected enemy, and not to the player.
	Follows bool
	// Lag is how much of the last step has yet to be shown.
	Lag float64
	// Survey is [render.Scene]'s.
	Survey bool

	// before is how it was shown in the last tick.
	before showing
	labels overlay.Labels
	// These are kept only to be filled again.
	subjects []overlay.Subject
	inView   []*world.Body
}

// New returns the stage of a world.
func New(w *world.World) *Stage {
	return &Stage{Timeline: timeline.New(w), Selected: NoOne, SelectedKind: w.Species[0].ID}
}

// Scene returns what there is to draw.
func (s *Stage) Scene() render.Scene {
	return render.Scene{World: s.World, Camera: &s.Camera, Effects: &s.Effects, Selected: s.Selected, Survey: s.Survey, Lag: s.Lag}
}

// Step runs a tick of the world and of its effects.
func (s *Stage) Step(c world.Controls) {
	s.Timeline.Step(c)
	s.Effects.Step(s.World)
}

// TellOfProblems shows what has just gone wrong in a running tree.
func (s *Stage) TellOfProblems(notices *kit.Notices) {
	const mostAtOnce = 3
	problems := s.World.NewProblems
	for _, p := range problems[:min(len(problems), mostAtOnce)] {
		if !p.Stopped {
			notices.Post(kit.Notice{Text: p.String(), Fault: true})
		}
	}
}

// Subject returns the selected body, or nil.
func (s *Stage) Subject() *world.Body {
	if s.Selected == world.PlayerID && !s.World.Autopilot {
		return nil
	}
	return s.World.Body(s.Selected)
}

func (s *Stage) choose(b *world.Body) {
	if b != nil {
		s.Selected = b.ID
		s.SelectedKind = b.Species.ID
	}
}

// Pin selects a body, unless it is nil, for as long as it lives.
func (s *Stage) Pin(b *world.Body) {
	s.choose(b)
	if b != nil {
		s.Pinned = true
	}
}

// NearestOf returns the enemy of a kind that is nearest the player, or nil.
func (s *Stage) NearestOf(kind string) *world.Body {
	return s.World.Nearest(s.World.Player.At, anywhere, func(b *world.Body) bool { return b.Species.ID == kind })
}

// anywhere is further than any arena but a crowd's is wide.
const anywhere = 2000

// KeepSelection replaces a dead selection with the nearest enemy, of the same
// kind if there is one. If it may roam, it also moves to one that is much nearer.
func (s *Stage) KeepSelection(roam bool) {
	const settleTicks, muchNearer = 45, 0.5
	w := s.World
	// An ally is always near, and would hog the panel.
	isFoe := func(b *world.Body) bool { return b.Side == world.EnemySide }
	if b := s.Subject(); b == nil {
		s.Selected = NoOne
		s.Pinned = false
		s.choose(cmp.Or(s.NearestOf(s.SelectedKind), w.Nearest(w.Player.At, anywhere, isFoe)))
	} else if roam && !s.Pinned && !s.Follows && w.Tick%settleTicks == 0 {
		s.choose(w.Nearest(w.Player.At, muchNearer*b.At.Dist(w.Player.At), isFoe))
	}
}

// Focus is what the camera follows: the player, or the selected enemy if asked or
// while paused. The inspector's inset keeps both in view if it can.
func (s *Stage) Focus(paused bool) world.Vec {
	player := s.shownAt(&s.World.Player)
	chosen := s.Subject()
	switch {
	case chosen == nil:
	case s.Camera.Inset:
		reach := 0.38 * s.Camera.View.H / max(s.Camera.Zoom, 0.001)
		return chosen.At.Add(player.Sub(chosen.At).Scale(0.5).Limit(reach))
	case s.Follows:
		return s.shownAt(chosen)
	case paused && s.Pinned:
		return chosen.At
	}
	return player
}

func (s *Stage) shownAt(b *world.Body) world.Vec { return b.At.Sub(b.Velocity.Scale(s.Lag)) }

// InView lists the bodies with minds that are on the screen, by ID. The list lasts until the next call.
func (s *Stage) InView() []*world.Body {
	bodies := s.inView[:0]
	if s.World.Autopilot {
		bodies = append(bodies, &s.World.Player)
	}
	for i := range s.World.Bodies {
		if b := &s.World.Bodies[i]; s.Camera.View.Contains(s.Camera.Screen(b.At)) {
			bodies = append(bodies, b)
		}
	}
	s.inView = bodies
	return bodies
}

// SelectNext goes round the enemies, or in a crowd those in view, and the bot if it is playing.
func (s *Stage) SelectNext(backwards bool) {
	bodies := s.few()
	if len(bodies) == 0 {
		bodies = s.InView()
	} else if s.World.Autopilot {
		bodies = slices.Insert(bodies, 0, &s.World.Player)
	}
	if backwards {
		slices.Reverse(bodies)
	}
	if len(bodies) > 0 {
		at := slices.IndexFunc(bodies, func(b *world.Body) bool { return b.ID == s.Selected })
		s.Pin(bodies[(at+1)%len(bodies)])
	}
}

// Pick selects the enemy, or the label, at a point of the screen.
func (s *Stage) Pick(at ui.Point) {
	const slack = 34
	if b := s.World.Nearest(s.Camera.World(at), slack/min(s.Camera.Zoom, 1), nil); b != nil {
		s.Pin(b)
	} else if id, ok := s.labels.At(at); ok {
		s.Pin(s.World.Body(id))
	}
}
