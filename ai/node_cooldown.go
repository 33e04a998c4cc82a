package ai

import "fmt"

type cooldown struct {
	ticks Param[int]
	ready offset // the first tick on which the branch may be entered again
	tail  *node  // the task or composite at the end of its chain
}

func (r *registry) addCooldown() {
	t := thicketType(KindDecorator, "Cooldown", "clock",
		"Blocks its branch for a time after the branch is left, however it was left. It starts ready.")
	r.add(t.withTraits(Traits{Cooldown: true}), newCooldown)
}

func newCooldown(s *Setup) behaviour {
	c := &cooldown{ticks: Input[int](s, ticksPort("ticks", "How long it blocks."))}
	c.ready = s.cooldownTimer(Setting[string](s, Port{
		Name: "tag", Doc: "An agent's cooldowns with the same tag share one timer.", Optional: true,
	}))
	aborts := Setting[string](s, Port{
		Name: "aborts", Doc: "lower takes over from later branches when the time is up.",
		Default: "none", Choices: []string{"none", "lower"},
	})
	if aborts == "lower" {
		s.observe(c, false, true, nil)
		s.addTimer(c.ready, nil)
	}
	s.Describe(func(ctx Context) string {
		if left := *ctx.in.mem.time(c.ready) - ctx.Now(); left > 0 {
			return fmt.Sprintf("ready in %d ticks", left)
		}
		return fmt.Sprintf("%d ticks, ready", c.ticks.Get(ctx))
	})
	s.DescribeTimer(func(ctx Context) (due, length int64) { return *ctx.in.mem.time(c.ready), int64(c.ticks.Get(ctx)) })
	return c
}

func (c *cooldown) link(p *program, n *node) {
	for below := n; below != nil; below = below.wrapped(p) {
		c.tail = below
	}
	p.stampEntries(n)
	p.stampEntries(c.tail)
}

func (c *cooldown) admits(r run, _ *node) bool { return r.now >= *r.mem.time(c.ready) }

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
	ready := r.mem.time(c.ready)
	*ready = max(*ready, r.now+int64(c.ticks.Get(r.context(n))))
	r.wakeAt(*ready)
}

func (c *cooldown) wantsOut(run, *node) bool { return false }

func (c *cooldown) wantsIn(r run, _ *node) bool { return r.now == *r.mem.time(c.ready) }

func (c *cooldown) startWatching(run, *node) {}
