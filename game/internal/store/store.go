// Package store keeps small named files for the user: in a folder, or in a
// browser's local storage. Names use slashes.
package store

import "example.com/thicket/ai/treefolder"

// A Store is one place to keep files. Several running games may share it.
type Store interface {
	treefolder.Store
	// Sub returns the store of one folder.
	Sub(folder string) Store
	// Export hands the user a file to keep, and says where it went.
	Export(name string, data []byte) (where string, err error)
}
