package treefolder

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// InConflict reports whether something else has saved a file since the user began to edit it.
func (f *Folder) InConflict(name string) bool {
	e, edited := f.edits[name]
	now, err := f.saved.readAfresh(name)
	return edited && err == nil && digest(now) != e.Base && !same(now, e.Data)
}

// Save writes the user's edits of a file. On an error they stay as they are.
func (f *Folder) Save(name string, accepted Risk) error {
	e, edited := f.edits[name]
	if !edited {
		return nil
	}
	f.saved.noticeNewSpellings()
	if f.InConflict(name) && accepted&Changed == 0 {
		return &Refusal{Name: name, Risk: Changed}
	}
	if err := f.replaceSaved(name, e.Data, savedOver, accepted); err != nil {
		return err
	}
	f.forgetEdits(name)
	return nil
}

// DropEdits goes back to a file as it is saved.
func (f *Folder) DropEdits(name string, accepted Risk) error {
	if err := f.keepEdits(name, dropped, accepted); err != nil {
		return err
	}
	f.forgetEdits(name)
	return nil
}

// Delete removes the user's own file. A shipped one of that name is then in use again.
func (f *Folder) Delete(name string, accepted Risk) error {
	// What runs for a broken file may be in no version. A borrowed one is not the user's.
	good := f.standIns[name][name]
	if good != nil && !f.IsBorrowed(name) && !same(good, Reader(f.Shipped).Content(name)) {
		if err := f.keep(Version{Name: name, Why: lastCompiled, Unsaved: true, Data: good}, accepted); err != nil {
			return err
		}
	}
	why := deleted
	if f.IsShipped(name) {
		why = backToShipped
	}
	return f.replaceOwn(name, nil, why, accepted)
}

// Restore saves an earlier version as the user's own file.
func (f *Folder) Restore(v Version, accepted Risk) error {
	if err := f.replaceOwn(v.Name, nonNil(v.Data), restoredOver, accepted); err != nil {
		return err
	}
	f.others.takeSavedOffOffer()
	return nil
}

// Create saves a new file.
func (f *Folder) Create(name string, data []byte) error {
	if err := f.CheckNewName(name); err != nil {
		return err
	}
	return f.replaceSaved(name, nonNil(data), savedOver, 0)
}

// CheckNewName says why a new file cannot have a name, if it cannot.
func (f *Folder) CheckNewName(name string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	_, taken := findFolded(slices.Concat(f.Names(), f.Edited(), f.Borrowed(), f.options.Saved.ListAll("")), name)
	if taken {
		return fmt.Errorf("%s: %w", name, fs.ErrExist)
	}
	return nil
}

// Rename saves data under a new name in place of the user's own file. Its earlier versions go with it.
func (f *Folder) Rename(from, to string, data []byte, accepted Risk) error {
	if left := len(f.history.of(to)); left > 0 && left+len(f.history.of(from)) >= VersionsKept {
		return fmt.Errorf("an earlier %s has versions that would be pushed out: choose another name, or forget them first", to)
	}
	if err := f.Create(to, data); err != nil {
		return err
	}
	if err := f.replaceOwn(from, nil, renamed, accepted); err != nil {
		// The new file is only a copy. Left there, it would take the name from a second try.
		f.history.forgetCopyOfSaved(to)
		return errors.Join(err, f.saved.write(to, nil))
	}
	f.history.move(from, to)
	return nil
}

// replaceOwn replaces both the saved file and any edits of it. With nil it removes them.
func (f *Folder) replaceOwn(name string, data []byte, why Why, accepted Risk) error {
	f.saved.noticeNewSpellings()
	if err := f.keepEdits(name, why, accepted); err != nil {
		return err
	}
	if err := f.replaceSaved(name, data, why, accepted); err != nil {
		return err
	}
	f.forgetEdits(name)
	return nil
}

func (f *Folder) keepEdits(name string, why Why, accepted Risk) error {
	e, edited := f.edits[name]
	if !edited {
		return nil
	}
	return f.keep(Version{Name: name, Why: why, Unsaved: true, Data: e.Data}, accepted)
}

func (f *Folder) forgetEdits(name string) {
	delete(f.edits, name)
	f.autosave.due = true
	_ = f.Autosave() // it stays due, so the next call tries again and reports it
}

// replaceSaved is the one way in which a saved file is replaced or removed.
func (f *Folder) replaceSaved(name string, data []byte, why Why, accepted Risk) error {
	old, err := f.saved.readAfresh(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err == nil && same(old, data):
		f.saved.note(name, data)
		return nil
	case f.options.Saved.ReadOnly(f.saved.storedName(name)) && accepted&ReadOnly == 0:
		return &Refusal{Name: name, Risk: ReadOnly}
	case err != nil && accepted&NotKept == 0:
		return &Refusal{Name: name, Risk: NotKept, Err: err}
	case err == nil:
		if err := f.keep(Version{Name: name, Why: why, Data: old}, accepted); err != nil {
			return err
		}
	}
	if err := f.saved.write(name, data); err != nil {
		return err
	}
	if data != nil {
		f.saved.copySaved(name, data)
	}
	return nil
}
