package standin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// These bound the work on a file of very many trees that nothing uses.
const (
	maxRoots        = 1000
	maxCheckedNodes = 1_000_000
)

// Check returns every fault of what [treefile.Load] returned, in order: in the
// main tree, and in the file's other trees too. It may change the registry. With
// lenient nil, nothing foreign is allowed.
func Check[A any](registry *ai.Registry[A], file *treefile.File, readErr error, lenient *Options) ai.Diagnostics {
	faults := ReadFaults(file, readErr, lenient != nil)
	if file == nil || len(file.Definition.Trees) == 0 && (file.Definition.Main == "" || lenient != nil) {
		return tidy(faults)
	}
	def := file.Definition
	if lenient != nil {
		a := adapt(registry, file, *lenient, func(*A, int) ai.Status { return ai.Success })
		def, faults = *a.def, append(faults, a.warnings...)
	}
	checked := 0
	for i, id := range roots(&def, file) {
		if i == maxRoots || checked > maxCheckedNodes {
			message := fmt.Sprintf("checking stopped after %d separate trees: the limit is %d, or fewer if they are large or faulty", i, maxRoots)
			return tidy(faults, ai.Diagnostics{{Pos: ai.Pos{File: file.Name}, Message: message}})
		}
		program, err := registry.Compile(&ai.Definition{Main: id, Trees: def.Trees})
		faults = append(faults, compileFaults(file, program, err)...)
		// Each compilation also lists every tree, and one that fails does not say how far it got.
		checked += len(def.Trees)
		if err == nil {
			checked += len(program.Outline().Nodes)
		} else {
			checked += maxCheckedNodes / 50
		}
		// Any other tree may be a subtree for another file, which has its keys.
		registry.AllowUndeclaredKeys()
	}
	return tidy(faults)
}

// roots returns the main tree, and as few more as reach all the file's own.
func roots(def *ai.Definition, file *treefile.File) []string {
	uses, used := subtreeUses(def.Trees)
	reached := map[string]bool{}
	var ids []string
	add := func(id string) {
		ids = append(ids, id)
		for next := []string{id}; len(next) > 0; next = next[1:] {
			if !reached[next[0]] {
				reached[next[0]], next = true, append(next, uses[next[0]]...)
			}
		}
	}
	if main := def.MainTree(); main != nil {
		add(main.ID)
	} else {
		add(def.Main)
	}
	project := len(file.OwnTrees()) == 0
	// What is left after the first pass is used only within a cycle.
	for _, cyclic := range []bool{false, true} {
		for _, tree := range def.Trees {
			if !reached[tree.ID] && used[tree.ID] == cyclic && (project || tree.Pos.File == file.Name) {
				add(tree.ID)
			}
		}
	}
	return ids
}

func subtreeUses(trees []*ai.Tree) (byTree map[string][]string, used map[string]bool) {
	byTree, used = map[string][]string{}, map[string]bool{}
	for _, tree := range trees {
		for n := range within(tree) {
			if id, ok := n.Attr("ID"); ok && n.Type == "SubTree" {
				byTree[tree.ID], used[id] = append(byTree[tree.ID], id), true
			}
		}
	}
	return byTree, used
}

// ReadFaults returns the errors and warnings of reading a file. If lenient is
// set, an include that is missing is only a warning.
func ReadFaults(file *treefile.File, err error, lenient bool) ai.Diagnostics {
	if err == nil {
		return slices.Clone(file.Warnings)
	}
	faults := diagnosticsOf(err)
	for i, d := range faults {
		faults[i].Warning = d.Warning || lenient && file != nil && slices.Contains(file.Missing, d)
	}
	return faults
}

func compileFaults[A any](file *treefile.File, program *ai.Program[A], err error) ai.Diagnostics {
	if err == nil {
		return program.Warnings()
	}
	faults := diagnosticsOf(err)
	for i := range faults {
		faults[i].Pos.File = cmp.Or(faults[i].Pos.File, file.Name)
	}
	return faults
}

func diagnosticsOf(err error) ai.Diagnostics {
	var all ai.Diagnostics
	if errors.As(err, &all) {
		return slices.Clone(all)
	}
	return ai.Diagnostics{{Message: err.Error()}}
}

// tidy puts faults in the order of the files, and drops repeats.
func tidy(lists ...ai.Diagnostics) ai.Diagnostics {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b ai.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(all, func(a, b ai.Diagnostic) bool { return a.Pos == b.Pos && a.Message == b.Message })
}
