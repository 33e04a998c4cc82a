package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// This file has what a watcher finds by looking at its agent, since no event tells of it.

// sample ends a tick.
func (w *watcher) sample(a Agent) {
	if a.View != w.view || a.Kind != w.kind || w.full() || w.hasLeapt() {
		w.follow(a)
	}
	w.sampleChanges(a.Position)
}

// hasLeapt reports whether the agent has got to where it is with no events, as it does when it is loaded or restored.
func (w *watcher) hasLeapt() bool {
	if w.tree == nil {
		return false
	}
	if w.view.Now() < w.clock.now {
		return true
	}
	if w.view.Outline() != w.tree.Outline {
		return w.view.Current() != none // a swap has halted the tree, and a plug has been told
	}
	current := w.view.Current()
	if current == none {
		return w.nodes[0].running
	}
	return !w.nodes[current].running
}

func (w *watcher) sampleChanges(position ai.Vector) {
	if position != w.position {
		w.position = position
		w.add(moveEntry(position))
	}
	if w.tree == nil {
		return
	}
	if w.view.Outline() != w.tree.Outline {
		w.moveOn(&entry{})
	}
	w.sampleClock()
	w.sampleKeys()
	w.sampleTimers()
	w.sampleScores()
	w.sampleInboxes()
	w.newsy = slices.DeleteFunc(w.newsy, func(guard int) bool { return !w.sampleNews(guard) })
	for i, value := range w.tunables {
		if w.view.Tunable(i) != value {
			node := w.tree.Tunables[i].Node
			w.sampleTunables(node)
			w.describe(node)
		}
	}
}

// sampleClock tells only of a clock that has not gone on as it did before.
func (w *watcher) sampleClock() {
	told := w.clock
	steps, moved := w.history.last-told.tick, w.view.Now()-told.now
	w.clock = toldClock{now: w.view.Now(), tick: w.history.last, resting: told.resting}
	asBefore := told.resting && moved == 0 || !told.resting && moved == steps
	if !asBefore {
		w.clock.resting = moved == 0
		w.add(numbersEntry(opClock, moved, max(steps-1, 0)))
	}
}

func (w *watcher) sampleKeys() {
	for key := range w.keys {
		if value := w.view.Value(key); value != w.keys[key].value {
			w.add(keyEntry(opWrote, key, value))
			w.wrote(key, value)
		}
		if pinned := w.view.Pinned(key); pinned != w.keys[key].pinned {
			w.keys[key].pinned = pinned
			w.add(pinEntry(key, pinned))
		}
	}
}

func (w *watcher) sampleTimers() {
	for i, node := range w.tree.timed {
		due, length, _ := w.view.Timer(node)
		if now := (timer{due, length}); now != w.timers[i] {
			w.timers[i] = now
			w.add(timerEntry(node, due-w.view.Now(), length))
		}
		if len(w.tree.Guards[node].Lower) > 0 {
			w.lookForNews(node)
		}
	}
}

// sampleScores keeps the scores up to date while their composite is not asking for them.
func (w *watcher) sampleScores() {
	for _, node := range w.tree.scored {
		if score, ok := w.view.Score(node); ok {
			w.tellScore(node, score)
		}
	}
}

func (w *watcher) sampleInboxes() {
	for event, told := range w.inboxes {
		var now toldInbox
		now.payload, now.lastTick, now.waits = w.view.Waiting(event)
		w.inboxes[event] = now
		switch {
		case now == told || !now.waits:
		case now.lastTick == 0:
			w.add(inboxEntry(opSent, event, now.payload))
		default:
			kept := inboxEntry(opKept, event, now.payload)
			kept.b = now.lastTick - w.view.Now()
			w.add(kept)
		}
	}
}

func (w *watcher) sampleTest(node int) {
	truth := Untested
	if holds, tested := w.view.Holds(node); holds {
		truth = True
	} else if tested {
		truth = False
	}
	if truth != w.nodes[node].truth {
		w.nodes[node].truth = truth
		w.add(nodeEntry(opTruth, node, int64(truth)))
	}
	// Only the news on which a guard would act is of interest.
	guard := &w.tree.Guards[node]
	if truth != False && len(guard.Lower) > 0 || truth != True && guard.Self {
		w.lookForNews(node)
	}
}

func (w *watcher) lookForNews(guard int) {
	if !w.nodes[guard].hasNews && w.sampleNews(guard) {
		w.newsy = append(w.newsy, guard)
	}
}

func (w *watcher) sampleNews(guard int) bool {
	hasNews := w.view.HasNews(guard)
	if hasNews != w.nodes[guard].hasNews {
		w.nodes[guard].hasNews = hasNews
		w.add(nodeEntry(opNews, guard, number01(hasNews)))
	}
	return hasNews
}

func (w *watcher) sampleTunables(node int) (changed bool) {
	for _, i := range w.tree.tunables[node] {
		if value := w.view.Tunable(i); value != w.tunables[i] {
			changed = true
			w.tunables[i] = value
			w.add(tunableEntry(i, value))
		}
	}
	return changed
}

func (w *watcher) describe(node int) {
	if text := w.view.Describe(node); text != "" {
		w.add(describeEntry(node, text))
	}
}
