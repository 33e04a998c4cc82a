// Package usertrees is the one owner of the user's enemies: what is shipped,
// saved, edited, tuned and borrowed. Package treefolder keeps the files open
// and compiled, and this one makes enemies of them.
//
// It calls no one back. After any change, [Trees.Rules] is a new value in which
// just the changed kinds are new, and a fight catches up with that.
package usertrees

import (
	"errors"
	"path/filepath"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

// treesFolder is where trees are saved in the config, unless the user names another folder.
const treesFolder = "trees"

// Trees is the user's trees in one run of the game.
type Trees struct {
	folder *treefolder.Folder
	// dir is the folder of saved files.
	dir string

	// roster has the files compiled.
	roster *roster
	// ghostFaults are the lines of the user's ghosts.ini that could not be applied.
	ghostFaults ai.Diagnostics
}

// Open reads and compiles the trees that are saved in dir, or if that is empty, in the config.
// A file that is broken is no error: see [Trees.Faults].
func Open(dir string, config store.Store) (*Trees, error) {
	shipped, _, err := content.Load(content.Trees{})
	if err != nil {
		return nil, err
	}
	options := treefolder.Options{Shipped: content.Shipped(), Saved: config.Sub(treesFolder), State: config}
	if dir != "" {
		options.ID, err = filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		options.Saved = store.At(options.ID)
	}
	folder := treefolder.Open(options)
	ghosts, ghostFaults := readGhosts(config)
	t := &Trees{folder: folder, dir: options.Saved.Where(""), roster: newRoster(folder, shipped, ghosts), ghostFaults: ghostFaults}
	return t, nil
}

// Close leaves the unsaved work for the next start to offer back.
func (t *Trees) Close() error { return errors.Join(t.Autosave(), t.folder.Close()) }

// Autosave stores the unsaved work, tuned weights included. It does nothing
// unless that has changed, so call it often.
func (t *Trees) Autosave() error {
	t.roster.tellFolder()
	t.roster.storeGoodTrees()
	return t.folder.Autosave()
}

// Dir returns the folder to which trees are saved. It need not exist yet.
func (t *Trees) Dir() string { return t.dir }

// Rules has the version of every kind that is to run. A change replaces it.
func (t *Trees) Rules() *world.Rules { return t.roster.rules }

// Revision grows whenever a file, or a tuned weight, may have changed.
func (t *Trees) Revision() int { return t.roster.revision() }

// Weights are those that the user has tuned, and not yet written into the trees.
func (t *Trees) Weights() *Weights { return &t.roster.weights }

// Files is for reading the files, and asking about them. Call it afresh after tuning a weight.
func (t *Trees) Files() Files {
	t.roster.tellFolder()
	return t.folder
}

// Files is the part of a [treefolder.Folder] that changes nothing.
type Files interface {
	Entry(name string) treefolder.Entry
	Entries() []treefolder.Entry
	SavedNames() []string
	Edited() []string
	Borrowed() []string
	Versions(name string) []treefolder.Version
	Offers() ([]treefolder.Offer, error)
	Saved(name string) ([]byte, error)
	Own(name string) ([]byte, error)
	Latest(name string) ([]byte, error)
	Where(name string) string
}

// A Change is what something outside the game has done to the saved files.
type Change struct {
	// Reloaded lists the kinds that run in a new version.
	Reloaded []string
	// Conflicts lists the changed files that are hidden by unsaved edits.
	Conflicts []string
}

// Refresh looks at the saved files again.
func (t *Trees) Refresh() (Change, error) {
	t.roster.tellFolder()
	changed, err := t.folder.Refresh()
	change := Change{Reloaded: t.roster.reload()}
	for _, name := range changed {
		if t.folder.InConflict(name) {
			change.Conflicts = append(change.Conflicts, name)
		}
	}
	return change, err
}
