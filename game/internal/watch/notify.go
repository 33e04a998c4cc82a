//go:build !js

package watch

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long files must be left alone, so that a save in several steps counts once.
	quiet = 120 * time.Millisecond
	// patience is the longest that changes wait for that.
	patience = time.Second
	// maxFolders keeps a mistaken choice, such as a home folder, from using up the system's watches.
	maxFolders = 256
)

// Start watches a folder. It watches the folder and not its files, so it also
// sees a save that renames a new file over the old.
func Start(dir string) (*Watcher, error) {
	// A walk does not follow a link, even at its root.
	root, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", dir, err)
	}
	source, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", dir, err)
	}
	w := &Watcher{stop: source.Close, settled: map[string]bool{}}
	l := &listener{source: source, root: root, pending: map[string]bool{}}
	if err := source.Add(root); err != nil {
		_ = source.Close() // the first error says more
		return nil, fmt.Errorf("watching %s: %w", dir, err)
	}
	l.add(root)
	go l.listen(w)
	return w, nil
}

type listener struct {
	source  *fsnotify.Watcher
	root    string
	pending map[string]bool
	lost    bool // the folder itself is gone, and may come back
}

// add watches dir and the folders within it, as far as it can.
func (l *listener) add(dir string) {
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil
		case len(l.source.WatchList()) >= maxFolders:
			return fs.SkipAll
		case name != l.root && ignored(name) || l.source.Add(name) != nil:
			return fs.SkipDir
		}
		return nil
	})
}

func ignored(name string) bool {
	base := filepath.Base(name)
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "#") || strings.HasSuffix(base, "~")
}

func (l *listener) listen(w *Watcher) {
	var due <-chan time.Time
	var first time.Time
	for {
		select {
		case event, open := <-l.source.Events:
			if !open {
				return
			}
			if !l.note(event) {
				continue
			}
		case _, open := <-l.source.Errors:
			if !open {
				return
			}
			l.pending[Everything] = true
		case <-due:
			due = nil
			if l.settle(w) {
				continue
			}
		}
		if due == nil {
			first = time.Now()
		}
		due = time.After(min(quiet, patience-time.Since(first)))
	}
}

// note reports whether an event is a change.
func (l *listener) note(event fsnotify.Event) bool {
	name, err := filepath.Rel(l.root, event.Name)
	if err != nil || event.Op == fsnotify.Chmod || name != Everything && ignored(name) {
		return false
	}
	if name == Everything {
		l.lost = l.lost || event.Has(fsnotify.Remove|fsnotify.Rename)
	} else if info, err := os.Lstat(event.Name); err == nil && info.IsDir() {
		// Files may be in a new folder before its watch begins.
		l.add(event.Name)
		name = Everything
	}
	l.pending[filepath.ToSlash(name)] = true
	return true
}

// settle hands the changes over, and reports whether there is nothing more to wait for.
func (l *listener) settle(w *Watcher) bool {
	if l.lost && l.source.Add(l.root) == nil {
		l.add(l.root)
		l.lost, l.pending[Everything] = false, true
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.Copy(w.settled, l.pending)
	clear(l.pending)
	return !l.lost
}
