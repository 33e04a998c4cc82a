package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Rasterize returns what [Canvas.Flush] would draw on a clear screen. It needs
// no GPU and no display, and is meant for tests and screenshots: it is slow.
func (c *Canvas) Rasterize() *image.RGBA {
	r := rasterizer{screen: image.NewRGBA(c.pixels(c.bounds)), texture: c.atlas.pixels()}
	for i, b := range c.batches {
		r.clip = c.pixels(b.clip).Intersect(r.screen.Rect)
		r.smooth = b.smooth
		vertices, indices := c.triangles(c.vertices, i)
		for ; len(indices) >= 3; indices = indices[3:] {
			r.triangle(vertices[indices[0]], vertices[indices[1]], vertices[indices[2]])
		}
	}
	return r.screen
}

// A rasterizer does on the processor what a GPU does with textured triangles.
type rasterizer struct {
	screen, texture *image.RGBA
	clip            image.Rectangle
	smooth          bool
}

// subpixels is the fineness of the grid to which corners snap. On whole
// numbers, two triangles agree exactly about the edge that they share.
const subpixels = 256

type gridPoint struct{ x, y int64 }

func snap(v ebiten.Vertex) gridPoint {
	return gridPoint{
		x: int64(math.Round(float64(v.DstX) * subpixels)),
		y: int64(math.Round(float64(v.DstY) * subpixels)),
	}
}

// side is twice the area of a triangle, and positive if its corners run clockwise.
func side(from, to, p gridPoint) int64 {
	return (to.x-from.x)*(p.y-from.y) - (to.y-from.y)*(p.x-from.x)
}

// covers reports whether a point with that side of an edge is inside. A point
// on the edge belongs to one of the two triangles that meet there.
func covers(side int64, from, to gridPoint) bool {
	if side != 0 {
		return side > 0
	}
	return to.y < from.y || to.y == from.y && to.x > from.x
}

func (r *rasterizer) triangle(first, second, third ebiten.Vertex) {
	if side(snap(first), snap(second), snap(third)) < 0 {
		second, third = third, second
	}
	a, b, c := snap(first), snap(second), snap(third)
	area := float64(side(a, b, c))
	if area == 0 {
		return
	}
	low := image.Pt(int(min(a.x, b.x, c.x)/subpixels), int(min(a.y, b.y, c.y)/subpixels))
	high := image.Pt(int(max(a.x, b.x, c.x)/subpixels)+1, int(max(a.y, b.y, c.y)/subpixels)+1)
	box := image.Rectangle{Min: low, Max: high}.Intersect(r.clip)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := gridPoint{x: int64(x)*subpixels + subpixels/2, y: int64(y)*subpixels + subpixels/2}
			nearA, nearB, nearC := side(b, c, p), side(c, a, p), side(a, b, p)
			if !covers(nearA, b, c) || !covers(nearB, c, a) || !covers(nearC, a, b) {
				continue
			}
			mix := func(atA, atB, atC float32) float64 {
				return (float64(atA)*float64(nearA) + float64(atB)*float64(nearB) + float64(atC)*float64(nearC)) / area
			}
			color := r.sample(mix(first.SrcX, second.SrcX, third.SrcX), mix(first.SrcY, second.SrcY, third.SrcY))
			color[0] *= mix(first.ColorR, second.ColorR, third.ColorR)
			color[1] *= mix(first.ColorG, second.ColorG, third.ColorG)
			color[2] *= mix(first.ColorB, second.ColorB, third.ColorB)
			color[3] *= mix(first.ColorA, second.ColorA, third.ColorA)
			r.blend(x, y, color)
		}
	}
}

// A texel is premultiplied red, green, blue and alpha, each from 0 to 255.
type texel [4]float64

func (r *rasterizer) texel(x, y float64) texel {
	c := r.texture.RGBAAt(int(math.Floor(x)), int(math.Floor(y)))
	return texel{float64(c.R), float64(c.G), float64(c.B), float64(c.A)}
}

func (t texel) towards(other texel, fraction float64) texel {
	for i := range t {
		t[i] += (other[i] - t[i]) * fraction
	}
	return t
}

func (r *rasterizer) sample(x, y float64) texel {
	if !r.smooth {
		return r.texel(x, y)
	}
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	across, down := x-0.5-left, y-0.5-top
	upper := r.texel(left, top).towards(r.texel(left+1, top), across)
	lower := r.texel(left, top+1).towards(r.texel(left+1, top+1), across)
	return upper.towards(lower, down)
}

func (r *rasterizer) blend(x, y int, color texel) {
	pixel := r.screen.Pix[r.screen.PixOffset(x, y):]
	opacity := min(color[3], 255)
	for i, channel := range color {
		pixel[i] = uint8(min(channel, opacity) + float64(pixel[i])*(1-opacity/255) + 0.5)
	}
}
