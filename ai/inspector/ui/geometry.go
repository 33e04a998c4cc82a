package ui

import "math"

// A Point is a place or an offset on the screen, in device-independent pixels.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Polar returns the offset of the given length, at an angle clockwise from the right.
//
// Deprecated: It has nothing to do with an interface. Use [math.Sincos].
func Polar(length, radians float64) Point { return polar(length, radians) }

func polar(length, radians float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{length * cos, length * sin}
}

// A Rect is an area of the screen: its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of the given size whose centre is p.
func Around(p Point, w, h float64) Rect { return Rect{X: p.X - w/2, Y: p.Y - h/2, W: w, H: h} }

// Right returns the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of r's bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect returns the area that r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{X: x, Y: y, W: max(0, min(r.Right(), s.Right())-x), H: max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Inset returns r shrunk by dx at each side and dy at the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect {
	return Rect{X: r.X + dx, Y: r.Y + dy, W: max(0, r.W-2*dx), H: max(0, r.H-2*dy)}
}

// MovedInto returns r moved as little as it takes to lie in an area. If it is
// too large, its top left corner does.
func (r Rect) MovedInto(area Rect) Rect {
	r.X = max(area.X, min(r.X, area.Right()-r.W))
	r.Y = max(area.Y, min(r.Y, area.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top of r, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = min(max(h, 0), r.H)
	r.Y += h
	r.H -= h
	return Rect{X: r.X, Y: r.Y - h, W: r.W, H: h}
}

// CutBottom takes a strip off the bottom of r, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(max(h, 0), r.H)
	r.H -= h
	return Rect{X: r.X, Y: r.Bottom(), W: r.W, H: h}
}

// CutLeft takes a strip off the left of r, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(max(w, 0), r.W)
	r.X += w
	r.W -= w
	return Rect{X: r.X - w, Y: r.Y, W: w, H: r.H}
}

// CutRight takes a strip off the right of r, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(max(w, 0), r.W)
	r.W -= w
	return Rect{X: r.Right(), Y: r.Y, W: w, H: r.H}
}
