package kit

import (
	"math"

	"example.com/thicket/ai/inspector/ui"
)

// PaintStar paints a full star if it is earned, and otherwise its outline.
func PaintStar(c *ui.Canvas, center ui.Point, size float64, earned bool) {
	const corners, waist = 10, 0.48
	points := []ui.Point{center}
	for i := range corners + 1 {
		radius := size / 2
		if i%2 == 1 {
			radius *= waist
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points = append(points, center.Add(ui.Pt(radius*sin, -radius*cos)))
	}
	color := ui.Faint
	if earned {
		color = ui.Caution
		c.Polygon(points, color)
	}
	for i := range corners {
		c.Line(points[i+1], points[i+2], max(1, size/28), color)
	}
}

// MostStars is what a trial or a match can give.
const MostStars = 3

// CutStars paints that many at the right of a line.
func CutStars(c *ui.Canvas, line *ui.Rect, size float64, earned int) {
	area := line.CutRight(MostStars * (size + 2))
	for i := range MostStars {
		PaintStar(c, area.CutLeft(size+2).Center(), size, i < earned)
	}
}
