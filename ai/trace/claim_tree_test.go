package trace

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// Random trees test the keys k0 to k2, and take scores from the next three. Each payload and item has a further key.
const (
	testedKeys = 3
	allKeys    = 6
)

func keyName(key int) string { return "k" + strconv.Itoa(key) }

// A grower makes a random tree. In a plain one only the script changes a key.
// A busy one also has tasks and picks that write keys, payloads, items and slots.
type grower struct {
	rng    *rand.Rand
	isBusy bool
	tasks  int
	keys   []ai.KeyDecl
	// given has the keys of the payloads and items above the node being grown. No other node tests them.
	given []string
}

// A busy tree ends in a slot, so that plugging in the job renumbers no node.
const (
	jobSlot = "work"
	jobTree = "Job"
)

func randomDefinition(rng *rand.Rand, isBusy bool) *ai.Definition {
	g := grower{rng: rng, isBusy: isBusy}
	for range allKeys {
		g.newKey()
	}
	root := g.composite(3)
	if !isBusy {
		return ai.Define("Main", g.keys, root)
	}
	job := &ai.Tree{ID: jobTree, Children: []*ai.Node{g.composite(1)}}
	slot := ai.Use("Slot").With("slot", jobSlot).With("_autoremap", "true")
	def := ai.Define("Main", g.keys, ai.Use(g.pick("Selector Selector Sequence"), root, slot))
	def.Main = "Main"
	def.Trees = append(def.Trees, job)
	return def
}

func (g *grower) newKey() string {
	name := keyName(len(g.keys))
	g.keys = append(g.keys, ai.KeyDecl{Name: name, Type: ai.TypeInt, Default: strconv.Itoa(g.rng.IntN(3))})
	return name
}

func (g *grower) testedKey() string {
	if len(g.given) > 0 && g.rng.IntN(3) > 0 {
		return g.given[g.rng.IntN(len(g.given))]
	}
	return keyName(g.rng.IntN(testedKeys))
}

func (g *grower) pick(words string) string {
	choices := strings.Fields(words)
	return choices[g.rng.IntN(len(choices))]
}

func (g *grower) test() string {
	text := fmt.Sprint(g.testedKey(), " ", g.pick("== != >="), " ", g.pick("1 2"))
	if g.rng.IntN(4) == 0 {
		text += " " + g.pick("&& ||") + " " + keyName(g.rng.IntN(testedKeys)) + " == 0"
	}
	return text
}

func (g *grower) composite(depth int) *ai.Node {
	n := ai.Use(g.pick("Selector Selector Selector Selector Selector Sequence Sequence Utility Utility " +
		"WeightedRandom SimpleParallel Parallel ReactiveFallback ReactiveSequence AsyncSequence IfThenElse"))
	count := 2 + g.rng.IntN(2)
	switch n.Type {
	case "SimpleParallel":
		count = 2
	case "WeightedRandom":
		n.With("weights", "1;3;0"[:2*count-1]).With("on_failure", g.pick("fail redraw"))
	case "Utility":
		n.With("margin", g.pick("0 15"))
	}
	for i := range count {
		child := g.branch(depth-1, n.Type == "Selector")
		if n.Type == "Utility" {
			child.With("_score", keyName(testedKeys+i)+" * 10")
		}
		n.Children = append(n.Children, child)
	}
	return n
}

// branch may abort lower priority if ranked is set.
func (g *grower) branch(depth int, ranked bool) *ai.Node {
	var n *ai.Node
	switch {
	case g.isBusy && g.rng.IntN(4) == 0:
		return g.giver(depth, ranked)
	case g.isBusy && g.rng.IntN(5) == 0:
		n = g.busyLeaf()
	case depth > 0 && g.rng.IntN(2) == 0:
		n = g.composite(depth)
	case g.rng.IntN(10) == 0:
		n = ai.Use(g.pick("AlwaysSuccess AlwaysFailure"))
	default:
		g.tasks++
		n = ai.Use("Act").With("id", strconv.Itoa(g.tasks)).With("slow", g.pick("false false false true"))
	}
	decorators := g.rng.IntN(2)
	if ranked {
		decorators = g.rng.IntN(3)
	}
	for range decorators {
		n = g.decorate(n, ranked)
	}
	return n
}

