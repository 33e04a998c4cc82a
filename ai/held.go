package ai

// Held is a value of any type that a node keeps for each agent, such as a path
// or a channel. It is no part of a snapshot or a save. After a restore or a load
// it is zero again, and a node that was running is told: see [Task.Resume].
type Held[T any] struct {
	program *program
	index   int
	release func(T)
}

// Hold gives a node a value that starts as zero. release, which may be nil, is
// called with one that has been used when a restore, load, swap or plug drops it.
func Hold[T any](s *Setup, release func(T)) Held[T] {
	h := Held[T]{program: s.program, index: s.program.heldCount, release: release}
	s.node.held = append(s.node.held, h.index)
	s.program.heldCount++
	return h
}

// Of returns the value of the agent that c belongs to.
func (h Held[T]) Of(c Context) *T {
	h.program.mustBeRunBy(c.in, "Held")
	values := c.in.holdings().values
	held, _ := values[h.index].(*heldValue[T])
	if held == nil {
		held = &heldValue[T]{onRelease: h.release}
		values[h.index] = held
	}
	return &held.value
}

// holdings are all that an agent has outside its snapshots.
type holdings struct {
	values []releaser // nil where never used
	// owesResume means that the running nodes have yet to be told of a restore or load.
	owesResume bool
}

type releaser interface{ release() }

type heldValue[T any] struct {
	value     T
	onRelease func(T)
}

func (h *heldValue[T]) release() {
	if h.onRelease != nil {
		h.onRelease(h.value)
	}
}

func (in *state) holdings() *holdings {
	if in.env.holdings == nil {
		in.ownEnv().holdings = &holdings{values: make([]releaser, in.env.program.heldCount)}
	}
	return in.env.holdings
}

// release takes nil holdings too.
func (h *holdings) release() {
	if h == nil {
		return
	}
	for i, value := range h.values {
		h.values[i] = nil
		if value != nil {
			value.release()
		}
	}
}

// A resumer is a node that wants to know when it has been restored in mid-run.
type resumer struct {
	node   *node
	resume func(address, Context)
}

func (s *Setup) addResumer(resume func(address, Context)) {
	if resume != nil {
		s.program.resumers = append(s.program.resumers, resumer{s.node, resume})
	}
}

// afterRestore drops what was held, and has the next pass begin by telling the running nodes.
func (in *state) afterRestore(held *holdings) {
	if len(in.env.program.resumers) > 0 {
		in.holdings().owesResume = true
		in.wakeAt(in.now)
	}
	held.release()
}

func (r run) resumeRunningNodes() {
	if r.env.holdings == nil || !r.env.holdings.owesResume {
		return
	}
	r.env.holdings.owesResume = false
	for _, each := range r.env.program.resumers {
		if *r.bitsOf(each.node)&running != 0 {
			each.resume(r.agent, r.context(each.node))
		}
	}
}
