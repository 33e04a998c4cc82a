// Package watch tells a game loop which files of a folder have been saved.
package watch

import (
	"maps"
	"slices"
	"sync"
)

// A Watcher watches a folder and those within it. A nil Watcher sees no changes.
type Watcher struct {
	stop func() error

	mu      sync.Mutex
	settled map[string]bool
}

// Everything stands for the whole folder among the changes: a folder has come,
// gone or been replaced, or changes may have been missed.
const Everything = "."

// Changed returns, without waiting, the files that have been written, created
// or removed since the last call and have since been left alone for a moment.
// Their names are relative to the folder, with slashes, in order. Editors' hidden
// and backup files are left out.
func (w *Watcher) Changed() []string {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.settled) == 0 {
		return nil
	}
	defer clear(w.settled)
	return slices.Sorted(maps.Keys(w.settled))
}

// Close stops watching.
func (w *Watcher) Close() error {
	if w == nil {
		return nil
	}
	return w.stop()
}
