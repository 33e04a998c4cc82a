package treefolder

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Options says where a folder's files are.
type Options struct {
	// Shipped has the files that the user's override.
	Shipped fs.FS
	// Saved has the user's files.
	Saved Store
	// State has what is kept about them: autosaves, earlier versions and the last good ones.
	State Store
	// ID tells apart the folders that share one State. The usual folder has none.
	ID string
}

// A Folder is one running program's view of the user's files.
type Folder struct {
	options  Options
	saved    savedFiles
	edits    map[string]editedFile
	borrowed map[string]loan
	// tuned has files as they would be with the numbers that were tuned as they ran.
	tuned Files
	// owed are the versions that could not be kept when a file changed. Autosave tries again.
	owed []Version
	// standIns has the last good files of each that is broken, for the autosave.
	standIns map[string]Files
	history  history
	autosave autosaver
	others   otherRuns
}

// An editedFile is one that the user has changed, and not saved.
type editedFile struct {
	Data []byte `json:"data"`
	// Base is the digest of the saved or shipped file that it started from.
	Base string `json:"base"`
}

// Open reads a folder. Close it at the end.
func Open(options Options) *Folder {
	versions := history{store: options.State, folder: versionsFolder + "/" + shortDigest(options.ID)}
	f := &Folder{
		options:  options,
		saved:    savedFiles{store: options.Saved, history: versions, copied: map[string]string{}},
		edits:    map[string]editedFile{},
		borrowed: map[string]loan{},
		history:  versions,
		autosave: autosaver{name: autosaveFolder + "/" + rand.Text() + ".json"},
	}
	f.others = otherRuns{state: options.State, folderID: options.ID, ownAutosave: f.autosave.name, saved: f.Saved, ended: map[string]bool{}}
	entries, _ := fs.ReadDir(options.Shipped, ".") // with none, nothing is overridden
	for _, entry := range entries {
		f.saved.shipped = append(f.saved.shipped, entry.Name())
	}
	options.State.Sweep()
	options.Saved.Sweep()
	f.saved.rescan()
	return f
}

// Close autosaves, and leaves the unsaved work for the next start to offer back.
func (f *Folder) Close() error {
	defer f.autosave.letGo()
	return f.Autosave()
}

// Refresh looks at the saved files again, and returns those that something else
// has changed. What they held is kept as earlier versions, or else the error says why not.
func (f *Folder) Refresh() (changed []string, err error) {
	before := f.saved.rescan()
	for _, name := range slices.Sorted(maps.Keys(before)) {
		old := before[name].data
		if same(old, Reader(f.saved.read).Content(name)) {
			continue
		}
		changed = append(changed, name)
		if failed := f.keepWhatChangedOutside(name, old); failed != nil {
			err = errors.Join(err, fmt.Errorf("%s has changed, and no copy of it as it was could be kept: %w", name, failed))
		}
	}
	f.checkAutosaveIsThere()
	return changed, err
}

func (f *Folder) keepWhatChangedOutside(name string, old []byte) error {
	var err error
	if old != nil && !f.saved.wasReplacedByAnotherRun(name, old) {
		err = f.keepOrOwe(Version{Name: name, Why: changedOutside, Data: old})
	}
	// Unless edits or a loan hide the change, the tuned numbers may not outlast it.
	if tuned := f.tuned[name]; tuned != nil && !f.isEdited(name) && !f.IsBorrowed(name) {
		err = errors.Join(err, f.keepOrOwe(Version{Name: name, Why: changedOutside, Unsaved: true, Data: tuned}))
	}
	return err
}

// keepOrOwe is for a change that was made outside, and so cannot be refused for want of a copy.
func (f *Folder) keepOrOwe(v Version) error {
	const mostOwed = 50
	err := f.history.keep(v)
	if err != nil && len(f.owed) < mostOwed {
		f.owed = append(f.owed, v)
	}
	return err
}

func (f *Folder) keepWhatIsOwed() {
	for len(f.owed) > 0 && f.history.keep(f.owed[0]) == nil {
		f.owed = f.owed[1:]
		f.autosave.due = true
	}
}

// Shipped is the [Reader] of the lowest layer.
func (f *Folder) Shipped(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(f.options.Shipped, name)
}

// Saved reads a file as it is saved, or else as shipped.
func (f *Folder) Saved(name string) ([]byte, error) {
	name = f.saved.usualName(name)
	if f.saved.has(name) {
		return f.saved.read(name)
	}
	return f.Shipped(name)
}

