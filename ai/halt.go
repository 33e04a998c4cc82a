package ai

// owed is what waits, beside a halt, until no callback is running.
type owed struct {
	swapTo *env
	plugs  []plugRequest
	// sparesTree means that only the plugs are owed, and no halt.
	sparesTree bool
}

func (in *state) owe() *owed {
	e := in.ownEnv()
	if e.owed == nil {
		e.owed = &owed{}
	}
	return e.owed
}

// Halt ends whatever is running, at once: each running task is told that it
// was aborted, and each service that it stops. The next tick starts at the
// root. Called from one of the instance's callbacks, it acts after the tick.
func (in *Instance[A]) Halt(agent *A) {
	in.state.oweHalt()
	in.state.settleSoon(addressOf(agent))
}

func (in *state) oweHalt() {
	in.mode |= haltOwed
	if in.env.owed != nil {
		in.env.owed.sparesTree = false
	}
}

// settleSoon does all that is owed, now or else at the end of the tick.
func (in *state) settleSoon(agent address) {
	in.mode |= haltOwed
	if in.mode&busy != 0 {
		return
	}
	defer in.notePanic()
	in.mode |= busy
	in.work = 0
	run{in, agent}.settle()
	in.mode &^= busy
}

// settle does all that is owed, and reports whether it halted the tree. The
// callbacks that it calls may ask for more, but each is called only once.
func (r run) settle() (halted bool) {
	for {
		if r.env.owed == nil || !r.env.owed.sparesTree {
			r.haltAll()
			halted = true
		}
		owed := r.env.owed
		if owed == nil || len(owed.plugs) == 0 {
			break
		}
		request := owed.plugs[0]
		owed.plugs = owed.plugs[1:]
		owed.sparesTree = true
		request.carryOut(r)
	}
	if r.env.owed != nil {
		r.env.owed = nil
	}
	r.mode &^= haltOwed
	return halted
}

func (r run) haltAll() {
	// A standard node can hold progress below one that is idle, so all are reset.
	for _, n := range r.env.program.nodes {
		r.reset(n)
	}
	r.at = r.env.program.nodes[0]
	if owed := r.env.owed; owed != nil && owed.swapTo != nil {
		to := owed.swapTo
		owed.swapTo = nil
		r.moveTo(to)
	}
}

// notePanic is deferred by whatever sets busy, which only a panic leaves set.
func (in *state) notePanic() {
	if in.mode&busy != 0 {
		in.mode &^= busy | paused
		in.oweHalt()
		in.childAnswer = 0
		in.untilTimer = 0 // the timers may have been half read
	}
}
