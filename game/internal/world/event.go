package world

// EventKind says what an Event tells of.
type EventKind uint8

// The kinds of event.
const (
	Arrived   EventKind = iota
	Warned              // an enemy began its tell
	Struck              // an enemy's Blow landed, on the player or not
	Fired               // an enemy shot
	Crashed             // a rush met a wall
	Called              // an enemy raised the alarm or summoned others
	Mended              // by Amount
	EnemyHurt           // by Amount
	Countered           // the same, while it was open
	Glanced             // the same, while it was braced
	EnemyDied
	ShotEnded
	Slashed
	Dashed
	PlayerHurt
	WaveBegan
	WaveCleared
	Ended // the run was won or lost
)

// An Event is something that happened in a tick, for drawing and sound.
type Event struct {
	Kind          EventKind
	At, Direction Vec
	Amount        float64
	Behaviour     Behaviour
	Blow          Blow
	// Side is that of the body that it happened to, or of the shot.
	Side Side
}

// event returns an event at the body, as it is now.
func (b *Body) event(kind EventKind, amount float64) Event {
	return Event{
		Kind:      kind,
		At:        b.At,
		Direction: b.Facing,
		Amount:    amount,
		Behaviour: b.Behaviour,
		Blow:      b.Blow,
		Side:      b.Side,
	}
}

// emit adds an event for something that the world did to the body. A tree calls Announce.
func (b *Body) emit(kind EventKind, amount float64) {
	b.World.Events = append(b.World.Events, b.event(kind, amount))
}
