package world

import "math"

// A Vec is a place or a direction in the arena. Every product is rounded by a
// conversion, which stops the compiler fusing it into a sum on some platforms.
type Vec struct{ X, Y float64 }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(u Vec) float64 { return float64(v.X*u.X) + float64(v.Y*u.Y) }

// Len returns v's length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns how far u is from v.
func (v Vec) Dist(u Vec) float64 { return v.Sub(u).Len() }

// Within reports whether u is nearer to v than a distance.
func (v Vec) Within(u Vec, distance float64) bool {
	d := v.Sub(u)
	return d.Dot(d) < distance*distance
}

// Side returns v turned a quarter clockwise.
func (v Vec) Side() Vec { return Vec{-v.Y, v.X} }

// Unit returns v's direction, or zero if it has none.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 1e-9 {
		return v.Scale(1 / length)
	}
	return Vec{}
}

// Toward returns the direction from v to u.
func (v Vec) Toward(u Vec) Vec { return u.Sub(v).Unit() }

// Limit returns v, shortened if it is longer than most.
func (v Vec) Limit(most float64) Vec {
	if v.Dot(v) > most*most {
		return v.Unit().Scale(most)
	}
	return v
}

// Turn returns v turned clockwise.
func (v Vec) Turn(degrees float64) Vec { return v.TurnBy(Heading(degrees)) }

// TurnBy returns v turned clockwise by the angle of a heading.
func (v Vec) TurnBy(heading Vec) Vec { return v.Scale(heading.X).Add(v.Side().Scale(heading.Y)) }

// Heading returns the direction at an angle clockwise from the right. It sums
// the series itself, because math.Sincos differs between platforms.
func Heading(degrees float64) Vec {
	wholeTurns := float64(360 * math.Floor(degrees/360+0.5))
	radians := float64((degrees - wholeTurns) * (math.Pi / 180))
	// The series are for half the angle, where they need fewer terms. Each is
	// summed from its last term, by the ratio of that term to the one before.
	square := float64(radians * radians / 4)
	cos, sin := 1.0, 1.0
	for _, ratio := range [...]struct{ cos, sin float64 }{
		{1. / (13 * 14), 1. / (14 * 15)},
		{1. / (11 * 12), 1. / (12 * 13)},
		{1. / (9 * 10), 1. / (10 * 11)},
		{1. / (7 * 8), 1. / (8 * 9)},
		{1. / (5 * 6), 1. / (6 * 7)},
		{1. / (3 * 4), 1. / (4 * 5)},
		{1. / (1 * 2), 1. / (2 * 3)},
	} {
		cos = 1 - float64(square*ratio.cos*cos)
		sin = 1 - float64(square*ratio.sin*sin)
	}
	sin *= radians / 2
	// These double the angle again.
	return Vec{float64(cos*cos) - float64(sin*sin), float64(2 * cos * sin)}
}
