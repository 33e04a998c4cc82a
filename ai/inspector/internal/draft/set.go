package draft

import (
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

// A Workshop holds the definitions. The inspector's own Workshop says what each method must do.
type Workshop interface {
	Kinds() []string
	Editor(kind string) *edit.Editor
	Types(kind string) []ai.NodeType
	Check(kind string) ai.Diagnostics
	Apply(kind string) ai.Diagnostics
}

// A Set is the drafts of all of a workshop's kinds.
type Set struct {
	workshop Workshop
	byKind   map[string]*Draft
	// started is set once the editors that the game began with have been seen.
	started bool
}

// NewSet returns the drafts of a workshop. With a nil one there are none.
func NewSet(workshop Workshop) *Set { return &Set{workshop: workshop, byKind: map[string]*Draft{}} }

// Kinds lists the workshop's kinds.
func (s *Set) Kinds() []string {
	if s.workshop == nil {
		return nil
	}
	return s.workshop.Kinds()
}

// Editable lists those that have an editor.
func (s *Set) Editable() []string {
	return slices.DeleteFunc(slices.Clone(s.Kinds()), func(kind string) bool { return s.byKind[kind] == nil })
}

// Of returns a kind's draft, or nil.
func (s *Set) Of(kind string) *Draft {
	d := s.byKind[kind]
	if d != nil && d.types == nil {
		d.prepare()
	}
	return d
}

// Editor returns a draft's editor, or nil if the game has replaced the definition since.
func (s *Set) Editor(d *Draft) *edit.Editor {
	if s.workshop.Editor(d.kind) != d.editor {
		return nil
	}
	return d.editor
}

// Apply hands over the definitions that have changed, whoever changed them.
// It returns the kinds whose agents got a new tree.
func (s *Set) Apply() (swapped []string) {
	for _, kind := range s.Kinds() {
		editor, d := s.workshop.Editor(kind), s.byKind[kind]
		switch {
		case editor == nil:
			delete(s.byKind, kind)
		case d == nil || d.editor != editor:
			if s.replace(kind, editor) {
				swapped = append(swapped, kind)
			}
		case d.revision != editor.Revision() || d.slotsChanged && d.heldBack:
			if d.apply() {
				swapped = append(swapped, kind)
			}
		case d.slotsChanged:
			d.slotsChanged = false
			d.faults = d.check()
		}
	}
	s.started = true
	return swapped
}

// replace starts a draft for a kind's new editor. It reports whether that is a
// reload which has given the agents a new tree: a rewind must not take that from them.
func (s *Set) replace(kind string, editor *edit.Editor) (reloaded bool) {
	d := &Draft{kind: kind, workshop: s.workshop, editor: editor, revision: editor.Revision()}
	s.byKind[kind] = d
	if !s.started || s.workshop.Check(kind).Err() != nil {
		return false
	}
	d.applied = true
	d.appliedAt = math.MaxInt64
	return true
}

// Unapplied finds a kind that has been edited since the last Apply, the preferred
// one if that has. node is where, or nil for its root.
func (s *Set) Unapplied(preferred string) (kind string, node *ai.Node, found bool) {
	for _, kind := range append([]string{preferred}, s.Kinds()...) {
		if d := s.byKind[kind]; d != nil && d.revision != d.editor.Revision() {
			return kind, d.editor.Changed(), true
		}
	}
	return "", nil, false
}

// apply reports whether the definition compiled.
func (d *Draft) apply() bool {
	d.revision = d.editor.Revision()
	d.slotsChanged = false
	var withSlots ai.Diagnostics
	if len(d.inSlots) > 0 {
		withSlots = d.check()
	}
	d.faults = withSlots
	d.heldBack = withSlots.Err() != nil
	if d.heldBack {
		return false
	}
	d.faults = d.workshop.Apply(d.kind)
	if d.faults.Err() != nil {
		return false
	}
	if len(d.inSlots) > 0 {
		d.faults = withSlots
	}
	d.applied = true
	d.undone = false
	d.appliedAt = math.MaxInt64 // until the world steps, no tick of the timeline has the edit
	return true
}

// Stepped notes that the world has stepped to a tick.
func (s *Set) Stepped(tick int64) {
	for _, d := range s.byKind {
		d.appliedAt = min(d.appliedAt, tick-1)
	}
}

// Rewound notes that the world has been put at a tick.
func (s *Set) Rewound(tick int64) {
	for _, d := range s.byKind {
		d.undone = d.applied && tick <= d.appliedAt
	}
}

// Restore hands over again the edits that a rewind has taken from the world,
// since they are still on the screen. It returns their kinds.
func (s *Set) Restore() (swapped []string) {
	for _, kind := range s.Kinds() {
		if d := s.byKind[kind]; d != nil && d.undone && d.apply() {
			swapped = append(swapped, kind)
		}
	}
	return swapped
}

// Restart notes a new world, which starts with the definitions as they are.
func (s *Set) Restart() {
	for _, d := range s.byKind {
		d.applied = false
		d.undone = false
	}
}
