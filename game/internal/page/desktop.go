//go:build !js

package page

// Fragment returns the part of the page's address from its #.
func Fragment() string { return "" }

// SetFragment changes the address bar. An empty fragment takes it away.
func SetFragment(string) {}

// CopyAddress puts the page's address on the clipboard, if the browser allows it.
func CopyAddress() {}

// Download has the browser save a file.
func Download(string, []byte) {}

// ChooseFiles opens the browser's file chooser. What the user picks arrives on the channel.
func ChooseFiles(int) <-chan []File { return nil }

// StorageChanges has a value whenever another tab has written to local storage.
func StorageChanges() <-chan struct{} { return nil }

// AskBeforeLeaving has the browser ask, or no longer ask, before the page is closed.
func AskBeforeLeaving(bool) {}

// Hidings has a value whenever the page has been hidden, as behind another tab.
func Hidings() <-chan struct{} { return nil }

// PixelRatio returns how many device pixels there now are to one of the page's.
func PixelRatio() float64 { return 1 }

// WatchFingers follows the touches on the game.
func WatchFingers() *Fingers { return &Fingers{} }
