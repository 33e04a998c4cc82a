package edit

import "slices"

// An Action is something that has been done, and can be undone and done again.
type Action struct {
	// Label says what was done, such as "delete Attack".
	Label      string
	Undo, Redo func()
}

// A History is the steps that can be undone and redone. The zero value is empty.
type History struct {
	done, undone []step
	gathering    bool // between Begin and End
	joining      bool // the last step was made since Begin, so further actions join it
}

type step []entry

type entry struct {
	Action
	editor *Editor // nil for the host's
}

// Push adds an action of the host's, which it has already done, among the edits.
func (h *History) Push(a Action) { h.push(entry{Action: a}) }

func (h *History) push(e entry) {
	if h.joining {
		h.done[len(h.done)-1] = append(h.done[len(h.done)-1], e)
	} else {
		h.done = append(h.done, step{e})
	}
	h.undone = nil
	h.joining = h.gathering
}

// Begin makes one step of all that is done until [History.End], such as the
// drag of a slider or the typing of an expression.
func (h *History) Begin() {
	h.gathering = true
	h.joining = false
}

// End ends what [History.Begin] began. Undo and Redo end it too.
func (h *History) End() {
	h.gathering = false
	h.joining = false
}

// Undo takes back the last step and returns its label, or reports that there is none.
func (h *History) Undo() (label string, ok bool) {
	last := h.shift(&h.done, &h.undone)
	for _, e := range slices.Backward(last) {
		if e.Undo != nil {
			e.Undo()
		}
	}
	return last.label()
}

// Redo does the last undone step again and returns its label, or reports that there is none.
func (h *History) Redo() (label string, ok bool) {
	last := h.shift(&h.undone, &h.done)
	for _, e := range last {
		if e.Redo != nil {
			e.Redo()
		}
	}
	return last.label()
}

// NextUndo returns what [History.Undo] would, and does nothing.
func (h *History) NextUndo() (label string, ok bool) { return top(h.done).label() }

// NextRedo returns what [History.Redo] would, and does nothing.
func (h *History) NextRedo() (label string, ok bool) { return top(h.undone).label() }

// shift moves the last step of one list to the other, and returns it.
func (h *History) shift(from, to *[]step) step {
	h.End()
	last := top(*from)
	if last != nil {
		*from = (*from)[:len(*from)-1]
		*to = append(*to, last)
	}
	return last
}

func top(steps []step) step {
	if len(steps) == 0 {
		return nil
	}
	return steps[len(steps)-1]
}

func (s step) label() (string, bool) {
	if len(s) == 0 {
		return "", false
	}
	return s[0].Label, true
}

// remove takes one editor's actions out of the history, and returns them as a history of their own.
func (h *History) remove(editor *Editor) History {
	h.End()
	var removed History
	h.done, removed.done = split(h.done, editor)
	h.undone, removed.undone = split(h.undone, editor)
	return removed
}

// split parts one editor's actions from the others, keeping the order of each.
func split(steps []step, editor *Editor) (others, its []step) {
	for _, s := range steps {
		if kept := slices.DeleteFunc(slices.Clone(s), func(e entry) bool { return e.editor == editor }); len(kept) > 0 {
			others = append(others, kept)
		}
		if taken := slices.DeleteFunc(slices.Clone(s), func(e entry) bool { return e.editor != editor }); len(taken) > 0 {
			its = append(its, taken)
		}
	}
	return others, its
}
