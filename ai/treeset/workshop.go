package treeset

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefolder"
)

// The methods of this file make a Set an inspector.Workshop.

// Kinds lists the kinds, in order. It leaves out files that are only parts of others.
func (s *Set[A]) Kinds() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.kinds)), func(name string) bool { return !s.kinds[name].mustCompile() })
}

// Editor returns a kind's editor, or nil if its file cannot be read. Call
// [Set.Apply] after each edit. The kind has a new editor whenever something else
// has changed one of its files.
func (s *Set[A]) Editor(kind string) *edit.Editor {
	if k := s.kinds[kind]; k != nil {
		return k.built.Editor
	}
	return nil
}

// Types lists the registry's node types, which every kind may use.
func (s *Set[A]) Types(string) []ai.NodeType { return s.editing.Types }

// Check returns the faults and warnings of a kind as it is being edited.
func (s *Set[A]) Check(kind string) ai.Diagnostics {
	k := s.kinds[kind]
	if k == nil {
		return nil
	}
	_, found := s.compile(k.built)
	return found
}

// Apply keeps a kind's edits as unsaved work, and if they compile makes them
// its program. An edit of an included file reaches every kind that includes it.
func (s *Set[A]) Apply(kind string) ai.Diagnostics {
	k := s.kinds[kind]
	if k == nil {
		return nil
	}
	err := k.built.Commit()
	known := s.Faults()
	s.compileChanged()
	// The editor shows this kind's faults, but not what the edit has done to others.
	if k.built.Found.Err() == nil {
		s.tell(Change{Err: s.faultsSince(known)})
	}
	return slices.Concat(k.built.Found, treefolder.Diagnose(k.built.Name, err))
}
