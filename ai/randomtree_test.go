package ai_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// A board is the blackboard of the random trees: the ints k0, k1 and k2.
type board interface {
	read(key int) (value int, isSet bool)
	write(key, value int) // a negative value unsets the key
}

const boardKeys = 3

// A fidget is an agent whose callbacks answer and write at random. Two with
// the same seed behave alike for as long as they are called alike.
type fidget struct {
	rng      rand.PCG
	patience int // a task ends on two ticks out of this many
	log      []string
	// panicsOneIn, if not 0, makes one callback in so many panic.
	panicsOneIn int
	// isEventful has the host take uneven steps, send events and plug trees.
	isEventful bool
}

const fidgetPanic = "a fidget fails"

func (a *fidget) roll(n int) int { return int(a.rng.Uint64() % uint64(n)) }

func (a *fidget) scribble(b board, oneIn int) {
	if a.roll(oneIn) == 0 {
		b.write(a.roll(boardKeys), a.roll(4)-1)
	}
}

func (a *fidget) call(b board, verb, name string) {
	a.log = append(a.log, verb+" "+name)
	a.scribble(b, 7)
	if a.panicsOneIn > 0 && a.roll(a.panicsOneIn) == 0 {
		panic(fidgetPanic)
	}
}

func (a *fidget) answer(b board, name string) ai.Status {
	a.call(b, "tick", name)
	return [...]ai.Status{ai.Success, ai.Failure, ai.Running}[min(2, a.roll(a.patience))]
}

func (a *fidget) woundDown(b board, name string) bool {
	a.call(b, "wind", name)
	return a.roll(3) == 0
}

// engineBoard reads and writes an instance's keys.
type engineBoard struct {
	keys *[boardKeys]ai.Key[int]
	c    ai.Context
}

func (b engineBoard) read(key int) (int, bool) { return b.keys[key].Lookup(b.c) }

func (b engineBoard) write(key, value int) {
	if value < 0 {
		b.keys[key].Unset(b.c)
	} else {
		b.keys[key].Set(b.c, value)
	}
}

func fidgetKeys(s *ai.Setup) *[boardKeys]ai.Key[int] {
	var keys [boardKeys]ai.Key[int]
	for i := range keys {
		keys[i] = ai.Output[int](s, ai.Port{Name: fmt.Sprint("k", i), Default: "{=}"})
	}
	return &keys
}

func fidgetRegistry() *ai.Registry[fidget] {
	r := ai.NewRegistry[fidget]()
	ai.AddType(r, ai.HostType[vec3]{Name: "Vec3"})
	r.Task(ai.Spec{Name: "Act"}, func(s *ai.Setup) ai.Task[fidget] {
		name, keys := s.Name(), fidgetKeys(s)
		task := ai.Task[fidget]{
			Start: func(a *fidget, c ai.Context) { a.call(engineBoard{keys, c}, "start", name) },
			Tick:  func(a *fidget, c ai.Context) ai.Status { return a.answer(engineBoard{keys, c}, name) },
			End:   func(a *fidget, c ai.Context, how ai.Status) { a.call(engineBoard{keys, c}, how.String(), name) },
		}
		if ai.Setting[bool](s, ai.Port{Name: "slow"}) {
			task.WindDown = func(a *fidget, c ai.Context) bool { return a.woundDown(engineBoard{keys, c}, name) }
		}
		return task
	})
	r.Service(ai.Spec{Name: "Sense"}, func(s *ai.Setup) ai.Service[fidget] {
		name, keys := s.Name(), fidgetKeys(s)
		call := func(verb string) func(*fidget, ai.Context) {
			return func(a *fidget, c ai.Context) { a.call(engineBoard{keys, c}, verb, name) }
		}
		return ai.Service[fidget]{Start: call("start"), Run: call("serve"), Stop: call("stop")}
	})
	return r
}

// A formula is a test, both as text for the engine and as Go for the reference.
type formula struct {
	keys  []int
	holds func(board) bool
	score func(board) int // of a Utility's child, in place of holds
}

// A randomTree is a definition with the formulas of its tests, by their text.
type randomTree struct {
	def      *ai.Definition
	formulas map[string]formula
	rng      *rand.Rand
	nodes    int
	// everything adds the nodes that the reference interpreter does not know.
	everything bool
	// slowness is the choices for whether a task winds down. Half the trees have
	// no slow task, since one keeps a whole Selector from its quickest path.
	slowness string
	// isEventful adds events, scores, lists and slots.
	isEventful bool
	slots      int
}

