package ai

import "fmt"

// A Service keeps the blackboard current while the branch that it wraps runs.
// Every service has the parameters interval and deviation. Only Run is needed.
type Service[A any] struct {
	// Start is called when the branch is entered.
	Start func(agent *A, c Context)
	// Run is called after Start, before the guards below, and then every interval.
	Run func(agent *A, c Context)
	// Stop is called once for each Start, after everything below has ended.
	Stop func(agent *A, c Context)
}

// Service adds a type of service.
func (r *Registry[A]) Service(spec Spec, setup func(*Setup) Service[A]) {
	addCustom(&r.registry, KindService, spec, setup, func(s *Setup, sv Service[A]) behaviour {
		s.require(sv.Run != nil, "Run")
		built := &service{
			start: eraseAction(sv.Start), run: eraseAction(sv.Run), stop: eraseAction(sv.Stop), locals: s.locals,
			due: s.program.layout.reserveTime(),
			interval: Input[int](s, Port{
				Name: "interval", Doc: "Ticks between runs.", Default: "1", Min: 1, Max: maxTicks,
			}),
			deviation: Input[int](s, Port{
				Name: "deviation", Doc: "The most ticks by which a run comes early or late, at random.", Default: "0", Max: maxTicks / 2,
			}),
		}
		if built.interval.binding.slot == nil && built.deviation.binding.slot == nil && built.deviation.binding.literal.Bits == 0 {
			built.steady = int64(built.interval.binding.literal.Bits)
		}
		if s.node.describe == nil {
			s.Describe(built.describe)
		}
		if s.node.timer == nil {
			s.DescribeTimer(func(c Context) (due, length int64) { return *c.in.mem.time(built.due), int64(built.interval.Get(c)) })
		}
		s.addTimer(built.due, built)
		return built
	})
}

type service struct {
	start, run, stop    func(address, Context)
	due                 offset
	steady              int64 // the interval, if only tuning can vary it; otherwise 0
	interval, deviation Param[int]
	locals              []span
}

func (sv *service) tick(r run, n *node, entering bool) Status {
	if entering {
		r.mem.zero(sv.locals)
		if sv.start != nil {
			sv.start(r.agent, r.context(n))
		}
		sv.serve(r, n)
		if r.pause(n) {
			return Running
		}
	}
	s := r.through(n)
	if s != Running {
		sv.halt(r, n)
	}
	return s
}

func (sv *service) halt(r run, n *node) {
	r.resetChildren(n)
	if sv.stop != nil {
		sv.stop(r.agent, r.context(n))
	}
}

func (sv *service) serve(r run, n *node) {
	if r.mode&traced != 0 {
		r.emit(Event{Kind: Served, Node: int(n.index), Key: -1})
	}
	sv.run(r.agent, r.context(n))
	wait := sv.steady
	if wait == 0 || r.env.tuning != nil {
		wait = sv.nextWait(r.context(n))
	}
	*r.mem.time(sv.due) = r.now + wait
	r.wakeAt(r.now + wait)
}

func (sv *service) nextWait(c Context) int64 {
	wait := int64(sv.interval.Get(c))
	if deviation := sv.deviation.Get(c); deviation > 0 {
		wait += int64(c.IntN(2*deviation+1) - deviation)
	}
	return max(wait, 1)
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
