package screen

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/treeactions"
)

// autosaveTicks is the longest that a desktop waits to autosave, since each write waits for the disk.
const autosaveTicks = 30

// storage keeps the running game and what is stored in step, both ways.
type storage struct {
	actions *treeactions.Actions
	// progress may be lost with only a notice, but the player is asked before work is.
	progress, work []kept.Keeper
	// A desktop has a watcher, and a browser tells of its other tabs.
	watcher   treefolder.Watcher
	otherTabs <-chan struct{}
	// wait is the number of ticks until the next autosave.
	wait int
	// workFailing and progressFailing mean that the user has been told so.
	workFailing, progressFailing bool
}

func newStorage(actions *treeactions.Actions, p *profile.Profile) *storage {
	return &storage{actions: actions, progress: []kept.Keeper{p}}
}

// keep has some marks and a shelf saved, and refreshed when another game changes them.
func (s *storage) keep(marks *kept.Marks, shelf *kept.Shelf) {
	s.progress = append(s.progress, marks)
	s.work = append(s.work, shelf)
}

// watch starts to look out for changes. A failure is worth telling if the user named the folder.
func (s *storage) watch(named bool) {
	s.otherTabs = page.StorageChanges()
	var err error
	s.watcher, err = treefolder.Watch(s.actions.Trees.Dir())
	if err != nil && named {
		s.actions.Notices.Fault(fmt.Errorf("changes to the trees are seen only when this window gets the focus: %w", err))
	}
}

// takeInChanges also looks on getting the focus, since not every file can be watched.
func (s *storage) takeInChanges(focused bool) {
	changed := s.watcher.Changed() || focused
	select {
	case <-s.otherTabs:
		changed = true
	default:
	}
	if changed {
		s.actions.Refresh()
		for _, keeper := range slices.Concat(s.progress, s.work) {
			s.actions.Notices.Fault(keeper.Refresh())
		}
	}
}

func (s *storage) autosave() {
	s.wait--
	if s.wait > 0 {
		return
	}
	wasFailing := s.workFailing
	s.tellOnce(&s.workFailing, s.saveWork())
	if s.workFailing != wasFailing {
		page.AskBeforeLeaving(s.workFailing)
	}
	s.tellOnce(&s.progressFailing, saveAll(s.progress))
	// A page can be closed in any tick, with no last one.
	if !page.InBrowser || s.workFailing || s.progressFailing {
		s.wait = autosaveTicks
	}
}

func (s *storage) saveWork() error { return errors.Join(s.actions.Trees.Autosave(), saveAll(s.work)) }

func saveAll(keepers []kept.Keeper) (err error) {
	for _, keeper := range keepers {
		err = errors.Join(err, keeper.Save())
	}
	return err
}

// tellOnce tells of a failure, and not again until there has been a success.
func (s *storage) tellOnce(failing *bool, err error) {
	if !*failing {
		s.actions.Notices.Fault(err)
	}
	*failing = err != nil
}

// close does not repeat a failure to save the progress, which would only change the exit status.
func (s *storage) close() error {
	progressErr := saveAll(s.progress)
	if s.progressFailing {
		progressErr = nil
	}
	return errors.Join(s.actions.Trees.Close(), saveAll(s.work), progressErr, s.watcher.Close())
}
