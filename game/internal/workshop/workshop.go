// Package workshop is where the user's trees live: it holds their unsaved
// edits, saves them, autosaves them, and shares them as links. It draws nothing.
//
// A tree file has up to three versions: the shipped one, the user's saved one,
// and an unsaved one. [Workshop.Trees] gives the latest of each file.
package workshop

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
)

// The folders in the user's config.
const (
	treesFolder    = "trees"
	backupFolder   = "backup"
	autosaveFolder = "autosave"
)

// A Workshop is one run of the game's view of the user's trees.
type Workshop struct {
	config  store.Store
	dir     string // the folder that the user named, made absolute, or ""
	unsaved map[string]work
	session string // names its autosave
	dirty   bool   // unsaved has changed since the last autosave
}

// work is an unsaved file.
type work struct {
	Data []byte `json:"data"`
	// Base is the digest of the saved or shipped file that it started from.
	Base string `json:"base"`
	// guest marks a file from a link or a drop that has not been edited, and so needs no autosave.
	guest bool
}

// Open returns a workshop that saves to dir, or if that is empty, to the config.
func Open(dir string, config store.Store) *Workshop {
	if abs, err := filepath.Abs(dir); dir != "" && err == nil {
		dir = abs
	}
	return &Workshop{config: config, dir: dir, unsaved: map[string]work{}, session: rand.Text()}
}

// Trees returns every file at its latest, with unsaved edits.
func (w *Workshop) Trees() content.Trees {
	trees := w.saved()
	for name, work := range w.unsaved {
		trees = trees.With(name, work.Data)
	}
	return trees
}

// Unsaved lists the files that have changes to save.
func (w *Workshop) Unsaved() []string { return slices.Sorted(maps.Keys(w.unsaved)) }

// Saved lists the user's saved files, which override or add to the shipped ones.
func (w *Workshop) Saved() []string {
	place, folder := w.place()
	return slices.DeleteFunc(place.List(folder), func(name string) bool { return checkName(name) != nil })
}

// place returns the store and the folder in it to which trees are saved.
func (w *Workshop) place() (store.Store, string) {
	if w.dir != "" {
		return store.At(w.dir), ""
	}
	return w.config, treesFolder
}

// contentOf returns nil for a file that is not there or cannot be read.
func contentOf(trees content.Trees, name string) []byte {
	data, _ := fs.ReadFile(trees, name)
	return data
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// put makes data a file's latest version. If the file had no unsaved version, it came from base.
func (w *Workshop) put(name string, data, base []byte, guest bool) {
	next := work{data, digest(base), guest}
	if old, ok := w.unsaved[name]; ok {
		next.Base = old.Base
	}
	w.unsaved[name], w.dirty = next, true
	if digest(data) == next.Base {
		delete(w.unsaved, name)
	}
}

var fileName = regexp.MustCompile(`^([\pL\pN_][\pL\pM\pN_ .()+-]{0,80}/){0,4}[\pL\pN_][\pL\pM\pN_ .()+-]{0,80}\.(?i:xml)$`)

// checkName keeps a name that came from elsewhere within the trees folder.
func checkName(name string) error {
	if !fileName.MatchString(name) || !filepath.IsLocal(name) {
		return fmt.Errorf("%.60q cannot be the name of a tree file: use letters and digits, and end it with .xml", name)
	}
	return nil
}

// Receive takes dropped files, by name, as unsaved versions. They may include
// each other and the shipped trees, and nothing else. On an error none is taken.
func (w *Workshop) Receive(files map[string][]byte) error {
	if _, err := checkGuests(files); err != nil {
		return err
	}
	return w.welcome(files)
}

// checkGuests returns the shipped trees with the files on top, if they can all be read.
func checkGuests(files map[string][]byte) (content.Trees, error) {
	var trees content.Trees
	for name, data := range files {
		if err := checkName(name); err != nil {
			return trees, err
		}
		trees = trees.With(name, append([]byte{}, data...))
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, err := treefile.Load(trees, name); err != nil {
			return trees, err
		}
	}
	return trees, nil
}

func (w *Workshop) welcome(files map[string][]byte) error {
	for name := range files {
		if err := w.setAside(name); err != nil {
			return err
		}
	}
	saved := w.saved()
	for name, data := range files {
		delete(w.unsaved, name)
		w.put(name, data, contentOf(saved, name), true)
	}
	return nil
}

// setAside backs up the unsaved edits of a file that is about to be replaced.
func (w *Workshop) setAside(name string) error {
	if work, ok := w.unsaved[name]; ok && !work.guest {
		return w.backUp(name+".unsaved", work.Data)
	}
	return nil
}

func (w *Workshop) backUp(name string, data []byte) error {
	if err := w.config.Write(backupFolder+"/"+name, data); err != nil {
		return errors.Join(fmt.Errorf("%s is unchanged, since no backup of it could be made", name), err)
	}
	return nil
}
