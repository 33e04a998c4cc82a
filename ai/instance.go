package ai

import (
	"errors"

	"example.com/thicket/ai/internal/script"
)

// An Instance is one agent's run of a program. It is not safe for concurrent
// use, but instances of one program may tick on different goroutines unless
// they share a [Group].
type Instance[A any] struct {
	state state
}

// state is an instance without its agent's type. It is 48 bytes, and the
// block is the rest.
type state struct {
	at    *node // where the next tick starts: the deepest running node that is direct
	now   int64
	wake  int64  // no timer is due before this
	dirty uint32 // the bits of the observed keys that changed since the last look
	spins uint16
	mode  mode
	held  Status // the answer of a child, on its way up to its parent
	mem   block
	env   *env
}

type mode uint8

const (
	busy mode = 1 << iota // inside Tick, Halt or Swap
	paused
	deferred // a halt or swap waits for the tick to end
	grouped
	traced
	pinning // it has pinned keys of its own
)

// env holds what most instances lack or share.
type env struct {
	program  *program
	tuning   *Tuning
	group    *Group
	cells    []*cell
	boxes    []script.Value // the keys inBox, then the pins
	tracer   Tracer
	problems Diagnostics
	topics   []topic // of the problems
	swap     *target
}

// Options sets up an instance. The zero value is fine for a lone agent.
type Options struct {
	// Seed starts the agent's randomness. Give each agent its own.
	Seed uint64
	// Tuning, which must be of the same program, overrides numeric inputs.
	Tuning *Tuning
	// Group holds the shared keys. With none, the agent shares them with no one.
	Group *Group
}

// NewInstance returns an instance that has not yet ticked, with its keys at
// their defaults. It fails if the tuning is another program's, or the group
// has a key of the same name and another type.
func (p *Program[A]) NewInstance(options Options) (*Instance[A], error) {
	to, err := newTarget(&p.program, options.Tuning, options.Group)
	if err != nil {
		return nil, err
	}
	in := &Instance[A]{state{env: &p.plainEnv}}
	in.state.start(to, options.Seed)
	// Unmixed, seeds that are one step apart would give the same numbers a draw apart.
	*in.state.mem.rng() = in.state.random()
	return in, nil
}

// A target is a program that an instance is ready to start on.
type target struct {
	program *program
	tuning  *Tuning
	group   *Group
	cells   []*cell
}

func newTarget(p *program, tuning *Tuning, group *Group) (target, error) {
	if tuning != nil && tuning.program != p {
		return target{}, errors.New("the tuning belongs to another program")
	}
	to := target{program: p, tuning: tuning, group: group}
	if len(p.shared) == 0 {
		return to, nil
	}
	if group == nil {
		to.group = &Group{}
	}
	var err error
	to.cells, err = to.group.join(p.shared)
	return to, err
}

// start gives the instance fresh memory for a program. Its clock and tracer stay.
func (in *state) start(to target, rng uint64) {
	p, tracer := to.program, in.env.tracer
	in.at, in.env = p.nodes[0], &p.plainEnv
	in.mem = newBlock(make([]uint64, p.layout.words))
	in.wake, in.dirty, *in.mem.rng() = 0, 0, rng
	if to.tuning != nil || to.group != nil || tracer != nil || p.boxes > 0 {
		in.env = &env{
			program: p, tuning: to.tuning, group: to.group, cells: to.cells,
			boxes: make([]script.Value, p.boxes), tracer: tracer,
		}
	}
	in.mode &^= grouped
	if len(p.shared) > 0 {
		in.mode |= grouped
	}
	for _, sl := range p.slots {
		if sl.storage != inGroup {
			in.put(sl, sl.first)
		}
	}
}

// ownEnv returns an env that the instance may change.
func (in *state) ownEnv() *env {
	if in.env == &in.env.program.plainEnv {
		in.env = &env{program: in.env.program}
	}
	return in.env
}

// Tick runs one tick for the agent, and returns the root's answer. After the
// root finishes, the next tick starts it again. If a callback halted or
// swapped the instance, a tree that was still running gives Aborted.
func (in *Instance[A]) Tick(agent *A) Status { return in.state.tick(addressOf(agent)) }

func (in *state) tick(agent address) Status {
	if in.mode&busy != 0 {
		panic("ai: Tick called from a callback of the same instance")
	}
	in.now++
	in.mode |= busy
	r, n := run{in, agent}, in.at
	var s Status
	if n.fast != nil && in.now < in.wake && in.dirty == 0 && in.mode&grouped == 0 {
		s = n.fast(agent, Context{in, n})
		if s != Running {
			s = r.afterFastTask(n, s)
		}
	} else {
		s = r.tickTree()
	}
	if in.mode&deferred != 0 {
		return r.runDeferred(s)
	}
	in.mode &^= busy
	return s
}

// Halt ends whatever is running, at once: each running task is told that it
// was aborted, and each service that it stops. The next tick starts at the
// root. Called from one of the instance's callbacks, it acts after the tick.
func (in *Instance[A]) Halt(agent *A) { in.state.request(addressOf(agent)) }

// request halts the tree, and makes any swap that waits, as soon as it can.
func (in *state) request(agent address) {
	wasBusy := in.mode&busy != 0
	in.mode |= deferred | busy
	if !wasBusy {
		run{in, agent}.runDeferred(0)
	}
}

func (r run) runDeferred(s Status) Status {
	// A standard node can hold progress below one that is idle, so all are reset.
	for _, n := range r.env.program.nodes {
		r.reset(n)
	}
	r.at = r.env.program.nodes[0]
	if to := r.env.swap; to != nil {
		r.moveTo(*to)
	}
	r.mode &^= deferred | busy
	if s == Running {
		return Aborted
	}
	return s
}

// Context returns the context through which the host uses the agent's keys.
func (in *Instance[A]) Context() Context { return Context{in: &in.state} }