func newRandomTree(seed uint64, everything bool) *randomTree {
	g := &randomTree{formulas: map[string]formula{}, rng: rand.New(rand.NewPCG(seed, 0)), everything: everything}
	g.slowness = [...]string{"true false", "false"}[seed/4%2]
	g.isEventful = isEventful(seed)
	g.def = ai.Define("Main", []ai.KeyDecl{
		{Name: "k0", Type: ai.TypeInt, Default: "0"}, {Name: "k1", Type: ai.TypeInt}, {Name: "k2", Type: ai.TypeInt, Shared: seed%3 == 0},
	})
	if g.isEventful && everything {
		g.declareTypedKeys()
	}
	g.def.Trees[0].Children = g.children(1+g.rng.IntN(4)/3, 3+g.rng.IntN(4), false)
	return g
}

func (g *randomTree) pick(words string) string {
	choices := strings.Fields(words)
	return choices[g.rng.IntN(len(choices))]
}

// test is a comparison, or several joined by && and ||.
func (g *randomTree) test() string {
	left := g.comparison()
	if g.rng.IntN(3) > 0 {
		return left
	}
	right := g.test()
	a, b := g.formulas[left], g.formulas[right]
	joint := g.pick("&& ||")
	text := fmt.Sprintf("%s %s (%s)", left, joint, right)
	g.formulas[text] = formula{keys: slices.Concat(a.keys, b.keys), holds: func(on board) bool {
		if joint == "&&" {
			return a.holds(on) && b.holds(on)
		}
		return a.holds(on) || b.holds(on)
	}}
	return text
}

func (g *randomTree) comparison() string {
	key, other, n := g.rng.IntN(boardKeys), g.rng.IntN(boardKeys), g.rng.IntN(3)
	var text string
	var holds func(v int, isSet bool, b board) bool
	keys := []int{key}
	switch g.rng.IntN(5) {
	case 0:
		text, holds = fmt.Sprintf("k%d == %d", key, n), func(v int, isSet bool, _ board) bool { return isSet && v == n }
	case 1:
		text, holds = fmt.Sprintf("k%d != %d", key, n), func(v int, isSet bool, _ board) bool { return isSet && v != n }
	case 2:
		text, holds = fmt.Sprintf("!(k%d < %d)", key, n), func(v int, isSet bool, _ board) bool { return !isSet || v >= n }
	case 3:
		text, holds = fmt.Sprintf("isset(k%d)", key), func(_ int, isSet bool, _ board) bool { return isSet }
	default:
		keys = append(keys, other)
		text, holds = fmt.Sprintf("k%d <= k%d", key, other), func(v int, isSet bool, b board) bool {
			w, ok := b.read(other)
			return isSet && ok && v <= w
		}
	}
	g.formulas[text] = formula{keys: keys, holds: func(b board) bool {
		v, isSet := b.read(key)
		return holds(v, isSet, b)
	}}
	return text
}

// script is a test that cannot meet an unset key, which in a script is an error.
func (g *randomTree) script() string {
	key, n := g.rng.IntN(boardKeys), g.rng.IntN(3)
	text := fmt.Sprintf("isset(k%d) && k%[1]d >= %d", key, n)
	g.formulas[text] = formula{holds: func(b board) bool {
		v, isSet := b.read(key)
		return isSet && v >= n
	}}
	return text
}

func (g *randomTree) children(count, depth int, ranked bool) []*ai.Node {
	children := make([]*ai.Node, count)
	for i := range children {
		children[i] = g.node(depth-1, ranked)
	}
	return children
}

// node makes a branch, which may abort lower priority if ranked is set.
func (g *randomTree) node(depth int, ranked bool) *ai.Node {
	var n *ai.Node
	switch roll := g.rng.IntN(10); {
	case g.isEventful && g.rng.IntN(4) == 0:
		n = g.eventfulNode(depth, ranked)
	case depth <= 0 || roll == 0:
		n = g.leaf()
	case roll < 4 || roll < 7 && !ranked:
		n = g.composite(depth)
	default:
		n = g.decorator(depth, ranked)
	}
	if g.rng.IntN(12) == 0 {
		n.With(g.pick("_skipIf _while _failureIf _successIf"), g.script())
	}
	if g.everything && g.rng.IntN(12) == 0 {
		n.With(g.pick("_post _onHalted _onFailure"), g.pick("k0=1 k1=2 k2=0 k1=k2"))
	}
	return g.named(n)
}

func (g *randomTree) named(n *ai.Node) *ai.Node {
	g.nodes++
	return n.Named(strconv.Itoa(g.nodes))
}

func (g *randomTree) leaf() *ai.Node {
	if g.everything && g.rng.IntN(5) == 0 {
		return [...]*ai.Node{
			ai.Use("AlwaysSuccess"), ai.Use("AlwaysFailure"), ai.Use("Sleep").With("msec", "30"),
			ai.Use("Chance").With("probability", "0.5"), ai.Use("UnsetBlackboard").With("key", "k1"),
		}[g.rng.IntN(5)]
	}
	return ai.Use("Act").With("slow", g.pick(g.slowness))
}

