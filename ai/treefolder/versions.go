package treefolder

import (
	"errors"
	"slices"
	"strings"
	"time"
)

// VersionsKept is how many earlier saved versions of each file are kept, and also how many unsaved ones.
const VersionsKept = 25

// A Version is something that a file once held.
type Version struct {
	Name string `json:"name"`
	// When is when it was replaced, or zero if that is not known.
	When time.Time `json:"when"`
	Why  Why       `json:"why"`
	// Unsaved marks edits, as against a saved file.
	Unsaved bool   `json:"unsaved"`
	Data    []byte `json:"-"`
}

// Why says what became of a version. Its String method gives it in words.
type Why string

// These values are stored, and must not change.
const (
	savedOver      Why = "saved-over"
	restoredOver   Why = "restored-over"
	keptOver       Why = "kept-over"
	borrowedOver   Why = "borrowed-over"
	recoveredOver  Why = "recovered-over"
	changedOutside Why = "changed-outside"
	backToShipped  Why = "back-to-shipped"
	deleted        Why = "deleted"
	renamed        Why = "renamed"
	dropped        Why = "dropped"
	givenBack      Why = "given-back"
	keptChanged    Why = "kept-changed"
	lastCompiled   Why = "last-compiled"

	// asSaved is the copy of a file that is still saved. It shows only once something else has overwritten the file.
	asSaved Why = "as-saved"
	// These stand for what is stored outside the history.
	fromBackup    Why = "backup"
	leftUnsaved   Why = "left-unsaved"
	openElsewhere Why = "open-elsewhere"
)

func (why Why) String() string {
	words, known := map[Why]string{
		savedOver:      "replaced by a save",
		restoredOver:   "replaced by an earlier version",
		keptOver:       "replaced by a borrowed tree",
		borrowedOver:   "borrowed, then replaced by another",
		recoveredOver:  "replaced by edits that were brought back",
		changedOutside: "replaced outside the game",
		backToShipped:  "replaced by the shipped tree",
		deleted:        "deleted",
		renamed:        "renamed",
		dropped:        "dropped",
		givenBack:      "borrowed, then given back",
		keptChanged:    "borrowed, then kept in another form",
		lastCompiled:   "the last to compile before it was deleted",
		asSaved:        "as it was then, and since replaced outside the game",
		fromBackup:     "backed up by an earlier release",
		leftUnsaved:    "left when the game was closed",
		openElsewhere:  "being made in another window",
	}[why]
	if !known {
		return "replaced"
	}
	return words
}

// Versions lists what a file held before: first the edits that other runs have
// not saved, then the history from its newest, and last the backups.
func (f *Folder) Versions(name string) []Version {
	versions := slices.DeleteFunc(f.others.edits(), func(v Version) bool { return v.Name != name })
	saved := Reader(f.saved.read).Content(name)
	newestSaved := true
	for _, stored := range f.history.of(name) {
		// A version is kept before it is replaced, so after a failed write the newest has not been.
		stillSaved := !stored.Unsaved && same(stored.Data, saved) && (newestSaved || stored.Why == asSaved)
		if !stored.Unsaved {
			newestSaved = false
		}
		if !stillSaved {
			versions = append(versions, stored.Version)
		}
	}
	return append(versions, f.backups(name)...)
}

func (f *Folder) namesWithVersions() []string {
	names := f.history.names()
	for _, v := range f.others.edits() {
		names = append(names, v.Name)
	}
	for _, backup := range f.options.State.ListAll(backupFolder) {
		names = append(names, f.saved.usualName(strings.TrimSuffix(backup, unsavedBackup)))
	}
	return names
}

// Forget removes for good the earlier versions of a file.
func (f *Folder) Forget(name string) error {
	var err error
	for _, stored := range f.history.of(name) {
		err = errors.Join(err, f.options.State.Remove(stored.file))
	}
	for _, backup := range f.options.State.ListAll(backupFolder) {
		if f.saved.usualName(strings.TrimSuffix(backup, unsavedBackup)) == name {
			err = errors.Join(err, f.options.State.Remove(backupFolder+"/"+backup))
		}
	}
	return err
}

// The first release kept one backup of each file, and one of its dropped edits.
const (
	backupFolder  = "backup"
	unsavedBackup = ".unsaved"
)

func (f *Folder) backups(name string) []Version {
	var versions []Version
	for _, backup := range f.options.State.ListAll(backupFolder) {
		of, unsaved := strings.CutSuffix(backup, unsavedBackup)
		if f.saved.usualName(of) != name {
			continue
		}
		file := backupFolder + "/" + backup
		if data, err := f.options.State.Read(file); err == nil {
			versions = append(versions, Version{Name: name, When: f.options.State.Modified(file), Why: fromBackup, Unsaved: unsaved, Data: data})
		}
	}
	return versions
}
