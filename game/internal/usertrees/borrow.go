package usertrees

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/imported"
	"example.com/thicket/game/internal/world"
)

// An Arrival is what became of some files from outside.
type Arrival struct {
	// Names has the name that each was taken under, by the name that it came with.
	Names map[string]string
	// Refused says why each of the others was not taken.
	Refused error
}

// IsForTheGame reports whether a dropped file is an enemy, even a broken one,
// or a new version of a file that the user has. Any other is only to be looked at.
func (t *Trees) IsForTheGame(dropped string, data []byte) bool {
	if !treefolder.IsTreeFile(dropped) {
		return false
	}
	name := imported.MeantName(dropped, t.roster.knownNames())
	if slices.Contains(t.roster.knownNames(), name) {
		return true
	}
	file, _ := treefile.Parse(name, data)
	if file == nil {
		return bytes.Contains(data, []byte("<"+world.StatsElement))
	}
	return content.StatsOf(file) != nil || len(content.UnreadStats(file)) > 0
}

// knownNames lists the files in use, and all that they ask to include, there or not.
func (r *roster) knownNames() []string {
	names := r.folder.Names()
	for _, f := range r.build.Files {
		for name := range f.Draft.Sources {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Borrow puts dropped files in use, under the names that they most likely mean.
// A bad one does not hold up the rest. The error is only ever a [treefolder.Refusal].
func (t *Trees) Borrow(files treefolder.Files, accepted treefolder.Risk) (Arrival, error) {
	return t.borrow(files, t.meantNames(files), accepted)
}

// meantNames lets a file keep its own name if another, or an include, needs it to.
func (t *Trees) meantNames(files treefolder.Files) map[string]string {
	known := t.roster.knownNames()
	for name := range files {
		_, asked, _ := treefolder.Reader(files.Read).Load(name)
		for included := range asked {
			if included != name && files[included] != nil {
				known = append(known, included)
			}
		}
	}
	names := map[string]string{}
	taken := map[string]bool{}
	for _, dropped := range slices.Sorted(maps.Keys(files)) {
		name := imported.MeantName(dropped, known)
		if taken[name] || files[name] != nil {
			name = dropped
		}
		names[dropped] = name
		taken[name] = true
	}
	return names
}

func (t *Trees) borrow(files treefolder.Files, names map[string]string, accepted treefolder.Risk) (Arrival, error) {
	for _, name := range names {
		t.roster.writeWeightsIn(name)
	}
	defer t.roster.reload()
	arrival := Arrival{Names: map[string]string{}}
	for _, dropped := range slices.Sorted(maps.Keys(files)) {
		err := t.folder.Borrow(names[dropped], files[dropped], accepted)
		if _, ask := errors.AsType[*treefolder.Refusal](err); ask {
			return arrival, err
		}
		if err != nil {
			arrival.Refused = errors.Join(arrival.Refused, err)
			continue
		}
		arrival.Names[dropped] = names[dropped]
	}
	return arrival, nil
}

// GiveBack ends the loan of a file.
func (t *Trees) GiveBack(name string, accepted treefolder.Risk) error {
	return t.change(name, func() error { return t.folder.GiveBack(name, accepted) })
}

// Keep saves a borrowed file as the user's own, and returns its name. With a
// title it becomes a new enemy, and otherwise it replaces any of the same name.
// No other file of the user's is replaced: of the borrowed files that it
// includes, the new ones are saved too, and the others are copied into it.
func (t *Trees) Keep(name, title string, accepted treefolder.Risk) (kept string, err error) {
	if !t.folder.IsBorrowed(name) {
		return "", fmt.Errorf("%s is not borrowed", name)
	}
	kept = name
	if title != "" {
		kept, err = t.nameBeside(name, title)
		if err != nil {
			return "", err
		}
	}
	return kept, t.change(name, func() error {
		if err := t.keepNewIncludes(name); err != nil {
			return err
		}
		t.roster.passOnStandIn(name, kept)
		return t.folder.Keep(name, kept, t.standalone(name, title), accepted)
	})
}

// KeepAsItCame saves a borrowed file that replaces nothing, byte for byte, whatever it includes.
func (t *Trees) KeepAsItCame(name string) error {
	return t.change(name, func() error { return t.keepAsItCame(name) })
}

func (t *Trees) keepAsItCame(name string) error {
	if !t.IsNewLoan(name) {
		return nil
	}
	return t.folder.Keep(name, name, treefolder.Reader(t.folder.Read).Content(name), 0)
}

func (t *Trees) keepNewIncludes(name string) error {
	_, sources, _ := treefolder.Reader(t.folder.Read).Load(name) // a broken file still needs what it asked for
	delete(sources, name)
	for _, included := range slices.Sorted(maps.Keys(sources)) {
		if err := t.keepAsItCame(included); err != nil {
			return err
		}
	}
	return nil
}

// IsNewLoan reports whether a file is borrowed, and keeping it would replace nothing.
func (t *Trees) IsNewLoan(name string) bool {
	return t.folder.Entry(name) == treefolder.Entry{Name: name, Borrowed: true}
}

// IsBorrowed reports whether a kind's own file is borrowed.
func (t *Trees) IsBorrowed(kind string) bool { return t.folder.IsBorrowed(t.FileName(kind)) }
