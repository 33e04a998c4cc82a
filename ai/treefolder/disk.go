//go:build !js

package treefolder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// maxFileSize is far above any file of ours. It keeps a stray one from filling the memory.
const maxFileSize = 64 << 20

// A disk is a store in a folder.
type disk struct{ root string }

func diskAt(folder string) Store { return disk{root: folder} }

func (d disk) Where(name string) string {
	name = filepath.FromSlash(name)
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(d.root, name)
}

func (d disk) stat(name string) (fs.FileInfo, error) {
	info, err := os.Stat(d.Where(name))
	if errors.Is(err, syscall.ENOTDIR) {
		return nil, fs.ErrNotExist
	}
	return info, err
}

func (d disk) Read(name string) ([]byte, error) {
	info, err := d.stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		// Opening a pipe would wait for a writer.
		return nil, errors.New("it is not a file")
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFileSize>>20)
	}
	return os.ReadFile(d.Where(name))
}

func (d disk) Modified(name string) time.Time {
	info, err := d.stat(name)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func (d disk) ReadOnly(name string) bool {
	const ownerWrites = 0o200
	info, err := d.stat(name)
	return err == nil && info.Mode()&ownerWrites == 0
}

func (d disk) Write(name string, data []byte) error {
	path := d.Where(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	err := replaceFile(path, data)
	if errors.Is(err, fs.ErrNotExist) {
		// A game that was just starting has swept the temporary file away.
		err = replaceFile(path, data)
	}
	return err
}

// replaceFile writes a temporary file, and renames it over the real one.
func replaceFile(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	err = cmp.Or(err, temporary.Chmod(mode), temporary.Sync(), temporary.Close())
	if err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // the first error is the one to tell
	}
	return err
}

func (d disk) Remove(name string) error {
	err := os.Remove(d.Where(name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return err
}

func (d disk) List(folder string) []string {
	var names []string
	entries, _ := os.ReadDir(d.Where(folder)) // no folder, no files
	for _, entry := range entries {
		if !entry.IsDir() && !isHidden(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (d disk) ListAll(folder string) []string {
	var names []string
	d.walk(folder, func(name string) {
		if !isHidden(filepath.Base(name)) {
			names = append(names, name)
		}
	})
	return names
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// walk visits the files in and below a folder, in order. It gives up on a vast
// one, since the user may have named their home as the trees folder.
func (d disk) walk(folder string, visit func(name string)) {
	const mostEntries = 20_000
	seen := 0
	_ = fs.WalkDir(os.DirFS(d.Where(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil, entry.IsDir() && name != "." && isHidden(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir():
			visit(name)
		}
		return nil
	})
}
