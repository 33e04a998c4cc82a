package ai

// HasNews reports whether what a guard observes has changed since it was last
// asked, so that it may abort a branch in the agent's next pass. A guard that
// lets its branch in, and has no news, has missed its moment to take over.
func (v View) HasNews(node int) bool {
	n := v.node(node)
	if n == nil {
		return false
	}
	g := v.in.env.program.guardOf(n)
	if g == nil {
		return false
	}
	r := run{state: v.in}
	switch observer := g.observer.(type) {
	case *when:
		holds, _ := v.Holds(node)
		return holds != (*r.bitsOf(n)&passed != 0) || observer.valueChanged(r)
	case *cooldown:
		endsInThisTick := r.tickOf(observer.ready) == r.now && !r.hasReached(observer.ready)
		return endsInThisTick || *r.bitsOf(n)&wasReset != 0
	}
	return r.dirty&g.mask != 0
}
