package treeset

import (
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
	built *treefolder.Built[ai.Program[A]]
	// program is the last that compiled, or nil. refusal is why an agent could not be swapped to it.
	program *ai.Program[A]
	refusal error
	// included means that another file has included this one. It stays set, since that file may only be broken for now.
	included bool
	askedFor atomic.Bool
}

// mustCompile is false of a file that is only a part of others, or has no trees.
func (k *kind[A]) mustCompile() bool {
	file := k.built.Draft.File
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
	compiled := s.build.Update(s.filesToBuild(), treefolder.Steps[ai.Program[A]]{
		Closed:  func(f *treefolder.Built[ai.Program[A]]) { delete(s.kinds, kindOf(f.Name)) },
		Compile: s.compile,
	})
	for file, built := range s.build.Files {
		if s.kinds[kindOf(file)] == nil {
			s.kinds[kindOf(file)] = &kind[A]{}
		}
		s.kinds[kindOf(file)].built = built
	}
	for _, f := range compiled {
		s.renew(s.kinds[kindOf(f.Name)], f.Compiled)
		renewed = append(renewed, kindOf(f.Name))
	}
	s.current = map[*ai.Program[A]]bool{}
	included := map[string]bool{}
	for _, k := range s.kinds {
		s.current[k.program] = true
		for source := range k.built.Draft.Sources {
			included[source] = included[source] || source != k.built.Name
		}
	}
	for _, k := range s.kinds {
		k.included = k.included || included[k.built.Name]
	}
	return slices.DeleteFunc(renewed, func(name string) bool { return !s.kinds[name].mustCompile() })
}

func kindOf(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// filesToBuild has one file for each kind, in order. It keeps one that has gone
// if the game uses it, so that its last tree runs on.
func (s *Set[A]) filesToBuild() []string {
	files := slices.DeleteFunc(s.folder.Names(), func(file string) bool { return !treefolder.IsTreeFile(file) })
	byKind := map[string]string{}
	for _, file := range slices.Backward(files) {
		byKind[kindOf(file)] = file
	}
	for name, k := range s.kinds {
		if k.askedFor.Load() {
			byKind[name] = k.built.Name
		}
	}
	return slices.Sorted(maps.Values(byKind))
}

func (s *Set[A]) newEditor(_ string, file *treefile.File) *edit.Editor {
	return edit.New(&file.Definition, s.editing)
}

func (s *Set[A]) renew(k *kind[A], program *ai.Program[A]) {
	if k.program != nil {
		maps.DeleteFunc(s.replaced, func(old weak.Pointer[ai.Program[A]], _ *kind[A]) bool { return old.Value() == nil })
		s.replaced[weak.Make(k.program)] = k
	}
	k.program = program
	k.refusal = nil
}

// compile gives no program if there are faults.
func (s *Set[A]) compile(f *treefolder.Built[ai.Program[A]]) (*ai.Program[A], ai.Diagnostics) {
	file := f.Draft.File
	if file == nil {
		return nil, treefolder.Diagnose(f.Name, f.Draft.Err)
	}
	program, err := s.registry.Compile(&file.Definition)
	if err != nil {
		return nil, slices.Concat(file.Warnings, treefolder.Diagnose(f.Name, err))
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

// Faults returns the errors of every kind that does not run as it is written.
// Its agents run the last tree that compiled.
func (s *Set[A]) Faults() ai.Diagnostics {
	var faults ai.Diagnostics
	seen := map[string]bool{} // a fault in a shared file is met in each kind
	for _, name := range slices.Sorted(maps.Keys(s.kinds)) {
		k := s.kinds[name]
		for _, d := range slices.Concat(k.built.Found, treefolder.Diagnose(k.built.Name, k.refusal)) {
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
