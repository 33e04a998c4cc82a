package balance

import (
	"cmp"
	"math"
	"slices"

	"example.com/thicket/game/internal/world"
)

// A tally sums runs. It holds only whole numbers, whose sums are the same in
// whichever order the runs finish.
type tally struct {
	rules      *world.Rules
	won, lost  int
	ticks      []int // of each run
	wonTicks   int
	behaviours [world.Behaviours]int
	kinds      []kindTally // as kindsOf lists them
	waves      []waveTally
	problems   []problemTally
}

// A problemTally is a problem as the run with the lowest index met it.
type problemTally struct {
	world.Problem
	run int
}

type kindTally struct {
	damage  [world.Behaviours]thousandths
	entered []int // by node
}

type waveTally struct {
	reached, lost, ticks int
	damage               thousandths
}

type thousandths int64

func toThousandths(v float64) thousandths { return thousandths(math.Round(v * 1000)) }

func (t thousandths) per(runs int) float64 { return ratio(float64(t)/1000, runs) }

func newTally(rules *world.Rules) *tally {
	t := &tally{rules: rules, waves: make([]waveTally, len(rules.Waves))}
	for _, k := range kindsOf(rules) {
		t.kinds = append(t.kinds, kindTally{entered: make([]int, len(k.Program.Outline().Nodes))})
	}
	return t
}

// note takes in a step of one run.
func (t *waveTally) note(w *world.World) {
	t.reached = 1
	t.ticks++
	for i := range w.Events {
		if e := &w.Events[i]; e.Kind == world.PlayerHurt {
			t.damage += toThousandths(e.Amount)
		}
	}
	if w.Outcome == world.Lost {
		t.lost = 1
	}
}

func (t *tally) add(r run) {
	t.ticks = append(t.ticks, r.Tick)
	if r.won {
		t.won++
		t.wonTicks += r.Tick
	} else if r.Outcome == world.Lost {
		t.lost++
	}
	for b, ticks := range r.BehaviourTicks {
		t.behaviours[b] += ticks
	}
	for i, s := range append(r.Species, r.Player.Species) {
		for b, damage := range s.Damage {
			t.kinds[i].damage[b] += toThousandths(damage)
		}
		for node := range t.kinds[i].entered {
			t.kinds[i].entered[node] += s.Entered(node)
		}
		for _, p := range s.Problems {
			t.addProblem(p, r.index)
		}
	}
	for i, w := range r.waves {
		sum := &t.waves[i]
		sum.reached += w.reached
		sum.lost += w.lost
		sum.ticks += w.ticks
		sum.damage += w.damage
	}
}

func (t *tally) addProblem(p world.Problem, run int) {
	i := slices.IndexFunc(t.problems, func(known problemTally) bool { return known.SameAs(p) })
	if i < 0 {
		t.problems = append(t.problems, problemTally{p, run})
	} else if run < t.problems[i].run {
		t.problems[i] = problemTally{p, run}
	}
}

// sortedProblems lists the problems in an order that does not depend on which run finished first.
func (t *tally) sortedProblems() []world.Problem {
	var problems []world.Problem
	for _, p := range t.problems {
		problems = append(problems, p.Problem)
	}
	slices.SortFunc(problems, func(a, b world.Problem) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.String(), b.String()))
	})
	return problems
}
