// Package store keeps small named files for the user: in their config folder,
// or in a browser's local storage. Names use slashes. A write is atomic.
package store

// A Store is one place to keep things. Its methods are Read, Write, Remove,
// Rename and List, and Read gives fs.ErrNotExist for a name that is not there.
type Store struct {
	// root is a folder, or the prefix of keys.
	root string
	// unavailable is why there is nowhere to keep anything, if that is so.
	unavailable error
}

// At returns the store in a folder, or in a browser, under a prefix.
func At(root string) Store { return Store{root: root} }
