package balance

import (
	"math"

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
	t.ticks = t.ticks + 1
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
		t.won = t.won + 1
		t.wonTicks = t.wonTicks + r.Tick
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
		for node, times := range s.Entered {
			t.kinds[i].entered[node] += times
		}
	}
	for i, w := range r.waves {
		sum := &t.waves[i]
		*sum = waveTally{sum.reached + w.reached, sum.lost + w.lost, sum.ticks + w.ticks, sum.damage + w.damage}
	}
}
