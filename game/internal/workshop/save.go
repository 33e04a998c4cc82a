package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"example.com/thicket/game/internal/content"
)

// ErrChanged is the error of saving a file that something else has changed
// since the edits began. Ask the user, then [Workshop.Overwrite] or [Workshop.Revert].
var ErrChanged = errors.New("it has changed on disk since you began to edit it")

// Conflicts lists the unsaved files that [Workshop.Save] would refuse with [ErrChanged].
func (w *Workshop) Conflicts() []string {
	saved := w.saved()
	return slices.DeleteFunc(w.Unsaved(), func(name string) bool {
		now := contentOf(saved, name)
		return digest(now) == w.unsaved[name].Base || bytes.Equal(now, w.unsaved[name].Data)
	})
}

// Save writes a file's latest version atomically, and says where. In a browser
// it also downloads it. On an error the edits are kept.
func (w *Workshop) Save(name string) (where string, err error) {
	if slices.Contains(w.Conflicts(), name) {
		return "", fmt.Errorf("%s is not saved: %w", name, ErrChanged)
	}
	return w.Overwrite(name)
}

// Overwrite is Save, even if the file has changed on disk.
func (w *Workshop) Overwrite(name string) (where string, err error) {
	data, err := fs.ReadFile(w.Trees(), name)
	if err == nil {
		// The download needs no storage, so it goes first.
		download(path.Base(name), data)
		where, err = w.replace(name, data)
	}
	if err != nil {
		return "", fmt.Errorf("%s is not saved: %w", name, err)
	}
	w.forget(name)
	return where, nil
}

// replace writes a saved file, or removes it if data is nil. The one before goes to the backups.
func (w *Workshop) replace(name string, data []byte) (where string, err error) {
	place, folder := w.place()
	target := path.Join(folder, name)
	if old, err := place.Read(target); err == nil && !bytes.Equal(old, data) {
		// A config folder that cannot be written must not stop a save elsewhere.
		if err := w.backUp(name, old); err != nil && data == nil {
			return "", err
		}
	}
	if data == nil {
		return place.Where(target), place.Remove(target)
	}
	return place.Where(target), place.Write(target, data)
}

func (w *Workshop) forget(name string) {
	delete(w.unsaved, name)
	w.dirty = true
	_ = w.Autosave() // it stays dirty, so the next call tries again and reports it
}

// Revert drops a file's unsaved edits. They go to the backups.
func (w *Workshop) Revert(name string) error {
	if err := w.setAside(name); err != nil {
		return err
	}
	w.forget(name)
	return nil
}

// Restore goes back to a shipped tree. The user's saved and unsaved versions go to the backups.
func (w *Workshop) Restore(name string) error {
	if contentOf(content.Trees{}, name) == nil {
		return fmt.Errorf("%s is your own, so there is no shipped tree to restore", name)
	}
	if err := w.setAside(name); err != nil {
		return err
	}
	if _, err := w.replace(name, nil); err != nil {
		return err
	}
	w.forget(name)
	return nil
}
