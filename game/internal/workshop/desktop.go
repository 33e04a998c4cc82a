//go:build !js

package workshop

import "example.com/thicket/game/internal/content"

// Dir returns the folder to which trees are saved, for watching. It need not exist yet.
func (w *Workshop) Dir() string {
	place, folder := w.place()
	return place.Where(folder)
}

func (w *Workshop) saved() content.Trees {
	trees, _ := content.TreesIn(w.Dir()) // a folder that is not there overrides nothing
	return trees
}

func download(string, []byte) {}

// PageFragment returns the part of the page's address from its #. A desktop has none.
func PageFragment() string { return "" }

// PageLink returns the page's address with a fragment from [Workshop.Share], and
// in a browser copies it to the clipboard. A desktop has no page, and returns the fragment.
func PageLink(fragment string) string { return fragment }
