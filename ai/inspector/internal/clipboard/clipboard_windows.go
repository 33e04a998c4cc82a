package clipboard

import "github.com/atotto/clipboard"

// A Clipboard is the system's. The zero Clipboard is ready to use.
type Clipboard struct{}

// Read returns the text on the clipboard.
func (*Clipboard) Read() (string, error) { return clipboard.ReadAll() }

// Write puts text on the clipboard.
func (*Clipboard) Write(text string) error { return clipboard.WriteAll(text) }
