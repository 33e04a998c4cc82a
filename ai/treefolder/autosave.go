package treefolder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"
)

const (
	autosaveFolder = "autosave"
	// Version 2 added the borrowed files, the last good ones, and includes outside the folder.
	autosaveVersion = 2
)

// An autosave is the unsaved work of one run of the program. Each run has its
// own, so that none can replace work that has yet to be offered back.
type autosave struct {
	Version int       `json:"version"`
	When    time.Time `json:"when"`
	// Dir is the folder's ID.
	Dir   string                `json:"dir"`
	Files map[string]editedFile `json:"files"`
	// Borrowed has the borrowed files, if the user has changed any of them.
	Borrowed Files `json:"borrowed,omitempty"`
	// LastGood has what was running in place of each file that the edits had broken.
	LastGood map[string]Files `json:"last_good,omitempty"`
}

// An autosaver is how far this run's autosave is up to date.
type autosaver struct {
	name string
	// due means that the unsaved work has changed since it was written.
	due bool
	// release is set while the file exists, and is held so that no other run takes it for abandoned.
	release func()
}

func (a *autosaver) letGo() {
	if a.release != nil {
		a.release()
		a.release = nil
	}
}

// Autosave keeps the unsaved work where a later run will find it. It does
// nothing unless that has changed, so call it often.
func (f *Folder) Autosave() error {
	f.saved.copyNewlySeen()
	f.keepWhatIsOwed()
	if !f.autosave.due {
		return nil
	}
	if err := f.writeAutosave(f.unsavedWork()); err != nil {
		return fmt.Errorf("unsaved work could not be autosaved: %w", err)
	}
	f.autosave.due = false
	return nil
}

func (f *Folder) unsavedWork() autosave {
	work := autosave{
		Version:  autosaveVersion,
		When:     time.Now(),
		Dir:      f.options.ID,
		Files:    maps.Clone(f.edits),
		Borrowed: Files{},
		LastGood: f.standIns,
	}
	// Borrowed files may include each other, so if one is kept then all are.
	if f.hasWorkedOnBorrowed() {
		for name := range f.borrowed {
			work.Borrowed[name] = Reader(f.Latest).Content(name)
		}
	}
	for name, data := range f.tuned {
		if f.IsBorrowed(name) {
			continue
		}
		e, edited := work.Files[name]
		if !edited {
			e.Base = digest(Reader(f.Saved).Content(name))
		}
		e.Data = data
		work.Files[name] = e
	}
	// Until it is a version, this is the only copy.
	for _, v := range slices.Backward(f.owed) {
		if _, has := work.Files[v.Name]; v.Unsaved && !has {
			work.Files[v.Name] = editedFile{Data: v.Data}
		}
	}
	return work
}

func (f *Folder) hasWorkedOnBorrowed() bool {
	for name, l := range f.borrowed {
		if l.isEdited() || f.tuned[name] != nil {
			return true
		}
	}
	return false
}

func (f *Folder) writeAutosave(work autosave) error {
	a := &f.autosave
	if len(work.Files)+len(work.Borrowed) == 0 {
		if a.release == nil {
			return nil
		}
		if err := f.options.State.Remove(a.name); err != nil {
			return err
		}
		a.letGo()
		return nil
	}
	data, err := json.Marshal(work)
	if err != nil {
		return err
	}
	if a.release == nil {
		a.release = f.options.State.Hold(a.name)
	}
	return f.options.State.Write(a.name, data)
}

// checkAutosaveIsThere guards against another run that took this one for ended, as it may a frozen tab.
func (f *Folder) checkAutosaveIsThere() {
	if f.autosave.release == nil {
		return
	}
	if _, err := f.options.State.Read(f.autosave.name); errors.Is(err, fs.ErrNotExist) {
		f.autosave.due = true
	}
}

func readAutosave(state Store, file string) (stored autosave, err error) {
	data, err := state.Read(file)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if stored.Version > autosaveVersion || err == nil && stored.Version < 1 {
		return stored, fmt.Errorf("it has version %d, but this release reads up to version %d", stored.Version, autosaveVersion)
	}
	if err != nil {
		return stored, err
	}
	for _, name := range stored.names() {
		if stored.Version == 1 && !fs.ValidPath(name) {
			return stored, fmt.Errorf("%q is outside the trees folder", name)
		}
	}
	return stored, nil
}
