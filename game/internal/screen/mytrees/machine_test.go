package mytrees

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/thicket/game/internal/store"
)

// A machine is storage that several windows share, and that can be made to fail.
type machine struct {
	files map[string][]byte
	// holders has the window that holds each name.
	holders map[string]int
	// failing, unless it is empty, begins the names that cannot be changed.
	failing string
	// untilKill, unless it is 0, is which change from now kills the window in place of happening.
	untilKill int
	// written is told of each write.
	written func(name string, data []byte)
}

// killed is the panic of a window that is killed.
type killed struct{}

// A folder is one window's way into the machine.
type folder struct {
	*machine
	root   string
	window int
	// looksOnly means that nothing can be changed through it.
	looksOnly bool
}

func (f folder) Where(name string) string { return path.Join(f.root, name) }

func (f folder) Sub(name string) store.Store {
	f.root = f.Where(name)
	return f
}

func (f folder) Read(name string) ([]byte, error) {
	if data, there := f.files[f.Where(name)]; there {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (f folder) mayChange(name string) error {
	if f.looksOnly || f.failing != "" && strings.HasPrefix(f.Where(name), f.failing) {
		return errors.New("the disk is full")
	}
	if f.untilKill > 0 {
		f.untilKill--
		if f.untilKill == 0 {
			panic(killed{})
		}
	}
	return nil
}

func (f folder) Write(name string, data []byte) error {
	err := f.mayChange(name)
	if err == nil {
		f.files[f.Where(name)] = slices.Clone(data)
		f.written(f.Where(name), data)
	}
	return err
}

func (f folder) Remove(name string) error {
	err := f.mayChange(name)
	if err == nil {
		delete(f.files, f.Where(name))
	}
	return err
}

func (f folder) ListAll(inside string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		if rest, ok := strings.CutPrefix(name, f.Where(inside)+"/"); ok {
			names = append(names, rest)
		}
	}
	return names
}

func (f folder) List(inside string) []string {
	return slices.DeleteFunc(f.ListAll(inside), func(name string) bool { return strings.Contains(name, "/") })
}

func (f folder) Hold(name string) (release func()) {
	f.holders[f.Where(name)] = f.window
	return func() { delete(f.holders, f.Where(name)) }
}

func (f folder) IsHeld(name string) bool { return f.holders[f.Where(name)] != 0 }

func (f folder) Export(name string, data []byte) (string, error) { return name, f.Write(name, data) }

func (folder) Modified(string) time.Time { return time.Time{} }

func (folder) ReadOnly(string) bool { return false }

func (folder) Sweep() {}
