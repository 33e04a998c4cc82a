package standin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// These bound the work on a file of very many trees, each of which may be as
// large as the compiler allows. Work is counted in nodes.
const (
	maxRoots = 1000
	maxWork  = 1_000_000
	// workOfFailure stands in for a compilation that fails, which does not say how far it got.
	workOfFailure = maxWork / 50
	// textPerNode is the bytes of parameters that take about as long to compile as a node.
	textPerNode = 32
)

// Check returns every fault of what [treefile.Load] returned, in order: in the
// main tree, and in the file's other trees too. It may change the registry. With
// lenient nil, whatever the registry does not know is an error.
func Check[A any](registry *ai.Registry[A], file *treefile.File, readErr error, lenient *Options) ai.Diagnostics {
	faults := ReadFaults(file, readErr, lenient != nil)
	if file == nil {
		return InOrder(faults)
	}
	def := &file.Definition
	needsMain := def.Main != "" && lenient == nil
	if len(def.Trees) == 0 && !needsMain {
		return InOrder(faults)
	}
	types := byName(registry.Types())
	if lenient != nil {
		a := adapt(registry, file, *lenient, func(*A, int) ai.Status { return ai.Success })
		def = a.def
		faults = append(faults, a.warnings...)
	}
	work := 0
	for i, id := range roots(def, file, newTreeGraph(def.Trees, types)) {
		if i == maxRoots || work > maxWork {
			message := fmt.Sprintf("checking stopped after %d separate trees: the limit is %d, or fewer if they are large or faulty", i, maxRoots)
			return InOrder(faults, ai.Diagnostics{{Pos: ai.Pos{File: file.Name}, Message: message}})
		}
		program, err := registry.Compile(&ai.Definition{Main: id, Trees: def.Trees, Enums: def.Enums})
		faults = append(faults, compileFaults(file, program, err)...)
		work += len(def.Trees) // each compilation lists them all
		if err == nil {
			work += workOf(program.Outline())
		} else {
			work += workOfFailure
		}
		// Any other tree may be a subtree for another file, which has its keys.
		registry.AllowUndeclaredKeys()
	}
	return InOrder(faults)
}

func workOf(outline *ai.Outline) int {
	text := 0
	for _, node := range outline.Nodes {
		for _, attr := range node.Attrs {
			text += len(attr.Name) + len(attr.Value)
		}
	}
	return len(outline.Nodes) + len(outline.Keys) + text/textPerNode
}

// roots returns the main tree, and as few more as reach all the file's own.
func roots(def *ai.Definition, file *treefile.File, graph treeGraph) []string {
	var ids []string
	reached := map[string]bool{}
	add := func(id string) {
		ids = append(ids, id)
		graph.reach(id, reached)
	}
	if main := def.MainTree(); main != nil {
		add(main.ID)
	} else {
		add(def.Main)
	}
	trees := def.Trees
	if onlyIncludes := len(file.OwnTrees()) == 0; !onlyIncludes {
		trees = slices.DeleteFunc(slices.Clone(trees), func(t *ai.Tree) bool { return t.Pos.File != file.Name })
	}
	for _, tree := range trees {
		if !reached[tree.ID] && !graph.used[tree.ID] {
			add(tree.ID)
		}
	}
	// What is left is used only within a cycle.
	for _, tree := range trees {
		if !reached[tree.ID] {
			add(tree.ID)
		}
	}
	return ids
}

// ReadFaults returns the errors and warnings of reading a file. If lenient is
// set, an include that is missing is only a warning.
func ReadFaults(file *treefile.File, err error, lenient bool) ai.Diagnostics {
	if err == nil {
		return slices.Clone(file.Warnings)
	}
	faults := DiagnosticsOf(err)
	for i, d := range faults {
		if lenient && file != nil && slices.Contains(file.Missing, d) {
			faults[i].Warning = true
		}
	}
	return faults
}

func compileFaults[A any](file *treefile.File, program *ai.Program[A], err error) ai.Diagnostics {
	if err == nil {
		return program.Warnings()
	}
	faults := DiagnosticsOf(err)
	for i := range faults {
		faults[i].Pos.File = cmp.Or(faults[i].Pos.File, file.Name)
	}
	return faults
}

// DiagnosticsOf returns the faults that an error of reading or compiling stands for.
func DiagnosticsOf(err error) ai.Diagnostics {
	var all ai.Diagnostics
	if errors.As(err, &all) {
		return slices.Clone(all)
	}
	return ai.Diagnostics{{Message: err.Error()}}
}

// InOrder puts faults in the order of the files, and drops repeats.
func InOrder(lists ...ai.Diagnostics) ai.Diagnostics {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b ai.Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.File, b.Pos.File),
			a.Pos.Line-b.Pos.Line,
			a.Pos.Column-b.Pos.Column,
			cmp.Compare(a.Message, b.Message),
		)
	})
	return slices.CompactFunc(all, func(a, b ai.Diagnostic) bool { return a.Pos == b.Pos && a.Message == b.Message })
}