// Own is Saved, with the user's edits.
func (f *Folder) Own(name string) ([]byte, error) {
	if e, ok := f.edits[f.saved.usualName(name)]; ok {
		return e.Data, nil
	}
	return f.Saved(name)
}

// Read is Own, with the borrowed files: it gives the one in use.
func (f *Folder) Read(name string) ([]byte, error) {
	if l, ok := f.borrowed[f.saved.usualName(name)]; ok {
		return l.data, nil
	}
	return f.Own(name)
}

// Latest is Read, with the tuned numbers of [Folder.SetRunning].
func (f *Folder) Latest(name string) ([]byte, error) {
	return f.tuned.Over(f.Read)(f.saved.usualName(name))
}

// Names lists the files in use at the top of the folder: the shipped names, and then the others.
func (f *Folder) Names() []string {
	others := slices.Concat(f.saved.names, f.Edited(), f.Borrowed())
	others = slices.DeleteFunc(others, func(name string) bool {
		return strings.Contains(name, "/") || !IsTreeFile(name) || f.IsShipped(name)
	})
	slices.Sort(others)
	return slices.Concat(f.saved.shipped, slices.Compact(others))
}

// SavedNames lists the saved files at the top of the folder.
func (f *Folder) SavedNames() []string { return slices.Clone(f.saved.names) }

// Edited lists the user's own files that have changes to save.
func (f *Folder) Edited() []string { return slices.Sorted(maps.Keys(f.edits)) }

// isEdited reports whether a file is one of [Folder.Edited].
func (f *Folder) isEdited(name string) bool {
	_, edited := f.edits[f.saved.usualName(name)]
	return edited
}

// IsShipped reports whether there is a shipped file of a name.
func (f *Folder) IsShipped(name string) bool { return slices.Contains(f.saved.shipped, name) }

// Where names a saved file's place, for messages.
func (f *Folder) Where(name string) string { return f.options.Saved.Where(f.saved.storedName(name)) }

// Put edits the file in use: the borrowed one if there is one, and otherwise the user's own.
func (f *Folder) Put(name string, data []byte) {
	name = f.saved.usualName(name)
	f.autosave.due = true
	if l, ok := f.borrowed[name]; ok {
		l.data = nonNil(data)
		f.borrowed[name] = l
		return
	}
	e, ok := f.edits[name]
	saved := Reader(f.Saved).Content(name)
	if !ok {
		e.Base = digest(saved)
	}
	e.Data = nonNil(data)
	f.edits[name] = e
	if same(e.Data, saved) {
		delete(f.edits, name)
	}
}

// Running is how what the program runs differs from the files in use. It is autosaved with the edits.
type Running struct {
	// Tuned has files as they would be if the numbers that were tuned as they ran were written in.
	Tuned Files
	// LastGood has, for each broken file, the files that run in its place.
	LastGood map[string]Files
}

// SetRunning replaces what the folder was last told.
func (f *Folder) SetRunning(running Running) {
	tuned := Files{}
	for name, data := range running.Tuned {
		tuned[f.saved.usualName(name)] = data
	}
	if !tuned.equal(f.tuned) || !maps.EqualFunc(running.LastGood, f.standIns, Files.equal) {
		f.tuned = tuned
		f.standIns = running.LastGood
		f.autosave.due = true
	}
}

// An Entry says which layers a file has. With none, it has only earlier versions.
type Entry struct {
	Name                             string
	Shipped, Saved, Edited, Borrowed bool
}

// Entry describes one file.
func (f *Folder) Entry(name string) Entry {
	return Entry{
		Name:     name,
		Shipped:  f.IsShipped(name),
		Saved:    f.saved.has(name),
		Edited:   f.isEdited(name) || f.tuned[name] != nil && !f.IsBorrowed(name),
		Borrowed: f.IsBorrowed(name),
	}
}

// Entries lists, by name, every file of which the user has or had anything.
func (f *Folder) Entries() []Entry {
	names := slices.Concat(f.Edited(), f.Borrowed(), slices.Collect(maps.Keys(f.tuned)), f.namesWithVersions())
	for _, name := range f.options.Saved.ListAll("") {
		if IsTreeFile(name) {
			names = append(names, f.saved.usualName(name))
		}
	}
	slices.Sort(names)
	var entries []Entry
	for _, name := range slices.Compact(names) {
		entries = append(entries, f.Entry(name))
	}
	return entries
}
