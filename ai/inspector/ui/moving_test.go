package ui

import "testing"

func TestOnlyWhatMovesIsDrawnBetweenTicks(t *testing.T) {
	var c Canvas
	c.Begin(100, 100, 2)
	c.Fill(Rect{X: 10, W: 5, H: 5}, Ink)
	c.Moving(Pt(4, 0), func() { c.Fill(Rect{X: 50, W: 5, H: 5}, Ink) })
	for _, frame := range []struct {
		lag  float64
		want float32
	}{{1, 92}, {0.4, 97}, {0, 100}} {
		all := c.verticesAt(frame.lag)
		if still, moving := all[0].DstX, all[4].DstX; still != 20 || moving != frame.want {
			t.Errorf("with a lag of %v they are at %v and %v", frame.lag, still, moving)
		}
	}
}
