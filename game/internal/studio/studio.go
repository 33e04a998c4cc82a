// Package studio keeps the running kinds in step with the user's trees,
// wherever a change comes from: the editor, the disk, a drop or a link. A tree
// that does not compile leaves the last good one running.
package studio

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/workshop"
	"example.com/thicket/game/internal/world"
)

// A Studio is a workshop whose trees are compiled. It is an inspector.Workshop,
// with kinds named by their IDs.
type Studio struct {
	*workshop.Workshop
	// Rules has the last good version of every kind. A change replaces it.
	Rules *world.Rules
	// Undo is the one stack of all the editors.
	Undo edit.History
	// OnKind, if set, is told of each new good version, for the fight that is going on.
	OnKind func(*world.Kind)

	registry *ai.Registry[world.Body]
	types    []ai.NodeType
	open     map[string]*openFile // by kind
	kinds    []string
	faults   map[string]ai.Diagnostics // of the files as they were read, by name
}

type openFile struct {
	name   string
	draft  *workshop.Draft
	editor *edit.Editor
}

// New compiles a workshop's trees. The shipped ones stand in for any that are broken.
func New(w *workshop.Workshop) (*Studio, error) {
	rules, _, err := content.Load(content.Trees{})
	if err != nil {
		return nil, err
	}
	s := &Studio{Workshop: w, Rules: rules, registry: brains.NewRegistry(), open: map[string]*openFile{}}
	s.types = append(s.registry.Types(), statsType())
	s.Reload()
	return s, nil
}

// Reload reads again the files that something other than their own editor has
// changed, and returns the kinds that are now running in a new version.
func (s *Studio) Reload() (changed []string) {
	names, before := s.Trees().Names(), s.faults
	s.faults = map[string]ai.Diagnostics{}
	for id, f := range s.open {
		if !slices.Contains(names, f.name) {
			s.retire(id)
		}
	}
	for _, name := range names {
		id := content.KindID(name)
		if f := s.open[id]; f != nil && !f.draft.Stale() {
			if before[name] != nil {
				s.note(name, s.Check(id))
			}
		} else if s.reopen(id, name) {
			changed = append(changed, id)
		}
	}
	s.kinds = slices.Sorted(maps.Keys(s.open))
	return changed
}

func (s *Studio) reopen(id, name string) (running bool) {
	draft, err := s.Edit(name)
	if err != nil {
		s.note(name, content.Diagnose(name, err))
		return false
	}
	if !content.IsEnemy(name, draft.File) {
		return false
	}
	if old := s.open[id]; old != nil {
		old.editor.Close()
	}
	editor, _ := s.NewEditor(&draft.File.Definition, &s.Undo) // the ghosts' faults are shown once, at the start
	s.open[id] = &openFile{name, draft, editor}
	found := s.adopt(id)
	s.note(name, found)
	return found.Err() == nil
}

// retire forgets a kind whose file has gone.
func (s *Studio) retire(id string) {
	s.open[id].editor.Close()
	delete(s.open, id)
	rules := *s.Rules
	rules.Kinds = slices.DeleteFunc(slices.Clone(rules.Kinds), func(k *world.Kind) bool { return k.ID == id })
	s.Rules = &rules
}

func (s *Studio) note(name string, found ai.Diagnostics) {
	if found.Err() != nil {
		s.faults[name] = slices.DeleteFunc(slices.Clone(found), func(d ai.Diagnostic) bool { return d.Warning })
	}
}

// Faults lists what keeps files from running as they were read. Faults made in
// the editor are not among them: it shows those itself.
func (s *Studio) Faults() (all ai.Diagnostics) {
	for _, name := range slices.Sorted(maps.Keys(s.faults)) {
		for _, d := range s.faults[name] {
			// A fault in a subtree is met again in each file that includes it.
			d.Node = nil
			if !slices.Contains(all, d) {
				all = append(all, d)
			}
		}
	}
	return all
}

// compile returns the rules with a kind as its draft now has it, or nil.
func (s *Studio) compile(id string) (*world.Rules, *world.Kind, ai.Diagnostics) {
	f := s.open[id]
	kind, found := content.Compile(s.registry, f.name, f.draft.File)
	if kind == nil {
		return nil, nil, found
	}
	rules := *s.Rules
	rules.Kinds = slices.Clone(rules.Kinds)
	switch at := slices.IndexFunc(rules.Kinds, func(k *world.Kind) bool { return k.ID == id }); {
	case id == content.BotID:
		rules.Bot = kind
	case at >= 0:
		rules.Kinds[at] = kind
	default:
		rules.Kinds = append(rules.Kinds, kind)
	}
	if err := rules.Check(); err != nil {
		return nil, nil, append(found, content.Diagnose(f.name, err)...)
	}
	return &rules, kind, found
}

func (s *Studio) adopt(id string) ai.Diagnostics {
	rules, kind, found := s.compile(id)
	if rules != nil {
		s.Rules = rules
		if s.OnKind != nil {
			s.OnKind(kind)
		}
	}
	return found
}

// Kinds lists the kinds that can be edited.
func (s *Studio) Kinds() []string { return s.kinds }

// Editor returns a kind's editor, or nil.
func (s *Studio) Editor(kind string) *edit.Editor {
	if f := s.open[kind]; f != nil {
		return f.editor
	}
	return nil
}

// FileName returns the name of a kind's file, or "".
func (s *Studio) FileName(kind string) string {
	if f := s.open[kind]; f != nil {
		return f.name
	}
	return ""
}

// Extras returns a kind's stats, for the editor.
func (s *Studio) Extras(kind string) []*ai.Node {
	if f := s.open[kind]; f != nil {
		return f.draft.File.Extras
	}
	return nil
}

// Types lists the game's node types, and its Enemy element.
func (s *Studio) Types(string) []ai.NodeType { return s.types }

// Check returns the faults and warnings of a kind as it is being edited.
func (s *Studio) Check(kind string) ai.Diagnostics {
	if s.open[kind] == nil {
		return nil
	}
	_, _, found := s.compile(kind)
	return found
}

// Apply keeps a kind's edits as unsaved work, and runs them if they are valid.
func (s *Studio) Apply(kind string) ai.Diagnostics {
	f := s.open[kind]
	if f == nil {
		return nil
	}
	changed, err := f.draft.Commit()
	found := append(s.adopt(kind), content.Diagnose(f.name, err)...)
	delete(s.faults, f.name)
	if len(changed) > 0 {
		s.Reload()
	}
	return found
}
