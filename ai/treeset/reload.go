package treeset

import (
	"errors"
	"log"
	"slices"
	"strings"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/printable"
)

// autosaveEvery is the longest that edits wait to be autosaved, since each write waits for the disk.
const autosaveEvery = 500 * time.Millisecond

// A Change is news of the files.
type Change struct {
	// Reloaded lists the kinds that have a new program.
	Reloaded []string
	// Conflicts lists the files that were saved from outside while they have unsaved edits, which run on.
	Conflicts []string
	// Err is what has newly gone wrong, such as a fault in a file that was saved. It may be nil.
	Err error
}

// String tells of the change in a line, or in one for each fault.
func (c Change) String() string {
	var parts []string
	if len(c.Reloaded) > 0 {
		parts = append(parts, "Reloaded "+printable.Line(strings.Join(c.Reloaded, ", "))+".")
	}
	for _, file := range c.Conflicts {
		parts = append(parts, printable.Line(file)+" has changed on disk, but your unsaved edits run on. Save asks which to keep.")
	}
	if c.Err != nil {
		parts = append(parts, c.Err.Error())
	}
	return strings.Join(parts, " ")
}

// Listen adds a function that is told of each change, during Update or Reload.
// While the set has none, changes go to the standard logger.
func (s *Set[A]) Listen(listener func(Change)) { s.listeners = append(s.listeners, listener) }

func (s *Set[A]) tell(c Change) {
	if c.String() == "" {
		return
	}
	if len(s.listeners) == 0 {
		log.Print("trees: ", c)
	}
	for _, listener := range s.listeners {
		listener(c)
	}
}

// Update takes in the files that have been saved, and autosaves edits. Call it
// once a step, while no agent ticks. An inspector that has the set as its
// Workshop calls it too, so that a paused game still reloads.
func (s *Set[A]) Update() {
	if s.watcher.Changed() {
		s.Reload()
	}
	if s.refusedSince {
		s.refusedSince = false
		s.tell(Change{Err: s.Faults().Err()})
	}
	if now := time.Now(); now.After(s.autosaveAt) {
		s.autosaveAt = now.Add(autosaveEvery)
		s.autosave()
	}
}

// autosave tells of a failure, and not again until there has been a success.
func (s *Set[A]) autosave() {
	err := s.keepingBackups(s.folder.Autosave)
	if !s.autosaveFail {
		s.tell(Change{Err: err})
	}
	s.autosaveFail = err != nil
}

// Reload reads the files now, without waiting to hear that they have changed.
func (s *Set[A]) Reload() {
	known := s.Faults()
	var changed []string
	err := s.keepingBackups(func() (err error) {
		changed, err = s.folder.Refresh()
		return err
	})
	reloaded := s.compileChanged()
	s.tell(Change{
		Reloaded:  reloaded,
		Conflicts: slices.DeleteFunc(changed, func(file string) bool { return !s.folder.InConflict(file) }),
		Err:       errors.Join(s.faultsSince(known), err),
	})
}

// faultsSince returns the faults that are not among those known, or nil.
func (s *Set[A]) faultsSince(known ai.Diagnostics) error {
	return slices.DeleteFunc(s.Faults(), func(fault ai.Diagnostic) bool {
		return slices.ContainsFunc(known, func(old ai.Diagnostic) bool { return old.String() == fault.String() })
	}).Err()
}
