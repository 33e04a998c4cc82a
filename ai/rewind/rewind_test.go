package rewind_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/rewind"
	"example.com/thicket/ai/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type ant struct {
	id    ai.Entity
	mind  *ai.Instance[ant]
	steps int
}

type nest struct {
	tick, born int64
	ants       []ant
	group      *ai.Group
}

func cloneNest(n nest) nest {
	n.ants = slices.Clone(n.ants)
	return n
}

func (n *nest) Tick() int64 { return n.tick }

func (n *nest) AppendAgents(agents []trace.Agent) []trace.Agent {
	for _, a := range n.ants {
		agents = append(agents, trace.Agent{ID: a.id, Kind: "ant", View: a.mind.View()})
	}
	return append(agents, trace.Agent{Kind: "queen"})
}

// hatch puts every other ant in the group.
func (n *nest) hatch(p *ai.Program[ant]) {
	n.born++
	options := ai.Options{Seed: uint64(n.born)}
	if n.born%2 == 0 {
		options.Group = n.group
	}
	n.ants = append(n.ants, ant{id: ai.Entity(n.born), mind: must(p.NewInstance(options))})
}

func (n *nest) step() {
	n.tick++
	for i := range n.ants {
		n.ants[i].mind.Tick(&n.ants[i])
	}
}

func (n *nest) state() string {
	state := fmt.Append(nil, n.tick)
	for _, a := range n.ants {
		state = fmt.Appendf(state, " %d %d %p %s ", a.id, a.steps, a.mind.Program(), a.mind.Plugged("job"))
		state = a.mind.AppendState(state)
	}
	return string(state)
}

// compile gives trees that differ in shape, and so in the layout of their instances.
func compile(walks int) *ai.Program[ant] {
	r := ai.NewRegistry[ant]()
	r.Task(ai.Spec{Name: "Walk"}, func(*ai.Setup) ai.Task[ant] {
		return ai.Task[ant]{
			Tick: func(a *ant, c ai.Context) ai.Status {
				a.steps++
				return []ai.Status{ai.Running, ai.Success}[c.IntN(2)]
			},
			End: func(a *ant, _ ai.Context, _ ai.Status) { a.steps += 100 },
		}
	})
	keys := []ai.KeyDecl{{Name: "food", Type: ai.TypeInt, Default: "0", Shared: true}, {Name: "log", Type: ai.TypeString, Default: "x"}}
	round := ai.Use("Sequence", ai.Use("Script").With("code", "food += 1; log = 'at ' .. food"))
	for range walks {
		round.Children = append(round.Children, ai.Use("WeightedRandom", ai.Use("Walk"), ai.Use("Slot").With("slot", "job")))
	}
	def := ai.Define("Ant", keys, round)
	def.Trees = append(def.Trees, &ai.Tree{ID: "Dig", Children: []*ai.Node{ai.Use("Walk"), ai.Use("Sleep").With("msec", strconv.Itoa(20*walks))}})
	return must(r.Compile(def))
}

// meddle makes one change of any kind, or none, as a function of the tick and a seed.
func (n *nest) meddle(programs []*ai.Program[ant], seed uint64) {
	rng := rand.New(rand.NewPCG(seed, uint64(n.tick)))
	at := rng.IntN(len(n.ants))
	a := &n.ants[at]
	switch rng.IntN(8) {
	case 0:
		n.hatch(programs[rng.IntN(len(programs))])
	case 1:
		if len(n.ants) > 1 {
			n.ants = slices.Delete(n.ants, at, at+1)
		}
	case 2:
		must(0, a.mind.Swap(a, programs[rng.IntN(len(programs))], nil))
	case 3:
		must(0, a.mind.View().Tune(0, float64(rng.IntN(9))))
	case 4:
		must(0, a.mind.Plug(a, "job", []string{"", "Dig"}[rng.IntN(2)]))
	}
}

func TestARewoundWorldIsAsItWasAndGoesOnAsItDid(t *testing.T) {
	programs := []*ai.Program[ant]{compile(1), compile(2), compile(5)}
	for seed := range uint64(30) {
		rng := rand.New(rand.NewPCG(seed, 0))
		n := &nest{group: &ai.Group{}}
		n.hatch(programs[0])
		n.hatch(programs[0])
		past := rewind.New(n, 25, cloneNest)
		states := map[int64]string{0: n.state()}
		for range 300 {
			if first, last := past.Range(); rng.IntN(8) == 0 {
				must(0, past.SeekTo(first+rng.Int64N(last-first+1)))
			} else {
				n.meddle(programs, seed)
				n.step()
				past.Record()
			}
			if was, seen := states[n.tick]; seen && was != n.state() {
				t.Fatalf("seed %d: tick %d was\n%q\nand is\n%q", seed, n.tick, was, n.state())
			}
			states[n.tick] = n.state()
		}
	}
}

func TestWhatIsKept(t *testing.T) {
	n := &nest{}
	past := rewind.New(n, 3, cloneNest)
	goTo := func(ticks ...int64) {
		for _, n.tick = range ticks {
			past.Record()
		}
	}
	expect := func(what string, first, now, last int64) {
		t.Helper()
		if from, to := past.Range(); from != first || n.tick != now || to != last {
			t.Errorf("%s: it is at %d of %d to %d", what, n.tick, from, to)
		}
	}
	goTo(1, 2, 3, 4, 5, 5)
	expect("the last steps", 2, 5, 5)
	if past.SeekTo(1) == nil || past.SeekTo(6) == nil {
		t.Error("it went to a tick that is not kept")
	}
	must(0, past.SeekTo(3))
	goTo(3)
	expect("with no step", 2, 3, 5)
	goTo(4)
	expect("after a step from the past", 2, 4, 4)
	goTo(0, 10, 20)
	expect("in a new game", 0, 20, 20)
	must(0, past.SeekTo(19))
	expect("back over a long step", 0, 10, 20)
	must(0, past.SeekTo(11))
	expect("on over a long step", 0, 20, 20)
}

func BenchmarkStep(b *testing.B) {
	for _, mode := range []string{"alone", "recorded"} {
		b.Run(mode, func(b *testing.B) {
			n := &nest{group: &ai.Group{}}
			program := compile(2)
			for range 1000 {
				n.hatch(program)
			}
			past := rewind.New(n, 60, cloneNest)
			for b.Loop() {
				n.step()
				if mode == "recorded" {
					past.Record()
				}
			}
		})
	}
}
