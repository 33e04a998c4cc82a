//go:build !js

package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Default returns the store in the user's config folder, or in the folder
// named by THICKET_CONFIG.
func Default() Store {
	if dir := os.Getenv("THICKET_CONFIG"); dir != "" {
		return At(dir)
	}
	dir, err := os.UserConfigDir()
	return Store{filepath.Join(dir, "thicket"), err}
}

// Where names a file's place, for messages.
func (s Store) Where(name string) string { return filepath.Join(s.root, filepath.FromSlash(name)) }

// Read returns a file.
func (s Store) Read(name string) ([]byte, error) {
	if s.unavailable != nil {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(s.Where(name))
}

// Write replaces a file. Whenever the process is killed, the old file or the new one is there.
func (s Store) Write(name string, data []byte) error {
	if s.unavailable != nil {
		return s.unavailable
	}
	path, mode := s.Where(name), fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = cmp.Or(err, draft.Chmod(mode), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}

// Remove deletes a file, if it is there.
func (s Store) Remove(name string) error {
	if s.unavailable != nil {
		return nil
	}
	if err := os.Remove(s.Where(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Rename moves a file within its folder.
func (s Store) Rename(from, to string) error {
	if s.unavailable != nil {
		return s.unavailable
	}
	return os.Rename(s.Where(from), s.Where(to))
}

// List returns the names, without the folder, of the files in a folder, in order.
func (s Store) List(folder string) []string {
	if s.unavailable != nil {
		return nil
	}
	var names []string
	entries, _ := os.ReadDir(s.Where(folder)) // no folder, no files
	for _, e := range entries {
		if !e.IsDir() && e.Name()[0] != '.' {
			names = append(names, e.Name())
		}
	}
	return names
}

// Export hands the user a file to keep, and says where it went.
func (s Store) Export(name string, data []byte) (where string, err error) {
	return s.Where(name), s.Write(name, data)
}
