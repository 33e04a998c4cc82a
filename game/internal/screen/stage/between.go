package stage

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// A display may show more frames than the game has ticks. This file finds what lies between two ticks.

// A showing is the point in a world's time that was on the screen, and from where it was seen.
type showing struct {
	time   float64
	camera render.Camera
}

// BeginTick notes what is on show, before a screen's update changes it.
func (s *Stage) BeginTick() { s.before = showing{time: s.shownTime(), camera: s.Camera} }

func (s *Stage) shownTime() float64 { return float64(s.World.Tick) - s.Lag }

// pace is how many of the world's steps this tick has shown. It is 0 if time has
// gone back or by more than a step, since a body remembers only its last.
func (s *Stage) pace() float64 {
	const rounding = 1e-6
	if steps := s.shownTime() - s.before.time; steps > 0 && steps < 1+rounding {
		return steps
	}
	return 0
}

// SceneBetween returns what there is to draw while a part of this tick, from 0 to 1, has yet to be shown.
func (s *Stage) SceneBetween(lag float64) render.Scene {
	scene := s.Scene()
	if pace := s.pace(); pace > 0 {
		scene.Lag += lag * pace
		scene.Camera = new(s.Camera.Towards(&s.before.camera, lag))
	}
	return scene
}

// stepOnScreen is how far a body has come on the screen in this tick.
func (s *Stage) stepOnScreen(b *world.Body) ui.Point {
	before := s.SceneBetween(1)
	return s.Camera.Screen(s.shownAt(b)).Sub(before.Camera.Screen(b.At.Sub(b.Velocity.Scale(before.Lag))))
}
