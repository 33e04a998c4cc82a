package kept

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/thicket/game/internal/store"
)

// A Shelf is a folder of files that are kept as the player types. It does not
// look into them. Whatever this game did not write itself becomes an earlier
// version before it is overwritten, and is not overwritten if that fails.
type Shelf struct {
	store store.Store
	// stored is the folder as it was last read or written. Unsaved hides it.
	stored, unsaved map[string][]byte
	// written is what this game last wrote under each name.
	written  map[string][]byte
	revision int
}

// OpenShelf returns the shelf in a folder of a store.
func OpenShelf(s store.Store, folder string) *Shelf {
	shelf := &Shelf{store: s.Sub(folder), unsaved: map[string][]byte{}, written: map[string][]byte{}}
	_ = shelf.Refresh() // a file that cannot be read is told of when it is to be written
	return shelf
}

// Revision grows with each change to the files, from here or elsewhere.
func (s *Shelf) Revision() int { return s.revision }

// Names lists the files in order.
func (s *Shelf) Names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.stored)), maps.Keys(s.unsaved))
	slices.Sort(names)
	return slices.Compact(names)
}

// Get returns a file, which must not be changed, or nil.
func (s *Shelf) Get(name string) []byte {
	if data, ok := s.unsaved[name]; ok {
		return data
	}
	return s.stored[name]
}

// Put changes a file, which the next Save writes.
func (s *Shelf) Put(name string, data []byte) {
	if now := s.Get(name); now == nil || !bytes.Equal(now, data) {
		s.unsaved[name] = append([]byte{}, data...)
		s.revision++
	}
}

// Replace is Put for starting afresh: what the file holds now becomes a version.
// On an error nothing changes.
func (s *Shelf) Replace(name string, data []byte) error {
	err := s.keepPresent(name, replaced)
	if err == nil {
		s.Put(name, data)
	}
	return err
}

// Delete turns a file into a version.
func (s *Shelf) Delete(name string) error {
	err := s.keepPresent(name, deleted)
	if err == nil {
		err = s.store.Remove(name)
	}
	if err != nil {
		return err
	}
	delete(s.stored, name)
	s.revision++
	return nil
}

// keepPresent makes a version of a file as it is now, wherever it was last changed.
func (s *Shelf) keepPresent(name string, why Why) error {
	if err := s.saveFile(name); err != nil {
		return err
	}
	present, err := s.readToReplace(name)
	if present == nil {
		return err
	}
	return s.keep(name, present, why)
}

// readToReplace returns nil if there is no such file, or it must be left alone.
func (s *Shelf) readToReplace(name string) ([]byte, error) {
	data, err := s.store.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case s.store.ReadOnly(name):
		return nil, fmt.Errorf("%s is read-only", s.store.Where(name))
	}
	return append([]byte{}, data...), nil
}

// Refresh is that of [Keeper]. A file that cannot be read is left out.
func (s *Shelf) Refresh() error {
	found := map[string][]byte{}
	for _, name := range s.store.List("") {
		if data, err := s.store.Read(name); err == nil && !strings.HasPrefix(name, ".") {
			found[name] = append([]byte{}, data...)
		}
	}
	if !maps.EqualFunc(found, s.stored, bytes.Equal) {
		s.revision++
	}
	s.stored = found
	return nil
}

// Save is that of [Keeper]. What it cannot write stays in memory, for the next try.
func (s *Shelf) Save() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	var all error
	for _, name := range slices.Sorted(maps.Keys(s.unsaved)) {
		all = errors.Join(all, s.saveFile(name))
	}
	return all
}

func (s *Shelf) saveFile(name string) error {
	data, changed := s.unsaved[name]
	if !changed {
		return nil
	}
	old, err := s.readToReplace(name)
	if old != nil && !bytes.Equal(old, s.written[name]) {
		err = s.keep(name, old, editedOver)
	}
	if err == nil {
		err = s.store.Write(name, data)
	}
	if err != nil {
		return fmt.Errorf("your edits to %s were not saved: %w", name, err)
	}
	s.stored[name] = data
	s.written[name] = data
	delete(s.unsaved, name)
	return nil
}
