package ai

import (
	"errors"

	"example.com/thicket/ai/internal/script"
)

// Options sets up an instance. The zero value is fine for a lone agent.
type Options struct {
	// Seed starts the agent's randomness. Give each agent its own.
	Seed uint64
	// Tuning, which must be of the same program, overrides numeric inputs.
	Tuning *Tuning
	// Group holds the shared keys. With none, the agent shares them with no one.
	Group *Group
	// Counts, which must be of the same program, counts the nodes that the agent enters.
	Counts *Counts
}

// An env is what an instance refers to beside its block. Instances that were
// given the same options share one, until one of them needs its own: see ownEnv.
type env struct {
	program   *program
	literals  block // the program's, or the tuning's
	workLimit int32
	shared    bool
	tuning    *Tuning
	counts    *Counts
	group     *Group
	cells     []*cell // the group's, for each of the program's shared keys

	// The rest are empty while the env is shared.
	partOfTick int32          // how far the clock is past now, in billionths of a tick
	passExcess int64          // by how many of those the present pass is longer than one tick
	boxes      []script.Value // the keys inBox, then the pins
	heldWrites []heldWrite    // for each cell, or empty if it holds none
	tracer     Tracer
	problems   *problemList
	holdings   *holdings
	owed       *owed
	workspace  *script.Workspace // made when first needed
}

// NewInstance returns an instance that has not yet ticked, with its keys at
// their defaults. It fails if the tuning or counts are another program's, or
// the group has a key of the same name and another type.
func (p *Program[A]) NewInstance(options Options) (*Instance[A], error) {
	e, err := p.envFor(options)
	if err != nil {
		return nil, err
	}
	in := &Instance[A]{}
	in.state.start(e, options.Seed)
	// Unmixed, seeds that are one step apart would give the same numbers a draw apart.
	*in.state.mem.rng() = in.state.random()
	return in, nil
}

// envFor checks the options, joins their group, and returns an env to share: the
// last one that it made, if that was for the same options.
func (p *program) envFor(o Options) (*env, error) {
	switch {
	case o.Tuning != nil && o.Tuning.program != p:
		return nil, errors.New("the tuning belongs to another program")
	case o.Counts != nil && o.Counts.program != p:
		return nil, errors.New("the counts belong to another program")
	case o.Group != nil && o.Group.concurrent:
		return nil, errors.New("no instance can join a group, or swap, while the group ticks concurrently")
	case o.Group == nil && p.mayShareKeys():
		o.Group = &Group{private: true}
	}
	// The last env is kept by the option that is likely to live the shortest.
	literals := p.literals
	last := &p.lastEnv
	if o.Tuning != nil {
		literals = o.Tuning.literals
		last = &o.Tuning.lastEnv
	}
	if o.Counts != nil {
		last = &o.Counts.lastEnv
	}
	if e := last.Load(); e != nil && e.group == o.Group && e.tuning == o.Tuning {
		return e, nil
	}
	e := &env{
		program: p, literals: blockOf(literals), workLimit: int32(p.limits.Work), shared: true,
		tuning: o.Tuning, counts: o.Counts, group: o.Group,
	}
	if len(p.shared) > 0 {
		cells, err := o.Group.join(p.shared)
		if err != nil {
			return nil, err
		}
		e.cells = cells
	}
	last.Store(e)
	return e, nil
}

// start gives the instance fresh memory for the program of a shared env. Its clock stays.
func (in *state) start(e *env, rng uint64) {
	p := e.program
	in.env = e
	in.at = p.nodes[0]
	in.mem = blockOf(make([]uint64, p.blockWords()))
	*in.mem.rng() = rng
	in.untilTimer = 0
	in.dirty = 0
	in.setMode(counting, e.counts != nil)
	in.setMode(grouped, len(p.shared) > 0)
	if len(p.shared) > 0 {
		e.group.members++
		*in.asMember().number() = e.group.members
	}
	if p.boxes > 0 {
		in.ownEnv().boxes = make([]script.Value, p.boxes)
	}
	for _, sl := range p.slots {
		if sl.storage != inGroup {
			in.put(sl, sl.first)
		}
	}
}

func (in *state) setMode(flag mode, on bool) {
	in.mode &^= flag
	if on {
		in.mode |= flag
	}
}

// ownEnv returns an env that the instance may change.
func (in *state) ownEnv() *env {
	if in.env.shared {
		in.env = new(*in.env)
		in.env.shared = false
	}
	return in.env
}

// Size returns about how many bytes the instance holds now, its strings and
// lists included. What it shares with others is left out.
func (in *Instance[A]) Size() int {
	e := in.state.env
	size := sizeOf[state]() + e.program.blockWords()*wordSize
	if e.shared {
		return size
	}
	size += sizeOf[env]()
	for _, box := range e.boxes {
		size += sizeOf[script.Value]() + box.Size()
	}
	for _, problem := range in.Problems() {
		size += sizeOf[Diagnostic]() + len(problem.Message) + len(problem.Reason)
	}
	return size
}

// TextSize returns the bytes of the long strings and lists in the instance's own keys:
// see [Limits]. Unlike [Instance.Size], it follows from the keys' values alone.
func (in *Instance[A]) TextSize() int {
	size := 0
	for i := range in.state.env.boxes {
		size += longText(in.state.env.boxes[i])
	}
	return size
}
