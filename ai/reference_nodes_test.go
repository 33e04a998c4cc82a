package ai_test

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// behave is what each type of node does in the reference interpreter.
func (r *reference) behave(n *refNode, entering bool) ai.Status {
	switch n.Type {
	case "Act":
		if entering {
			r.agent.call(r, "start", n.Name)
		}
		return r.agent.answer(r, n.Name)
	case "Sequence", "AsyncSequence":
		return r.inOrder(n, ai.Success)
	case "Selector", "Fallback", "AsyncFallback":
		return r.inOrder(n, ai.Failure)
	case "ReactiveSequence":
		return r.reactive(n, ai.Success)
	case "ReactiveFallback":
		return r.reactive(n, ai.Failure)
	case "Parallel":
		return r.parallel(n)
	case "SimpleParallel":
		return r.simpleParallel(n)
	case "WeightedRandom":
		return r.weightedRandom(n, entering)
	case "Repeat":
		return r.repeat(n, ai.Success, n.number("num_cycles"))
	case "RetryUntilSuccessful":
		return r.repeat(n, ai.Failure, n.number("num_attempts"))
	case "LoopWhile":
		return r.loopWhile(n)
	case "Utility":
		return r.utility(n, entering)
	case "ForEach":
		return r.forEach(n)
	case "PickBest":
		return r.pickBest(n)
	case "ResetCooldown":
		return r.resetCooldown(n)
	case "Timeout":
		return r.timeout(n, entering)
	}
	if len(n.children) == 0 {
		return ai.Failure // an empty Slot
	}
	if s := r.beforeChild(n, entering); s != 0 {
		return s
	}
	s := r.run(n.children[0])
	switch {
	case s == ai.Running && n.overdue && !r.interrupted:
		r.timeHasNews = true
		r.proceed(n)
	case s == ai.Failure && (n.Type == "Inverter" || n.Type == "ForceSuccess"):
		return ai.Success
	case s == ai.Success && n.Type == "Inverter":
		return ai.Failure
	}
	return s
}

// beforeChild returns a decorator's or service's own answer, or 0 if its child is to run.
func (r *reference) beforeChild(n *refNode, entering bool) ai.Status {
	switch {
	case entering && n.Type == "Sense":
		r.agent.call(r, "start", n.Name)
		r.serve(n)
		if !r.proceed(n) {
			return ai.Running
		}
	case entering && n.Type == "TimeLimit":
		n.due = r.now + n.number("ticks")
	case entering && n.Type == "On" && !r.proceed(n):
		return ai.Running
	case n.waiting:
		if !r.abort(n.children[0], true) {
			return ai.Running
		}
		n.waiting = false
		if n.Type == "TimeLimit" || n.Type == "When" && !n.held && !n.aborts("lower") || !r.admits(n) {
			return ai.Failure
		}
		if !r.proceed(n) {
			return ai.Running
		}
	}
	return 0
}

func (r *reference) timeout(n *refNode, entering bool) ai.Status {
	if entering {
		n.due = r.now + n.number("msec")*60/1000
	}
	isUp := r.now >= n.due
	if isUp && !r.crossedEarlierDeadline(n) {
		return ai.Failure
	}
	s := r.run(n.children[0])
	if isUp && s == ai.Running {
		return ai.Failure
	}
	return s
}

// fresh reports whether n has not been running since an earlier tick.
func (r *reference) fresh(n *refNode) bool { return !n.running || n.enteredAt == r.now }

// windDownChildren goes on with the abort that n waits for, and reports whether that has ended.
func (r *reference) windDownChildren(n *refNode) bool {
	for _, child := range n.children {
		if child.aborting && !r.abort(child, true) {
			return false
		}
	}
	n.waiting = false
	return true
}

func (r *reference) inOrder(n *refNode, onward ai.Status) ai.Status {
	if n.waiting && (!r.windDownChildren(n) || !r.proceed(n)) {
		return ai.Running
	}
	for {
		child := n.children[n.cursor]
		yields := strings.HasPrefix(n.Type, "Async") && r.fresh(child)
		s := r.run(child)
		if s == onward {
			n.result = s
		} else if s != ai.Skipped {
			return s
		}
		for _, below := range child.chain() {
			if below.Type == "When" {
				r.look(below)
			}
			below.claimed = false
			below.wasReset = false
		}
		n.cursor++
		if n.cursor == len(n.children) {
			return orSkipped(n.result)
		}
		if yields && s == onward || !r.proceed(n) {
			return ai.Running
		}
	}
}

func orSkipped(s ai.Status) ai.Status {
	if s == 0 {
		return ai.Skipped
	}
	return s
}

func (r *reference) reactive(n *refNode, onward ai.Status) (result ai.Status) {
	for _, child := range n.children {
		switch s := r.run(child); s {
		case ai.Skipped:
			r.halt(child)
		case onward:
			result = s
		default:
			r.haltChildren(n, child)
			return s
		}
	}
	return orSkipped(result)
}

// parallel has the default counts: all must succeed or be skipped.
func (r *reference) parallel(n *refNode) ai.Status {
	result := ai.Success
	for i, child := range n.children {
		if n.finished[i] {
			continue
		}
		switch s := r.run(child); s {
		case ai.Failure:
			return s
		case ai.Running:
			result = s
		default:
			n.finished[i] = s == ai.Success
		}
	}
	return result
}

func (r *reference) unskipped(n *refNode) ai.Status {
	s := r.run(n)
	if s == ai.Skipped {
		r.halt(n)
		return ai.Failure
	}
	return s
}

func (r *reference) simpleParallel(n *refNode) ai.Status {
	main, background := n.children[0], n.children[1]
	if n.result == 0 || n.result == ai.Running {
		n.result = r.unskipped(main)
	}
	switch resumed := background.running; {
	case n.result == ai.Running:
		if r.unskipped(background) != ai.Running && resumed {
			r.unskipped(background)
		}
	case n.text("finish") == "delayed":
		if resumed && r.unskipped(background) == ai.Running {
			return ai.Running
		}
	case !r.abort(background, true):
		return ai.Running
	}
	return n.result
}

func (r *reference) weightedRandom(n *refNode, draw bool) ai.Status {
	for ; ; draw = true {
		if draw {
			var tickets []int
			for i, weight := range strings.Split(n.text("weights"), ";") {
				if !n.finished[i] {
					tickets = append(tickets, slices.Repeat([]int{i}, int(weight[0]-'0'))...)
				}
			}
			roll := r.dice.Float64()
			if len(tickets) == 0 {
				return ai.Failure
			}
			n.cursor = tickets[int(roll*float64(len(tickets)))]
			if !r.proceed(n) {
				return ai.Running
			}
		}
		if s := r.unskipped(n.children[n.cursor]); s != ai.Failure || n.text("on_failure") != "redraw" {
			return s
		}
		r.rounds++
		n.finished[n.cursor] = true
	}
}

func (r *reference) repeat(n *refNode, again ai.Status, limit int) ai.Status {
	for {
		yields := r.fresh(n.children[0])
		if s := r.run(n.children[0]); s != again {
			return s
		}
		n.count++
		if n.count == limit {
			return again
		}
		if yields || !r.proceed(n) {
			return ai.Running
		}
	}
}

func (r *reference) loopWhile(n *refNode) ai.Status {
	for {
		s := r.run(n.children[0])
		if s == ai.Running || s == ai.Skipped || !r.formulas[n.text("test")].holds(r) {
			return s
		}
		r.rounds++
		if r.spinning() || !r.proceed(n) {
			return ai.Running
		}
	}
}
