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
	// Reconsider is called while a child runs, whenever a key that the node
	// observes changes, or one of its alarms runs out: see [Setup.Observe]. To go
	// on, it returns RunChild(running). Any other step aborts that child first.
	Reconsider func(agent *A, c Context, running int) Step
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
		if c.Reconsider != nil && s.Children() > 0 {
			built.reconsider = func(agent address, ctx Context, running int) Step { return c.Reconsider((*A)(agent), ctx, running) }
			s.observeAsDeclared(reconsiderer{built}, AbortsSelf)
		}
		if c.Ranked {
			s.node.ranking = &ranking{built.cursor}
		}
		return built
	})
}

type composite struct {
	next       func(address, Context, int, Status) Step
	reconsider func(address, Context, int) Step // or nil
	cursor     offset
	locals     []span
}

func (c *composite) tick(r run, n *node, entering bool) Status {
	cursor := r.mem.count(c.cursor)
	if entering {
		r.mem.zero(c.locals)
		*r.bitsOf(n) &^= willFinish | willSucceed
		if s := c.choose(r, n, -1, 0); s != Running {
			return s
		}
	} else if *r.bitsOf(n)&pending != 0 {
		if s := c.afterAbort(r, n); s != 0 {
			return s
		}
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

// These are set on a composite that has reconsidered, and finishes once its child's abort has ended.
const (
	willFinish  = spareA
	willSucceed = spareB
)

// afterAbort goes on with the abort of a child. It returns the composite's answer, or 0 if the next child can start.
func (c *composite) afterAbort(r run, n *node) Status {
	if !r.finishSlowAbort(n) {
		return Running
	}
	b := r.bitsOf(n)
	if c.reconsider != nil && *b&willFinish == 0 {
		// No one asks while an abort is under way, and keys may have changed since.
		c.changesItsMind(r, n)
	}
	if *b&willFinish != 0 {
		return succeedIf(*b&willSucceed != 0)
	}
	return 0
}

func (c *composite) changesItsMind(r run, n *node) bool {
	current := int(*r.mem.count(c.cursor))
	r.work += int32(len(n.children))
	step := c.reconsider(r.agent, r.context(n), current)
	if step == RunChild(current) {
		return false
	}
	switch c.take(r, n, step) {
	case Success:
		*r.bitsOf(n) |= willFinish | willSucceed
	case Failure:
		*r.bitsOf(n) |= willFinish
	default:
	}
	return true
}

// A reconsiderer is a composite as a guard over its own running child.
type reconsiderer struct{ composite *composite }

func (c reconsiderer) wantsOut(r run, n *node) bool { return c.composite.changesItsMind(r, n) }

func (reconsiderer) wantsIn(run, *node) bool { return false }

func (reconsiderer) startWatching(run, *node) {}

func (c *composite) choose(r run, n *node, previous int, result Status) Status {
	return c.take(r, n, c.next(r.agent, r.context(n), previous, result))
}

// take moves the cursor and answers Running, or gives the composite's result.
func (c *composite) take(r run, n *node, step Step) Status {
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
