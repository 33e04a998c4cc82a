package world

import "iter"

// Gap returns the distance between the edges of two bodies.
func (b *Body) Gap(other *Body) float64 {
	return max(0, b.At.Dist(other.At)-b.Species.Radius-other.Species.Radius)
}

// Sees reports whether another body is within b's range and cone of sight,
// with no wall between. One that is touching it is always noticed.
func (b *Body) Sees(other *Body) bool { return b.facesWithinSight(other) && b.HasLineTo(other.At) }

// IsSeenBy is the other's Sees, at the cost of b.
func (b *Body) IsSeenBy(other *Body) bool {
	return other.facesWithinSight(b) && b.HasLine(other.At, b.At)
}

func (b *Body) facesWithinSight(other *Body) bool {
	const touching = 12
	k := b.Species.Kind
	if other.Health <= 0 || !b.At.Within(other.At, k.Sight) {
		return false
	}
	inCone := k.Cone >= 360 || b.Facing.Dot(b.At.Toward(other.At)) >= k.coneEdge
	return inCone || b.Gap(other) < touching
}

// The rest of a body's senses count towards its limit on work. Past that it
// finds walls all round it, and no one near.

// HasLineTo reports whether no wall stands between the body and a point.
func (b *Body) HasLineTo(p Vec) bool { return b.HasLine(b.At, p) }

// HasLine reports whether no wall stands between two points.
func (b *Body) HasLine(from, to Vec) bool {
	return b.spendOnRays(1, from.Dist(to)) && b.World.Arena.Sees(from, to)
}

// CanWalkTo reports whether the body can walk straight to a point.
func (b *Body) CanWalkTo(p Vec) bool {
	return b.spendOnRays(2, b.At.Dist(p)) && b.World.Arena.Clear(b.At, p, b.Species.Radius)
}

// Ray returns how far a ray in a unit direction goes before a wall, up to limit.
func (b *Body) Ray(from, direction Vec, limit float64) float64 {
	if !b.spendOnRays(1, limit) {
		return 0
	}
	return b.World.Arena.Ray(from, direction, limit)
}

// Near yields the enemies whose centres are within a distance of the body's, itself included.
func (b *Body) Near(distance float64) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		if b.spendOnSearch(b.At, distance) {
			b.World.Near(b.At, distance)(yield)
		}
	}
}

// Nearest returns the nearest enemy within a distance that passes a test, or nil.
func (b *Body) Nearest(distance float64, passes func(*Body) bool) *Body {
	return b.NearestTo(b.At, distance, passes)
}

// NearestTo is Nearest from a point.
func (b *Body) NearestTo(p Vec, distance float64, passes func(*Body) bool) *Body {
	if !b.spendOnSearch(p, distance) {
		return nil
	}
	return b.World.Nearest(p, distance, passes)
}

// Shots returns the thorns in flight. The caller must not change them.
func (b *Body) Shots() []Shot {
	if !b.spend(len(b.World.Shots)) {
		return nil
	}
	return b.World.Shots
}

func (b *Body) spendOnRays(rays int, length float64) bool {
	const mostTiles = 100 // a longer ray has nearly always met a wall
	tiles := int(clamp(length/Tile, 0, mostTiles))
	return b.spend(rays * (rayWork + tiles))
}

func (b *Body) spendOnSearch(around Vec, distance float64) bool {
	for discs := range b.World.rowsNear(around, distance) {
		if !b.spend(1 + len(discs)) {
			return false
		}
	}
	return true
}
