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
	InArena   world.Vec
	Kind      string
	Behaviour string
	Health    float64
	Selected  bool
}

// Report describes the screen as it was last painted.
func (a *App) Report() (r Report) {
	if insp := a.inspectorOnShow(); insp != nil {
		r.Controls = insp.Controls()
		r.Inspector = inspectionOf(insp.State())
	}
	s := a.stage()
	if s == nil {
		return r
	}
	figure := func(b *world.Body) Figure {
		return Figure{
			At:        s.Camera.Screen(b.At),
			InArena:   b.At,
			Kind:      b.Species.ID,
			Behaviour: b.Behaviour.String(),
			Health:    b.Health,
			Selected:  b.ID == s.Selected,
		}
	}
	r.Tick = s.World.Tick
	r.Player = figure(&s.World.Player)
	for _, b := range s.InView() {
		if b.ID != world.PlayerID {
			r.Enemies = append(r.Enemies, figure(b))
		}
	}
	return r
}

func inspectionOf(s inspector.State) Inspection {
	return Inspection{
		Open: s.Open, Paused: s.Paused, AtBreakpoint: s.Hit != nil,
		Tick: s.Tick, First: s.First, Last: s.Last,
		Kind: s.Kind, Running: s.Running, Selected: s.Selected,
	}
}
