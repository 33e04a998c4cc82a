package brains

import (
	"fmt"

	"example.com/thicket/ai"
)

// noRepeat is a composite written as any user of package ai would write one.
type noRepeat struct {
	weights []ai.Param[float64]
	last    ai.Memory[int32] // the child that it last ran, counting from 1
}

func addNoRepeat(r *registry) {
	spec := ai.Spec{
		Name: "NoRepeat", Icon: "dice", Traits: ai.Traits{Weights: "weights", NoRepeats: true},
		Doc: "Draws one child by weight, but not the same one twice running, unless no other has weight.",
	}
	r.Composite(spec, func(s *ai.Setup) ai.Composite[body] {
		weights := ai.Port{Name: "weights", Doc: "A number or a key for each child.", Default: "1", Max: 1e12}
		n := noRepeat{weights: ai.PerChild(s, weights), last: ai.Kept[int32](s)}
		s.Describe(n.describe)
		return ai.Composite[body]{Next: n.next}
	})
}

func (n noRepeat) describe(c ai.Context) string {
	if last := *n.last.Of(c); last > 0 {
		return fmt.Sprintf("any but child %d", last)
	}
	return "any child"
}

func (n noRepeat) next(_ *body, c ai.Context, previous int, result ai.Status) ai.Step {
	if previous >= 0 {
		return ai.Finish(result)
	}
	last := n.last.Of(c)
	child := n.draw(c, int(*last)-1)
	if child < 0 {
		child = n.draw(c, -1)
	}
	*last = int32(child + 1)
	if child < 0 {
		return ai.Finish(ai.Failure)
	}
	return ai.RunChild(child)
}

// draw gives each child in turn its share of the chance to replace the one
// chosen so far, which takes one pass. It returns -1 if none has weight.
func (n noRepeat) draw(c ai.Context, barred int) int {
	chosen := -1
	total := 0.0
	for child, param := range n.weights {
		if weight := param.Get(c); child != barred && weight > 0 {
			total += weight
			if c.Float64()*total < weight {
				chosen = child
			}
		}
	}
	return chosen
}
