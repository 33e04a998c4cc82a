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

// inWedge reports whether a circle touches the wedge between the X axis and an edge.
func inWedge(center Vec, radius float64, edge Vec) bool {
	if center.Unit().X >= edge.X {
		return true
	}
	nearestOnEdge := edge.Scale(max(0, center.Dot(edge)))
	return center.Within(nearestOnEdge, radius)
}
