package render

import (
	"image"
	"math"
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// inkRound returns how many times the ink starts on a circle round a picture's middle.
func inkRound(picture *image.RGBA, radius float64) (starts int) {
	const steps = 180
	inked := func(step int) bool {
		at := polar(radius, 2*math.Pi*float64(step)/steps)
		return picture.RGBAAt(picture.Rect.Dx()/2+int(at.X), picture.Rect.Dy()/2+int(at.Y)).A > 128
	}
	for step := range steps {
		if inked(step+1) && !inked(step) {
			starts++
		}
	}
	return starts
}

func TestTheSidesMarksDifferWithNoColourAtAll(t *testing.T) {
	const radius = 30
	for side, wantThorns := range map[world.Side]int{world.EnemySide: 8, world.PlayerSide: 0} {
		var c ui.Canvas
		c.Begin(100, 100, 1)
		paintSideMark(&c, side, ui.Pt(50, 50), radius)
		if got := inkRound(c.Rasterize(), radius+5); got != wantThorns {
			t.Errorf("the mark of side %d has %d thorns", side, got)
		}
	}
}
