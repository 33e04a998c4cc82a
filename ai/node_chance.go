package ai

import "fmt"

type chance struct {
	stateless
	probability Param[float64]
}

// wonRoll keeps a roll won for a takeover, so that entering does not roll again.
const wonRoll = spareB

func (r *registry) addChance() {
	t := thicketType(KindDecorator, "Chance", "dice", "Lets its branch in with a probability. With no child it is a random condition.")
	r.add(t.withChildren(0, 1).withTraits(Traits{Chance: true}), func(s *Setup) behaviour {
		c := &chance{probability: Input[float64](s, Port{Name: "probability", Doc: "From 0, never, to 1, always.", Max: 1})}
		s.Describe(func(ctx Context) string { return fmt.Sprintf("%.3g%%", 100*c.probability.Get(ctx)) })
		return c
	})
}

func (c *chance) admits(r run, n *node) bool {
	b := r.bitsOf(n)
	ctx := r.context(n)
	if *b&wonRoll == 0 && ctx.Float64() < c.probability.Get(ctx) {
		*b |= wonRoll
	}
	return *b&wonRoll != 0
}

func (c *chance) tick(r run, n *node, entering bool) Status {
	if entering {
		won := c.admits(r, n)
		*r.bitsOf(n) &^= wonRoll
		if !won || len(n.children) == 0 {
			return succeedIf(won)
		}
	}
	return r.tickOnlyChild(n)
}