// giver returns an On with a payload or a ForEach with an item, over a branch that mostly tests it.
func (g *grower) giver(depth int, ranked bool) *ai.Node {
	key := g.newKey()
	g.given = append(g.given, key)
	aborts := "none self"
	if ranked {
		aborts = "none lower lower both"
	}
	below := ai.Use("When", g.branch(depth-1, ranked)).With("test", g.test()).With("aborts", g.pick(aborts))
	g.given = g.given[:len(g.given)-1]
	n := ai.Use("ForEach", below).With("in", g.pick("0|1 1|2 2|0")).With("item", "{"+key+"}")
	if g.rng.IntN(3) > 0 {
		n = ai.Use("On", below).With("event", g.pick("hit noise")).With("payload", "{"+key+"}").With("keep", g.pick("0 4")).With("aborts", g.pick(aborts))
	}
	if g.rng.IntN(3) == 0 {
		n = g.decorate(n, ranked)
	}
	return n
}

func (g *grower) busyLeaf() *ai.Node {
	key := keyName(g.rng.IntN(allKeys))
	switch g.pick("script script pick pick slot") {
	case "script":
		return ai.Use("Script").With("code", key+" := "+g.pick("0 1 2"))
	case "pick":
		return ai.Use("PickBest").With("from", "0|1|2").With("into", "{"+key+"}").With("where", "it != "+g.testedKey()).With("score", g.pick("it -it"))
	}
	return ai.Use("Slot").With("slot", "empty"+strconv.Itoa(g.rng.Int()))
}

func (g *grower) decorate(child *ai.Node, ranked bool) *ai.Node {
	n := ai.Use(g.pick("When When When When When Cooldown Cooldown On On Wary TimeLimit Chance Inverter ForceSuccess Repeat ForEach"), child)
	aborts := g.pick("none self")
	if ranked {
		aborts = g.pick("none self lower lower both both")
	}
	switch n.Type {
	case "When":
		n.With("test", g.test()).With("aborts", aborts)
	case "Wary":
		n.With("of", "{"+g.testedKey()+"}").With("aborts", aborts)
	case "On":
		n.With("event", g.pick("hit noise")).With("keep", g.pick("0 0 4 9")).With("aborts", aborts)
	case "Cooldown":
		n.With("ticks", g.pick("2 5 9"))
		if aborts == "lower" || aborts == "both" {
			n.With("aborts", "lower")
		}
	case "TimeLimit":
		n.With("ticks", g.pick("2 6"))
	case "Chance":
		n.With("probability", "0.6")
	case "Repeat":
		n.With("num_cycles", "2")
	case "ForEach":
		n.With("in", "1|2")
	}
	return n
}

// An actor is an agent whose tasks take a time, and have a result, that its seed fixes.
type actor struct {
	seed uint64
	// holds keeps a task running, by its id, though it is due to end.
	holds func(task int) bool
}

func actorRegistry() *ai.Registry[actor] {
	r := ai.NewRegistry[actor]()
	r.Task(ai.Spec{Name: "Act"}, newAct)
	r.Decorator(ai.Spec{Name: "Wary"}, func(s *ai.Setup) ai.Decorator[actor] {
		of := ai.Input[int](s, ai.Port{Name: "of"})
		s.Observe(of)
		return ai.Decorator[actor]{Aborts: s.Aborts(), Allow: func(_ *actor, c ai.Context) bool { return of.Get(c) > 0 }}
	})
	return r
}

func newAct(s *ai.Setup) ai.Task[actor] {
	id := ai.Setting[int](s, ai.Port{Name: "id", Max: 1000})
	woundDown := ai.Local[int](s)
	task := ai.Task[actor]{Tick: func(a *actor, c ai.Context) ai.Status {
		const outcomes = 12
		roll := rand.NewPCG(a.seed, uint64(id)<<32|uint64(c.Now())).Uint64() % outcomes
		if roll > 2 || a.holds(id) {
			return ai.Running
		}
		return [...]ai.Status{ai.Success, ai.Success, ai.Failure}[roll]
	}}
	if ai.Setting[bool](s, ai.Port{Name: "slow"}) {
		task.WindDown = func(_ *actor, c ai.Context) bool {
			*woundDown.Of(c)++
			return *woundDown.Of(c) > 2
		}
	}
	return task
}
