// Package clipboard reads and writes the text on a desktop's clipboard, with no cgo.
package clipboard
