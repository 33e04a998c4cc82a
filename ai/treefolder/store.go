package treefolder

import (
	"errors"
	"io/fs"
	"time"
)

// A Store is one place to keep small files, whose names use slashes. Several running games may share it.
type Store interface {
	// Read gives fs.ErrNotExist for a name that is not there.
	Read(name string) ([]byte, error)
	// Write replaces a file. Whenever the process is killed, the old file or the new one is there.
	Write(name string, data []byte) error
	// Remove deletes a file, if it is there.
	Remove(name string) error

	// List returns the names of the files in a folder, without the folder, in order.
	List(folder string) []string
	// ListAll is List, with the files of its subfolders too.
	ListAll(folder string) []string

	// Where names a file's place, for messages.
	Where(name string) string
	// Modified returns when a file was written, or the zero time if that is not known.
	Modified(name string) time.Time
	// ReadOnly reports whether the user has marked a file as not to be changed.
	ReadOnly(name string) bool

	// Hold marks a name as in use until release is called or the game ends, however it ends.
	Hold(name string) (release func())
	// IsHeld reports whether a running game holds a name.
	IsHeld(name string) bool

	// Sweep removes what killed games left behind.
	Sweep()
}

// Disk returns the store in a folder, which need not exist yet. With no name,
// and in a browser, the store is empty and refuses every write.
func Disk(folder string) Store {
	if folder == "" {
		return nowhere{}
	}
	return diskAt(folder)
}

type nowhere struct{}

func (nowhere) Read(string) ([]byte, error)  { return nil, fs.ErrNotExist }
func (nowhere) Write(string, []byte) error   { return errors.New("there is no folder to save in") }
func (nowhere) Remove(string) error          { return nil }
func (nowhere) List(string) []string         { return nil }
func (nowhere) ListAll(string) []string      { return nil }
func (nowhere) Where(name string) string     { return name }
func (nowhere) Modified(string) time.Time    { return time.Time{} }
func (nowhere) ReadOnly(string) bool         { return false }
func (nowhere) Hold(string) (release func()) { return func() {} }
func (nowhere) IsHeld(string) bool           { return false }
func (nowhere) Sweep()                       {}
