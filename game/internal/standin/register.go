package standin

import "example.com/thicket/ai"

// A registrar adds substitutes to a registry.
type registrar[A any] struct {
	registry *ai.Registry[A]
	result   func(agent *A, node int) ai.Status
}

func (r *registrar[A]) add(sub *substitute) {
	switch {
	case sub.kind == ai.KindTask:
		r.registry.Task(sub.Spec, func(s *ai.Setup) ai.Task[A] {
			sub.declarePorts(s)
			number := s.Number()
			return ai.Task[A]{Tick: func(agent *A, _ ai.Context) ai.Status { return r.result(agent, number) }}
		})
	case sub.kind == ai.KindCondition:
		r.registry.Condition(sub.Spec, func(s *ai.Setup) func(*A, ai.Context) bool {
			sub.declarePorts(s)
			number := s.Number()
			return func(agent *A, _ ai.Context) bool { return r.result(agent, number) == ai.Success }
		})
	case sub.kind == ai.KindService:
		r.registry.Service(sub.Spec, func(s *ai.Setup) ai.Service[A] {
			sub.declarePorts(s)
			return ai.Service[A]{Run: func(*A, ai.Context) {}}
		})
	case sub.kind == ai.KindDecorator:
		r.registry.Decorator(sub.Spec, func(s *ai.Setup) ai.Decorator[A] {
			setUpNotRunnable(sub, s)
			return ai.Decorator[A]{Allow: func(*A, ai.Context) bool { return false }}
		})
	case sub.role == Real:
		r.registry.Composite(sub.Spec, func(s *ai.Setup) ai.Composite[A] { return setUpDraw[A](sub, s) })
	default:
		r.registry.Composite(sub.Spec, func(s *ai.Setup) ai.Composite[A] {
			setUpNotRunnable(sub, s)
			fail := func(*A, ai.Context, int, ai.Status) ai.Step { return ai.Finish(ai.Failure) }
			return ai.Composite[A]{Ranked: sub.isRanked, Next: fail}
		})
	}
}

func setUpNotRunnable(sub *substitute, s *ai.Setup) {
	sub.declarePorts(s)
	s.Describe(func(ai.Context) string { return "not runnable" })
}

// setUpDraw returns a composite that draws a child as its traits say.
func setUpDraw[A any](sub *substitute, s *ai.Setup) ai.Composite[A] {
	sub.declarePorts(s)
	weights := ai.PerChild(s, sub.weights)
	lastDrawn := ai.Kept[int32](s) // counting from 1
	return ai.Composite[A]{Next: func(_ *A, c ai.Context, previous int, result ai.Status) ai.Step {
		if previous >= 0 {
			return ai.Finish(result)
		}
		child := -1
		if sub.Traits.NoRepeats {
			child = draw(c, weights, int(*lastDrawn.Of(c))-1)
		}
		if child < 0 {
			child = draw(c, weights, -1)
		}
		*lastDrawn.Of(c) = int32(child + 1)
		if child < 0 {
			return ai.Finish(ai.Failure)
		}
		return ai.RunChild(child)
	}}
}

// draw picks by weight any child but one, or returns -1 if none has weight.
func draw(c ai.Context, weights []ai.Param[float64], leftOut int) int {
	var total float64
	for child, weight := range weights {
		if child != leftOut {
			total += weight.Get(c)
		}
	}
	drawn := -1
	roll := float64(c.Float64() * total)
	for child, weight := range weights {
		if child != leftOut && weight.Get(c) > 0 && roll >= 0 {
			drawn = child
			roll -= weight.Get(c)
		}
	}
	return drawn
}
