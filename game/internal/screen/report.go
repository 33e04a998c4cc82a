package screen

import (
	"example.com/thicket/ai/inspector"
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
	// Inspector and Controls are of the inspector, while there is one.
	Inspector Inspection
	Controls  map[string]ui.Rect
}

// An Inspection is what the inspector shows.
type Inspection struct {
	Open, Paused, AtBreakpoint bool
	Tick, First, Last          int64
	Kind, Running, Selected    string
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
	var shown *inspector.Inspector
	switch scene := a.scene.(type) {
	case *fight:
		shown = a.desk.Inspector
	case *viewer:
		shown = scene.inspector
	}
	if shown != nil {
		state := shown.State()
		r.Controls = shown.Controls()
		r.Inspector = Inspection{state.Open, state.Paused, state.Hit != nil, state.Tick, state.First, state.Last, state.Kind, state.Running, state.Selected}
	}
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
