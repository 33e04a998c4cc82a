package aitest

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
)

// CheckFolder reports as an error each fault and warning of the tree files at the top of a folder.
func CheckFolder[A any](t testing.TB, registry *ai.Registry[A], folder fs.FS) {
	t.Helper()
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		t.Fatal(err)
	}
	var files []*treefile.File
	var faults ai.Diagnostics
	for _, entry := range entries {
		if !treefolder.IsTreeFile(entry.Name()) {
			continue
		}
		file, err := treefile.Load(folder, entry.Name())
		if file != nil {
			files = append(files, file)
		}
		if found, failed := errors.AsType[ai.Diagnostics](err); failed {
			faults = append(faults, found...)
		} else {
			faults = append(faults, file.Warnings...)
		}
	}
	if len(files)+len(faults) == 0 {
		t.Fatal("there is no tree file at the top of the folder")
	}
	var told []string // a fault in a shared file is met in each that includes it
	for _, fault := range append(faults, treefile.Check(registry, files...)...) {
		if !slices.Contains(told, fault.String()) {
			told = append(told, fault.String())
			t.Error(fault)
		}
	}
}
