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
	switch b.Shape {
	case Lane:
		along := to.Dot(b.Direction)
		return along > -radius && along < b.Reach+radius && math.Abs(to.Dot(b.Direction.Side())) < float64(b.Width/2)+radius
	case Arc:
		if !p.Within(b.At, b.Reach+radius) {
			return false
		}
		half := Heading(b.Width / 2)
		// Mirrored into the half of the arc on one side of its direction.
		local := Vec{to.Dot(b.Direction), math.Abs(to.Dot(b.Direction.Side()))}
		return local.Unit().X >= half.X || local.Within(half.Scale(max(0, local.Dot(half))), radius)
	default:
		return p.Within(b.At, b.Reach+radius)
	}
}
