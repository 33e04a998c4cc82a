// Package content turns the embedded assets, and a user's tree files, into the
// rules of a world.
package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/assets"
)

// Trees is a folder of tree files that is only read, in three layers: those
// held in memory hide those in a user's folder, which hide the shipped ones.
// The zero Trees has only the shipped ones.
type Trees struct {
	dir string
	// inDir lists the tree files in dir, and spellings has those that override shipped ones under other capitals.
	inDir     []string
	spellings map[string]string
	memory    treefolder.Files
}

// Shipped returns the shipped tree files.
func Shipped() fs.FS {
	trees, _ := fs.Sub(assets.Files(), "trees") // it fails only for a path that is not valid
	return trees
}

// ShippedNames lists them.
func ShippedNames() []string {
	names, _ := fs.Glob(Shipped(), "*.xml") // it fails only for a pattern that is not valid
	return names
}

// TreesIn returns the shipped trees, overridden by those in dir unless it is empty.
func TreesIn(dir string) (Trees, error) {
	if dir == "" {
		return Trees{}, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Trees{}, fmt.Errorf("the trees folder %s: %w", dir, errors.Unwrap(err))
	}
	t := Trees{dir: dir}
	for _, entry := range entries {
		if !entry.IsDir() && treefolder.IsTreeFile(entry.Name()) {
			t.inDir = append(t.inDir, entry.Name())
		}
	}
	t.spellings = treefolder.Spellings(ShippedNames(), t.inDir)
	return t, nil
}

// With returns the trees with one more file held in memory.
func (t Trees) With(name string, data []byte) Trees {
	memory := treefolder.Files{}
	maps.Copy(memory, t.memory)
	memory[name] = append([]byte{}, data...)
	t.memory = memory
	return t
}

// Open opens the uppermost file of a name.
func (t Trees) Open(name string) (fs.File, error) { return treefolder.Reader(t.read).Open(name) }

func (t Trees) read(name string) ([]byte, error) {
	if data := t.memory[name]; data != nil {
		return data, nil
	}
	if path, info := t.find(name); info != nil {
		return readTreeFile(path, info)
	}
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(Shipped(), name)
}

// find looks in the user's folder, from which an include may lead anywhere. The info is nil if nothing is there.
func (t Trees) find(name string) (path string, info fs.FileInfo) {
	if t.dir == "" || name == "" {
		return "", nil
	}
	if spelt, ok := t.spellings[name]; ok {
		name = spelt
	}
	path = filepath.FromSlash(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(t.dir, path)
	}
	info, _ = os.Stat(path)
	return path, info
}

func readTreeFile(path string, info fs.FileInfo) ([]byte, error) {
	switch {
	case !info.Mode().IsRegular():
		// Opening a pipe would wait for a writer.
		return nil, errors.New("it is not a file")
	case info.Size() > maxBytesRead:
		return nil, errTooManyBytes
	}
	return os.ReadFile(path)
}

// Names lists the tree files: the shipped names, and then the others in order.
func (t Trees) Names() []string {
	shipped := ShippedNames()
	overrides := slices.Collect(maps.Values(t.spellings))
	others := slices.AppendSeq(slices.Clone(t.inDir), maps.Keys(t.memory))
	others = slices.DeleteFunc(others, func(name string) bool {
		return slices.Contains(shipped, name) || slices.Contains(overrides, name)
	})
	slices.Sort(others)
	return append(shipped, slices.Compact(others)...)
}

// Path returns how messages should name a file: by its path, if it is the user's.
func (t Trees) Path(name string) string {
	if path, info := t.find(name); info != nil && t.memory[name] == nil {
		return path
	}
	return name
}
