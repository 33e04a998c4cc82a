package ai

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// Limits bound what one agent can cost, whatever its tree. A zero field means
// the default, which is far above what a real tree needs.
type Limits struct {
	// Work is the most work in one tick: 500,000 by default. A unit is about
	// 10 ns: one node visited, one operator of a script, one item of a list, or
	// 32 bytes of a long string. Past the limit no node is entered and no loop goes
	// round until the next tick, and what would work on a long string or a list fails.
	Work int
	// Text is the most bytes of long strings and lists that an agent's keys may
	// hold, shared keys included: 8 MiB by default. A built-in node that would add
	// more fails. An item counts for 40 bytes beside its own. Values of up to 64
	// bytes are not counted.
	Text int
}

const (
	defaultWork = 500_000
	defaultText = 8 << 20
	// mostWork keeps sums of work far from overflow.
	mostWork = 1 << 29
	// maxRounds bounds the times in one tick that a tree may go round again.
	// It stops a small loop long before the limit on work would.
	maxRounds = 1000
	// errorWork is the cost of making an error.
	errorWork = 50
)

// SetLimits sets the limits of the programs that are compiled from now on.
func (r *Registry[A]) SetLimits(limits Limits) {
	if limits.Work < 0 || limits.Text < 0 {
		r.fault(fmt.Sprintf("a limit cannot be negative, as in %+v", limits))
		return
	}
	r.limits = Limits{
		Work: min(cmp.Or(limits.Work, defaultWork), mostWork),
		Text: cmp.Or(limits.Text, defaultText),
	}
}

// Work returns the work of the instance's last tick, in the units of [Limits].
// It is the same on every platform, traced or not.
func (in *Instance[A]) Work() int { return 1 + int(in.state.work) }

// HitLimit reports whether the last tick was held back by one of the [Limits],
// by the number of rounds, or by the length of a string or a slow abort.
// [Instance.Problems] says which.
func (in *Instance[A]) HitLimit() bool { return in.state.mode&limitHit != 0 }

// Spend adds work that a callback has done, such as a search, to the tick's:
// see [Limits]. It reports whether the tick is still within its limit.
func (c Context) Spend(work int) bool {
	if c.node == nil {
		return true
	}
	c.in.spend(work)
	return c.in.withinWork(c.node)
}

func (in *state) spend(work int) {
	in.work = min(in.work+int32(min(max(work, 0), mostWork)), 2*mostWork)
}

// withinWork reports whether the tick may go on. If not, that is put down to n.
func (in *state) withinWork(n *node) bool {
	if in.work <= in.env.workLimit {
		return true
	}
	in.reportOverwork(n)
	return false
}

func (in *state) reportOverwork(n *node) {
	in.mode |= limitHit
	if !in.hasComplained(overwork) {
		reason := fmt.Sprintf("the tree went over the limit of %d units of work in one tick, and was made to yield", in.env.workLimit)
		in.addProblem(overwork, n, reason, true)
	}
}

// mayGoRound is asked by a node about to go round again. If it says no, the
// node answers Running, and goes on in the next tick.
func (r run) mayGoRound(n *node) bool {
	if r.rounds < maxRounds {
		r.rounds++
		return r.withinWork(n)
	}
	r.mode |= limitHit
	if !r.hasComplained(spinning) {
		reason := fmt.Sprintf("the tree went round %d times in one tick, and was made to yield", maxRounds)
		r.addProblem(spinning, n, reason, true)
	}
	return false
}

const errTooMuchWork = script.LimitError("its strings or lists took the tick over the limit on work")

// afford spends the work of something that cannot be broken off, unless that would go over the limit.
func (in *state) afford(work int) error {
	if limit := in.env.workLimit; int64(in.work)+int64(work) > int64(limit) {
		in.work = max(in.work, limit+1)
		return errTooMuchWork
	}
	in.work += int32(work)
	return nil
}

// spendOnText is called before a string is copied, compared or read as a number.
func (in *state) spendOnText(bytes int) error {
	if bytes <= script.ShortText {
		return nil
	}
	return in.afford(bytes / script.TextPerWork)
}

// mayConvert reports whether a callback has the work left to convert a key's value.
// Tools and the host always have.
func (c Context) mayConvert(v script.Value) bool {
	return len(v.Text) <= script.ShortText || c.node == nil || c.in.accept(c.node, c.in.spendOnText(len(v.Text)))
}

// mayConvertTo is mayConvert for a type of objects.
func (c Context) mayConvertTo(t *script.Type, v script.Value) bool {
	return c.node == nil || t.Has(v) || c.in.accept(c.node, c.in.afford(t.ConvertWork(v)))
}

// checkRoomForText refuses a write by the tree that would leave the keys with too much text.
func (in *state) checkRoomForText(sl *slot, v script.Value) error {
	added := longText(v) - longText(in.peek(sl))
	if added <= 0 {
		return nil
	}
	e := in.env
	held := 0
	for _, box := range e.boxes {
		held += longText(box)
	}
	for _, shared := range e.program.shared {
		held += longText(in.load(shared))
	}
	in.spend((len(e.boxes) + len(e.cells)) / 4)
	if limit := e.program.limits.Text; held+added > limit {
		return script.LimitError(fmt.Sprintf("the keys would hold more text than the limit of %d bytes", limit))
	}
	return nil
}

func longText(v script.Value) int {
	if size := v.Size(); size > script.ShortText {
		return size
	}
	return 0
}
