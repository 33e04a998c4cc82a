package viewport

import "example.com/thicket/ai/inspector/internal/graph"

// manyCards is the most that a graph has before it is folded away from the running branch.
const manyCards = 48

// folding decides which cards hide their children.
type folding struct {
	// chosen are the user's own folds, by the name of the card's main row.
	chosen map[string]bool
	// opened is the card to which a large graph is unfolded, since the tick openedAt.
	opened   *graph.Card
	openedAt int
	// forks is how many forks deep the rest of a large graph is unfolded.
	forks int
	// sprawls is set if the graph has few cards, but is far too wide to take in.
	sprawls bool
}

func (v *Viewport) large() bool { return v.folding.sprawls || len(v.graph.Cards) > manyCards }

// openPathTo has the folds follow the running branch, but no faster than the eye can.
func (v *Viewport) openPathTo(c *graph.Card, paused bool) {
	const dwell = 40 // ticks
	f := &v.folding
	if c != f.opened && (paused || f.opened == nil || v.ticks-f.openedAt > dwell) {
		f.opened = c
		f.openedAt = v.ticks
		v.stale = v.stale || v.large()
	}
}

// forksAbove counts the cards over one that have several children.
func forksAbove(c *graph.Card) (forks int) {
	for c = c.Parent; c != nil; c = c.Parent {
		if len(c.Children) > 1 {
			forks++
		}
	}
	return forks
}

// chooseForks unfolds a large graph that is at rest as far as it can be read whole.
func (v *Viewport) chooseForks() {
	const deepest = 6
	f := &v.folding
	zoomWith := func(forks int) float64 {
		f.forks = forks
		v.fold()
		v.graph.Layout(true)
		return v.fitting().zoom
	}
	f.sprawls = false
	if !v.graph.Written && zoomWith(1) < Distant {
		f.sprawls = true
	}
	forks := 1
	for v.large() && f.opened == nil && forks < deepest && zoomWith(forks+1) >= Legible {
		forks++
	}
	f.forks = forks
}

func (v *Viewport) fold() {
	f := &v.folding
	for _, c := range v.graph.Cards {
		folded, chosen := f.chosen[c.Main().Name]
		if !chosen {
			folded = v.large() && forksAbove(c) >= f.forks && !f.opened.Within(c)
		}
		c.Folded = folded && len(c.Children) > 0
	}
	if v.selected != nil {
		for c := v.selected.Card.Parent; c != nil; c = c.Parent {
			c.Folded = false
		}
	}
}

func (v *Viewport) layOut() {
	if v.fresh {
		v.chooseForks()
	}
	v.fold()
	if v.fresh || v.reshaped {
		v.graph.Layout(false)
		wide := v.fitting().zoom
		v.graph.Layout(true)
		v.compact = wide < 0.95 && v.fitting().zoom > 1.1*wide
	}
	v.graph.Layout(v.compact)
	v.stale = false
	v.reshaped = false
}

// ToggleFold folds or unfolds a card, which stays where it is on the screen.
func (v *Viewport) ToggleFold(c *graph.Card) {
	v.folding.chosen[c.Main().Name] = !c.Folded
	if v.selected != nil && v.selected.Card.Within(c) {
		v.selected = c.Main()
	}
	before := c.Area.Center()
	v.layOut()
	moved := c.Area.Center().Sub(before)
	v.camera.middle = v.camera.middle.Add(moved)
	v.goal.middle = v.goal.middle.Add(moved)
	v.follow = v.follow && v.fitting().zoom >= Legible
}

// UnfoldAll unfolds every card.
func (v *Viewport) UnfoldAll() {
	for _, c := range v.graph.Cards {
		v.folding.chosen[c.Main().Name] = false
	}
	v.stale = true
	v.reshaped = true
}

// ToggleCompact hangs leaves in columns, or puts them back in lines.
func (v *Viewport) ToggleCompact() {
	v.compact = !v.compact
	v.stale = true
}
