package ui

import "math"

// These shapes are triangles with a fringe, one pixel wide, that fades out.
// That costs their own area; Ebitengine's anti-aliased paths cost their bounds
// several times over.

// Line paints a straight line.
func (c *Canvas) Line(from, to Point, width float64, color Color) {
	c.Polyline([]Point{from, to}, width, color)
}

// Polyline paints a line through the points. Sharp corners get thinner.
func (c *Canvas) Polyline(points []Point, width float64, color Color) {
	c.stroke(points, false, width, color)
}

// Ring paints the edge of a circle.
func (c *Canvas) Ring(center Point, radius, width float64, color Color) {
	points := c.arc(center, radius, 0, 2*math.Pi)
	c.stroke(points[:len(points)-1], true, width, color)
}

// Arc paints part of a Ring, between two angles clockwise from the right.
func (c *Canvas) Arc(center Point, radius, from, to, width float64, color Color) {
	c.stroke(c.arc(center, radius, from, to), false, width, color)
}

// Disc paints a circle.
func (c *Canvas) Disc(center Point, radius float64, color Color) {
	points := c.arc(center, radius, 0, 2*math.Pi)
	c.Polygon(points[:len(points)-1], color)
}

// Polygon paints a shape, all of which can be seen from its first point.
func (c *Canvas) Polygon(points []Point, color Color) {
	area := extent(points)
	if len(points) < 3 || !c.Visible(area) {
		return
	}
	f := either
	if area.W*area.H*c.scale*c.scale > largeQuad {
		f = sharp
	}
	outward := 0.5
	if winding(points) > 0 {
		outward = -outward
	}
	first := c.open(f)
	n := uint32(len(points))
	for i, p := range points {
		fringe := normalAt(points, i, true).Mul(outward)
		c.plainVertex(p.Mul(c.scale).Sub(fringe), color.tint())
		c.plainVertex(p.Mul(c.scale).Add(fringe), tint{})
	}
	for i := range n {
		a, b := first+2*i, first+2*((i+1)%n)
		c.indices = append(c.indices, a, a+1, b, a+1, b+1, b)
		if i > 0 && i+1 < n {
			c.indices = append(c.indices, first, a, b)
		}
	}
}

func (c *Canvas) stroke(points []Point, closed bool, width float64, color Color) {
	if len(points) < 2 || !c.Visible(extent(points).Inset(-width, -width)) {
		return
	}
	// A line thinner than a pixel has no solid core, and is fainter instead.
	core := max(width*c.scale-1, 0) / 2
	t := color.Fade(width * c.scale).tint()
	first := c.open(either)
	n := uint32(len(points))
	for i, p := range points {
		at := p.Mul(c.scale)
		normal := normalAt(points, i, closed)
		c.plainVertex(at.Sub(normal.Mul(core+1)), tint{})
		c.plainVertex(at.Sub(normal.Mul(core)), t)
		c.plainVertex(at.Add(normal.Mul(core)), t)
		c.plainVertex(at.Add(normal.Mul(core+1)), tint{})
	}
	for i := range n {
		if i+1 == n && !closed {
			break
		}
		for band := range uint32(3) {
			a, b := first+4*i+band, first+4*((i+1)%n)+band
			c.indices = append(c.indices, a, a+1, b, a+1, b+1, b)
		}
	}
}

func (c *Canvas) plainVertex(p Point, t tint) { c.vertex(float32(p.X), float32(p.Y), solid, solid, t) }

// arc returns enough points to look round. They last until it is next called.
func (c *Canvas) arc(center Point, radius, from, to float64) []Point {
	steps := int(min(3+math.Abs(to-from)*math.Sqrt(max(radius*c.scale, 1))*0.8, 128))
	c.outline = c.outline[:0]
	for i := range steps + 1 {
		c.outline = append(c.outline, center.Add(polar(radius, from+(to-from)*float64(i)/float64(steps))))
	}
	return c.outline
}

// normalAt is the unit vector square to the path at a point.
func normalAt(points []Point, i int, closed bool) Point {
	n := len(points)
	before, after := max(i-1, 0), min(i+1, n-1)
	if closed {
		before, after = (i+n-1)%n, (i+1)%n
	}
	along := unit(unit(points[i].Sub(points[before])).Add(unit(points[after].Sub(points[i]))))
	return Point{-along.Y, along.X}
}

func unit(p Point) Point { return p.Mul(1 / max(p.Len(), 1e-9)) }

// winding is positive if the points run clockwise.
func winding(points []Point) (sum float64) {
	for i, p := range points {
		q := points[(i+1)%len(points)]
		sum += p.X*q.Y - q.X*p.Y
	}
	return sum
}

func extent(points []Point) Rect {
	low, high := Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	for _, p := range points {
		low = Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}
