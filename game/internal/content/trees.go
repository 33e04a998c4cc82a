// Package content turns the embedded assets, and a user's tree files, into the
// rules of a world.
package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/thicket/assets"
)

// Trees is a folder of tree files in three layers: those held in memory hide
// those in a user's folder, which hide the shipped ones. The zero Trees has
// only the shipped ones.
type Trees struct {
	dir    string
	memory fstest.MapFS
}

// TreesIn returns the shipped trees, overridden by those in dir unless it is empty.
func TreesIn(dir string) (Trees, error) {
	if dir != "" {
		if _, err := os.ReadDir(dir); err != nil {
			return Trees{}, fmt.Errorf("the trees folder %s: %w", dir, errors.Unwrap(err))
		}
	}
	return Trees{dir: dir}, nil
}

// Dir returns the user's folder, or "".
func (t Trees) Dir() string { return t.dir }

// With returns the trees with one more file held in memory, or one fewer if data is nil.
func (t Trees) With(name string, data []byte) Trees {
	memory := fstest.MapFS{}
	maps.Copy(memory, t.memory)
	memory[name] = (&fstest.MapFile{Data: data})
	if data == nil {
		delete(memory, name)
	}
	return Trees{t.dir, memory}
}

// Open opens the uppermost file of a name.
func (t Trees) Open(name string) (fs.File, error) {
	if t.memory[name] != nil {
		return t.memory.Open(name)
	}
	if t.dir != "" {
		if f, err := os.DirFS(t.dir).Open(name); !errors.Is(err, fs.ErrNotExist) {
			return f, err
		}
	}
	return assets.Files().Open(path.Join("trees", name))
}

// Names lists the tree files, in order. Editors' hidden files are left out.
func (t Trees) Names() []string {
	names := slices.Collect(maps.Keys(t.memory))
	entries, _ := fs.ReadDir(assets.Files(), "trees")
	if t.dir != "" {
		own, _ := os.ReadDir(t.dir) // a folder that has gone overrides nothing
		entries = append(entries, own...)
	}
	for _, e := range entries {
		if !e.IsDir() && strings.EqualFold(path.Ext(e.Name()), ".xml") && !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Path returns how messages should name a file: by its path, if it is the user's.
func (t Trees) Path(name string) string {
	if t.dir != "" && name != "" && t.memory[name] == nil {
		if _, err := os.Stat(filepath.Join(t.dir, name)); err == nil {
			return filepath.Join(t.dir, name)
		}
	}
	return name
}
