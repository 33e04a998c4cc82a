package ai

type runOnce struct {
	stateless
	thenSkip Param[bool]
}

// These outlast every halt.
const (
	hasRun       = spareA
	hasSucceeded = spareB
)

func (r *registry) addRunOnce() {
	r.add(standardType(KindDecorator, "RunOnce", "once", "Runs its child until that first finishes, and never again."),
		func(s *Setup) behaviour {
			return &runOnce{thenSkip: Input[bool](s, Port{
				Name: "then_skip", Doc: "Whether it is then skipped, or repeats the first result.", Default: "true",
			})}
		})
}

func (o *runOnce) admits(r run, n *node) bool { return *r.bitsOf(n)&hasRun == 0 }

func (o *runOnce) tick(r run, n *node, _ bool) Status {
	b := r.bitsOf(n)
	if !o.admits(r, n) {
		if skip, ok := o.thenSkip.require(r.context(n)); skip || !ok {
			return Skipped
		}
		return succeedIf(*b&hasSucceeded != 0)
	}
	s := r.tick(n.children[0])
	if s.finished() {
		*b |= hasRun
		if s == Success {
			*b |= hasSucceeded
		}
	}
	return r.linger(n, s)
}
