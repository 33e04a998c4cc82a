package ai

import "fmt"

// This file uses the package's exported API alone, as a user's composite would.

type utility struct {
	scores []Formula
	margin Param[float64]
	failed []Memory[bool] // for each child, since it was last outscored
}

func addUtility[A any](r *Registry[A]) {
	r.Composite(Spec{
		Name: "Utility", Icon: "target", Traits: Traits{Scores: true, Margin: "margin"},
		Doc: "Runs the child with the best _score, and the next best if that fails. A score of 0 or less never runs.",
	}, func(s *Setup) Composite[A] {
		u := utility{scores: Scores(s)}
		u.margin = Input[float64](s, Port{
			Name: "margin", Doc: "By more than how much a child must beat the running one to take over.", Default: "0", Max: 1e12,
		})
		s.Observe(u.margin)
		for _, score := range u.scores {
			s.Observe(score)
			u.failed = append(u.failed, Local[bool](s))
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
		*u.failed[previous].Of(c) = true
	}
	best, bestScore := -1, 0.0
	for child, formula := range u.scores {
		score, _ := formula.Number(c)
		if score > bestScore && !*u.failed[child].Of(c) {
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
	return RunChild(best)
}

// reconsider lets the best rival take over. Like a guard, a child that has failed
// gets another try only once it has stopped beating the running one, and beats it anew.
func (u utility) reconsider(c Context, running int, mayEnter func(child int) bool) Step {
	own, _ := u.scores[running].Number(c)
	margin := u.margin.Get(c)
	toBeat := 0.0
	if own > 0 {
		toBeat = own + margin
	}
	best, bestScore := running, toBeat
	for child, formula := range u.scores {
		if child == running {
			continue
		}
		score, _ := formula.Number(c)
		switch failed := u.failed[child].Of(c); {
		case score <= toBeat:
			*failed = false
		case score > bestScore && !*failed && mayEnter(child):
			best, bestScore = child, score
		}
	}
	switch {
	case best != running:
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
