//go:build !js

package watch

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long files must be left alone, so that a save in several steps counts once.
	quiet = 120 * time.Millisecond
	// patience is the longest that changes wait for that.
	patience = time.Second
	// checkEvery is how often it looks for the changes that the system sends no word of.
	checkEvery = 250 * time.Millisecond
)

// Start watches whatever folder is at a path, now or later: it need not exist
// yet, and it or any folder above it may be replaced. Symbolic links are
// followed. A save that renames a new file over the old is seen like any other.
func Start(dir string) (*Watcher, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", dir, err)
	}
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("watching %s: it is not a folder", dir)
	}
	first, err := newSurvey(root)
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", dir, err)
	}
	w := &Watcher{settled: map[string]bool{}}
	l := &listener{watcher: w, survey: first, pending: map[string]bool{}}
	stopping, stopped := make(chan struct{}), make(chan error)
	w.stop = sync.OnceValue(func() error {
		close(stopping)
		return <-stopped
	})
	go func() {
		l.listen(stopping)
		stopped <- l.survey.notifier.Close()
	}()
	return w, nil
}

// A listener gathers changes on a goroutine of its own, and hands them to the watcher once they settle.
type listener struct {
	watcher *Watcher
	survey  *survey
	// outdated is set once the folders are no longer those of the survey.
	outdated bool

	pending map[string]bool
	// since is when the oldest pending change came. due fires when they are to be handed over.
	since time.Time
	due   <-chan time.Time
}

func (l *listener) listen(stopping <-chan struct{}) {
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	for {
		select {
		case <-stopping:
			return
		case event := <-l.survey.notifier.Events:
			l.hear(event)
		case <-l.survey.notifier.Errors:
			l.note(Everything)
		case <-check.C:
			l.check()
		case <-l.due:
			l.settle()
		}
	}
}

func (l *listener) hear(event fsnotify.Event) {
	if event.Op == fsnotify.Chmod {
		return
	}
	if name, counts := l.survey.changeAt(event.Name); counts {
		l.note(name)
	}
}

// check finds what happened outside the watched folders: above them, or at the far end of a link.
func (l *listener) check() {
	if l.due == nil && (l.outdated || l.survey.foldersMoved()) {
		l.note(Everything)
	}
	for _, name := range l.survey.changedLinks() {
		l.note(name)
	}
}

func (l *listener) note(name string) {
	l.pending[name] = true
	l.outdated = l.outdated || name == Everything
	if l.due == nil {
		l.since = time.Now()
	}
	l.due = time.After(min(quiet, patience-time.Since(l.since)))
}

// settle hands the changes over. Any new folders are watched first, so that
// whatever the game does not find when it reads them is a change still to come.
func (l *listener) settle() {
	l.due = nil
	if l.outdated {
		next, err := newSurvey(l.survey.root)
		if err == nil {
			_ = l.survey.notifier.Close() // it has been replaced either way
			l.survey = next
			l.outdated = false
		}
	}
	l.watcher.mu.Lock()
	defer l.watcher.mu.Unlock()
	maps.Copy(l.watcher.settled, l.pending)
	clear(l.pending)
}
