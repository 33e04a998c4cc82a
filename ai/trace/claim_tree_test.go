package trace

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// Random trees test the keys k0 to k2, and take scores from those after.
const (
	testedKeys = 3
	allKeys    = 6
)

func keyName(key int) string { return "k" + strconv.Itoa(key) }

// A grower makes a random tree whose nodes write nothing, so that only its script changes a key.
type grower struct {
	rng   *rand.Rand
	tasks int
}

func randomDefinition(rng *rand.Rand) *ai.Definition {
	var keys []ai.KeyDecl
	for key := range allKeys {
		keys = append(keys, ai.KeyDecl{Name: keyName(key), Type: ai.TypeInt, Default: strconv.Itoa(rng.IntN(3))})
	}
	g := grower{rng: rng}
	return ai.Define("Main", keys, g.composite(3))
}

func (g *grower) pick(words string) string {
	choices := strings.Fields(words)
	return choices[g.rng.IntN(len(choices))]
}

func (g *grower) test() string {
	text := fmt.Sprint(keyName(g.rng.IntN(testedKeys)), " ", g.pick("== != >="), " ", g.pick("1 2"))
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
		n.With("of", "{"+keyName(g.rng.IntN(testedKeys))+"}").With("aborts", aborts)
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
