package standin

import (
	"cmp"
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// Check returns every fault of what [treefile.Load] returned, in order: in the
// main tree, and in the file's other trees too. It may change the registry. With
// lenient nil, whatever the registry does not know is an error.
func Check[A any](registry *ai.Registry[A], file *treefile.File, readErr error, lenient *Options) ai.Diagnostics {
	faults := ReadFaults(file, readErr, lenient != nil)
	if file == nil {
		return InOrder(faults)
	}
	if lenient != nil && len(file.Definition.Trees) == 0 {
		return InOrder(faults)
	}
	checked := *file
	if lenient != nil {
		a := adapt(registry, file, *lenient, func(*A, int) ai.Status { return ai.Success })
		checked.Definition = *a.def
		faults = append(faults, a.warnings...)
	}
	return InOrder(faults, treefile.Check(registry, &checked))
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
