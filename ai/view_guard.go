package ai

import "example.com/thicket/ai/internal/script"

// GuardInfo says what a node tests and what it can abort. It is the same for
// every instance of a program.
type GuardInfo struct {
	// Test is the expression of a When, LoopWhile or Precondition as written,
	// and Keys are the keys that it reads.
	Test string
	Keys []int
	// Self is set if the node can abort its own branch.
	Self bool
	// Lower lists the later branches that it can take over from.
	Lower []int
}

// Guard describes a node's test and aborts. It is zero for a node with neither.
func (v View) Guard(node int) GuardInfo {
	p := v.in.env.program
	var out GuardInfo
	if test, attr := testOf(p.nodes[node]); test != nil {
		for _, a := range p.outline.Nodes[node].Attrs {
			if a.Name == attr {
				out.Test = a.Value
			}
		}
		seen := map[*slot]bool{}
		for _, ref := range test.Reads() {
			if sl := p.refs[ref].slot; !seen[sl] {
				seen[sl], out.Keys = true, append(out.Keys, sl.index)
			}
		}
	}
	if !p.nodes[node].observes {
		return out
	}
	for i := range p.guards {
		if g := &p.guards[i]; int(g.node.index) == node {
			out.Self = g.self
			if g.lower {
				out.Lower = append(out.Lower, p.outline.Nodes[g.owner.index].Children[g.branch+1:]...)
			}
		}
	}
	return out
}

func testOf(n *node) (test *script.Expr, attr string) {
	switch b := unhooked(n.behaviour).(type) {
	case *when:
		return b.test, "test"
	case *loopWhile:
		return b.test, "test"
	case *precondition:
		return b.test, "if"
	}
	return nil, ""
}

// Holds evaluates a node's test on the blackboard as it is now, changing
// nothing. ok is false if the node has no test, or one that assigns or fails.
func (v View) Holds(node int) (holds, ok bool) {
	test, _ := testOf(v.in.env.program.nodes[node])
	if test == nil || test.Writes() {
		return false, false
	}
	holds, err := test.Test((*scriptEnv)(v.in))
	return holds && err == nil, err == nil
}

// Timer returns the tick of the instance's clock that a node waits for, and
// the usual length of that wait: when a Cooldown is ready, a service next runs,
// or a TimeLimit, Sleep, Delay or Timeout is up. Except for a Cooldown, due
// means something only while the node runs. ok is false if it has no timer.
func (v View) Timer(node int) (due, length int64, ok bool) {
	n := v.in.env.program.nodes[node]
	if n.timer == nil {
		return 0, 0, false
	}
	due, length = n.timer(Context{v.in, n})
	return due, length, true
}

func (c *clock) timer(ctx Context) (due, length int64) {
	due = *ctx.in.mem.time(c.due)
	if due == never {
		due = 0
	}
	return due, (int64(c.milliseconds.Get(ctx))*c.ticksPerSecond + 999) / 1000
}
