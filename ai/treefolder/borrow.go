package treefolder

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// A loan is a borrowed file.
type loan struct {
	data []byte
	// asGiven is what it held when it came, which the giver still has. It is nil if that is not known.
	asGiven []byte
}

// isEdited means that there is work of the user's in it.
func (l loan) isEdited() bool { return !same(l.data, l.asGiven) }

// Borrowed lists the borrowed files.
func (f *Folder) Borrowed() []string { return slices.Sorted(maps.Keys(f.borrowed)) }

// IsBorrowed reports whether a file is one of [Folder.Borrowed].
func (f *Folder) IsBorrowed(name string) bool {
	_, borrowed := f.borrowed[f.saved.usualName(name)]
	return borrowed
}

// Borrow puts a file from elsewhere in use, and leaves the user's own of that
// name as it is. One that is the same as the user's own is not borrowed.
func (f *Folder) Borrow(name string, data []byte, accepted Risk) error {
	if err := checkLoan(name, nonNil(data)); err != nil {
		return err
	}
	name = f.saved.usualName(name)
	if err := f.endLoan(name, borrowedOver, accepted); err != nil {
		return err
	}
	if !same(Reader(f.Own).Content(name), nonNil(data)) {
		f.borrowed[name] = loan{data: nonNil(data), asGiven: nonNil(data)}
		f.autosave.due = true
	}
	return nil
}

// checkLoan keeps a stranger's file, and all that it reads, within the folder.
func checkLoan(name string, data []byte) error {
	if err := CheckName(name); err != nil {
		return err
	}
	_, asked, _ := Reader(Files{name: data}.Read).Load(name) // its other faults are shown once it is in use
	for _, included := range slices.Sorted(maps.Keys(asked)) {
		if !fs.ValidPath(included) || len(included) > 1 && included[1] == ':' {
			return fmt.Errorf("%s includes %.60q, but a borrowed file may read nothing outside the trees folder", name, included)
		}
	}
	return nil
}

// GiveBack ends a loan, so that the user's own file is in use again.
func (f *Folder) GiveBack(name string, accepted Risk) error {
	return f.endLoan(name, givenBack, accepted)
}

func (f *Folder) endLoan(name string, why Why, accepted Risk) error {
	if l, ok := f.borrowed[name]; ok && l.isEdited() {
		if err := f.keep(Version{Name: name, Why: why, Unsaved: true, Data: l.data}, accepted); err != nil {
			return err
		}
	}
	f.forgetLoan(name)
	return nil
}

func (f *Folder) forgetLoan(name string) {
	if _, ok := f.borrowed[name]; ok {
		delete(f.borrowed, name)
		f.autosave.due = true
		_ = f.Autosave() // it stays due, so the next call tries again and reports it
	}
}

// Keep ends the loan of a file by saving data, which stands for it, as the
// user's own: under the same name, in place of what they had, or under a new one.
func (f *Folder) Keep(name, as string, data []byte, accepted Risk) error {
	if l := f.borrowed[name]; l.isEdited() && !same(l.data, data) {
		if err := f.keep(Version{Name: as, Why: keptChanged, Unsaved: true, Data: l.data}, accepted); err != nil {
			return err
		}
	}
	var err error
	if as == name {
		err = f.replaceOwn(name, nonNil(data), keptOver, accepted)
	} else {
		err = f.Create(as, data)
	}
	if err == nil {
		f.forgetLoan(name)
	}
	return err
}
