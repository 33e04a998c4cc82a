// Package store keeps small named files for the user: in a folder, or in a
// browser's local storage. Names use slashes.
package store

import "time"

// A Store is one place to keep files. Several running games may share it.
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
	// Sub returns the store of one folder.
	Sub(folder string) Store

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

	// Export hands the user a file to keep, and says where it went.
	Export(name string, data []byte) (where string, err error)
	// Sweep removes what killed games left behind.
	Sweep()
}
