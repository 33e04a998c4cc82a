package screen

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// A Report is what a player could see on the screen, for tests.
type Report struct {
	// Texts and Scale are filled in by whoever listened to the canvas.
	Texts   []Text
	Scale   float64
	Tick    int
	Player  Figure
	Enemies []Figure
}

// A Text is one line on the screen.
type Text struct {
	Text string
	Area ui.Rect
}

// A Figure is a body on the screen.
type Figure struct {
	At        ui.Point
	Kind      string
	Behaviour string
	Health    float64
	Selected  bool
}

// Report describes the arena as it was last painted.
func (a *App) Report() (r Report) {
	s := a.scene.stage()
	if s == nil {
		return r
	}
	figure := func(b *world.Body) Figure {
		return Figure{s.camera.Screen(b.At), b.Species.ID, b.Behaviour.String(), b.Health, b.ID == s.selected}
	}
	r.Tick, r.Player = s.World.Tick, figure(&s.World.Player)
	for _, b := range s.inView() {
		if b.ID != world.PlayerID {
			r.Enemies = append(r.Enemies, figure(b))
		}
	}
	return r
}
