package trace

import "math"

// An agentClock relates an agent's own clock to the world's. They differ for an
// agent that is not ticked once in every step: with Tick its clock runs slow,
// and with TickBy it jumps. The zero agentClock is not ready: see newClock.
type agentClock struct {
	// The agent's clock showed now at the world's tick at. Only differences between its times mean anything.
	now, at int64
	// resting means that it has stood still since. Otherwise it has kept step with the world.
	resting bool
	// uneven is set once it has been seen not to keep step.
	uneven bool

	lastPass int64 // the world's tick on which it last moved
	sawPass  bool  // lastPass is known, and not just when watching began

	passes [passesKept]pass // the latest first; zero where there have been too few
}

// passesKept is how many passes the pace of a clock is judged by.
const passesKept = 16

// A pass is how far the world's clock and the agent's moved between two passes through its tree.
type pass struct{ world, own int32 }

func newClock(tick int64) agentClock { return agentClock{at: tick, lastPass: tick} }

func passOf(world, own int64) pass {
	bounded := func(ticks int64) int32 { return int32(min(max(ticks, 1), math.MaxInt32)) }
	return pass{world: bounded(world), own: bounded(own)}
}

func (c *agentClock) remember(p pass) {
	previous := c.passes[0]
	copy(c.passes[1:], c.passes[:])
	c.passes[0] = p
	// Two passes alike that are far from the old pace are a new pace.
	if p == previous && math.Abs(float64(p.world)-float64(p.own)*c.pace()) >= 1 {
		clear(c.passes[2:])
	}
}

// pace returns how many of the world's ticks go to one of the agent's.
func (c *agentClock) pace() float64 {
	var world, own float64
	for _, p := range c.passes {
		world += float64(p.world)
		own += float64(p.own)
	}
	if own == 0 {
		return 1
	}
	return world / own
}

// jumps reports whether a pass makes up for the steps that the agent has missed.
func (c *agentClock) jumps() bool {
	for _, p := range c.passes {
		if p.own > 1 {
			return true
		}
	}
	return false
}

// ticksOfPass returns by how much the agent's clock is likely to move in its next pass.
func (c *agentClock) ticksOfPass() int64 { return max(int64(c.passes[0].own), 1) }

// runTo moves on to a tick, with no change in how the agent is ticked.
func (c *agentClock) runTo(tick int64) {
	steps := tick - c.at
	if steps <= 0 {
		return
	}
	c.at = tick
	if c.resting {
		return
	}
	c.now += steps
	c.lastPass = tick
	c.sawPass = true
	for range min(steps, passesKept) {
		c.remember(pass{world: 1, own: 1})
	}
}

// move takes in an opClock: in the steps up to a tick, the agent's clock moved by some ticks.
func (c *agentClock) move(tick, steps, ticks int64) {
	c.runTo(tick - steps)
	c.at = tick
	c.now += ticks
	c.uneven = true
	c.resting = ticks == 0
	if c.resting {
		return
	}
	if c.sawPass {
		c.remember(passOf(tick-c.lastPass, ticks))
	} else if ticks > 1 {
		c.remember(passOf(ticks, ticks))
	}
	c.lastPass = tick
	c.sawPass = true
}

// nowAt returns the agent's clock at a tick that is not before c.at.
func (c *agentClock) nowAt(tick int64) int64 {
	if c.resting {
		return c.now
	}
	return c.now + tick - c.at
}

// inWorldTicks converts a length of the agent's time.
func (c *agentClock) inWorldTicks(own int64) int64 {
	return int64(min(max(math.Round(float64(own)*c.pace()), -maxTick), maxTick))
}

// until returns how many of the world's ticks are left before the agent's clock
// shows a time, if it goes on at its pace. A clock that runs slow gets no nearer
// while it rests, however late its next pass is.
func (c *agentClock) until(due int64) int64 {
	own := due - c.now
	left := c.inWorldTicks(own) - (c.at - c.lastPass)
	if own > 0 && !c.jumps() {
		return max(left, c.inWorldTicks(own-1)+1)
	}
	return left
}

// worldTicksUntil is until, from a tick that is not before c.at.
func (c *agentClock) worldTicksUntil(tick, due int64) int64 {
	later := *c
	later.runTo(tick)
	return later.until(due)
}

// appendEntries appends what brings a new clock to where c is.
func (c *agentClock) appendEntries(list []entry) []entry {
	if !c.uneven {
		return list
	}
	for i := passesKept - 1; i >= 0; i-- {
		if p := c.passes[i]; p.own > 0 {
			list = append(list, numbersEntry(opPassed, int64(p.world), int64(p.own)))
		}
	}
	return append(list, numbersEntry(opLastPass, c.at-c.lastPass, number01(c.sawPass)))
}

// resume takes in an opLastPass.
func (c *agentClock) resume(ticksAgo int64, known bool) {
	c.uneven = true
	c.resting = ticksAgo > 0
	c.lastPass = c.at - ticksAgo
	c.sawPass = known
}

// A timer is a node's, by the agent's clock.
type timer struct{ due, length int64 }

// inWorldTime returns m, or if the agent's clock is uneven a copy with its timers as they stand at m.Tick.
func (m *Moment) inWorldTime() *Moment {
	if m == nil || !m.clock.uneven {
		return m
	}
	m = m.clone()
	m.clock.runTo(m.Tick)
	for i := range m.Nodes {
		if n := &m.Nodes[i]; n.timer.length > 0 {
			n.Due = m.Tick + m.clock.until(n.timer.due)
			n.Length = max(m.clock.inWorldTicks(n.timer.length), 1)
		}
	}
	return m
}

// keepsStep reports whether the agent is being ticked once in every step.
func (m *Moment) keepsStep() bool {
	c := &m.clock
	return !c.uneven || !c.resting && c.passes[0] == pass{world: 1, own: 1}
}

// ownTicksLeft returns what is left of a node's timer by the agent's own clock.
func (m *Moment) ownTicksLeft(node int) int64 { return m.Nodes[node].timer.due - m.clock.nowAt(m.Tick) }
