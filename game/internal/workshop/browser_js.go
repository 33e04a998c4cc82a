package workshop

import (
	"path"
	"strings"
	"syscall/js"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/page"
)

// Dir returns "": a browser has no folder to watch.
func (w *Workshop) Dir() string { return "" }

func (w *Workshop) saved() content.Trees {
	var trees content.Trees
	place, folder := w.place()
	for _, name := range w.Saved() {
		if data, err := place.Read(path.Join(folder, name)); err == nil {
			trees = trees.With(name, data)
		}
	}
	return trees
}

func download(name string, data []byte) {
	// A link left in the address bar would hide this version after a reload.
	if location := js.Global().Get("location"); strings.HasPrefix(PageFragment(), linkPrefix) {
		js.Global().Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	}
	page.Download(name, data)
}

// PageFragment returns the part of the page's address from its #.
func PageFragment() string {
	if location := js.Global().Get("location"); location.Truthy() {
		return location.Get("hash").String()
	}
	return ""
}

// PageLink returns the page's address with a fragment from [Workshop.Share].
// It also puts that in the address bar, and if it may, on the clipboard.
func PageLink(fragment string) string {
	location := js.Global().Get("location")
	if !location.Truthy() {
		return fragment
	}
	address, _, _ := strings.Cut(location.Get("href").String(), "#")
	js.Global().Get("history").Call("replaceState", nil, "", fragment)
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", address+fragment).Call("catch", js.Global().Get("console").Get("warn"))
	}
	return address + fragment
}
