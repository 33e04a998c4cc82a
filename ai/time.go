package ai

import "time" //nolint:depguard // only for Duration: the host says how much time has passed

// An agent's clock counts ticks. Advance can leave it between two, so deadlines
// are instants: thousandths of a tick. What is left over is kept in billionths,
// in which any Duration at any rate is a whole number.
const (
	instantsPerTick = 1000
	billion         = 1_000_000_000
)

// TickBy is one pass through the tree, a number of ticks after the last, for an
// agent that is not ticked on every step. [Instance.Tick] is TickBy 1, and a
// negative number counts as 0. Each deadline that the pass crosses fires once,
// and a service that has missed several runs makes one.
func (in *Instance[A]) TickBy(agent *A, ticks int) Status {
	return in.pass(agent, int64(min(max(ticks, 0), maxTicks))*billion)
}

// Advance is [Instance.TickBy] for a game that measures time, at the rate of
// [Registry.SetTickRate]. What does not make a whole tick is carried over, so no
// time is lost or gained, and there is a pass even if no whole tick has gone by.
func (in *Instance[A]) Advance(agent *A, elapsed time.Duration) Status {
	rate := in.state.env.program.ticksPerSecond
	return in.pass(agent, min(max(elapsed.Nanoseconds(), 0), maxTicks*billion/rate)*rate)
}

// pass is a Tick whose length is given in billionths of a tick.
func (in *Instance[A]) pass(agent *A, length int64) Status {
	if length == billion {
		return in.Tick(agent)
	}
	r := run{&in.state, address(agent)}
	r.tidyUp()
	e := r.ownEnv()
	total := int64(e.partOfTick) + length
	e.partOfTick = int32(total % billion)
	e.passExcess = length - billion
	defer func() { e.passExcess = 0 }()
	// Tick adds one more.
	skipped := total/billion - 1
	r.now += skipped
	r.untilTimer = int32(min(max(int64(r.untilTimer)-skipped, 0), maxTicks))
	return in.Tick(agent)
}

// ElapsedTicks returns by how much [Context.Now] has grown since the agent's last pass.
// It is 1 under [Instance.Tick], and may be 0 under [Instance.Advance].
func (c Context) ElapsedTicks() int { return int(c.in.now - c.in.lastPass()/instantsPerTick) }

// ElapsedSeconds returns the time since the agent's last pass.
func (c Context) ElapsedSeconds() float64 {
	e := c.in.env
	return float64(billion+e.passExcess) / float64(e.program.ticksPerSecond) / billion
}

// instant is the time of the present pass.
func (in *state) instant() int64 {
	return in.now*instantsPerTick + int64(uint32(in.env.partOfTick)/(billion/instantsPerTick))
}

// lastPass is the instant of the pass before.
func (in *state) lastPass() int64 {
	length := billion + in.env.passExcess
	ticks := in.now - length/billion
	part := int64(in.env.partOfTick) - length%billion
	if part < 0 {
		ticks--
		part += billion
	}
	return ticks*instantsPerTick + part/(billion/instantsPerTick)
}

// after is the instant that comes some ticks after the present one.
func (in *state) after(ticks int64) int64 { return in.instant() + ticks*instantsPerTick }

func (in *state) hasReached(deadline offset) bool { return in.instant() >= *in.mem.time(deadline) }

// hasJustReached is true only in the pass that crosses the deadline.
func (in *state) hasJustReached(deadline offset) bool {
	return in.hasReached(deadline) && *in.mem.time(deadline) > in.lastPass()
}

// tickOf is the tick in which a deadline falls.
func (in *state) tickOf(deadline offset) int64 { return *in.mem.time(deadline) / instantsPerTick }

func (in *state) setPartOfTick(part int32) {
	if part != in.env.partOfTick {
		in.ownEnv().partOfTick = part
	}
}
