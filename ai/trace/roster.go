package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// This file chooses which agents a history watches. It has Limits.Agents
// places, and an agent takes one, or several if its tree is very large.

// momentBytesPerPlace is the size of a moment for which an agent takes a further place.
const momentBytesPerPlace = 1 << 20

// placesFor takes nil for an agent with no mind.
func placesFor(outline *ai.Outline) int { return 1 + momentSize(outline)/momentBytesPerPlace }

func (l *log) places() int {
	tree := l.latest.Tree
	if l.watcher != nil {
		tree = l.watcher.tree
	}
	return placesFor(tree.outline())
}

func (a Agent) places() int {
	if a.View == (ai.View{}) {
		return placesFor(nil)
	}
	return placesFor(a.View.Outline())
}

// placesInAll is the room for the watched agents and for those that have left.
func (h *History) placesInAll() int { return 4 * h.limits.Agents }

// Watch makes sure that an agent is watched from the next [History.Observe],
// in a crowd at the cost of one that was not asked for, or asked for longest ago.
func (h *History) Watch(id ai.Entity) {
	h.wanted = slices.DeleteFunc(h.wanted, func(other ai.Entity) bool { return other == id })
	h.wanted = append(h.wanted, id)
	h.wanted = slices.Delete(h.wanted, 0, max(0, len(h.wanted)-h.limits.Agents))
}

func (l *log) watched() bool { return l != nil && l.watcher != nil && !l.watcher.leaving }

func (l *log) dropWatcher() {
	if l.watcher != nil {
		l.watcher.release()
		l.watcher = nil
	}
}

// dismiss ends the watch of an agent with this tick.
func (l *log) dismiss() {
	l.watcher.release()
	l.watcher.add(goneEntry())
}

// list asks the world for its agents, at most once in a call of Observe.
func (h *History) list(w World) []Agent {
	if !h.listed {
		h.agents = w.AppendAgents(h.agents[:0])
		h.listed = true
	}
	return h.agents
}

// dropList lets go of the agents that were listed. The list is emptied, so that a tick which lists none does not clear a whole crowd.
func (h *History) dropList() {
	clear(h.agents)
	h.agents = h.agents[:0]
	h.listed = false
}

func (h *History) find(w World, id ai.Entity) (Agent, bool) {
	if f, ok := w.(Finder); ok {
		return f.FindAgent(id)
	}
	agents := h.list(w)
	for i := range agents {
		if agents[i].ID == id {
			return agents[i], true
		}
	}
	return Agent{}, false
}

func (h *History) sampleWatched(w World) {
	for _, l := range h.logs {
		if l.watcher == nil {
			continue
		}
		if a, alive := h.find(w, l.id); alive {
			l.watcher.sample(a)
		} else {
			l.dismiss()
		}
	}
}

// chooseWatched watches the agents that were asked for, then others while there is room.
func (h *History) chooseWatched(w World) {
	h.trimWanted()
	for _, id := range h.wanted {
		if h.byID[id].watched() {
			continue
		}
		if a, alive := h.find(w, id); alive {
			h.startWatching(w, a)
		}
	}
	taken := h.makeRoom()
	if taken >= h.limits.Agents {
		return
	}
	for _, a := range h.list(w) {
		fits := taken == 0 || taken+a.places() <= h.limits.Agents
		if fits && !h.byID[a.ID].watched() {
			h.startWatching(w, a)
			taken += a.places()
		}
		if taken >= h.limits.Agents {
			return
		}
	}
}

// trimWanted drops the oldest requests that do not fit beside the newer ones.
func (h *History) trimWanted() {
	taken := 0
	for i, id := range slices.Backward(h.wanted) {
		l := h.byID[id]
		if !l.watched() {
			continue
		}
		if taken > 0 && taken+l.places() > h.limits.Agents {
			h.wanted = slices.Delete(h.wanted, 0, i+1)
			return
		}
		taken += l.places()
	}
}

// makeRoom dismisses agents that were not asked for, the latest first, until
// the rest fit or one is left. It returns the places that are then taken.
func (h *History) makeRoom() (taken int) {
	for _, l := range h.logs {
		if l.watched() {
			taken += l.places()
		}
	}
	for _, l := range slices.Backward(h.logs) {
		if taken <= h.limits.Agents {
			break
		}
		if !l.watched() || l.places() == taken || slices.Contains(h.wanted, l.id) {
			continue
		}
		taken -= l.places()
		if l.places() > 1 && len(l.watcher.trees) > 0 {
			// It has just moved to a tree that there is no room for.
			l.watcher.clear()
		}
		l.dismiss()
	}
	return taken
}

func (h *History) startWatching(w World, a Agent) {
	l := h.logOf(a.ID)
	if l.watcher == nil {
		l.watcher = &watcher{history: h}
	}
	l.watcher.follow(a)
	l.watcher.sampleChanges(a.Position)
	if namer, hasNames := w.(Namer); hasNames {
		l.watcher.add(nameEntry(clip(namer.NameOf(a.ID), shortText)))
	}
}
