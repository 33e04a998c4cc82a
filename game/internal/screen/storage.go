package screen

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/treeactions"
)

// autosaveTicks is the longest that a desktop waits to autosave, since each write waits for the disk.
const autosaveTicks = 30

// storage keeps the running game and what is stored in step, both ways.
type storage struct {
	actions *treeactions.Actions
	profile *profile.Profile
	// A desktop has a watcher, and a browser tells of its other tabs.
	watcher   treefolder.Watcher
	otherTabs <-chan struct{}
	// wait is the number of ticks until the next autosave.
	wait int
	// treesFailing and profileFailing mean that the user has been told so.
	treesFailing, profileFailing bool
}

func newStorage(actions *treeactions.Actions, p *profile.Profile) *storage {
	return &storage{actions: actions, profile: p}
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
		s.actions.Notices.Fault(s.profile.Refresh())
	}
}

func (s *storage) autosave() {
	s.wait--
	if s.wait > 0 {
		return
	}
	wasFailing := s.treesFailing
	s.tellOnce(&s.treesFailing, s.actions.Trees.Autosave())
	if s.treesFailing != wasFailing {
		page.AskBeforeLeaving(s.treesFailing)
	}
	s.tellOnce(&s.profileFailing, s.profile.Save())
	// A page can be closed in any tick, with no last one.
	if !page.InBrowser || s.treesFailing || s.profileFailing {
		s.wait = autosaveTicks
	}
}

// tellOnce tells of a failure, and not again until there has been a success.
func (s *storage) tellOnce(failing *bool, err error) {
	if !*failing {
		s.actions.Notices.Fault(err)
	}
	*failing = err != nil
}

// close does not repeat a failure to save the profile, which would only change the exit status.
func (s *storage) close() error {
	profileErr := s.profile.Save()
	if s.profileFailing {
		profileErr = nil
	}
	return errors.Join(s.actions.Trees.Close(), profileErr, s.watcher.Close())
}
