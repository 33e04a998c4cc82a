package ai

import "errors"

// Swap halts the instance and moves it to another program, with that program's
// tuning or nil. Keys of the same name keep their values where the types
// agree, unless a SubTree now gives them another literal. Nodes that are in both
// keep their cooldowns, events that wait go on waiting, and slots get the trees
// of the same IDs. Called from one of the instance's callbacks, it acts after the
// tick. On an error, which is as for [Program.NewInstance], the old program runs on.
func (in *Instance[A]) Swap(agent *A, p *Program[A], tuning *Tuning) error {
	if p == nil {
		return errors.New("there is no program to swap to")
	}
	to, err := p.envFor(Options{Tuning: tuning, Group: in.state.env.group})
	if err != nil {
		return err
	}
	in.state.owe().swapTo = to
	in.Halt(agent)
	return nil
}

// moveTo makes a swap, once the tree is halted.
func (in *state) moveTo(base *env) {
	old := *in
	saved := capture(in)
	saved.cooldowns = nil // keepCooldowns knows more than their places
	to, refusals := base.replugged(saved.plugs)
	in.changeEnv(to)
	applier{in}.apply(saved)
	keepCooldowns(in, &old)
	for _, reason := range refusals {
		in.addProblem(unplugged, to.program.nodes[0], "the agent has lost "+reason, false)
	}
	old.env.holdings.release()
}

// changeEnv starts the instance afresh on a shared env, and returns the one
// that it had. Its clock, randomness, tracers and what it owes stay.
func (in *state) changeEnv(to *env) (old *env) {
	before := *in
	old = in.env
	in.start(to, *before.mem.rng())
	in.mode &^= pinning
	in.setPartOfTick(old.partOfTick)
	if old.tracer != nil || old.owed != nil {
		e := in.ownEnv()
		e.tracer = old.tracer
		e.owed = old.owed
	}
	if before.mode&in.mode&grouped != 0 {
		*in.asMember().number() = *before.asMember().number()
	}
	return old
}
