package ai

import (
	"slices"

	"example.com/thicket/ai/internal/script"
)

// GuardInfo says what a node tests and what it can abort. It is the same for
// every instance of a program.
type GuardInfo struct {
	// Test is the expression of a When, LoopWhile or Precondition as written,
	// and Keys are the keys that it reads, or else those that the node observes.
	Test string
	Keys []int
	// Self is set if the node can abort its own branch.
	Self bool
	// Lower lists the later branches that it can take over from. It is part of
	// the Outline, so the caller must not change it.
	Lower []int
	// Alarm is set if its timer is an [Alarm], which counts whether or not the node runs.
	Alarm bool
	// Gives has the key, if any, that it writes as it enters its child: an On's payload or a
	// ForEach's item. A try at its branch tests that value, and not the one that the key has now.
	Gives []int
}

// Guard describes a node's test and aborts. It is zero for a node with neither.
func (v View) Guard(node int) GuardInfo {
	var out GuardInfo
	p := v.in.env.program
	n := v.node(node)
	if n == nil {
		return out
	}
	info := &p.outline.Nodes[node]
	out.Alarm = n.fieldNamed(alarmName(1)) != nil
	for _, attr := range info.Attrs {
		if attr.Name == info.Traits.Test && attr.Name != "" {
			out.Test = attr.Value
		}
	}
	if test := testOf(n); test != nil {
		out.Keys = p.keysRead(test)
	}
	if g, gives := unhooked(n.behaviour).(giver); gives && g.givenKey() != nil {
		out.Gives = []int{g.givenKey().index}
	}
	if g := p.guardOf(n); g != nil {
		out.Self = g.self
		if out.Keys == nil {
			out.Keys = keyIndexes(g.slots)
		}
		if g.lower && int(g.branch)+1 < len(g.owner.children) {
			out.Lower = slices.Clip(p.outline.Nodes[g.owner.index].Children[g.branch+1:])
		}
	}
	return out
}

func keyIndexes(slots []*slot) (keys []int) {
	for _, sl := range slots {
		keys = append(keys, sl.index)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// keysRead lists the keys that an expression reads, each once.
func (p *program) keysRead(expr *script.Expr) (keys []int) {
	seen := map[*slot]bool{}
	for _, ref := range expr.Reads() {
		if sl := p.refs[ref].slot; !seen[sl] {
			seen[sl] = true
			keys = append(keys, sl.index)
		}
	}
	return keys
}

func testOf(n *node) *script.Expr {
	if n == nil {
		return nil
	}
	switch b := unhooked(n.behaviour).(type) {
	case *when:
		return b.test
	case *loopWhile:
		return b.test
	case *precondition:
		return b.test
	}
	return n.test
}

// Holds evaluates a node's test on the blackboard as it is now, changing
// nothing. ok is false if the node has no test, or one that assigns, fails or
// reads the world.
func (v View) Holds(node int) (holds, ok bool) {
	test := testOf(v.node(node))
	if test == nil || test.Writes() || test.WorldRead() != "" {
		return false, false
	}
	// A tracer may ask in mid-tick, and must not use up the tick's work.
	spent := v.in.work
	v.in.work = 0
	holds, err := test.Test(v.in.frame())
	v.in.work = spent
	return holds, err == nil
}

// Timer returns the tick of the instance's clock that a node waits for, and
// the usual length of that wait: when a Cooldown is ready, a service next runs,
// or a TimeLimit, Sleep, Delay or Timeout is up. Except for a Cooldown or an
// [Alarm], due means something only while the node runs. ok is false if it has no timer.
func (v View) Timer(node int) (due, length int64, ok bool) {
	n := v.node(node)
	if n == nil || n.timer == nil {
		return 0, 0, false
	}
	due, length = n.timer(v.context())
	return due, length, true
}
