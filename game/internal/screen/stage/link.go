package stage

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// A Link joins an inspector to whichever stage is on. It is the inspector's world and its rewinder.
type Link struct {
	timeline.Observed
	// Rewound, if set, is called when the world has gone to another tick.
	Rewound func()

	stage *Stage
	// selected is the agent that the inspector and the stage last agreed on.
	selected ai.Entity
}

// Attach turns to a new stage.
func (l *Link) Attach(s *Stage) {
	l.stage = s
	l.World = s.World
	l.selected = NoOne
}

// Range returns the ticks to which the fight can be rewound.
func (l *Link) Range() (first, last int64) {
	from, to := l.stage.Range()
	return int64(from), int64(to)
}

// SeekTo rewinds the fight.
func (l *Link) SeekTo(tick int64) error {
	l.stage.Seek(int(tick))
	l.stage.Effects.Clear()
	l.World = l.stage.World
	if l.Rewound != nil {
		l.Rewound()
	}
	return nil
}

// Change makes a change to a key, a pin or a tunable.
func (l *Link) Change(c trace.Change) error {
	return l.stage.Do(world.OnMind(c.Agent, func(mind *ai.Instance[world.Body]) error { return c.Apply(mind.View()) }))
}

// ToScreen returns where a point of the arena is drawn.
func (l *Link) ToScreen(p ai.Vector) ui.Point { return l.stage.Camera.Screen(world.Vec(p)) }

// ShareSelection makes the stage and the open inspector follow whichever last chose an enemy.
func (l *Link) ShareSelection(insp *inspector.Inspector) {
	s := l.stage
	open := insp.IsOpen()
	if id, ok := insp.Selected(); open && ok && id != l.selected && l.selected != NoOne {
		s.Pin(s.World.Body(id))
		l.selected = id
	} else if b := s.Subject(); b != nil && b.ID != l.selected && (s.Pinned || !open) {
		insp.Select(b.ID)
		l.selected = b.ID
	}
}
