package ui

import (
	"image"
	"math"
)

// Fill paints a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.Box(r, 0, color) }

// Box paints a rectangle with rounded corners.
func (c *Canvas) Box(r Rect, radius float64, color Color) { c.box(r, radius, 0, color) }

// Frame paints the edge of a Box, on the inside of r.
func (c *Canvas) Frame(r Rect, radius, width float64, color Color) {
	c.box(r, max(radius, width), max(1, c.pixel(width)), color)
}

// maxCorner bounds what is baked for a corner, in device pixels.
const maxCorner = 96

// box is filled if stroke is 0.
func (c *Canvas) box(r Rect, radius float64, stroke int, color Color) {
	if r.Empty() || !c.Visible(r) {
		return
	}
	t := color.tint()
	p := c.pixels(r)
	// However thin it is, it takes a pixel.
	p.Max.X = max(p.Max.X, p.Min.X+1)
	p.Max.Y = max(p.Max.Y, p.Min.Y+1)
	// n is the side of each corner's square.
	n := min(c.pixel(radius), p.Dx()/2, p.Dy()/2, maxCorner)
	if n <= 0 {
		c.block(p, t)
		return
	}
	if disc := c.corners(n, stroke); !disc.Empty() {
		for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			to := p.Min.Add(image.Pt(corner.X*(p.Dx()-n), corner.Y*(p.Dy()-n)))
			from := disc.Min.Add(corner.Mul(n))
			size := image.Rect(0, 0, n, n)
			c.blit(size.Add(to), size.Add(from), t)
		}
	}
	edge := n
	if stroke > 0 {
		edge = min(stroke, n)
		c.block(image.Rect(p.Min.X, p.Min.Y+n, p.Min.X+edge, p.Max.Y-n), t)
		c.block(image.Rect(p.Max.X-edge, p.Min.Y+n, p.Max.X, p.Max.Y-n), t)
	} else {
		c.block(image.Rect(p.Min.X, p.Min.Y+n, p.Max.X, p.Max.Y-n), t)
	}
	c.block(image.Rect(p.Min.X+n, p.Min.Y, p.Max.X-n, p.Min.Y+edge), t)
	c.block(image.Rect(p.Min.X+n, p.Max.Y-edge, p.Max.X-n, p.Max.Y), t)
}

// corners returns a baked disc, or a ring if stroke is not 0.
func (c *Canvas) corners(radius, stroke int) image.Rectangle {
	key := stampKey{char: -1, size: int32(radius), stroke: int32(stroke)}
	if s, ok := c.atlas.stamps[key]; ok {
		return s.area
	}
	mask := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius))
	for i := range mask.Pix {
		x, y := i%mask.Stride-radius, i/mask.Stride-radius
		// depth is how far the pixel's middle is inside the shape.
		depth := float64(radius) - math.Hypot(float64(x)+0.5, float64(y)+0.5)
		if stroke > 0 && stroke < radius {
			depth = min(depth, float64(stroke)-depth)
		}
		mask.Pix[i] = uint8(255 * min(max(depth+0.5, 0), 1))
	}
	return c.atlas.bake(key, mask, mask.Rect).area
}
