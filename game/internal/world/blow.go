package world

import "math"

// Shape is the form of a blow.
type Shape uint8

// The shapes.
const (
	Arc  Shape = iota // a slice in front of the body, Width degrees wide
	Ring              // all round the body
	Lane              // a strip ahead of the body, Width across, that stops at a wall
	Spot              // a circle Width across, where the target stood
)

// A Blow is the ground that an attack covers.
type Blow struct {
	Shape         Shape
	At, Direction Vec
	Reach, Width  float64
}

// Covers reports whether the blow touches a circle, walls aside.
func (b Blow) Covers(p Vec, radius float64) bool {
	to := p.Sub(b.At)
	// The circle's place along the blow, and to either side of it.
	local := Vec{to.Dot(b.Direction), math.Abs(to.Dot(b.Direction.Side()))}
	switch b.Shape {
	case Lane:
		inLength := local.X > -radius && local.X < b.Reach+radius
		return inLength && local.Y < float64(b.Width/2)+radius
	case Arc:
		return p.Within(b.At, b.Reach+radius) && inWedge(local, radius, Heading(b.Width/2))
	default:
		return p.Within(b.At, b.Reach+radius)
	}
}

// extent returns how far from At the centre of a body that it covers can be.
func (b Blow) extent() float64 { return b.Reach + float64(b.Width/2) + 2*maxRadius }

// inWedge reports whether a circle touches the wedge between the X axis and an edge.
func inWedge(center Vec, radius float64, edge Vec) bool {
	if center.Unit().X >= edge.X {
		return true
	}
	nearestOnEdge := edge.Scale(max(0, center.Dot(edge)))
	return center.Within(nearestOnEdge, radius)
}

// AimBlow turns the body's Blow to its target, unless that is too far or a wall hides it.
func (b *Body) AimBlow() {
	foe := b.Foe()
	if foe != nil && foe.At != b.At && b.At.Within(foe.At, b.Species.Sight) && b.HasLineTo(foe.At) {
		b.Blow.At = foe.At
		b.Blow.Direction = b.At.Toward(foe.At)
	}
}

// SizeBlow gives the body's Blow its size, and keeps all but a spot on the body.
func (b *Body) SizeBlow(reach, width float64) {
	blow := &b.Blow
	blow.Reach = reach
	blow.Width = width
	if blow.Shape != Spot {
		blow.At = b.At
		blow.Reach += b.Species.Radius
	}
	if blow.Shape == Lane {
		blow.Reach = b.Ray(b.At, blow.Direction, blow.Reach)
	}
}

// HasCrashed reports whether a wall has stopped a rush along the body's Blow.
func (b *BodyState) HasCrashed(speed float64) bool {
	const leastPart = 0.85 // of its speed, that it makes in the open
	return b.Velocity.Dot(b.Blow.Direction) < leastPart*speed
}
