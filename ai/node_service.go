package ai

import (
	"fmt"
	"slices"
	"strings"
)

// A Service keeps the blackboard current while the branch that it wraps runs.
// Every service has the parameters interval and deviation. Only Run is needed.
type Service[A any] struct {
	// Start is called when the branch is entered.
	Start func(agent *A, c Context)
	// Run is called after Start, before the guards below, and then every interval.
	Run func(agent *A, c Context)
	// Resume is as [Task.Resume].
	Resume func(agent *A, c Context)
	// Stop is called once for each Start, after everything below has ended.
	Stop func(agent *A, c Context)
}

// Service adds a type of service.
func (r *Registry[A]) Service(spec Spec, setup func(*Setup) Service[A]) {
	addCustom(&r.registry, KindService, spec, setup, func(s *Setup, sv Service[A]) behaviour {
		s.require(sv.Run != nil, "Run")
		built := &service{
			start: eraseAction(sv.Start), run: eraseAction(sv.Run), stop: eraseAction(sv.Stop), locals: s.locals,
			due: s.reserveTime("due"),
			interval: Input[int](s, Port{
				Name: "interval", Doc: "Ticks between runs.", Default: "1", Min: 1, Max: maxTicks,
			}),
			deviation: Input[int](s, Port{
				Name: "deviation", Doc: "The most ticks by which a run comes early or late, at random.",
				Default: "0", Max: maxTicks / 2,
			}),
		}
		interval, deviation := built.interval.binding, built.deviation.binding
		built.literal = interval.slot == nil && deviation.slot == nil
		built.intervalAt = interval.place
		built.deviationAt = deviation.place
		// Its own parameters say more than "every tick" would.
		onlyHasOwn := slices.ContainsFunc(s.source.Attrs, isParameter) && !s.Given("interval") && !s.Given("deviation")
		if s.node.describe == nil && !onlyHasOwn {
			s.Describe(built.describe)
		}
		if s.node.timer == nil {
			s.DescribeTimer(func(c Context) (due, length int64) { return *c.in.mem.time(built.due), int64(built.interval.Get(c)) })
		}
		s.addResumer(eraseAction(sv.Resume))
		s.addTimer(&timer{service: built, due: built.due})
		return built
	})
}

func isParameter(a Attr) bool { return !strings.HasPrefix(a.Name, "_") }

type service struct {
	usersNode
	start, run, stop    func(address, Context)
	due                 offset
	interval, deviation Param[int]
	locals              []span
	// If both inputs are literals, these are their places.
	literal                 bool
	intervalAt, deviationAt offset
}

func (sv *service) tick(r run, n *node, entering bool) Status { return r.tickRouter(sv, n, entering) }

func (sv *service) down(r run, n *node, entering bool) (*node, Status) {
	if entering {
		r.mem.zero(sv.locals)
		if sv.start != nil {
			sv.start(r.agent, r.context(n))
		}
		sv.serve(r, n)
		if n.open && r.dirty&n.guardedKeys == 0 {
			r.dirty = 0 // the guards below have yet to be entered
		}
		if r.pause(n) {
			return nil, Running
		}
	}
	return n.children[0], 0
}

func (sv *service) up(r run, n, _ *node, result Status) (*node, Status) {
	sv.halt(r, n)
	return nil, result
}

func (sv *service) halt(r run, n *node) {
	r.reset(n.children[0])
	if sv.stop == nil {
		return
	}
	b := r.bitsOf(n)
	if *b&ending == 0 {
		*b |= ending
		sv.stop(r.agent, r.context(n))
	}
	*b &^= ending
}

// serve runs the service, and sets the time of its next run.
func (sv *service) serve(r run, n *node) {
	if r.mode&traced != 0 {
		r.emitServed(n)
	}
	sv.run(r.agent, r.context(n))
	wait := sv.steadyWait(r.env)
	if wait == 0 {
		wait = sv.drawWait(r.context(n))
	}
	r.setTimer(sv.due, wait)
}

// steadyWait is the interval if that is a literal and the deviation is a literal 0. Otherwise it is 0.
func (sv *service) steadyWait(e *env) int {
	if !sv.literal || *(*int)(e.literals.at(sv.deviationAt)) != 0 {
		return 0
	}
	return *(*int)(e.literals.at(sv.intervalAt))
}

func (sv *service) drawWait(c Context) int {
	wait := int64(sv.interval.Get(c))
	if deviation := sv.deviation.Get(c); deviation > 0 {
		wait += int64(c.IntN(2*deviation+1) - deviation)
	}
	return int(min(max(wait, 1), maxTicks))
}

func (sv *service) describe(c Context) string {
	interval, deviation := sv.interval.Get(c), sv.deviation.Get(c)
	switch {
	case deviation > 0:
		return fmt.Sprintf("every %d±%d ticks", interval, deviation)
	case interval > 1:
		return fmt.Sprintf("every %d ticks", interval)
	}
	return "every tick"
}
