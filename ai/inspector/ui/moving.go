package ui

import "github.com/hajimehoshi/ebiten/v2"

// A movingPart is a run of vertices, and how far they have come since the last tick.
type movingPart struct {
	from, to int
	step     Point
}

// Moving calls paint for something that has come a step since the last tick,
// so that [Canvas.FlushBetween] can draw it on its way.
func (c *Canvas) Moving(step Point, paint func()) {
	from := len(c.vertices)
	paint()
	if step != (Point{}) {
		c.moving = append(c.moving, movingPart{from: from, to: len(c.vertices), step: step})
	}
}

// verticesAt shifts by whole pixels, so that text stays sharp.
func (c *Canvas) verticesAt(lag float64) []ebiten.Vertex {
	if lag == 0 || len(c.moving) == 0 {
		return c.vertices
	}
	c.shifted = append(c.shifted[:0], c.vertices...)
	for _, part := range c.moving {
		x := float32(c.pixel(lag * part.step.X))
		y := float32(c.pixel(lag * part.step.Y))
		for i := part.from; i < part.to; i++ {
			c.shifted[i].DstX -= x
			c.shifted[i].DstY -= y
		}
	}
	return c.shifted
}
