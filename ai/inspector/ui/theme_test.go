package ui_test

import (
	"math"
	"testing"

	"example.com/thicket/ai/inspector/ui"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (out [3]float64) {
	for i, row := range m {
		out[i] = max(0, row[0]*v[0]+row[1]*v[1]+row[2]*v[2])
	}
	return out
}

// seen returns a colour in CIELAB, as an eye that mixes linear RGB by a matrix sees it.
func seen(c ui.Color, eye matrix) [3]float64 {
	linear := func(shift int) float64 { return math.Pow(float64(c>>shift&0xff)/255, 2.2) }
	toXYZ := matrix{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}
	xyz := toXYZ.times(eye.times([3]float64{linear(24), linear(16), linear(8)}))
	x, y, z := math.Cbrt(xyz[0]), math.Cbrt(xyz[1]), math.Cbrt(xyz[2])
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

func TestBehavioursStayApartForColourBlindEyes(t *testing.T) {
	labels := []string{"idle", "move", "attack", "hyper-attack", "other"}
	// The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
	for name, eye := range map[string]matrix{
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		for i, first := range labels {
			for _, second := range labels[:i] {
				a, _ := ui.Behaviour(first)
				b, _ := ui.Behaviour(second)
				p, q := seen(a, eye), seen(b, eye)
				if apart := math.Hypot(p[0]-q[0], math.Hypot(p[1]-q[1], p[2]-q[2])); apart < 20 {
					t.Errorf("with %s, %s and %s are %.0f apart", name, first, second, apart)
				}
			}
		}
	}
}
