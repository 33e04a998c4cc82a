package render

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// A Look is how everything on the screen marks what a body is doing.
type Look struct {
	Color ui.Color
	Icon  string
	// State is what its branch does not say, or is empty.
	State string
}

// LookOf is that of a body's behaviour, except while it is open to a counter:
// an attack's colour warns the player off, and that is the moment to strike.
func LookOf(b *world.Body) Look {
	switch {
	case b.Pose == world.Dazed:
		return Look{Color: ui.Accent, Icon: "clock", State: "dazed"}
	case b.Open():
		return Look{Color: ui.Accent, Icon: "clock", State: "recovering"}
	case b.Node == 0 && b.Mind != nil && b.Mind.View().Now() > 0:
		return Look{Color: ui.Muted, Icon: "root", State: "nothing runs"}
	case b.Node == 0:
		return Look{Color: ui.Muted, Icon: "root", State: "not started"}
	}
	color, icon := ui.Behaviour(b.Behaviour.String())
	return Look{Color: color, Icon: icon}
}
