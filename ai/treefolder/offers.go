package treefolder

import (
	"maps"
	"slices"
	"time"
)

// An Offer is work that another run of the program left unsaved.
type Offer struct {
	When time.Time
	// Names are the files that it changes.
	Names []string
	// LastGood is as in [Running].
	LastGood map[string]Files

	file string
	work autosave
	// savedSince means that some of its edits have been saved since, and are left out of work.
	savedSince bool
}

func (a autosave) names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(a.Files)), maps.Keys(a.Borrowed))
	slices.Sort(names)
	return slices.Compact(names)
}

// versions gives each of the offer's files as a version.
func (o Offer) versions(why Why) []Version {
	var versions []Version
	for _, name := range o.Names {
		if e, ok := o.work.Files[name]; ok {
			versions = append(versions, Version{Name: name, When: o.When, Why: why, Unsaved: true, Data: nonNil(e.Data)})
		}
		if data, ok := o.work.Borrowed[name]; ok {
			versions = append(versions, Version{Name: name, When: o.When, Why: why, Unsaved: true, Data: nonNil(data)})
		}
	}
	return versions
}

// Offers returns the work of the runs that have ended, oldest first. It stays
// on offer until recovered or discarded. An autosave that cannot be read is
// left alone, and the error tells of it.
func (f *Folder) Offers() ([]Offer, error) {
	offers, err := f.others.autosaves()
	return slices.DeleteFunc(offers, func(o Offer) bool { return len(o.Names) == 0 || !f.others.hasEnded(o) }), err
}

// Recover makes an offer's files unsaved work again. They may not compile,
// since an edit can be left half done.
func (f *Folder) Recover(o Offer, accepted Risk) error {
	for _, name := range o.Names {
		if err := f.keepWhatIsRecoveredOver(o, name, accepted); err != nil {
			return err
		}
	}
	for name, e := range o.work.Files {
		e.Data = nonNil(e.Data)
		name = f.saved.usualName(name)
		f.edits[name] = e
		// A link that the user made from these very edits need not hide them.
		if l, ok := f.borrowed[name]; ok && same(l.data, e.Data) {
			delete(f.borrowed, name)
		}
	}
	for name, data := range o.work.Borrowed {
		f.borrowed[f.saved.usualName(name)] = loan{data: nonNil(data)}
	}
	f.autosave.due = true
	if err := f.Autosave(); err != nil {
		return err
	}
	return f.options.State.Remove(o.file)
}

func (f *Folder) keepWhatIsRecoveredOver(o Offer, name string, accepted Risk) error {
	usual := f.saved.usualName(name)
	if e, ok := o.work.Files[name]; ok && !same(e.Data, f.edits[usual].Data) {
		if err := f.keepEdits(usual, recoveredOver, accepted); err != nil {
			return err
		}
	}
	if _, ok := o.work.Borrowed[name]; ok && f.borrowed[usual].isEdited() {
		return f.keep(Version{Name: usual, Why: recoveredOver, Unsaved: true, Data: f.borrowed[usual].data}, accepted)
	}
	return nil
}

// Discard takes work off offer. It stays among the earlier versions.
func (f *Folder) Discard(o Offer, accepted Risk) error {
	for _, v := range o.versions(dropped) {
		v.Name = f.saved.usualName(v.Name)
		if err := f.keep(v, accepted); err != nil {
			return err
		}
	}
	return f.options.State.Remove(o.file)
}
