package treeset

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"weak"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
)

// A kind is one file at the top of the folder, opened and compiled.
type kind[A any] struct {
	file  string
	draft *treefolder.Draft
	// editor is nil if the file could not be read.
	editor *edit.Editor
	// revision is the editor's when the draft was last compiled, which gave the faults and warnings in found.
	revision int
	found    ai.Diagnostics
	// program is the last that compiled, or nil. refusal is why an agent could not be swapped to it.
	program *ai.Program[A]
	refusal error
	// included means that another file has included this one. It stays set, since that file may only be broken for now.
	included bool
	askedFor atomic.Bool
}

// mustCompile is false of a file that is only a part of others, or has no trees.
func (k *kind[A]) mustCompile() bool {
	file := k.draft.File
	switch {
	case k.askedFor.Load():
		return true
	case file == nil:
		return !k.included
	}
	return file.Definition.Main != "" || !k.included && len(file.OwnTrees()) > 0
}

// compileChanged brings the kinds into line with the folder, and returns those that have a new program.
func (s *Set[A]) compileChanged() (renewed []string) {
	s.matchKindsToFiles()
	for _, name := range slices.Sorted(maps.Keys(s.kinds)) {
		k := s.kinds[name]
		switch {
		case k.draft == nil || k.draft.Stale():
			s.open(k)
		case k.editor == nil || k.editor.Revision() == k.revision:
			continue
		}
		if s.renew(k) {
			renewed = append(renewed, name)
		}
	}
	s.current = map[*ai.Program[A]]bool{}
	included := map[string]bool{}
	for _, k := range s.kinds {
		s.current[k.program] = true
		for source := range k.draft.Sources {
			included[source] = included[source] || source != k.file
		}
	}
	for _, k := range s.kinds {
		k.included = k.included || included[k.file]
	}
	return slices.DeleteFunc(renewed, func(name string) bool { return !s.kinds[name].mustCompile() })
}

// matchKindsToFiles keeps a kind whose file has gone if the game uses it, so that its last tree runs on.
func (s *Set[A]) matchKindsToFiles() {
	files := slices.DeleteFunc(s.folder.Names(), func(file string) bool { return !treefolder.IsTreeFile(file) })
	for name, k := range s.kinds {
		if !slices.Contains(files, k.file) && !k.askedFor.Load() {
			k.closeEditor()
			delete(s.kinds, name)
		}
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, path.Ext(file))
		if s.kinds[name] == nil {
			s.kinds[name] = &kind[A]{file: file}
		}
	}
}

func (k *kind[A]) closeEditor() {
	if k.editor != nil {
		k.editor.Close()
		k.editor = nil
	}
}

func (s *Set[A]) open(k *kind[A]) {
	k.closeEditor()
	k.draft = s.folder.Edit(k.file)
	if k.draft.File != nil {
		k.editor = edit.New(&k.draft.File.Definition, s.editing)
	}
}

// renew compiles a kind's draft, and reports whether that gave a program.
func (s *Set[A]) renew(k *kind[A]) bool {
	if k.editor != nil {
		k.revision = k.editor.Revision()
	}
	var program *ai.Program[A]
	program, k.found = s.compile(k)
	if program == nil {
		return false
	}
	if k.program != nil {
		maps.DeleteFunc(s.replaced, func(old weak.Pointer[ai.Program[A]], _ *kind[A]) bool { return old.Value() == nil })
		s.replaced[weak.Make(k.program)] = k
	}
	k.program = program
	k.refusal = nil
	return true
}

// compile gives no program if there are faults.
func (s *Set[A]) compile(k *kind[A]) (*ai.Program[A], ai.Diagnostics) {
	file := k.draft.File
	if file == nil {
		return nil, k.diagnose(k.draft.Err)
	}
	program, err := s.registry.Compile(&file.Definition)
	if err != nil {
		return nil, slices.Concat(file.Warnings, k.diagnose(err))
	}
	found := program.Warnings()
	// A broken job would otherwise show only as the agents lost it from their slots.
	if slices.ContainsFunc(program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Traits.Slot != "" }) {
		found = treefile.Check(s.registry, file)
	}
	if found.Err() != nil {
		program = nil
	}
	return program, slices.Concat(file.Warnings, found)
}

// diagnose returns an error, which may be nil, as diagnostics that all name a file.
func (k *kind[A]) diagnose(err error) ai.Diagnostics {
	found, ok := errors.AsType[ai.Diagnostics](err)
	if !ok && err != nil {
		found = ai.Diagnostics{{Message: err.Error()}}
	}
	found = slices.Clone(found)
	for i := range found {
		if found[i].Pos.File == "" {
			found[i].Pos.File = k.file
		}
	}
	return found
}

// Faults returns the errors of every kind that does not run as it is written.
// Its agents run the last tree that compiled.
func (s *Set[A]) Faults() ai.Diagnostics {
	var faults ai.Diagnostics
	seen := map[string]bool{} // a fault in a shared file is met in each kind
	for _, name := range slices.Sorted(maps.Keys(s.kinds)) {
		k := s.kinds[name]
		for _, d := range slices.Concat(k.found, k.diagnose(k.refusal)) {
			if d.Warning || !k.mustCompile() || seen[d.String()] {
				continue
			}
			seen[d.String()] = true
			d.Pos.File = s.placeOf(d.Pos.File)
			faults = append(faults, d)
		}
	}
	return faults
}

// placeOf gives the path of a file that is on disk, so that a message leads to it.
func (s *Set[A]) placeOf(file string) string {
	if s.folder.Entry(file).Saved {
		return s.folder.Where(file)
	}
	return file
}
