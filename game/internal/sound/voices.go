package sound

import "example.com/thicket/game/internal/world"

// A voice is a sound that comes of a body's pose, and not of an event.
type voice uint8

const (
	silent voice = iota
	// croak is a toad's warning.
	croak
	// slurp is a tongue.
	slurp
	// snore is a nap.
	snore
)

// mostVoiced is the most enemies among which a voice can be made out.
const mostVoiced = 200

// voiceOf returns what a body began to say in the last step.
func voiceOf(b *world.Body) voice {
	const snoreTicks = 70
	elapsed := b.Span - b.Left
	switch {
	case b.Pose == world.Warning && elapsed == 1 && b.Species.Sprite == "toad":
		return croak
	case b.Pose == world.Lashing && elapsed == 1:
		return slurp
	case b.Open() && b.Behaviour == world.Idle && elapsed%snoreTicks == 1:
		return snore
	}
	return silent
}
