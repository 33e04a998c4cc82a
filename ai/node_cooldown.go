package ai

import "fmt"

type cooldown struct {
	length *duration
	ready  offset // the first instant at which the branch may be entered again
	tail   *node  // the task or composite at the end of its chain
}

// wasReset is set on a Cooldown whose wait has been cut short, until its guard has been asked.
const wasReset = spareB

func (r *registry) addCooldown() {
	t := thicketType(KindDecorator, "Cooldown", "clock",
		"Blocks its branch for a time after each run, however that ended. It starts ready.")
	r.add(t.withTraits(Traits{Cooldown: true}), newCooldown)
}

func newCooldown(s *Setup) behaviour {
	c := &cooldown{length: ticksOrSeconds(s, "How long it blocks", 0)}
	timer := newCooldownTimer(s, Setting[string](s, Port{
		Name: "tag", Doc: "An agent's cooldowns with the same tag share one timer.", Optional: true,
	}))
	c.ready = timer.ready
	aborts := Setting[string](s, Port{
		Name: "aborts", Doc: "lower takes over from later branches when the time is up.",
		Default: "none", Choices: []string{"none", "lower"},
	})
	if aborts == "lower" {
		s.observe(c, false, true, nil)
		s.wakeGuardsAt(c.ready)
		timer.guards = append(timer.guards, s.node)
	}
	s.Describe(func(ctx Context) string {
		if left := ctx.in.tickOf(c.ready) - ctx.Now(); left > 0 {
			return fmt.Sprintf("ready in %d ticks", left)
		}
		ticks, _ := c.length.usual(ctx)
		return fmt.Sprintf("%d ticks, ready", ticks)
	})
	s.DescribeTimer(c.length.timerOf(c.ready))
	return c
}

func (c *cooldown) link(p *program, n *node) {
	for below := n; below != nil; below = below.wrapped(p) {
		c.tail = below
	}
	p.stampEntries(n)
	p.stampEntries(c.tail)
}

func (c *cooldown) admits(r run, _ *node) bool { return r.hasReached(c.ready) }

func (c *cooldown) tick(r run, n *node, entering bool) Status {
	if entering && !c.admits(r, n) {
		return Failure
	}
	s := r.tickOnlyChild(n)
	if s != Running && c.branchRan(r, n, s) {
		c.start(r, n)
	}
	return s
}

// branchRan is false for a branch that has just been skipped, or refused by another decorator.
func (c *cooldown) branchRan(r run, n *node, result Status) bool {
	return !r.enteredNow(n) || result != Skipped && r.enteredNow(c.tail)
}

func (c *cooldown) halt(r run, n *node) {
	r.resetChildren(n)
	c.start(r, n)
}

func (c *cooldown) start(r run, n *node) {
	ticks, _ := c.length.draw(r.context(n))
	r.setDeadline(c.ready, max(*r.mem.time(c.ready), r.after(ticks)))
}

func (c *cooldown) wantsOut(run, *node) bool { return false }

func (c *cooldown) wantsIn(r run, n *node) bool {
	b := r.bitsOf(n)
	reset := *b&wasReset != 0
	*b &^= wasReset
	return reset && r.hasReached(c.ready) || r.hasJustReached(c.ready)
}

func (c *cooldown) startWatching(r run, n *node) { *r.bitsOf(n) &^= wasReset }
