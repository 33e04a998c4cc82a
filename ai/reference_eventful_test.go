package ai_test

import (
	"maps"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// This file is the reference interpreter's events, scores, lists and slots.

// A refEvent is all that waits under one name. A negative payload is none.
type refEvent struct {
	isSent, isHeard      bool
	sentPayload, payload int
	heardAt              int
}

func (r *reference) nodesWith(attr, value string) []*refNode {
	return slices.DeleteFunc(r.root.all(), func(n *refNode) bool { return n.text(attr) != value })
}

func (r *reference) send(event string, payload int) {
	if len(r.nodesWith("event", event)) == 0 {
		return
	}
	if r.events[event] == nil {
		r.events[event] = &refEvent{}
	}
	r.events[event].isSent = true
	r.events[event].sentPayload = payload
	if !r.wantsPayload(event) {
		r.events[event].sentPayload = -1
	}
}

func (r *reference) wantsPayload(event string) bool {
	return slices.ContainsFunc(r.nodesWith("event", event), func(n *refNode) bool { return n.text("payload") != "" })
}

func (r *reference) hearEvents() {
	for name, e := range r.events {
		ons := r.nodesWith("event", name)
		for _, n := range ons {
			n.claimed = e.isHeard && r.holdsClaim(n)
		}
		e.isHeard = e.isHeard && slices.ContainsFunc(ons, func(n *refNode) bool { return n.claimed || r.isInTime(n) })
		if e.isSent {
			*e = refEvent{isHeard: true, heardAt: r.now, payload: e.sentPayload}
		}
	}
}

func (r *reference) isInTime(n *refNode) bool {
	return r.now-r.events[n.text("event")].heardAt <= n.number("keep")
}

// holdsClaim reports whether the tree is still on its way to an On for which it has aborted a branch.
func (r *reference) holdsClaim(n *refNode) bool {
	if !n.claimed || n.running {
		return n.claimed && n.waiting
	}
	return slices.ContainsFunc(r.root.all(), func(owner *refNode) bool {
		isRanked := owner.Type == "Selector" || owner.Type == "Fallback"
		return isRanked && owner.running && slices.Contains(owner.children[owner.cursor].chain(), n)
	})
}

func (r *reference) hasEventFor(n *refNode) bool {
	name := n.text("event")
	if e := r.events[name]; e == nil || !e.isHeard {
		return false
	}
	return n.claimed || r.isInTime(n) && !slices.ContainsFunc(r.nodesWith("event", name), r.holdsClaim)
}

func (r *reference) take(n *refNode) bool {
	if !r.hasEventFor(n) {
		return false
	}
	e := r.events[n.text("event")]
	e.isHeard = false
	for _, other := range r.nodesWith("event", n.text("event")) {
		other.claimed = false
	}
	if n.text("payload") != "" {
		r.write(n.key("payload"), e.payload)
	}
	return true
}

// key reads a parameter such as {k1}.
func (n *refNode) key(attr string) int { return int(n.text(attr)[2] - '0') }

func (r *reference) score(n *refNode) int { return r.formulas[n.text("_score")].score(r) }

func (r *reference) scoresHaveNews(n *refNode) bool {
	return slices.ContainsFunc(n.children, func(child *refNode) bool {
		key := r.formulas[child.text("_score")].keys[0]
		return r.changes[key] != r.settled[key]
	})
}

// best returns the leftmost child with the highest score above a floor, or -1.
func (r *reference) best(n *refNode, floor int, mayRun func(child int) bool) int {
	best := -1
	for i, child := range n.children {
		if r.score(child) > floor && mayRun(i) {
			best, floor = i, r.score(child)
		}
	}
	return best
}

// reconsider reports whether the running child is to give way.
func (r *reference) reconsider(n *refNode) bool {
	r.endWaits(n)
	rival := r.best(n, r.toBeat(n), func(i int) bool {
		return !slices.Contains(n.mustWait, i) && !someRefuses(r, n.children[i].chain(), r.refuses)
	})
	n.gaveUp = rival < 0 && r.toBeat(n) == 0
	if rival >= 0 {
		n.cursor = rival
		n.finished[rival] = false
		r.endWaits(n)
	}
	return rival >= 0 || n.gaveUp
}

func (r *reference) toBeat(n *refNode) int {
	if own := r.score(n.children[n.cursor]); own > 0 {
		return own + n.number("margin")
	}
	return 0
}

func (r *reference) endWaits(n *refNode) {
	n.mustWait = slices.DeleteFunc(n.mustWait, func(i int) bool { return r.score(n.children[i]) <= r.toBeat(n) })
}

func (r *reference) utility(n *refNode, choose bool) ai.Status {
	if n.waiting {
		if !r.windDownChildren(n) {
			return ai.Running
		}
		if n.gaveUp || r.reconsider(n) && n.gaveUp {
			return ai.Failure
		}
		if !r.proceed(n) {
			return ai.Running
		}
	}
	for ; ; choose = true {
		if choose {
			n.cursor = r.best(n, 0, func(i int) bool { return !n.finished[i] })
			if n.cursor < 0 {
				return ai.Failure
			}
			r.endWaits(n)
			if r.spinning() || !r.proceed(n) {
				return ai.Running
			}
		}
		if s := r.unskipped(n.children[n.cursor]); s != ai.Failure {
			return s
		}
		r.rounds++
		n.finished[n.cursor] = true
		n.mustWait = append(n.mustWait, n.cursor)
	}
}

func (r *reference) forEach(n *refNode) ai.Status {
	items := strings.Split(n.text("in"), "|")
	for n.hasItem || n.cursor < len(items) {
		if !n.hasItem {
			r.write(n.key("item"), int(items[n.cursor][0]-'0'))
			n.cursor++
			n.hasItem = true
			if !r.proceed(n) {
				return ai.Running
			}
		}
		s := r.run(n.children[0])
		if s == ai.Running || s == ai.Failure {
			return s
		}
		r.halt(n.children[0])
		n.hasItem = false
		if n.cursor < len(items) && !r.proceed(n) {
			return ai.Running
		}
	}
	return ai.Success
}

// pickBest knows the one test and score that the random trees give it.
func (r *reference) pickBest(n *refNode) ai.Status {
	best := -1
	k0, k1 := r.values[0], r.values[1]
	for item := range 3 {
		if k0 >= 0 && k1 >= 0 && item != k0 && (best < 0 || item*(k1-1) > best*(k1-1)) {
			best = item
		}
	}
	r.write(n.key("into"), best)
	if best < 0 {
		return ai.Failure
	}
	return ai.Success
}

func (r *reference) resetCooldown(n *refNode) ai.Status {
	tag := n.text("tag")
	if r.now >= r.ready[tag] {
		return ai.Success
	}
	delete(r.ready, tag)
	for _, cooldown := range r.nodesWith("tag", tag) {
		cooldown.wasReset = true
		r.timeHasNews = r.timeHasNews || cooldown.aborts("lower")
	}
	return ai.Success
}

func (r *reference) plug(slot, tree string) {
	for _, n := range r.nodesWith("slot", slot) {
		r.haltChildren(n, nil)
		inner := map[string]string{}
		for _, old := range n.all()[1:] {
			delete(r.ready, old.Name)
			inner[old.text("slot")] = old.plugged
		}
		inner[slot] = tree
		r.fill(n, inner)
	}
	r.forgetWhatHasNoPlace()
}

// fill gives a slot its tree, and the slots in that theirs.
func (r *reference) fill(slot *refNode, trees map[string]string) {
	slot.children = nil
	slot.plugged = trees[slot.text("slot")]
	if slot.plugged == "" {
		return
	}
	slot.children = []*refNode{r.build(r.tree.childrenOf(slot.plugged)[0], slot.polled)}
	for _, n := range slot.all()[1:] {
		if n.Type == "Slot" {
			r.fill(n, trees)
		}
		// The keys that a new guard observes count as changed, also for any Utility above.
		observed := slices.Clone(r.formulas[n.text("test")].keys)
		if n.Type != "When" || n.text("aborts") == "none" {
			observed = nil
		}
		for _, child := range n.children {
			observed = append(observed, r.formulas[child.text("_score")].keys...)
		}
		for _, key := range observed {
			r.settled[key] = -1
		}
	}
}

func (r *reference) forgetWhatHasNoPlace() {
	maps.DeleteFunc(r.ready, func(timer string, _ int) bool {
		return !slices.ContainsFunc(r.root.all(), func(n *refNode) bool { return n.Type == "Cooldown" && n.timer() == timer })
	})
	maps.DeleteFunc(r.events, func(name string, _ *refEvent) bool { return len(r.nodesWith("event", name)) == 0 })
	for name, e := range r.events {
		if !r.wantsPayload(name) {
			e.sentPayload, e.payload = -1, -1
		}
	}
}
