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
func (v Vec) Turn(degrees float64) Vec {
	by := Heading(degrees)
	return v.Scale(by.X).Add(v.Side().Scale(by.Y))
}

// Heading returns the direction at an angle clockwise from the right. It sums
// the series itself, because math.Sincos differs between platforms.
func Heading(degrees float64) Vec {
	x := float64((degrees - float64(360*math.Floor(degrees/360+0.5))) * (math.Pi / 180))
	// The series is for half the angle, where it needs fewer terms.
	half, square := Vec{1, 1}, float64(x*x/4)
	for _, k := range [...]Vec{
		{1. / 182, 1. / 210}, {1. / 132, 1. / 156}, {1. / 90, 1. / 110}, {1. / 56, 1. / 72}, {1. / 30, 1. / 42}, {1. / 12, 1. / 20}, {1. / 2, 1. / 6},
	} {
		half = Vec{1 - float64(square*k.X*half.X), 1 - float64(square*k.Y*half.Y)}
	}
	half.Y *= x / 2
	return Vec{float64(half.X*half.X) - float64(half.Y*half.Y), float64(2 * half.X * half.Y)}
}
