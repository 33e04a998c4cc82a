package world

import (
	"math"

	"example.com/thicket/ai"
)

// A shortID is an entity in half the space, which counts in a crowd.
type shortID int32

func (id shortID) in(w *World) *Body { return w.Body(ai.Entity(id)) }

// anyDistance is further than the corners of the largest arena are apart.
const anyDistance = 100_000

// hasOnlyThePlayer reports whether every body has the player for its one foe, as in most fights.
func (w *World) hasOnlyThePlayer() bool { return len(w.allies) == 0 && !w.mode.noPlayer }

// Foe returns the body's target: the one that its tree chose or its senses
// found, or else the nearest foe, seen or not. It is nil if no foe is left.
func (b *Body) Foe() *Body {
	if b.Side == EnemySide && b.World.hasOnlyThePlayer() {
		return &b.World.Player
	}
	return b.foeAmongSeveral()
}

func (b *Body) foeAmongSeveral() *Body {
	if target := b.target.in(b.World); b.IsFoe(target) {
		return target
	}
	b.choseTarget = false
	// Looking close by first spares a search of a whole crowd.
	for _, reach := range [...]float64{8 * Tile, anyDistance} {
		if nearest := b.nearestFoe(reach, nil); nearest != nil {
			b.target = shortID(nearest.ID)
			return nearest
		}
	}
	return nil
}

// Spot returns the body's target if that is in sight, or nil. Unless its tree
// has chosen one, it first turns to the nearest foe that it sees.
func (b *Body) Spot() *Body {
	foe := b.Foe()
	if foe == nil {
		return nil
	}
	inSight := b.Sees(foe)
	if !b.World.hasOnlyThePlayer() && !b.choseTarget {
		// Another must be clearly nearer, or it would dither between two.
		const clearly = Tile
		reach := b.Species.Sight
		if inSight {
			reach = max(0, b.At.Dist(foe.At)-clearly)
		}
		if nearer := b.nearestFoe(reach, b.Sees); nearer != nil {
			b.target = shortID(nearer.ID)
			return nearer
		}
	}
	if !inSight {
		return nil
	}
	return foe
}

// nearestFoe returns the nearest within a distance that passes a test, if one is given, or nil.
func (b *Body) nearestFoe(distance float64, passes func(*Body) bool) *Body {
	var nearest *Body
	least := math.Inf(1)
	for other := range b.Members(b.Side.Other(), distance) {
		away := b.At.Dist(other.At)
		if away < least && other.Health > 0 && (passes == nil || passes(other)) {
			nearest = other
			least = away
		}
	}
	return nearest
}

// ChooseTarget makes a foe the body's target until it dies. With nil, the senses choose again.
func (b *BodyState) ChooseTarget(foe *Body) {
	b.choseTarget = foe != nil
	if foe != nil {
		b.target = shortID(foe.ID)
	}
}

// Target returns whom the body was after when the last step ended, or nil. It changes nothing.
func (b *Body) Target() *Body {
	if b.ID == PlayerID {
		return nil
	}
	if b.World.hasOnlyThePlayer() {
		return &b.World.Player
	}
	if target := b.lastTarget.in(b.World); b.IsFoe(target) {
		return target
	}
	return nil
}

// WasOpen is Open as it stood when the last step ended, which any tree may read at any time.
func (b *BodyState) WasOpen() bool { return Intent{Pose: b.lastPose}.Open() }
