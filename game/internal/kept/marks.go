package kept

import (
	"maps"

	"example.com/thicket/game/internal/store"
)

const marksVersion = 1

type marksFile struct {
	Version int            `json:"version"`
	Marks   map[string]int `json:"marks"`
	Least   map[string]int `json:"least,omitempty"`
}

// Marks are numbers that only grow, such as the stars of each trial. So two
// games' marks never conflict: the greater wins. Records, such as a best time,
// are a set apart that only shrink.
type Marks struct {
	file         File[marksFile]
	marks, least map[string]int
	// unsaved means that some mark is better than the file's.
	unsaved bool
}

// OpenMarks always returns marks to play with. Its error is as that of
// [Keeper.Refresh], and calls them by holds, as in "your stars".
func OpenMarks(s store.Store, name, holds string) (*Marks, error) {
	m := &Marks{file: File[marksFile]{Store: s, Name: name, Version: marksVersion, Holds: holds}, marks: map[string]int{}}
	m.least = map[string]int{}
	return m, m.Refresh()
}

// Get returns a mark, which is 0 until it is raised.
func (m *Marks) Get(name string) int { return m.marks[name] }

// Raise sets a mark, unless it is already as great.
func (m *Marks) Raise(name string, to int) {
	if to > m.marks[name] {
		m.marks[name] = to
		m.unsaved = true
	}
}

// Least returns a record, if it has been set.
func (m *Marks) Least(name string) (record int, set bool) {
	record, set = m.least[name]
	return record, set
}

// Lower sets a record, unless it is already as small.
func (m *Marks) Lower(name string, to int) {
	if record, set := m.least[name]; !set || to < record {
		m.least[name] = to
		m.unsaved = true
	}
}

// Refresh is that of [Keeper].
func (m *Marks) Refresh() error {
	if m.file.Frozen() {
		return nil
	}
	read, err := m.file.Read()
	if read == nil {
		read = &marksFile{}
	}
	for name, mark := range read.Marks {
		m.marks[name] = max(m.marks[name], mark)
	}
	for name, record := range read.Least {
		m.Lower(name, record)
	}
	m.unsaved = !maps.Equal(m.marks, read.Marks) || !maps.Equal(m.least, read.Least)
	return err
}

// Save is that of [Keeper].
func (m *Marks) Save() error {
	if m.file.Frozen() || !m.unsaved {
		return nil
	}
	message := m.Refresh()
	if m.file.Frozen() {
		return message
	}
	if err := m.file.Write(marksFile{Version: marksVersion, Marks: m.marks, Least: m.least}); err != nil {
		return err
	}
	m.unsaved = false
	return message
}
