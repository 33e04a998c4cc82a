package ai_test

import (
	"fmt"

	"example.com/thicket/ai"
)

// This file adds events, scores, lists and slots to the random trees.

const maxRandomSlots = 3

func isEventful(seed uint64) bool { return seed/8%2 == 1 }

func (g *randomTree) eventfulNode(depth int, ranked bool) *ai.Node {
	kinds := "Slot PickBest ResetCooldown"
	if depth > 0 {
		kinds = "On On On On Utility Utility Utility Slot Slot ForEach"
	}
	switch kind := g.pick(kinds); {
	case g.everything && g.rng.IntN(4) == 0:
		return g.typedNode(depth, ranked)
	case kind == "On":
		return g.on(depth, ranked)
	case kind == "Utility":
		return g.utility(depth)
	case kind == "Slot" && g.slots < maxRandomSlots:
		return g.slot(depth, ranked)
	case kind == "ForEach":
		return ai.Use(kind, g.node(depth-1, ranked)).With("in", g.pick("2|0 1|1|2")).With("item", g.pick("{k0} {k1}"))
	case kind == "PickBest":
		return ai.Use(kind).With("from", "0|1|2").With("where", "it != k0").With("score", "it * (k1 - 1)").With("into", g.pick("{k0} {k2}"))
	}
	return ai.Use("ResetCooldown").With("tag", "arm")
}

func (g *randomTree) on(depth int, ranked bool) *ai.Node {
	n := ai.Use("On", g.node(depth-g.rng.IntN(2), ranked)).With("event", g.pick("e0 e1")).With("keep", g.pick("0 0 2 5"))
	n.With("aborts", g.pick("none self"))
	if ranked {
		n.With("aborts", g.pick("none self lower lower both both"))
	}
	if g.rng.IntN(2) == 0 {
		n.With("payload", g.pick("{k0} {k1}"))
	}
	return n
}

func (g *randomTree) utility(depth int) *ai.Node {
	n := ai.Use("Utility", g.children(2+g.rng.IntN(2), depth, false)...).With("margin", g.pick("0 0 1 2"))
	for _, child := range n.Children {
		key, factor, base := g.rng.IntN(boardKeys), g.rng.IntN(5)-2, g.rng.IntN(5)
		text := fmt.Sprintf("%d + k%d * (%d)", base, key, factor)
		g.formulas[text] = formula{keys: []int{key}, score: func(b board) int {
			if v, isSet := b.read(key); isSet {
				return base + v*factor
			}
			return 0
		}}
		child.With("_score", text)
	}
	return n
}

// slot also makes two trees for it, whose IDs are its name followed by a and b.
func (g *randomTree) slot(depth int, ranked bool) *ai.Node {
	name := fmt.Sprint("s", g.slots)
	g.slots++
	for _, id := range []string{name + "a", name + "b"} {
		children := g.children(1, max(depth, 2), ranked)
		g.def.Trees = append(g.def.Trees, &ai.Tree{ID: id, Children: children})
	}
	return ai.Use("Slot").With("slot", name).With("_autoremap", "true")
}

type vec3 struct{ X, Y, Z float32 }

func (g *randomTree) declareTypedKeys() {
	g.def.Enums = []ai.EnumDecl{{Name: "Mood", Values: []string{"Calm", "Wary", "Cross"}}}
	main := g.def.Trees[0]
	main.Keys = append(main.Keys,
		ai.KeyDecl{Name: "mood", TypeName: "Mood", Default: "Calm", Shared: main.Keys[2].Shared},
		ai.KeyDecl{Name: "moods", TypeName: "Mood[]", Default: "Cross|Calm|Wary"},
		ai.KeyDecl{Name: "spot", TypeName: "Vec3"},
		ai.KeyDecl{Name: "spots", TypeName: "Vec3[]", Default: "1;0.1;3|2;1;0|0;2;1"},
		ai.KeyDecl{Name: "other", TypeName: "Vec3[]", Default: "0;0;0"},
		ai.KeyDecl{Name: "anything"})
}

// typedNode uses keys of which the reference interpreter knows nothing.
func (g *randomTree) typedNode(depth int, ranked bool) *ai.Node {
	switch g.rng.IntN(5) {
	case 0:
		return ai.Use("ForEach", g.node(depth-1, ranked)).With("in", "{moods}").With("item", "{mood}")
	case 1:
		return ai.Use("ForEach", g.node(depth-1, ranked)).With("in", "{spots}").With("item", g.pick("{spot} {anything}"))
	case 2:
		return ai.Use("When", g.node(depth-1, ranked)).With("test", g.pick("mood<Cross spot.z>0 contains(other,spot)")).With("aborts", "self")
	case 3:
		return ai.Use("PickBest").With("from", "{spots}").With("where", "it.x != k0").With("score", "it.y").With("into", "{spot}")
	}
	return ai.Use("Script").With("code", g.pick("other=spots spots=other spot=other[0] mood=Wary"))
}
