// Package page is the web page around the game: its address, its downloads and
// its other tabs. On a desktop there is no page, and nothing here has an effect.
package page

import "runtime"

// InBrowser is true of the web build.
const InBrowser = runtime.GOOS == "js"

// A File is one that the user has dropped or chosen.
type File struct {
	Name string
	Data []byte
	// Err is why it could not be read, if it could not.
	Err error
}
