package ai

import "errors"

// Swap halts the instance and moves it to another program, with that program's
// tuning or nil. Keys of the same name keep their values where the types
// agree, unless a SubTree now gives them another literal. Nodes that are in both
// keep their cooldowns. Called from one of the instance's callbacks, it acts
// after the tick. On an error, which is as for [Program.NewInstance], the old
// program runs on.
func (in *Instance[A]) Swap(agent *A, p *Program[A], tuning *Tuning) error {
	if p == nil {
		return errors.New("there is no program to swap to")
	}
	to, err := p.envFor(Options{Tuning: tuning, Group: in.state.env.group})
	if err != nil {
		return err
	}
	in.state.ownEnv().swapTo = to
	in.state.requestHalt(addressOf(agent))
	return nil
}

func (in *state) moveTo(to *env) {
	old := *in
	in.start(to, *old.mem.rng())
	if old.env.tracer != nil {
		in.ownEnv().tracer = old.env.tracer
	}
	in.setPartOfTick(old.env.partOfTick)
	if old.mode&in.mode&grouped != 0 {
		*in.memberNumber() = *old.memberNumber()
	}
	for _, sl := range in.env.program.slots {
		from := old.env.program.slotsByName[sl.name]
		if from == nil || sl.storage == inGroup || sl.literal != nil && sl.first != from.first {
			continue
		}
		if v := old.load(from); v.IsSet() {
			if v, err := v.As(sl.kind); err == nil {
				in.put(sl, v)
			}
		} else if from.kind == sl.kind {
			in.put(sl, v)
		}
	}
	in.keepPins(&old)
	in.keepCooldowns(&old)
}
