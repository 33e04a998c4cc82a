package ai

import "fmt"

// This file uses the package's exported API alone, as a user's composite would.

type utility struct {
	scores []Formula
	margin Param[float64]
	tries  []Memory[try] // for each child
}

// A try is how a child has fared since its Utility was entered.
type try struct {
	failed bool
	// mustWait keeps a child that has failed from taking over. Like a guard, it
	// gets another try only once it has stopped beating the running child, and beats it anew.
	mustWait bool
}

func addUtility[A any](r *Registry[A]) {
	r.Composite(Spec{
		Name: "Utility", Icon: "target", Traits: Traits{Scores: true, Margin: "margin"},
		Doc: "Runs the child with the best score, and the next best if that fails. In a file that is the child's _score. A score of 0 or less never runs.",
	}, func(s *Setup) Composite[A] {
		u := utility{scores: Scores(s)}
		u.margin = Input[float64](s, Port{
			Name: "margin", Doc: "By more than how much a child must beat the running one to take over.", Default: "0", Max: 1e12,
		})
		s.Observe(u.margin)
		for _, score := range u.scores {
			s.Observe(score)
			u.tries = append(u.tries, Local[try](s))
		}
		return Composite[A]{
			Next: func(_ *A, c Context, previous int, result Status) Step { return u.next(c, previous, result) },
			Reconsider: func(agent *A, c Context, running int) Step {
				return u.reconsider(c, running, func(child int) bool { return MayEnter(agent, c, child) })
			},
		}
	})
}

func (u utility) next(c Context, previous int, result Status) Step {
	if result == Success {
		return Finish(Success)
	}
	if previous >= 0 {
		*u.tries[previous].Of(c) = try{failed: true, mustWait: true}
	}
	best, bestScore := -1, 0.0
	for child, formula := range u.scores {
		score, _ := formula.Number(c)
		if score > bestScore && !u.tries[child].Of(c).failed {
			best, bestScore = child, score
		}
	}
	if best < 0 {
		c.Explain(func() string { return "no child that is left to try scores above 0" })
		return Finish(Failure)
	}
	c.Explain(func() string {
		among := "the best"
		if previous >= 0 {
			among = "the best of those left to try"
		}
		return fmt.Sprintf("%s scores %.6g, %s", c.ChildLabel(best), bestScore, among)
	})
	if previous >= 0 {
		u.endWaits(c, bestScore+u.margin.Get(c))
	}
	return RunChild(best)
}

// endWaits frees the children that do not beat a score.
func (u utility) endWaits(c Context, toBeat float64) {
	for child, formula := range u.scores {
		if t := u.tries[child].Of(c); t.mustWait {
			score, _ := formula.Number(c)
			t.mustWait = score > toBeat
		}
	}
}

// reconsider lets the best rival take over.
func (u utility) reconsider(c Context, running int, mayEnter func(child int) bool) Step {
	own, _ := u.scores[running].Number(c)
	margin := u.margin.Get(c)
	toBeat := 0.0
	if own > 0 {
		toBeat = own + margin
	}
	u.endWaits(c, toBeat)
	best, bestScore := running, toBeat
	for child, formula := range u.scores {
		if child == running || u.tries[child].Of(c).mustWait {
			continue
		}
		if score, _ := formula.Number(c); score > bestScore && mayEnter(child) {
			best, bestScore = child, score
		}
	}
	switch {
	case best != running:
		u.tries[best].Of(c).failed = false
		u.endWaits(c, bestScore+margin)
		c.Explain(func() string {
			text := fmt.Sprintf("%s scores %.6g against %.6g for %s", c.ChildLabel(best), bestScore, own, c.ChildLabel(running))
			if own > 0 && margin > 0 {
				text += fmt.Sprintf(", by more than the margin of %.6g", margin)
			}
			return text
		})
	case own <= 0:
		c.Explain(func() string {
			return fmt.Sprintf("%s now scores %.6g, and no other child can run", c.ChildLabel(running), own)
		})
		return Finish(Failure)
	}
	return RunChild(best)
}
