package ai

import "fmt"

// A Composite chooses which of its children runs, one at a time.
type Composite[A any] struct {
	// Next is called on entry, with previous -1, and whenever a child ends. The
	// result is Success, Failure, or Aborted if the child's own guard or time
	// limit cut it short.
	Next func(agent *A, c Context, previous int, result Status) Step
	// Ranked lets a guard on a child abort lower priority, which is any later
	// child. Its child then runs without Next being asked.
	Ranked bool
}

// A Step is what a [Composite] does next. The zero Step fails.
type Step struct {
	child   int
	runs    bool
	succeed bool
}

// RunChild is the step that runs the child at index i.
func RunChild(i int) Step { return Step{child: i, runs: true} }

// Finish is the step that returns to the parent: with Success if result is
// Success, and otherwise with Failure.
func Finish(result Status) Step { return Step{succeed: result == Success} }

// Composite adds a type of composite.
func (r *Registry[A]) Composite(spec Spec, setup func(*Setup) Composite[A]) {
	addCustom(&r.registry, KindComposite, spec, setup, func(s *Setup, c Composite[A]) behaviour {
		s.require(c.Next != nil, "Next")
		built := &composite{
			cursor: s.reserveCursor(), locals: s.locals,
			next: func(agent address, ctx Context, previous int, result Status) Step {
				return c.Next((*A)(agent), ctx, previous, result)
			},
		}
		if c.Ranked {
			s.node.ranking = &ranking{built.cursor}
		}
		return built
	})
}

type composite struct {
	next   func(address, Context, int, Status) Step
	cursor offset
	locals []span
}

func (c *composite) tick(r run, n *node, entering bool) Status {
	cursor := r.mem.count(c.cursor)
	if entering {
		r.mem.zero(c.locals)
		if s := c.choose(r, n, -1, 0); s != Running {
			return s
		}
	} else if !r.finishSlowAbort(n) {
		return Running
	}
	if r.childAnswer == 0 && r.pause(n) {
		return Running
	}
	for {
		child := n.children[*cursor]
		s := r.tickUnskipped(child)
		if s == Running {
			return s
		}
		if r.takeCutShort(child) && s == Failure {
			s = Aborted
		}
		s = c.choose(r, n, int(*cursor), s)
		if s != Running {
			return s
		}
		if !r.mayGoRound(n) || r.pause(n) {
			return Running
		}
	}
}

// choose moves the cursor and answers Running, or gives the composite's result.
func (c *composite) choose(r run, n *node, previous int, result Status) Status {
	step := c.next(r.agent, r.context(n), previous, result)
	cursor := r.mem.count(c.cursor)
	*cursor = 0
	r.work += int32(len(n.children)) // choosing may look at each
	if !step.runs {
		return succeedIf(step.succeed)
	}
	if step.child < 0 || step.child >= len(n.children) {
		r.complain(n, fmt.Sprintf("it chose child %d, but has %d", step.child, len(n.children)))
		return Failure
	}
	*cursor = int32(step.child)
	if n.ranking != nil {
		for _, higher := range n.children[:step.child] {
			r.startWatching(higher)
		}
	}
	return Running
}

func (c *composite) halt(r run, n *node) {
	r.resetChildren(n)
	*r.mem.count(c.cursor) = 0
}

// takeCutShort reports whether an observer of the chain aborted it, and forgets that.
func (r run) takeCutShort(head *node) (cut bool) {
	for n := head; n != nil; n = n.wrapped(r.env.program) {
		if n.observes {
			b := r.bitsOf(n)
			cut = cut || *b&cutShort != 0
			*b &^= cutShort
		}
	}
	return cut
}
