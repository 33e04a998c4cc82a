package ai

// reactive is ReactiveSequence and ReactiveFallback.
type reactive struct {
	stateless
	onward Status // the answer after which it goes on to the next child
}

func (r *registry) addReactives() {
	add := func(name, icon, doc string, onward Status) {
		traits := Traits{UntilSuccess: onward == Failure, UntilFailure: onward == Success, Reactive: true}
		r.add(standardType(KindComposite, name, icon, doc).withTraits(traits), func(s *Setup) behaviour {
			s.node.polled = true
			return &reactive{onward: onward}
		})
	}
	add("ReactiveSequence", "sequence", "A Sequence that starts from its first child on every tick.", Success)
	add("ReactiveFallback", "selector", "A Fallback that starts from its first child on every tick.", Failure)
}

func (q *reactive) tick(r run, n *node, _ bool) Status {
	allSkipped := len(n.children) > 0
	for _, child := range n.children {
		switch s := r.tick(child); s {
		case Skipped:
			r.reset(child)
		case q.onward:
			allSkipped = false
		default:
			for _, other := range n.children {
				if other != child {
					r.reset(other)
				}
			}
			return s
		}
	}
	if allSkipped {
		return Skipped
	}
	return q.onward
}
