package treefolder

import "example.com/thicket/ai/treefolder/internal/watch"

// A Watcher tells a game loop when to call [Folder.Refresh]. The zero Watcher sees no changes.
type Watcher struct{ files *watch.Watcher }

// Watch watches a folder on disk, and those within it. The folder need not
// exist yet, and may be replaced. In a browser there is nothing to watch.
func Watch(dir string) (Watcher, error) {
	files, err := watch.Start(dir)
	return Watcher{files}, err
}

// Changed reports, without waiting, whether any file has been written, created
// or removed since the last call, and has since been left alone for a moment.
func (w Watcher) Changed() bool { return len(w.files.Changed()) > 0 }

// Close stops watching.
func (w Watcher) Close() error { return w.files.Close() }
