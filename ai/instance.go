package ai

// An Instance is one agent's run of a program. It is not safe for concurrent
// use, but instances of one program may tick on different goroutines. For those
// of one [Group], see [Group.Concurrently].
type Instance[A any] struct {
	state state
}

// state is an instance without its agent's type. It is kept to 48 bytes, since
// a crowd's ticks are bound by memory.
type state struct {
	at  *node // where the next tick starts: the deepest running node that is direct
	now int64
	mem block
	env *env

	untilTimer  int32  // no timer is due for this many ticks
	dirty       uint32 // the bits of the observed keys that changed since the guards were checked
	work        int32  // spent in this tick
	rounds      uint16 // of loops and aborts in this tick
	mode        mode
	childAnswer Status // the answer of a child, on its way up to its parent
}

// mode is a set of flags.
type mode uint8

const (
	busy     mode = 1 << iota // inside Tick, Halt or Swap
	paused                    // a node has stepped back for the guards to be checked
	haltOwed                  // a halt, swap or plug waits until no callback is running
	limitHit                  // the last tick met a limit
	grouped                   // the program has shared keys
	pinning                   // the instance has pinned keys of its own
	traced
	counting
)

// Tick runs one tick for the agent, and returns the root's answer. After the
// root finishes, the next tick starts it again. If a callback halted or
// swapped the instance, a tree that was still running gives Aborted.
//
// A panic in a callback passes through to the caller, and leaves the instance
// usable. The next Tick, Halt or Swap first halts what was running, so each
// Start still gets one End or Stop.
func (in *Instance[A]) Tick(agent *A) Status {
	// The rare cases are early exits, since jumping over them would slow a quiet tick.
	r := run{&in.state, address(agent)}
	mode := r.mode
	if mode&(busy|haltOwed|limitHit) != 0 {
		r.tidyUp()
		return in.Tick(agent)
	}
	defer r.notePanic()
	r.mode = mode | busy
	r.now++
	r.untilTimer--
	r.work = 0
	n := r.at
	if r.untilTimer <= 0 || r.dirty != 0 || n.resumeTask == nil {
		return r.fullTick()
	}
	if mode&grouped != 0 && r.asMember().hasNews() {
		return r.fullTick()
	}
	s := n.resumeTask(r.agent, r.context(n))
	if s == Running && r.mode&haltOwed == 0 {
		r.mode &^= busy
		return Running
	}
	return r.afterTask(s)
}

// tidyUp deals with what the last tick left behind.
func (r run) tidyUp() {
	if r.mode&busy != 0 {
		panic("ai: Tick called from a callback of the same instance")
	}
	if r.mode&haltOwed != 0 {
		r.settleSoon(r.agent)
	}
	r.mode &^= limitHit
}

// fullTick does all three steps of a tick.
func (r run) fullTick() Status {
	if r.mode&grouped != 0 && r.asMember().hasNews() {
		r.asMember().hear()
	}
	if r.untilTimer <= 0 {
		r.runTimers()
	}
	if r.dirty != 0 {
		r.checkGuards()
	}
	n := r.at
	if n.resumeTask == nil {
		r.rounds = 0
		return r.finishTick(r.walk(n, 0, nil))
	}
	s := n.resumeTask(r.agent, r.context(n))
	if s == Running && r.mode&haltOwed == 0 {
		r.mode &^= busy
		return Running
	}
	return r.afterTask(s)
}

// afterTask goes on with a tick whose task was resumed, and has answered s.
func (r run) afterTask(s Status) Status {
	if s != Running {
		r.rounds = 0
		s = r.walk(r.at, r.at.task.finish(r, r.at, s), nil)
	}
	return r.finishTick(s)
}

// finishTick goes on after any pause, makes any halt that a callback asked for, and ends the tick.
func (r run) finishTick(s Status) Status {
	if r.mode&paused != 0 {
		s = r.afterPause()
	}
	if r.mode&haltOwed != 0 {
		halted := r.settle()
		if halted && s == Running {
			s = Aborted
		}
	}
	r.mode &^= busy
	return s
}

// Program returns the program that the instance was made from, or last swapped to.
func (in *Instance[A]) Program() *Program[A] { return programOf[A](in.state.env.program.base) }

// Context returns the context through which the host uses the agent's keys.
func (in *Instance[A]) Context() Context { return Context{in: &in.state} }
