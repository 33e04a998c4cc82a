package ai

// repeat is Repeat and RetryUntilSuccessful: it runs its child again after one kind of answer.
type repeat struct {
	again Status // that answer
	limit Param[int]
	count offset
}

type keepRunning struct{ stateless }

func (r *registry) addRepeats() {
	add := func(name, doc, port string, again Status) {
		r.add(standardType(KindDecorator, name, "loop", doc), func(s *Setup) behaviour {
			limit := Input[int](s, Port{Name: port, Doc: "How many times, or -1 for no limit.", Min: -1, Max: maxTicks})
			return &repeat{again: again, limit: limit, count: s.reserveCount("count", maxTicks)}
		})
	}
	add("Repeat", "Runs its child a number of times, and fails if it fails.", "num_cycles", Success)
	add("RetryUntilSuccessful", "Runs its child until it succeeds, up to a number of times.", "num_attempts", Failure)
	r.add(standardType(KindDecorator, "KeepRunningUntilFailure", "loop", "Runs its child again, a tick later, until it fails."),
		func(*Setup) behaviour { return keepRunning{} })
}

func (*repeat) link(p *program, n *node) { p.stampEntries(n.children[0]) }

func (p *repeat) tick(r run, n *node, _ bool) Status {
	child := n.children[0]
	count := r.mem.count(p.count)
	limit, ok := p.limit.require(r.context(n))
	// A child that is under way is seen out, even if the limit has since dropped.
	for !r.idle(child) || ok && (limit < 0 || int(*count) < limit) {
		fresh := r.startsThisTick(child)
		switch s := r.tick(child); s {
		case Running:
			return s
		case Skipped:
			r.reset(child)
			return r.linger(n, s)
		case p.again:
			*count = min(*count, maxTicks-1) + 1
			if (limit < 0 || int(*count) < limit) && (fresh || r.pause(n)) {
				return Running
			}
		default:
			*count = 0
			return s
		}
	}
	*count = 0
	if !ok {
		return Failure
	}
	return p.again
}

func (p *repeat) halt(r run, n *node) {
	r.resetChildren(n)
	*r.mem.count(p.count) = 0
}

func (keepRunning) tick(r run, n *node, _ bool) Status {
	if r.tick(n.children[0]) == Failure {
		return Failure
	}
	return Running
}
