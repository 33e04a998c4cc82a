// Package ui is the drawing and input kit of the inspector, which a game may
// use for its own screens too.
//
// A [Canvas] is a display list. Fill it in Update, between [Canvas.Begin] and
// the end of the tick, and [Canvas.Flush] it in Draw. So an interface is laid
// out, hit-tested and painted by one piece of code, which runs in tests with no
// display. All of it comes from one texture, in a handful of draw calls.
//
// Lengths are in device-independent pixels. Text, edges and icons land on whole
// device pixels, so they are sharp at any scale.
package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Canvas records one frame. The zero Canvas is ready for Begin.
type Canvas struct {
	// OnText, if set, is told of each visible line of text and the area that it
	// takes, for tests and screen readers.
	OnText func(text string, area Rect)
	// OnPart, if set, is told of each control and of what may hide it, in the order of painting.
	OnPart func(Part)

	bounds, clip Rect
	scale        float64
	vertices     []ebiten.Vertex
	indices      []uint32
	batches      []batch
	atlas        atlas
	fonts        fonts
	icons        map[string]*Picture
	moving       []movingPart
	outline      []Point         // scratch
	shifted      []ebiten.Vertex // scratch
}

// A batch is one draw call. It ends where the next begins.
type batch struct {
	vertex, index int
	clip          Rect
	smooth        bool
}

// largeQuad is the area in pixels above which the cheaper filter repays a draw call.
const largeQuad = 20_000

// Begin starts a frame of the given size, with scale device pixels to a unit.
func (c *Canvas) Begin(width, height, scale float64) {
	c.bounds = Rect{W: width, H: height}
	c.scale = scale
	c.clip = c.bounds
	c.vertices = c.vertices[:0]
	c.indices = c.indices[:0]
	c.batches = c.batches[:0]
	c.moving = c.moving[:0]
	c.atlas.prepare()
}

// Bounds returns the whole frame.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Clip calls paint with drawing confined to r, and to any clip already in force.
func (c *Canvas) Clip(r Rect, paint func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	paint()
	c.clip = outer
}

// Visible reports whether any of r is inside the clip.
func (c *Canvas) Visible(r Rect) bool { return !c.clip.Empty() && c.clip.Overlaps(r) }

// DrawCalls returns how many draw calls Flush will make.
func (c *Canvas) DrawCalls() int { return len(c.batches) }

// Flush draws the frame onto screen, whose size is in device pixels. It may be
// called any number of times.
func (c *Canvas) Flush(screen *ebiten.Image) { c.FlushBetween(screen, 0) }

// FlushBetween is Flush for a frame that falls between two ticks. What is
// [Canvas.Moving] is drawn short of its place by lag, from 0 to 1, of its step.
func (c *Canvas) FlushBetween(screen *ebiten.Image, lag float64) {
	all := c.verticesAt(lag)
	texture := c.atlas.texture()
	for i, b := range c.batches {
		vertices, indices := c.triangles(all, i)
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		if b.smooth {
			options.Filter = ebiten.FilterLinear
		}
		if target, ok := screen.SubImage(c.pixels(b.clip)).(*ebiten.Image); ok {
			target.DrawTriangles32(vertices, indices, texture, &options)
		}
	}
}

// triangles returns those of one batch.
func (c *Canvas) triangles(vertices []ebiten.Vertex, i int) ([]ebiten.Vertex, []uint32) {
	start := c.batches[i]
	end := batch{vertex: len(c.vertices), index: len(c.indices)}
	if i+1 < len(c.batches) {
		end = c.batches[i+1]
	}
	return vertices[start.vertex:end.vertex], c.indices[start.index:end.index]
}

// pixel returns a length in device pixels.
func (c *Canvas) pixel(length float64) int {
	return int(math.Round(min(max(length*c.scale, -1e6), 1e6)))
}

func (c *Canvas) pixels(r Rect) image.Rectangle {
	return image.Rect(c.pixel(r.X), c.pixel(r.Y), c.pixel(r.Right()), c.pixel(r.Bottom()))
}

// filtering is how triangles need the texture to be read.
type filtering uint8

const (
	either filtering = iota // looks the same both ways
	sharp                   // the same, but large enough for the cost to matter
	smooth
)

// open readies a batch for more triangles, and returns the index of the next vertex in it.
func (c *Canvas) open(f filtering) uint32 {
	if n := len(c.batches); n > 0 {
		if b := c.batches[n-1]; b.clip == c.clip && (f == either || b.smooth == (f == smooth)) {
			return uint32(len(c.vertices) - b.vertex)
		}
	}
	c.batches = append(c.batches, batch{vertex: len(c.vertices), index: len(c.indices), clip: c.clip, smooth: f == smooth})
	return 0
}

func (c *Canvas) vertex(x, y, u, v float32, t tint) {
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: x, DstY: y, SrcX: u, SrcY: v, ColorR: t[0], ColorG: t[1], ColorB: t[2], ColorA: t[3],
	})
}

// blit stretches part of the atlas over whole device pixels.
func (c *Canvas) blit(to, from image.Rectangle, t tint) {
	if to.Empty() || from.Empty() {
		return
	}
	f := either
	if to.Dx()*to.Dy() > largeQuad {
		f = sharp
	}
	i := c.open(f)
	c.vertex(float32(to.Min.X), float32(to.Min.Y), float32(from.Min.X), float32(from.Min.Y), t)
	c.vertex(float32(to.Max.X), float32(to.Min.Y), float32(from.Max.X), float32(from.Min.Y), t)
	c.vertex(float32(to.Min.X), float32(to.Max.Y), float32(from.Min.X), float32(from.Max.Y), t)
	c.vertex(float32(to.Max.X), float32(to.Max.Y), float32(from.Max.X), float32(from.Max.Y), t)
	c.indices = append(c.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// block fills whole device pixels with a colour.
func (c *Canvas) block(to image.Rectangle, t tint) {
	c.blit(to, image.Rect(solid-1, solid-1, solid+1, solid+1), t)
}
