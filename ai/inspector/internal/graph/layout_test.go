package graph_test

import (
	"math/rand/v2"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
)

func randomOutline(rng *rand.Rand, size int) *ai.Outline {
	o := &ai.Outline{Nodes: []ai.NodeInfo{{Type: "Root", Kind: ai.KindRoot, Parent: -1}}}
	path, climb := []int{0}, rng.Float64()*0.7
	for node := 1; node < size; node++ {
		for len(path) > 1 && rng.Float64() < climb {
			path = path[:len(path)-1]
		}
		parent := path[len(path)-1]
		o.Nodes[parent].Children = append(o.Nodes[parent].Children, node)
		o.Nodes = append(o.Nodes, ai.NodeInfo{Type: "N", Kind: ai.Kind(rng.IntN(int(ai.KindRoot))), Parent: parent})
		path = append(path, node)
	}
	return o
}

func TestCardsNeverOverlap(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		size := 1 + rng.IntN(500)
		g := graph.FromOutline(randomOutline(rng, size))
		for _, c := range g.Cards {
			c.Width, c.Folded = 60+rng.Float64()*200, seed%3 == 0 && rng.IntN(12) == 0
			c.Rows[0].Tall = int(c.Width)%2 == 0
		}
		g.Layout(seed%2 == 0)
		if len(g.Rows) != size || seed%3 != 0 && len(g.Shown) != len(g.Cards) {
			t.Fatalf("seed %d: %d rows of %d, %d cards of %d", seed, len(g.Rows), size, len(g.Shown), len(g.Cards))
		}
		for i, a := range g.Shown {
			for _, b := range g.Shown[:i] {
				if a.Area.Inset(-4, -4).Overlaps(b.Area) {
					t.Fatalf("seed %d: %v meets %v", seed, a.Area, b.Area)
				}
				if b.Parent == a.Parent && !a.Hangs && b.Area.X >= a.Area.X {
					t.Fatalf("seed %d: siblings are out of order", seed)
				}
			}
			if a.Parent != nil && a.Area.Y < a.Parent.Area.Bottom() || !g.Bounds.Inset(-1, -1).Contains(a.Area.Center()) {
				t.Fatalf("seed %d: %v is above its parent, or outside %v", seed, a.Area, g.Bounds)
			}
		}
	}
}
