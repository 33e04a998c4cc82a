package ai

import "fmt"

// tally is the progress of Parallel and ParallelAll.
type tally struct {
	successes, failures offset
}

type parallel struct {
	tally
	successCount, failureCount Param[int]
}

type parallelAll struct {
	tally
	maxFailures Param[int]
}

func (r *registry) addParallels() {
	traits := Traits{Parallel: true}
	r.add(standardType(KindComposite, "Parallel", "parallel", "Ticks all its children until enough have succeeded or failed.").withTraits(traits),
		func(s *Setup) behaviour {
			return &parallel{
				tally:        newTally(s),
				successCount: newThreshold(s, "success_count", "-1", "How many must succeed."),
				failureCount: newThreshold(s, "failure_count", "1", "How many failures fail it."),
			}
		})
	r.add(standardType(KindComposite, "ParallelAll", "parallel", "Ticks all its children until every one has finished.").withTraits(traits),
		func(s *Setup) behaviour {
			return &parallelAll{newTally(s), newThreshold(s, "max_failures", "1", "How many failures fail it.")}
		})
}

func newTally(s *Setup) tally {
	s.node.polled = true
	return tally{s.reserveCount("successes", s.Children()), s.reserveCount("failures", s.Children())}
}

// newThreshold declares an input that is a number of children.
func newThreshold(s *Setup, name, fallback, doc string) Param[int] {
	p := Input[int](s, Port{Name: name, Default: fallback, Doc: doc + " A negative number counts back from all: -1 is all."})
	if count := int64(p.binding.literal.Bits); count > int64(max(1, s.Children())) {
		s.Refuse(fmt.Sprintf("%s is %d, which is more than its number of children, %d", name, count, s.Children()))
	}
	if p.binding.slot != nil {
		p.binding.high = float64(max(1, s.Children()))
		s.program.outline.Tunables[p.binding.tunable].Max = p.binding.high
	}
	return p
}

// outOf turns a threshold, which may count back from all, into a number of children.
func outOf(threshold, children int) int32 {
	if threshold < 0 {
		threshold += children + 1
	}
	return int32(min(max(threshold, 0), children))
}

// visit ticks a child unless it has finished in this run, and returns 1 if it was skipped.
func (t tally) visit(r run, child *node) (skipped int32) {
	b := r.bitsOf(child)
	if *b&done != 0 {
		return 0
	}
	switch r.tick(child) {
	case Skipped:
		return 1
	case Success:
		*r.mem.count(t.successes)++
		*b |= done
	case Failure:
		*r.mem.count(t.failures)++
		*b |= done
	default:
	}
	return 0
}

func (t tally) isPossible(in *state, n *node) bool {
	finished := int32(0)
	for _, child := range n.children {
		if *in.mem.bits(child.bits)&done != 0 {
			finished++
		}
	}
	return finished == *in.mem.count(t.successes)+*in.mem.count(t.failures)
}

func (t tally) halt(r run, n *node) {
	for _, child := range n.children {
		r.reset(child)
		*r.bitsOf(child) &^= done
	}
	*r.mem.count(t.successes) = 0
	*r.mem.count(t.failures) = 0
}

func (p *parallel) tick(r run, n *node, _ bool) Status {
	asked, hasSuccesses := p.successCount.require(r.context(n))
	tolerated, hasFailures := p.failureCount.require(r.context(n))
	if !hasSuccesses || !hasFailures {
		p.halt(r, n)
		return Failure
	}
	all := len(n.children)
	needed := outOf(asked, all)
	fatal := max(1, outOf(tolerated, all))
	var skipped int32
	for _, child := range n.children {
		skipped += p.visit(r, child)
		successes, failures := *r.mem.count(p.successes), *r.mem.count(p.failures)
		if asked < 0 {
			successes += skipped
		}
		if successes >= needed || failures >= fatal || int32(all)-failures < needed {
			p.halt(r, n)
			return succeedIf(successes >= needed)
		}
	}
	if int(skipped) == all {
		return r.linger(n, Skipped)
	}
	return Running
}

func (p *parallelAll) tick(r run, n *node, _ bool) Status {
	var skipped int32
	for _, child := range n.children {
		skipped += p.visit(r, child)
	}
	all := len(n.children)
	failures := *r.mem.count(p.failures)
	if int(skipped) == all {
		return r.linger(n, Skipped)
	}
	if int(skipped+failures+*r.mem.count(p.successes)) < all {
		return Running
	}
	p.halt(r, n)
	fatal, ok := p.maxFailures.require(r.context(n))
	return succeedIf(ok && failures < max(1, outOf(fatal, all)))
}
