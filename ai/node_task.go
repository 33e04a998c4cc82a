package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// A Task is a leaf that acts, for as many ticks as it takes. Only Tick is needed.
type Task[A any] struct {
	// Start is called when the task is entered, just before its first Tick.
	Start func(agent *A, c Context)
	// Tick answers Running, Success or Failure.
	Tick func(agent *A, c Context) Status
	// WindDown makes aborts by guards take time. From the tick of the abort it
	// is called in place of Tick, until it returns true or 600 ticks have
	// passed, and the next task waits. A halt does not wait for it.
	WindDown func(agent *A, c Context) (done bool)
	// Resume is called if the task was running when the instance was restored or
	// loaded, as the next pass begins, so that it can start again any work that
	// it keeps outside its memory: see [Hold].
	Resume func(agent *A, c Context)
	// End is called exactly once for each Start, with Tick's last answer or Aborted.
	End func(agent *A, c Context, how Status)
}

// maxWindDown is the limit that Task.WindDown states.
const maxWindDown = 600

// Task adds a type of task.
func (r *Registry[A]) Task(spec Spec, setup func(*Setup) Task[A]) {
	addCustom(&r.registry, KindTask, spec, setup, func(s *Setup, t Task[A]) behaviour {
		s.require(t.Tick != nil, "Tick")
		built := &task{
			start: eraseAction(t.Start), run: eraseQuery(t.Tick), wind: eraseQuery(t.WindDown),
			end: eraseEnding(t.End), locals: s.locals,
		}
		if t.WindDown != nil {
			s.node.slow = true
			built.waited = s.reserveCount("waited", maxWindDown+1)
			s.node.fieldNamed("waited").isRegistered = true
		}
		s.addResumer(eraseAction(t.Resume))
		return built
	})
}

// Action adds a type of task that has no parameters and no memory, and only ticks.
func (r *Registry[A]) Action(name string, tick func(agent *A, c Context) Status) {
	r.Task(Spec{Name: name}, func(*Setup) Task[A] { return Task[A]{Tick: tick} })
}

// Condition adds a type of leaf that succeeds or fails at once. It is asked
// only when the tree reaches it: to abort branches, have a service write a key
// that a When observes.
func (r *Registry[A]) Condition(spec Spec, setup func(*Setup) func(agent *A, c Context) bool) {
	addCustom(&r.registry, KindCondition, spec, setup, func(s *Setup, test func(*A, Context) bool) behaviour {
		s.require(test != nil, "test")
		return &condition{test: eraseQuery(test), locals: s.locals}
	})
}

type task struct {
	usersNode
	start  func(address, Context)
	run    func(address, Context) Status
	end    func(address, Context, Status)
	locals []span
	wind   func(address, Context) bool
	waited offset // ticks spent winding down
}

func (t *task) tick(r run, n *node, entering bool) Status {
	if entering {
		r.mem.zero(t.locals)
		if t.start != nil {
			t.start(r.agent, r.context(n))
		}
	}
	s := t.run(r.agent, r.context(n))
	if s == Running {
		return s
	}
	return t.finish(r, n, s)
}

func (t *task) finish(r run, n *node, s Status) Status {
	if !s.finished() {
		r.complain(n, fmt.Sprintf("Tick answered %q, which is not running, success or failure", s))
		s = Failure
	}
	if t.end != nil {
		t.callEnd(r, n, s)
	}
	return s
}

func (t *task) halt(r run, n *node) {
	if t.end != nil {
		t.callEnd(r, n, Aborted)
	}
}

// ending is set on a user's node while it is being told that it has ended. If
// that callback panics the bit stays, and the halt that follows does not tell it again.
const ending = spareB

func (t *task) callEnd(r run, n *node, how Status) {
	b := r.bitsOf(n)
	if *b&ending == 0 {
		*b |= ending
		t.end(r.agent, r.context(n), how)
	}
	*b &^= ending
}

func (t *task) windDown(r run, n *node, advance bool) (done bool) {
	waited := r.mem.count(t.waited)
	if *r.bitsOf(n)&aborting == 0 {
		*waited = 0
	}
	if !advance {
		return false
	}
	if *waited == 0 {
		*waited = 1
	} else {
		*waited += int32(min(r.context(n).ElapsedTicks(), maxWindDown+1-int(*waited)))
	}
	if *waited > maxWindDown {
		r.accept(n, script.LimitError(fmt.Sprintf("its abort took more than the limit of %d ticks, and was cut short", maxWindDown)))
		return true
	}
	return t.wind(r.agent, r.context(n))
}

type condition struct {
	stateless
	test   func(address, Context) bool
	locals []span
}

func (c *condition) tick(r run, n *node, _ bool) Status {
	r.mem.zero(c.locals)
	return succeedIf(c.test(r.agent, r.context(n)))
}
