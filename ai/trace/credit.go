package trace

import "slices"

// A credit is a change that the inspector asked for after a tick.
type credit struct {
	Change
	after int64
}

// Credit says that the inspector has asked for a change to the world as it now
// is. If the key takes that value in the next step, the write is put down to
// the inspector, and not to the game.
func (h *History) Credit(w World, c Change) {
	if c.Action == SetKey {
		h.credits = append(h.credits, credit{c, w.Tick()})
	}
}

// markCredited finds the inspector's writes among a watcher's pending entries.
func (h *History) markCredited(l *log) {
	w := l.watcher
	for _, c := range h.credits {
		if c.after != h.last-1 || c.Agent != l.id || w.tree == nil {
			continue
		}
		for i := range w.pending {
			e := &w.pending[i]
			if e.op == opWrote && e.node < 0 && e.value == c.Value && e.key < len(w.tree.Keys) && w.tree.Keys[e.key].Name == c.Key {
				e.b = 1
			}
		}
	}
}

// forgetCredits keeps those that a rewind could still bring round again.
func (h *History) forgetCredits() {
	h.credits = slices.DeleteFunc(h.credits, func(c credit) bool { return c.after < h.first || c.after >= h.last })
}

// byInspector stands for the inspector where a writer's node is expected.
const byInspector = -2

// writer returns who made the write that an opWrote or opHad tells of.
func (e *entry) writer() int {
	if e.node < 0 && e.b == 1 {
		return byInspector
	}
	return e.node
}
