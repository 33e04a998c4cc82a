package trace

import (
	"slices"

	"example.com/thicket/ai"
)

// A credit is a write that the inspector asked for after a tick.
type credit struct {
	Change
	after int64
}

// Credit says that the inspector has asked for a change to the world as it now
// is. If the key takes that value in the next step, the write is put down to
// the inspector, and not to the game.
func (h *History) Credit(w World, c Change) {
	if c.Action == SetKey {
		h.credits = append(h.credits, credit{Change: c, after: w.Tick()})
	}
}

// credited returns a watcher's frame, with the inspector's writes marked as such.
func (h *History) credited(id ai.Entity, w *watcher) []byte {
	frame := w.frame
	for _, c := range h.credits {
		if c.after == h.last-1 && c.Agent == id && w.tree != nil {
			frame = c.mark(frame, w.tree)
		}
	}
	return frame
}

func (c credit) mark(frame []byte, tree *Tree) (marked []byte) {
	for e := range entries(frame) {
		byHost := e.op == opWrote && e.node == none
		if byHost && e.key < len(tree.Keys) && tree.Keys[e.key].Name == c.Key && c.wrote(e.value) {
			e.setWriter(byInspector)
		}
		marked = appendEntry(marked, &e)
	}
	return marked
}

// wrote reports whether a key's new value is the one asked for. Another process asks for an enum's value or a host's by its text.
func (c credit) wrote(value ai.Value) bool {
	return isKeptAs(value, c.Value) || value.Type() > ai.TypeEntity && value.String() == c.Value.String()
}

// forgetCredits keeps those that a rewind could still bring round again.
func (h *History) forgetCredits() {
	h.credits = slices.DeleteFunc(h.credits, func(c credit) bool { return c.after < h.first || c.after >= h.last })
}

// byInspector stands for the inspector where a writer's node is expected.
const byInspector = -2

// writer returns who made the write that an opWrote or opHad tells of: a node,
// none or byInspector.
func (e *entry) writer() int {
	if e.node == none && e.b == 1 {
		return byInspector
	}
	return e.node
}

func (e *entry) setWriter(writer int) {
	e.node = max(writer, none)
	if writer == byInspector {
		e.b = 1
	}
}
