package screen

import (
	"maps"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// placesOnScreen returns where each body is drawn in a frame.
func (r *rig) placesOnScreen(lag float64) map[ai.Entity]ui.Point {
	scene, _ := r.Arena(lag)
	places := map[ai.Entity]ui.Point{}
	for _, b := range append([]world.Body{scene.World.Player}, scene.World.Bodies...) {
		// The camera's shake is meant to jump, and World leaves it out.
		corner := scene.Camera.World(ui.Point{})
		places[b.ID] = ui.Point(b.At.Sub(b.Velocity.Scale(scene.Lag)).Sub(corner)).Mul(scene.Camera.Zoom)
	}
	return places
}

func TestFramesBetweenTicksLeadOnFromTheLast(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.size = ui.Pt(600, 500) // so that the camera follows
	r.press(ebiten.KeyN, ebiten.KeyN, ebiten.KeyN)
	r.wait(90)
	var furthest float64
	for tick := range 600 {
		in := Input{Devices: ui.Devices{Held: []ebiten.Key{[]ebiten.Key{ebiten.KeyD, ebiten.KeyS, ebiten.KeyA}[tick/70%3]}}, Late: tick%50 == 0}
		before := r.placesOnScreen(0)
		r.tick(in)
		start, end := r.placesOnScreen(1), r.placesOnScreen(0)
		for id, was := range before {
			if at, lives := start[id]; lives && at.Sub(was).Len() > 0.01 {
				t.Fatalf("at tick %d the body %d jumps from %v to %v", tick, id, was, at)
			}
			furthest = max(furthest, end[id].Sub(start[id]).Len())
		}
	}
	r.press(ebiten.KeyP)
	if !maps.Equal(r.placesOnScreen(0), r.placesOnScreen(1)) {
		t.Error("a paused fight moves between ticks")
	}
	if furthest < 1 {
		t.Errorf("nothing went further than %v between two ticks", furthest)
	}
}
