package brains_test

import (
	"testing"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func TestACrowdClosesInAndItsBlowsFollowTheWeights(t *testing.T) {
	const enemies = 800
	f := &fight{World: world.New(load(t, content.Trees{}), world.Setup{Mode: world.Crowd, Enemies: enemies, Autopilot: true}), t: t}
	f.play(1200, nil)
	near, stacked := 0, 0
	for b := range f.Near(f.Player.At, 700) {
		near++
		if f.Nearest(b.At, b.Species.Radius/2, func(other *world.Body) bool { return other != b }) != nil {
			stacked++
		}
		f.expect(f.Arena.NearestFloor(b.At) == b.At, "enemy %d is in a wall", b.ID)
	}
	f.expect(near > enemies*9/10 && stacked < enemies/100 && f.Kills > 10, "%d are near, %d stacked and %d dead", near, stacked, f.Kills)
	for _, test := range []struct {
		weights      []float64
		many, hardly world.Behaviour
	}{{[]float64{95, 5}, world.Attack, world.HyperAttack}, {[]float64{5, 95}, world.HyperAttack, world.Attack}} {
		f.do(world.SetWeights("grunt", f.SpeciesOf("grunt").WeightedNodes[0].Node, test.weights))
		f.play(240, nil)
		f.expect(f.Doing[test.many] > enemies/5 && f.Doing[test.hardly] < enemies/10, "with weights %v they do %v", test.weights, f.Doing)
	}
}
