package ai

import (
	"fmt"
	"strings"
)

// This file uses the package's exported API alone, as a user's composite would.

func addWeightedRandom[A any](r *Registry[A]) {
	r.Composite(Spec{
		Name: "WeightedRandom", Icon: "dice", Traits: Traits{Weights: "weights"},
		Doc: "Draws one child on entry, by weight, and returns its result. It fails if every weight is 0.",
	}, func(s *Setup) Composite[A] {
		w := weightedRandom{weights: PerChild(s, Port{
			Name: "weights", Doc: "A number or a key for each child.", Default: "1", Max: 1e12,
		})}
		redraw := Setting[string](s, Port{
			Name: "on_failure", Doc: "Whether to draw again, among the untried, when the child fails.",
			Default: "fail", Choices: []string{"fail", "redraw"},
		}) == "redraw"
		if redraw {
			for range w.weights {
				w.tried = append(w.tried, Local[bool](s))
			}
		}
		s.Describe(w.percentages)
		return Composite[A]{Next: func(_ *A, c Context, previous int, result Status) Step {
			if previous >= 0 {
				if result == Success || !redraw {
					return Finish(result)
				}
				*w.tried[previous].Of(c) = true
			}
			return w.draw(c, c.Float64())
		}}
	})
}

type weightedRandom struct {
	weights []Param[float64] // nil if they do not match the children
	tried   []Memory[bool]   // nil unless it redraws
}

func (w weightedRandom) chance(c Context, child int) float64 {
	if w.tried != nil && *w.tried[child].Of(c) {
		return 0
	}
	return w.weights[child].Get(c)
}

// draw picks the child that a roll in [0, 1) lands on.
func (w weightedRandom) draw(c Context, roll float64) Step {
	var total float64
	for child := range w.weights {
		total += w.chance(c, child)
	}
	// Rounding can carry the roll past the end, so the last child with a weight stands.
	step := Finish(Failure)
	left := float64(roll * total)
	for child := range w.weights {
		if weight := w.chance(c, child); weight > 0 {
			step = RunChild(child)
			left -= weight
			if left < 0 {
				break
			}
		}
	}
	return step
}

func (w weightedRandom) percentages(c Context) string {
	if w.weights == nil {
		return "warning: weights and children differ in number"
	}
	var total float64
	for _, weight := range w.weights {
		total += weight.Get(c)
	}
	if total == 0 {
		return "every weight is 0"
	}
	shares := make([]string, len(w.weights))
	for i, weight := range w.weights {
		shares[i] = fmt.Sprintf("%.0f%%", 100*weight.Get(c)/total)
	}
	return strings.Join(shares, " / ")
}