func (g *randomTree) composite(depth int) *ai.Node {
	kinds := "Selector Selector Selector Selector Selector Selector Fallback Fallback Sequence Sequence Sequence SimpleParallel WeightedRandom " +
		"AsyncSequence AsyncFallback ReactiveSequence ReactiveFallback Parallel"
	if g.everything {
		kinds += " SequenceWithMemory ParallelAll IfThenElse WhileDoElse Switch2"
	}
	n, count := ai.Use(g.pick(kinds)), 2+g.rng.IntN(2)
	switch n.Type {
	case "SimpleParallel":
		count = 2
		n.With("finish", g.pick("immediate delayed"))
	case "WeightedRandom":
		n.With("weights", "1;3;2"[:2*count-1]).With("on_failure", g.pick("fail redraw"))
	case "Switch2":
		count = 3
		n.With("variable", "{k0}").With("case_1", "1").With("case_2", "{k1}")
	}
	n.Children = g.children(count, depth, n.Type == "Selector" || n.Type == "Fallback")
	if n.Type == "Selector" {
		// Left to chance, takeovers would be too rare to meet each other.
		for i, child := range n.Children[:count-1] {
			n.Children[i] = g.named(ai.Use("When", child).With("test", g.test()).With("aborts", g.pick("lower both")))
		}
	}
	return n
}

func (g *randomTree) decorator(depth int, ranked bool) *ai.Node {
	kinds := "When When When When When When When Sense Sense Cooldown Cooldown TimeLimit LoopWhile Chance " +
		"Inverter ForceSuccess Repeat RetryUntilSuccessful Timeout SubTree"
	if g.everything {
		kinds += " ForceFailure KeepRunningUntilFailure RunOnce Precondition Delay"
	}
	n := ai.Use(g.pick(kinds), g.node(depth-g.rng.IntN(2), ranked))
	aborts := func(anywhere, underSelector string) {
		n.With("aborts", g.pick(anywhere))
		if ranked {
			n.With("aborts", g.pick(underSelector))
		}
	}
	switch n.Type {
	case "When":
		aborts("none self self", "none self lower lower both both both")
		n.With("test", g.test())
		if g.rng.IntN(4) == 0 {
			n.With("notify", "value")
		}
	case "Cooldown":
		aborts("none", "none lower")
		n.With("ticks", g.pick("0 1 3 6"))
		if g.rng.IntN(3) == 0 || g.isEventful && g.rng.IntN(2) == 0 {
			n.With("tag", "arm")
		}
	case "Sense":
		n.With("interval", g.pick("1 2 3")).With("deviation", g.pick("0 0 1"))
	case "TimeLimit":
		n.With("ticks", g.pick("1 2 4"))
	case "LoopWhile":
		n.With("test", g.test())
	case "Chance":
		n.With("probability", "0.7")
	case "Repeat":
		n.With("num_cycles", g.pick("2 3 -1"))
	case "RetryUntilSuccessful":
		n.With("num_attempts", g.pick("2 3 -1"))
	case "Timeout":
		n.With("msec", "50")
	case "Delay":
		n.With("delay_msec", "20")
	case "Precondition":
		n.With("if", g.script()).With("else", g.pick("FAILURE SUCCESS RUNNING SKIPPED"))
	case "SubTree":
		id := fmt.Sprint("T", len(g.def.Trees))
		g.def.Trees = append(g.def.Trees, &ai.Tree{ID: id, Children: n.Children})
		n.With("ID", id).With("_autoremap", "true").Children = nil
	}
	return n
}

// below returns n's children, or those of the tree that it uses.
func (g *randomTree) below(n *ai.Node) []*ai.Node {
	if id, ok := n.Attr("ID"); ok {
		return g.childrenOf(id)
	}
	return n.Children
}

func (g *randomTree) childrenOf(id string) []*ai.Node {
	return (&ai.Definition{Main: id, Trees: g.def.Trees}).MainTree().Children
}

func (g *randomTree) String() string {
	var out strings.Builder
	var write func(nodes []*ai.Node, indent string)
	write = func(nodes []*ai.Node, indent string) {
		for _, n := range nodes {
			fmt.Fprintln(&out, indent+n.Type, n.Name, n.Attrs)
			write(g.below(n), indent+"  ")
			if slot, isSlot := n.Attr("slot"); isSlot {
				write(g.childrenOf(slot+"a"), indent+"  a ")
				write(g.childrenOf(slot+"b"), indent+"  b ")
			}
		}
	}
	write(g.def.Trees[0].Children, "")
	return out.String()
}
