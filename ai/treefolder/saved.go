package treefolder

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// maxSavedBytes bounds the memory that a folder of any size can take.
const maxSavedBytes = 64 << 20

// savedFiles is the user's folder as it was last read. Only rescan looks at it
// afresh, so that the files do not change in the middle of anything.
type savedFiles struct {
	store   Store
	history history
	shipped []string
	// names are those of the tree files at the top of the folder.
	names []string
	// spellings has the name in the store of each file whose capitals differ from a shipped one's.
	spellings map[string]string
	// seen has every file that has been asked for, there or not.
	seen  map[string]reading
	bytes int
	// copied has the digest of each file as it was when the history was last seen to have a copy of it.
	copied map[string]string
	// unchecked lists the files that have been read since copies were last looked for.
	unchecked []string
}

type reading struct {
	data []byte
	err  error
}

// rescan forgets what was read, and returns it.
func (s *savedFiles) rescan() (before map[string]reading) {
	before = s.seen
	s.seen = map[string]reading{}
	s.bytes = 0
	listed := slices.DeleteFunc(s.store.List(""), func(name string) bool { return !IsTreeFile(name) })
	s.spellings = Spellings(s.shipped, listed)
	s.names = nil
	for _, name := range listed {
		s.names = append(s.names, s.usualName(name))
	}
	return before
}

// usualName gives grunt.xml for a Grunt.xml that overrides it.
func (s *savedFiles) usualName(name string) string {
	for usual, spelt := range s.spellings {
		if spelt == name {
			return usual
		}
	}
	return name
}

// storedName is the reverse of usualName.
func (s *savedFiles) storedName(name string) string {
	if spelt, ok := s.spellings[name]; ok {
		return spelt
	}
	return name
}

func (s *savedFiles) read(name string) ([]byte, error) {
	found, known := s.seen[name]
	if known {
		return found.data, found.err
	}
	if s.bytes > maxSavedBytes {
		return nil, fmt.Errorf("the folder's files come to more than the limit of %d MiB", maxSavedBytes>>20)
	}
	found.data, found.err = s.readAfresh(name)
	s.seen[name] = found
	s.bytes += len(found.data)
	if found.err == nil {
		s.unchecked = append(s.unchecked, name)
	}
	return found.data, found.err
}

func (s *savedFiles) readAfresh(name string) ([]byte, error) {
	data, err := s.store.Read(s.storedName(name))
	if err != nil {
		return nil, err
	}
	return nonNil(data), nil
}

func (s *savedFiles) has(name string) bool {
	_, err := s.read(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// noticeNewSpellings keeps a save from hiding a Grunt.xml that has appeared since the last look.
func (s *savedFiles) noticeNewSpellings() { s.spellings = Spellings(s.shipped, s.store.List("")) }

// write removes the file if data is nil.
func (s *savedFiles) write(name string, data []byte) (err error) {
	if data == nil {
		err = s.store.Remove(s.storedName(name))
	} else {
		err = s.store.Write(s.storedName(name), data)
	}
	if err == nil {
		s.note(name, data)
	}
	return err
}

// note records what a file holds now, so that the next rescan does not take that for another's change.
func (s *savedFiles) note(name string, data []byte) {
	s.names = slices.DeleteFunc(s.names, func(other string) bool { return other == name })
	s.seen[name] = reading{err: fs.ErrNotExist}
	if data == nil {
		return
	}
	s.seen[name] = reading{data: data}
	if !strings.Contains(name, "/") {
		s.names = append(s.names, name)
		slices.Sort(s.names)
	}
}
